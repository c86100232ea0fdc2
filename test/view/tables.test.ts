import { expect } from '@open-wc/testing';
import {
  fakeClock,
  mount,
  part,
  parts,
  play,
  stackOf,
  started,
  tableOf,
} from '../support/board.js';

const SMALL = 'columns="6" rows="6" gravity="0"';

function partsOfCell(board, table, row, column) {
  return [...part(board, table).querySelectorAll('tr')[row].cells[column].part].sort();
}

describe('the two tables', () => {
  for (const [columns, rows] of [
    [4, 4],
    [10, 20],
    [33, 5],
    [128, 128],
  ]) {
    it(`each hold ${rows} rows of ${columns} cells`, async () => {
      const board = await mount(`columns="${columns}" rows="${rows}"`);
      expect(board.shadowRoot.querySelectorAll('table')).to.have.length(2);
      for (const name of ['map', 'piece']) {
        expect(tableOf(board, name).map((row) => row.length)).to.eql(Array(rows).fill(columns));
        expect(part(board, name).querySelectorAll('td[part~=cell]').length).to.equal(
          rows * columns,
        );
      }
    });
  }

  it('show the stack on the map, and the piece and its ghost on the other', async () => {
    const board = await started(`${SMALL} queue="T..." field="IJLOSZ/XXX.TT"`);
    expect(tableOf(board, 'map')).to.eql([
      '......',
      '......',
      '......',
      '......',
      'IJLOSZ',
      'XXX.TT',
    ]);
    expect(tableOf(board, 'piece')).to.eql([
      '..T...',
      '.TTT..',
      '..+...',
      '.+++..',
      '......',
      '......',
    ]);
  });

  it('give each cell exactly the parts that describe it', async () => {
    const board = await started(`${SMALL} queue="T..." field="XS...."`);
    expect(partsOfCell(board, 'map', 0, 0)).to.eql(['cell']);
    expect(partsOfCell(board, 'map', 5, 0)).to.eql(['cell', 'filled', 'garbage']);
    expect(partsOfCell(board, 'map', 5, 1)).to.eql(['cell', 'filled', 's']);
    expect(partsOfCell(board, 'piece', 0, 2)).to.eql(['cell', 'filled', 't']);
    expect(partsOfCell(board, 'piece', 3, 2)).to.eql(['cell', 'ghost', 't']);
  });

  it('show the piece where it covers its ghost', async () => {
    const board = await started(`${SMALL} queue="O..."`);
    await play(board, 'soft-drop*3').updateComplete;
    expect(tableOf(board, 'piece').slice(3)).to.eql(['..OO..', '..OO..', '..++..']);
  });

  it('leave out the cells of a piece that are above the board', async () => {
    const board = await started(`${SMALL} queue="I..."`);
    await play(board, 'rotate-cw').updateComplete;
    expect(board.game.piece.cells[0]).to.eql([-1, 3]);
    expect(tableOf(board, 'piece')).to.eql([
      '...I..',
      '...I..',
      '...I..',
      '...+..',
      '...+..',
      '...+..',
    ]);
  });

  it('move a locked piece to the map, and bring down the rows over a clear', async () => {
    const board = await started(`${SMALL} queue="OI" field="S...../XX..XX"`);
    await play(board, 'hard-drop').updateComplete;
    expect(stackOf(board)).to.eql(['S.OO..']);
    expect(tableOf(board, 'piece')[0]).to.equal('.IIII.');
  });

  for (const [columns, rows] of [
    [10, 20],
    [64, 64],
  ]) {
    it(`close up full rows that are not neighbours, on ${columns} × ${rows}`, async () => {
      const rowOf = (letter, gaps) =>
        letter.repeat(columns / 2 - gaps + 1) + '.'.repeat(gaps) + letter.repeat(columns / 2 - 1);
      const field = [rowOf('T', 3), rowOf('J', 1), rowOf('S', 2), rowOf('L', 1), rowOf('Z', 4)];
      const board = await started(
        `columns="${columns}" rows="${rows}" gravity="0" queue="IOO" field="${field.join('/')}"`,
      );
      for (const moves of ['rotate-cw hard-drop', 'hard-drop']) {
        await play(board, moves).updateComplete;
        expect(board.game.lines).to.equal(2);
        expect(tableOf(board, 'map')).to.eql(board.game.field);
      }
    });
  }

  it('follow gravity', async () => {
    const clock = fakeClock();
    const board = await started('columns="6" rows="6" queue="I..." ghost="off"');
    clock.tick(2000);
    await board.updateComplete;
    expect(tableOf(board, 'piece').indexOf('.IIII.')).to.equal(2);
  });

  it('show no piece once the pieces have run out', async () => {
    const board = await started(`${SMALL} queue="O"`);
    await play(board, 'hard-drop').updateComplete;
    expect(tableOf(board, 'piece').join('')).to.equal('.'.repeat(36));
    expect(stackOf(board)).to.eql(['..OO..', '..OO..']);
  });

  it('are drawn afresh for a size with as many cells in another shape', async () => {
    const board = await mount('columns="4" rows="6" map-masks="0,0,0,0,0,9"');
    Object.assign(board, { columns: 6, rows: 4, mapMasks: [0, 0, 0, 9] });
    await board.updateComplete;
    expect(tableOf(board, 'map')).to.eql(['......', '......', '......', '..X..X']);
  });

  for (const [rules, columns] of [
    ['guideline', 10],
    ['simple', 33],
    ['bitwise', 65],
  ]) {
    it(`agree with the game after every move, with ${rules} on ${columns} columns`, async () => {
      const board = await started(
        `rules="${rules}" columns="${columns}" rows="10" seed="a" gravity="0" ghost`,
      );
      const moves = ['left', 'step', 'rotate-cw', 'hard-drop', 'right', 'hold', 'right'];
      for (let i = 0; i < 100 && board.status === 'playing'; i++) {
        const { field, piece, ghost } = board.game;
        const upper = field.map((row) => [...'.'.repeat(row.length)]);
        for (const [row, column] of ghost) if (row >= 0) upper[row][column] = '+';
        for (const [row, column] of piece.cells) if (row >= 0) upper[row][column] = piece.type;
        expect(tableOf(board, 'map')).to.eql(field);
        expect(tableOf(board, 'piece')).to.eql(upper.map((row) => row.join('')));
        board.act(moves[i % moves.length]);
        await board.updateComplete;
      }
      expect(board.game.pieces).to.be.above(2);
    });
  }
});

