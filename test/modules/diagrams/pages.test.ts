import { expect } from '@open-wc/testing';
import { toFumen } from '../../../src/notation/fumen.js';
import { delaying, openPage, SCRIPT } from '../../support/frame.js';
import { FUMENS } from '../../support/positions.js';
import {
  catchWarnings,
  heard,
  mount,
  mountAll,
  part,
  parts,
  stackOf,
  tableOf,
  textOf,
} from '../../support/board.js';
import { click, press } from '../../support/browser.js';
import { marksOf } from '../../support/marks-of.js';

const PAGES = `
  <pre data-comment="First <b>">XX..</pre>
  <pre data-marks="..OO/..OO">XX../XX..</pre>
  <pre data-comment="Cleared"></pre>`;

describe('several <pre>', () => {
  const shown = (board) => [board.page, stackOf(board), marksOf(board), textOf(board, 'comment')];

  it("are a diagram's pages, each with its own comment and marks", async () => {
    const board = await mount('readonly', PAGES);
    const seen = [];
    for (let page = 1; page <= board.pageCount; page++) {
      board.showPage(page);
      await board.updateComplete;
      seen.push(shown(board));
    }
    expect(seen).to.eql([
      [1, ['XX..'], [], 'First <b>'],
      [2, ['XX..', 'XX..'], ['..OO', '..OO'], ''],
      [3, [], [], 'Cleared'],
    ]);
  });

  it('have the marks of the attribute where they bring none', async () => {
    expect(marksOf(await mount('readonly marks="...*"', PAGES))).to.eql(['...*']);
  });

  it('give a game the first', async () => {
    const board = await mount('', PAGES);
    expect([stackOf(board), board.page, board.pageCount]).to.eql([['XX..'], 1, 1]);
  });

  it('follow an edit to a comment', async () => {
    const board = await mount('readonly', PAGES);
    board.firstElementChild.dataset.comment = 'Changed';
    await board.updateComplete;
    expect(textOf(board, 'comment')).to.equal('Changed');
  });

  it('name the page that is at fault', async () => {
    catchWarnings();
    const bad = await mount('readonly', '<pre>XX..</pre><pre>X?..</pre>');
    const wide = await mount('readonly', '<pre>XX..</pre><pre>XX...</pre>');
    expect(bad.error.message).to.include('page 2, line 1, column 2');
    expect(wide.error.message).to.include('page 2, row 1 is 5 cells wide');
  });
});

describe('page-change', () => {
  it('fires for a button, a key, a command and showPage alike', async () => {
    const [board] = await mountAll(`<tetris-board id="steps" readonly>${PAGES}</tetris-board>
      <button type="button" commandfor="steps" command="--previous-page">Back</button>`);
    const events = heard(document, 'page-change');
    await click(part(board, 'button next-page'));
    board.focus();
    await press('End');
    await click(board.nextElementSibling);
    board.showPage(1);
    expect(events).to.eql([
      { page: 2, pageCount: 3, comment: '' },
      { page: 3, pageCount: 3, comment: 'Cleared' },
      { page: 2, pageCount: 3, comment: '' },
      { page: 1, pageCount: 3, comment: 'First <b>' },
    ]);
  });

  it('does not fire for the page on show, or for one that there is not', async () => {
    const board = await mount('readonly', PAGES);
    const events = heard(board, 'page-change');
    for (const page of [1, 0, 4, 1.5, NaN, undefined]) board.showPage(page);
    expect([events, board.page]).to.eql([[], 1]);
  });

  it("fires for a fumen's pages", async () => {
    const board = await mount(`readonly fumen="${FUMENS.steps}"`);
    const events = heard(board, 'page-change');
    board.showPage(2);
    expect(events).to.eql([{ page: 2, pageCount: 3, comment: '<b>Turn</b> & drop' }]);
  });
});

describe("while a diagram's code loads", () => {
  async function boardIn(importMap) {
    const page = await openPage(`${importMap}${SCRIPT}`);
    page.document.body.innerHTML = `<tetris-board readonly>${PAGES}</tetris-board>`;
    return page.document.body.firstChild;
  }

  it('its pages can be counted and turned at once', async () => {
    const board = await boardIn('');
    board.showPage(2);
    expect([board.page, board.pageCount > 1]).to.eql([2, true]);
    await board.updateComplete;
    expect(stackOf(board)).to.eql(['XX..', 'XX..']);
  });

  it('a bad stack is known at once', async () => {
    const board = Object.assign(await boardIn(''), { field: 'XX??' });
    expect(board.error.attribute).to.equal('field');
  });

  it('a failure is shown, and gives no game', async () => {
    const offline = delaying('/src/modules/diagrams/viewer.ts', 'throw new Error("offline")');
    const board = await boardIn(offline);
    await board.updateComplete;
    expect(textOf(board, 'error')).to.match(/readonly.*could not be loaded/);
    expect(board.game).to.equal(null);
  });
});

describe("a diagram's next and held pieces", () => {
  const labels = (board) => ['held', 'next'].map((name) => part(board, name)?.ariaLabel);

  it('come from queue and held', async () => {
    const board = await mount('readonly field="XX..XXXXXX" queue="t, i" held="o"');
    expect(labels(board)).to.eql(['Held: O', 'Next: T, I']);
    expect([...'toi'].map((type) => parts(board, `preview ${type}`).length)).to.eql([4, 4, 4]);
  });

  it('come from a quiz, whose text is never shown', async () => {
    const fumen = toFumen([{ field: '', comment: '#Q=[S](T)IO PC?' }]);
    const board = await mount(`readonly fumen="${fumen}"`);
    expect([labels(board), textOf(board, 'comment')]).to.eql([['Held: S', 'Next: T, I, O'], 'PC?']);
  });

  it('stop where a pattern leaves them open, or at previews', async () => {
    expect(labels(await mount('readonly queue="TI*p2"'))[1]).to.equal('Next: T, I');
    expect(labels(await mount('readonly queue="TIO" previews="1"'))[1]).to.equal('Next: T');
  });

  it('follow hud', async () => {
    const [off, held] = [
      await mount(`readonly fumen="${FUMENS.quiz}" hud="off"`),
      await mount(`readonly fumen="${FUMENS.quiz}" hud="held"`),
    ];
    expect([parts(off, 'preview'), textOf(off, 'comment')]).to.eql([[], '']);
    expect(labels(held)).to.eql(['Held: O', undefined]);
  });

  it('are left out with a warning where the queue is bad', async () => {
    const warnings = catchWarnings();
    const board = await mount('readonly field="XX.." queue="TQ"');
    expect([stackOf(board), parts(board, 'preview')]).to.eql([['XX..'], []]);
    expect(warnings.join()).to.include('piece 2 is "Q"');
  });

  it('stay inside a narrow diagram', async () => {
    const board = await mount('readonly field="XX.." queue="IIOTSZJL" held="I"');
    const { left, right } = board.getBoundingClientRect();
    const { top } = part(board, 'board').getBoundingClientRect();
    for (const cell of parts(board, 'preview')) {
      const box = cell.getBoundingClientRect();
      expect(box.left >= left && box.right <= right && box.bottom <= top).to.equal(true);
    }
    expect(tableOf(board, 'map')).to.have.length(4);
  });
});
