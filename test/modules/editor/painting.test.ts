import { expect } from '@open-wc/testing';
import axe from 'axe-core';
import { FUMENS, SLOT } from '../../support/positions.js';
import {
  heard,
  microtasks,
  mount,
  part,
  parts,
  record,
  replace,
  stackOf,
  tableOf,
  textOf,
} from '../../support/board.js';
import {
  browserName,
  can,
  click,
  describeIf,
  itIf,
  mouseDown,
  mouseMove,
  mouseUp,
  nextRealFrame,
  press,
  setViewport,
  tap,
  touch,
} from '../../support/browser.js';

const SMALL = 'editable columns="6" rows="6"';

/** The middle of a cell, counted from 1 at the floor and at the left. */
function cell(board, row, column) {
  const { rows } = part(board, 'map');
  const { x, y, width, height } = rows[rows.length - row].cells[column - 1].getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

async function drag(from, to, button) {
  await mouseDown(from, button);
  await mouseMove(to);
  await mouseUp(button);
}

async function focused(attributes = '') {
  const board = await mount(`${SMALL} ${attributes}`);
  board.focus();
  return board;
}

const valuesOf = (events) => events.map(({ value }) => value);
const spoken = (board) => board.shadowRoot.querySelector('[role=status]').textContent.trim();

describe('an editable board', () => {
  it("has a game's height, and holds no game", async () => {
    const board = await mount('editable field="XX..XX"');
    expect([tableOf(board, 'map').length, board.game, board.value]).to.eql([20, null, 'XX..XX']);
  });

  it("offers garbage, each piece, the page's own shapes and an eraser", async () => {
    const board = await mount('editable shapes="P: XX/XX/X."');
    const names = parts(board, 'swatch').map(({ title }) => title);
    expect(names).to.eql(['Garbage', ...[...'IJLOSTZP'].map((type) => `${type} piece`), 'Eraser']);
  });

  it("speaks the page's language", async () => {
    expect(textOf(await mount('editable lang="ja"'), 'button copy')).to.equal('コピー');
  });

  it('passes axe in every theme', async () => {
    const boards = [];
    for (const theme of ['light', 'dark', 'slate', 'paper']) {
      boards.push(await mount(`${SMALL} theme="${theme}" field="XX..XX" queue="T"`));
    }
    const rules = { 'target-size': { enabled: true }, region: { enabled: false } };
    const { violations } = await axe.run(boards, { rules, resultTypes: ['violations'] });
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).to.eql([]);
  });
});

describe('the pointer', () => {
  it('paints every cell of a quick drag, as one change', async () => {
    const board = await mount(SMALL);
    const events = heard(document, 'field-change');
    await drag(cell(board, 1, 1), cell(board, 1, 5));
    expect([valuesOf(events), stackOf(board)]).to.eql([['XXXXX.'], ['XXXXX.']]);
  });

  it("paints in the palette's colour", async () => {
    const board = await mount(SMALL);
    await click(part(board, 'swatch t'));
    await click(cell(board, 2, 3));
    expect(board.value).to.equal('..T.../......');
  });

  it('erases with the eraser, and from a cell of its own colour', async () => {
    const board = await mount(`${SMALL} field="XXIIOO"`);
    await drag(cell(board, 1, 2), cell(board, 1, 3));
    await click(part(board, 'swatch eraser'));
    await click(cell(board, 1, 6));
    expect(board.value).to.equal('X..IO.');
  });

  // WebKit's driver never lets go of that button.
  itIf(browserName !== 'webkit')('erases with the other button', async () => {
    const board = await mount(`${SMALL} field="XXIIOO"`);
    await drag(cell(board, 1, 3), cell(board, 1, 5), 'right');
    expect(board.value).to.equal('XX...O');
  });

  it('ends a stroke that is let go outside the board', async () => {
    const board = await mount(SMALL);
    const events = heard(board, 'field-change');
    const start = cell(board, 1, 5);
    await drag(start, { ...start, x: start.x + 200 });
    await mouseMove(cell(board, 3, 1));
    expect([valuesOf(events), board.value]).to.eql([['....XX'], '....XX']);
  });

  itIf(can.touch)('paints under a finger, and the page does not scroll', async () => {
    const board = await mount(`${SMALL} style="margin-bottom: 2000px"`);
    const events = heard(board, 'field-change');
    const finger = await touch(cell(board, 1, 2));
    await finger.moveBy(0, cell(board, 3, 2).y - cell(board, 1, 2).y);
    await finger.lift();
    expect([valuesOf(events), scrollY]).to.eql([['.X..../.X..../.X....'], 0]);
  });
});

describeIf(can.touch)('a phone', () => {
  it('is left a pinch, which paints nothing', async () => {
    const board = await mount(SMALL);
    const events = record(board, ['change', 'field-change']);
    const first = await touch(cell(board, 3, 3));
    expect(board.value).to.equal('');
    await first.moveBy(-24, 0);
    const second = await touch(cell(board, 3, 5));
    await second.lift();
    await first.lift();
    expect([board.value, events]).to.eql(['', []]);
    const { touchAction } = getComputedStyle(board.shadowRoot.querySelector('[role=application]'));
    expect(touchAction).to.equal('pinch-zoom');
  });

  it('paints by a tap', async () => {
    const board = await mount(SMALL);
    await tap(cell(board, 1, 2));
    expect(board.value).to.equal('.X....');
  });

  it('on its side has cells of full size, with the tools in view beside them', async () => {
    await setViewport({ width: 667, height: 320 });
    const board = await mount('editable');
    const [cells, tools] = ['board', 'controls'].map((name) =>
      part(board, name).getBoundingClientRect(),
    );
    expect([cells.width, cells.height]).to.eql([240, 480]);
    expect([tools.left > cells.right, tools.top >= 0, tools.bottom <= 320]).to.eql([
      true,
      true,
      true,
    ]);
  });
});

