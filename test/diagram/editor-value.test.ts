import { expect } from '@open-wc/testing';
import { openPage, SCRIPT } from '../element/frame.js';
import { catchWarnings, heard, mount, mountAll, part, stackOf } from '../support/board.js';
import { nextRealFrame, press } from '../support/browser.js';

/** A board in a form, on which the visitor has painted a T beside the given cell. */
async function painted() {
  const [board] = await mountAll(`<form><fieldset>
    <tetris-board editable name="stack" rows="6" field=".X.."></tetris-board>
  </fieldset></form>`);
  board.focus();
  await press('KeyT');
  const form = board.closest('form');
  return { board, form, sent: () => Object.fromEntries(new FormData(form)) };
}

describe('an editable board in a form', () => {
  it('sends its value under its name', async () => {
    const { board, sent } = await painted();
    expect(sent()).to.eql({ stack: 'TX..' });
    board.name = 'other';
    expect(sent()).to.eql({ other: 'TX..' });
  });

  it('has the given stack again after a reset, in silence', async () => {
    const { board, form, sent } = await painted();
    const events = heard(board, 'field-change');
    form.reset();
    await board.updateComplete;
    expect([sent(), stackOf(board), events]).to.eql([{ stack: '.X..' }, ['.X..'], []]);
  });

  it('is neither painted nor sent while it is disabled', async () => {
    const { board, sent } = await painted();
    board.parentNode.disabled = true;
    expect([sent(), part(board, 'palette').checkVisibility()]).to.eql([{}, false]);
    await nextRealFrame();
    await nextRealFrame();
    board.focus();
    await press('KeyO');
    expect(board.value).to.equal('TX..');
  });

  it('sends nothing once it is no longer editable', async () => {
    const { board, sent } = await painted();
    await Object.assign(board, { editable: false }).updateComplete;
    expect(sent()).to.eql({});
  });
});

describe("the visitor's work", () => {
  it('outlasts a change of theme, queue, marks or height, and can still be undone', async () => {
    const { board, sent } = await painted();
    await Object.assign(board, { theme: 'dark', queue: 'T', marks: '...*', rows: 8 })
      .updateComplete;
    expect([sent(), stackOf(board)]).to.eql([{ stack: 'TX..' }, ['TX..']]);
    await press('ControlLeft+KeyZ');
    expect(board.value).to.equal('.X..');
  });

  it('outlasts a bad value', async () => {
    catchWarnings();
    const { board } = await painted();
    await Object.assign(board, { marks: '?' }).updateComplete;
    await Object.assign(board, { marks: null }).updateComplete;
    expect(board.value).to.equal('TX..');
  });

  it('is flipped by mirror', async () => {
    const { board } = await painted();
    expect(Object.assign(board, { mirror: true }).value).to.equal('..XT');
  });

  it('gives way to another field', async () => {
    const { board } = await painted();
    expect(Object.assign(board, { field: 'OO..' }).value).to.equal('OO..');
  });
});

describe('setting value', () => {
  it('replaces the stack without an event, and a reset still brings back the given one', async () => {
    const { board, form, sent } = await painted();
    const events = heard(board, 'field-change');
    await Object.assign(board, { queue: 'T', value: '..../ll__' }).updateComplete;
    expect([sent(), stackOf(board), events]).to.eql([{ stack: 'LL..' }, ['LL..'], []]);
    form.reset();
    expect(board.value).to.equal('.X..');
  });

  it('may come before editable, and before the tag is defined', async () => {
    const page = await openPage(`<tetris-board columns="4"></tetris-board>${SCRIPT}
      <script>Object.assign(document.querySelector('tetris-board'), { value: 'OO..', editable: true })</script>`);
    const board = page.document.querySelector('tetris-board');
    await board.updateComplete;
    expect(stackOf(board)).to.eql(['OO..']);
  });

  it('reports a bad one, and keeps the stack', async () => {
    catchWarnings();
    const board = await mount('editable field=".X.."');
    const errors = heard(board, 'config-error');
    await Object.assign(board, { value: 'XXXXX' }).updateComplete;
    expect([board.value, errors.map(({ attribute }) => attribute)]).to.eql(['.X..', ['value']]);
  });
});

describe("the editor's code", () => {
  it('is fetched on first use', async () => {
    const page = await openPage(`<script>performance.setResourceTimingBufferSize(1000)</script>
      ${SCRIPT}<tetris-board readonly field="XX.."></tetris-board>`);
    const board = page.document.querySelector('tetris-board');
    const isFetched = () =>
      page.performance.getEntriesByType('resource').some(({ name }) => name.includes('/editor/'));
    await board.updateComplete;
    expect(isFetched()).to.equal(false);
    await Object.assign(board, { editable: true }).updateComplete;
    expect([isFetched(), !!part(board, 'palette')]).to.eql([true, true]);
  });
});
