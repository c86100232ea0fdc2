import { expect } from '@open-wc/testing';
import { delaying, openPage, SCRIPT } from '../../support/frame.js';
import { catchWarnings, heard, mount, mountAll, part, stackOf } from '../../support/board.js';
import { nextRealFrame, press } from '../../support/browser.js';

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

  it('gives way to another field, and Undo brings it back', async () => {
    const { board } = await painted();
    expect(Object.assign(board, { field: 'OO..' }).value).to.equal('OO..');
    await press('ControlLeft+KeyZ');
    expect(board.value).to.equal('TX..');
  });

  it('is still sent during an error', async () => {
    catchWarnings();
    const { board, sent } = await painted();
    await Object.assign(board, { marks: '?' }).updateComplete;
    expect([sent(), board.value]).to.eql([{ stack: 'TX..' }, 'TX..']);
  });
});

describe('a painting that the board has no room for', () => {
  const TALL = 'J...../J...../J...../J...../J...../J...../J....P';

  async function tall() {
    const board = await mount('editable columns="6" rows="8" shapes="P: XX/XX/X."');
    board.focus();
    await press('End', 'KeyP', 'Home', 'KeyJ', ...Array(6).fill('ShiftLeft+ArrowUp'));
    return board;
  }

  const change = (board, values) => Object.assign(board, values).updateComplete;
  const USUAL = { rows: 8, columns: 6, shapes: 'P: XX/XX/X.', mirror: false, editable: true };

  for (const [values, shown] of [
    [{ rows: 5 }, 'J...../J...../J...../J...../J....P'],
    [{ rows: 4, columns: 4 }, 'J.../J.../J.../J...'],
    [{ rows: 4, columns: 7 }, 'J....../J....../J....../J....P.'],
    [{ rows: 4, columns: 4, mirror: true }, '...L/...L/...L/...L'],
    [{ rows: 4, shapes: null }, 'J...../J...../J...../J....X'],
    [{ shapes: '?' }, TALL],
    [{ editable: false, columns: 9 }, ''],
  ]) {
    it(`shows what fits with ${JSON.stringify(values)}, and is whole again after`, async () => {
      catchWarnings();
      const board = await tall();
      await change(board, values);
      expect(board.value).to.equal(shown);
      await change(board, USUAL);
      expect([board.value, stackOf(board).length]).to.eql([TALL, 7]);
    });
  }

  it('keeps the cells out of view while those in view are painted, and can be undone', async () => {
    const board = await tall();
    await change(board, { rows: 4, columns: 4, mirror: true });
    await press('PageDown', 'KeyS');
    await change(board, USUAL);
    expect(board.value).to.equal(TALL.replace('J....P', 'J..Z.P'));
    await press('ControlLeft+KeyZ');
    expect(board.value).to.equal(TALL);
  });

  it('keeps them when the page hands back what is in view', async () => {
    const board = await tall();
    await change(board, { rows: 5 });
    await change(board, { value: board.value });
    await change(board, { field: board.value });
    await change(board, USUAL);
    expect(board.value).to.equal(TALL);
  });

  it('stays over masks, whose cells move with the width', async () => {
    const board = await mount('editable columns="6" rows="4" map-masks="0, 0, 0, 1"');
    board.focus();
    await press('KeyT');
    await change(board, { columns: 8 });
    await change(board, { columns: 6 });
    expect(board.value).to.equal('T....X');
  });
});

describe('changes to an editor in a form', () => {
  it('reach the form at once, and are still judged together', async () => {
    const { board, sent } = await painted();
    const errors = heard(board, 'config-error');
    Object.assign(board, { value: 'OO....', columns: 6, field: 'XX..XX' });
    expect(sent()).to.eql({ stack: 'OO....' });
    await board.updateComplete;
    expect([sent(), errors]).to.eql([{ stack: 'OO....' }, []]);
    board.editable = false;
    expect(sent()).to.eql({});
  });

  it('reach it before the code for painting has come', async () => {
    const page = await openPage(
      `${delaying('/src/modules/editor/painting.js', 'await new Promise(() => {})')}${SCRIPT}`,
    );
    page.document.body.innerHTML = '<form><tetris-board editable name="a" field=".X.."></form>';
    const [form] = page.document.forms;
    const sent = () => new page.FormData(form).get('a');
    const values = [sent()];
    form.a.value = 'OO..';
    values.push(sent());
    form.reset();
    expect([...values, sent()]).to.eql(['.X..', 'OO..', '.X..']);
  });

  it('may name the form by its property, as React does', async () => {
    const [board] = await mountAll('<form id="far"></form><tetris-board editable></tetris-board>');
    board.form = 'far';
    expect(board.form.id).to.equal('far');
  });
});

describe('the value attribute', () => {
  it('beats field, and is taken as it is under mirror', async () => {
    expect((await mount('editable mirror field=".X.." value="LL.."')).value).to.equal('LL..');
  });

  for (const value of ['XX?.', 'XXXXX']) {
    it(`is reported when it is ${value}, and the field stands in`, async () => {
      catchWarnings();
      const board = await mount(`editable field=".X.." value="${value}"`);
      expect([board.value, board.error.attribute]).to.eql(['.X..', 'value']);
    });
  }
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
    await Object.assign(board, { editable: true, readOnly: false }).updateComplete;
    expect([isFetched(), !!part(board, 'palette')]).to.eql([true, true]);
  });
});