describe('the ghost', () => {
  const cases = {
    '': 4,
    'ghost="off"': 0,
    'rules="simple"': 0,
    'rules="bitwise"': 0,
    'rules="simple" ghost': 4,
  };
  for (const [attributes, cells] of Object.entries(cases)) {
    it(`has ${cells} cells with ${attributes || 'no attributes'}`, async () => {
      expect(parts(await started(attributes), 'ghost')).to.have.length(cells);
    });
  }

  it('can be switched off in the middle of a game', async () => {
    const board = await started(SMALL);
    board.ghost = false;
    await board.updateComplete;
    expect(parts(board, 'ghost')).to.have.length(0);
  });
});

describe('a board as a pure renderer', () => {
  const RENDERER = 'readonly columns="6" rows="4"';

  it('draws both lists of masks, with column 0 as the highest bit', async () => {
    const board = await mount(`${RENDERER} map-masks="[0, 0, 0b100001, 0x3f]" piece-masks="8, 28"`);
    expect(tableOf(board, 'map')).to.eql(['......', '......', '#....#', '######']);
    expect(tableOf(board, 'piece')).to.eql(['..#...', '.###..', '......', '......']);
  });

  it('takes several numbers for a row past 32 columns, highest first', async () => {
    const board = await mount('readonly columns="34" rows="4"');
    board.mapMasks = [2, 1, 0, 2 ** 31];
    await board.updateComplete;
    expect(tableOf(board, 'map').slice(0, 2)).to.eql([
      `#${'.'.repeat(32)}#`,
      `..#${'.'.repeat(31)}`,
    ]);
  });

  it('takes its size from the rule set, never from the masks', async () => {
    const board = await mount('readonly map-masks="1"');
    expect(tableOf(board, 'map')).to.have.length(20);
    expect(tableOf(board, 'map')[0]).to.equal('.........#');
  });

  it('follows a model that the page changes in place and sets again', async () => {
    const board = await mount(RENDERER);
    const model = [32, 0, 0, 0];
    for (const expected of ['#.....', '.#....', '..#...']) {
      board.pieceMasks = model;
      await board.updateComplete;
      expect(tableOf(board, 'piece')[0]).to.equal(expected);
      model[0] >>= 1;
    }
  });

  it('draws a typed array', async () => {
    const board = await mount(RENDERER);
    board.mapMasks = Uint32Array.of(0, 0, 0, 33);
    await board.updateComplete;
    expect(stackOf(board)).to.eql(['#....#']);
  });

  it('empties a table whose masks are taken away', async () => {
    const board = await mount(`${RENDERER} map-masks="1" piece-masks="2"`);
    board.removeAttribute('piece-masks');
    await board.updateComplete;
    expect(parts(board, 'filled')).to.have.length(1);
  });

  it('has no game, HUD, overlay, button or tab stop', async () => {
    const board = await mount(`${RENDERER} autostart controls`);
    board.start();
    await board.updateComplete;
    expect([board.game, board.status, board.act('left')]).to.eql([null, 'ready', false]);
    for (const name of ['hud', 'overlay', 'button']) expect(parts(board, name)).to.have.length(0);
    board.focus();
    expect(document.activeElement).not.to.equal(board);
  });

  it('becomes a game when readonly goes, and piece-masks then draws nothing', async () => {
    const board = await mount(`${RENDERER} piece-masks="0, 0, 0, 63" queue="I" ghost="off"`);
    board.readOnly = false;
    board.start();
    await board.updateComplete;
    expect(tableOf(board, 'piece')).to.eql(['.IIII.', '......', '......', '......']);
  });
});
