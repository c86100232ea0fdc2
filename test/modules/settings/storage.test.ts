import { expect } from '@open-wc/testing';
import { openPage, SCRIPT } from '../../support/frame.js';
import {
  catchWarnings,
  fakeClock,
  heard,
  mount,
  mountAll,
  part,
  parts,
} from '../../support/board.js';
import { keyDown, press } from '../../support/browser.js';
import { columnOf, enter, KEY, open, shiftBy, stored, use } from './panel.js';

const GAME = 'rows="12" queue="O..."';
const FIXTURE = await (await fetch('/test/fixtures/settings.json?raw')).text();

const hasGhost = (board) => parts(board, 'ghost').length > 0;

/** A board in a page of its own, since choices that cannot be stored last as long as the page. */
async function inOtherPage() {
  const page = await openPage(`${SCRIPT}<div></div>`);
  page.console.warn = () => undefined;
  const box = page.document.querySelector('div');
  const errors = heard(box, 'storage-error');
  box.innerHTML = `<tetris-board settings="look" ${GAME}></tetris-board>`;
  await box.firstChild.updateComplete;
  return { page, board: box.firstChild, errors };
}

afterEach(() => localStorage.clear());

describe("the visitor's stored choices", () => {
  it('are written only once something changes, and come back', async () => {
    const board = await open(await mount(`settings ${GAME}`));
    expect(localStorage.length).to.equal(0);
    await use(board, 'Show where');
    expect(stored()).to.eql({ version: 1, ghost: false });
    expect(hasGhost((await inOtherPage()).board)).to.equal(false);
  });

  it('reach every board that offers their group, and no other', async () => {
    const offers = ['settings', 'settings="look" ghost', 'settings="keys"', ''];
    const boards = await mountAll(
      offers.map((offer) => `<tetris-board ${offer} ${GAME}></tetris-board>`).join(''),
    );
    await use(await open(boards[0]), 'Show where');
    expect(boards.map(hasGhost)).to.eql([false, false, true, true]);
  });

  it("reach the site's other pages at once", async () => {
    const { page, board } = await inOtherPage();
    const arrival = new Promise((resolve) => page.addEventListener('storage', resolve));
    localStorage.setItem(KEY, '{"version":1,"ghost":false}');
    await arrival;
    await board.updateComplete;
    expect(hasGhost(board)).to.equal(false);
  });

  it('open in the documented format', async () => {
    const clock = fakeClock();
    localStorage.setItem(KEY, FIXTURE);
    const board = await mount(`settings theme="light" ${GAME}`);
    expect([hasGhost(board), !!part(board, 'mute'), !!part(board, 'left')]).to.eql([
      false,
      true,
      true,
    ]);
    expect(getComputedStyle(part(board, 'board')).colorScheme).to.include('dark');
    await shiftBy(board, 'Space', 'KeyT');
    expect(board.game.pieces).to.equal(0);
    await press('ArrowDown');
    await keyDown('KeyJ');
    clock.tick(80);
    expect([columnOf(board), board.game.piece.cells.at(-1)[0]]).to.eql([0, 11]);
  });

  it('are shown in the manual as the fixture has them', async () => {
    const manual = await (await fetch('/docs/save-format.md?raw')).text();
    expect(JSON.parse(/```json\n([^]*?)```/.exec(manual)[1])).to.eql(JSON.parse(FIXTURE));
  });
});

describe('stored choices that are not sound', () => {
  it('cost only the bad values, which stay as they are', async () => {
    const bad = { version: 1, keys: 'jump: KeyB; left: KeyJ', das: 'fast', sound: {}, more: [1] };
    localStorage.setItem(KEY, JSON.stringify(bad));
    const board = await mount(`settings ${GAME}`);
    expect([await shiftBy(board, 'KeyJ'), part(board, 'mute')]).to.eql([-1, null]);
    await enter(await open(board), 'Time between', '5');
    expect(stored()).to.eql({ ...bad, arr: 5 });
  });

  it('give what is whole in a text that was cut off, which is then set aside', async () => {
    const warnings = catchWarnings();
    const damaged = '{"version":1,"ghost":false,"das":8';
    localStorage.setItem(KEY, damaged);
    const board = await mount(`settings ${GAME}`);
    expect([hasGhost(board), localStorage.getItem(KEY)]).to.eql([false, damaged]);
    expect(warnings.join()).to.include('damaged');
    await use(await open(board), 'Patterns');
    expect(stored()).to.eql({ version: 1, ghost: false, patterns: true });
    expect(Object.values(localStorage)).to.include(damaged);
  });

  for (const text of [
    'null',
    '[1]',
    '7',
    '{"keys":7,"theme":null}',
    '{"__proto__":1}',
    '"'.repeat(1e6),
  ]) {
    it(`do not stop play: ${text.slice(0, 30)}`, async () => {
      catchWarnings();
      localStorage.setItem(KEY, text);
      expect(await shiftBy(await mount(`settings ${GAME}`), 'ArrowLeft')).to.equal(-1);
      expect(localStorage.getItem(KEY) === text).to.equal(true);
    });
  }

  it('from a later release apply, and are never written over', async () => {
    const newer = '{"version":2,"ghost":false}';
    localStorage.setItem(KEY, newer);
    const { board, errors } = await inOtherPage();
    expect(hasGhost(board)).to.equal(false);
    await toggleGhost(board);
    expect([hasGhost(board), localStorage.getItem(KEY)]).to.eql([true, newer]);
    expect(errors.map(({ reason }) => reason)).to.eql(['newer']);
  });

  for (const [reason, name] of [
    ['full', 'QuotaExceededError'],
    ['blocked', 'SecurityError'],
  ]) {
    it(`hold for the page where storage is ${reason}, and say so once`, async () => {
      const { page, board, errors } = await inOtherPage();
      page.Storage.prototype.setItem = () => {
        throw new DOMException('', name);
      };
      for (let i = 0; i < 3; i++) await toggleGhost(board);
      expect([hasGhost(board), errors.map((error) => error.reason)]).to.eql([false, [reason]]);
      expect(part(board, 'settings-panel').textContent).to.include('cannot be stored');
    });
  }
});

async function toggleGhost(board) {
  part(board, 'button settings').click();
  await board.updateComplete;
  part(board, 'settings-panel').querySelector('[type=checkbox]').click();
  await board.updateComplete;
}