describe('the keys', () => {
  it('move a cursor, and paint with Space or a letter', async () => {
    const board = await focused();
    await press('Space', 'ArrowRight', 'KeyT', 'End', 'Space', 'ArrowUp', 'KeyX');
    expect(board.value).to.equal('.....X/XT...T');
    await press('Delete');
    expect(board.value).to.equal('XT...T');
  });

  it('draw a line with Shift', async () => {
    const board = await focused();
    await press('ArrowRight', 'ShiftLeft+End');
    expect(board.value).to.equal('.XXXXX');
  });

  it('speak the cell under the cursor, and show it', async () => {
    const board = await focused('field=".J..../XX..XX"');
    const heardCells = [spoken(board)];
    for (const key of ['ArrowUp', 'ArrowRight']) {
      await press(key);
      heardCells.push(spoken(board));
    }
    expect(heardCells).to.eql([
      'Garbage, row 1, column 1',
      'Empty, row 2, column 1',
      'J piece, row 2, column 2',
    ]);
    const { x, y, width } = part(board, 'cursor').getBoundingClientRect();
    expect(x + width / 2).to.be.closeTo(cell(board, 2, 2).x, 1);
    expect(y + width / 2).to.be.closeTo(cell(board, 2, 2).y, 1);
  });

  it('reach the palette and come back', async () => {
    const board = await focused();
    await press('Tab', 'ArrowRight', 'ShiftLeft+Tab', 'Space');
    expect(board.value).to.equal('I.....');
  });

  it('that it uses do not reach the page, and others do', async () => {
    const board = await focused();
    const codes = [];
    board.parentNode.addEventListener('keydown', ({ code }) => codes.push(code));
    await press('ArrowRight', 'Space', 'KeyQ');
    expect(codes).to.eql(['KeyQ']);
  });
});

describe('clear and undo', () => {
  it('each fire one change, and undo goes back stroke by stroke', async () => {
    const board = await focused('field="OO...."');
    const events = heard(board, 'field-change');
    await drag(cell(board, 1, 4), cell(board, 1, 6));
    await click(part(board, 'button clear'));
    await click(part(board, 'button clear'));
    await click(part(board, 'button undo'));
    await press('ControlLeft+KeyZ', 'ControlLeft+KeyZ');
    expect(valuesOf(events)).to.eql(['OO.XXX', '', 'OO.XXX', 'OO....']);
    expect(part(board, 'button undo').ariaDisabled).to.equal('true');
  });
});

describe('the clipboard', () => {
  function fakeClipboard(text) {
    const clipboard = {
      text,
      readText: async () => clipboard.text,
      writeText: async (written) => void (clipboard.text = written),
    };
    replace(navigator, 'clipboard', { value: clipboard });
    return clipboard;
  }

  /** Gives the note that a button leads to. The fumen reader may have to load first. */
  async function noteAfter(board, button) {
    const note = board.shadowRoot.querySelector('.note');
    await click(part(board, `button ${button}`));
    while (!note.textContent) await nextRealFrame();
    return note.textContent;
  }

  it('carries a stack from one board to another by the usual keys', async () => {
    const [from, to] = [await focused('field="LL..../L...OO"'), await mount(SMALL)];
    const events = heard(to, 'field-change');
    await press('ControlLeft+KeyC');
    to.focus();
    await press('ControlLeft+KeyV');
    await microtasks();
    expect(valuesOf(events)).to.eql([from.value]);
  });

  it('gets the stack as lines of text', async () => {
    const clipboard = fakeClipboard('');
    const board = await mount(`${SMALL} field="LL..../L...OO"`);
    expect([await noteAfter(board, 'copy'), clipboard.text]).to.eql(['Copied', 'LL....\nL...OO']);
  });

  const forms = {
    'walled text': `${SLOT.map((row) => `|${row.replaceAll('.', ' ')}|`).join('\r\n')}\r\n`,
    'a link to a fumen': `https://example.com/?${FUMENS.quiz}`,
  };
  for (const [form, text] of Object.entries(forms)) {
    it(`gives ${form}`, async () => {
      fakeClipboard(text);
      const board = await mount('editable rows="6"');
      expect([await noteAfter(board, 'paste'), stackOf(board)]).to.eql(['Pasted', SLOT]);
    });
  }

  const faults = [
    ['bad text', 'XX?...', 'line 1, column 3: unknown character'],
    ['another width', FUMENS.tiny, '10 cells wide, but the board has 6 columns'],
    ['too many rows', 'X.....\n'.repeat(7), '7 rows tall'],
    ['no text', ' ', 'no text to paste'],
  ];
  for (const [fault, text, reason] of faults) {
    it(`costs no work with ${fault}, and the cause is shown`, async () => {
      fakeClipboard(text);
      const board = await mount(`${SMALL} field="OO...."`);
      expect(await noteAfter(board, 'paste')).to.include(reason);
      expect(board.value).to.equal('OO....');
    });
  }

  it('may be closed, and then the keys are named', async () => {
    replace(navigator, 'clipboard', { value: undefined });
    expect(await noteAfter(await mount(SMALL), 'copy')).to.include('Ctrl');
  });
});
