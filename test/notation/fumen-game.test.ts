import { expect } from '@open-wc/testing';
import { encoder, Field, Mino } from 'tetris-fumen';
import { Game } from '../../src/engine/index.js';
import { parseFumen } from '../../src/notation/fumen.js';

const gameOf = (page) => new Game(parseFumen(encoder.encode([page]))[0]);

describe('a game made from a fumen page', () => {
  for (const type of 'IJLOSTZ') {
    it(`has ${type} on the page's cells in every rotation`, () => {
      ['spawn', 'right', 'reverse', 'left'].forEach((rotation, turns) => {
        const operation = { type, rotation, x: 6, y: 5 };
        const positions = Mino.from(operation).positions();
        const { piece } = gameOf({ operation });
        expect(piece).to.include({ type, rotation: turns });
        expect(piece.cells).to.have.deep.members(positions.map(({ x, y }) => [22 - y, x]));
      });
    });
  }

  it('rests the stack on the floor and plays on', () => {
    const game = gameOf({
      field: Field.create('LLL____JJJ'),
      operation: { type: 'I', rotation: 'spawn', x: 4, y: 9 },
    });
    expect(game.field.slice(-2)).to.eql(['..........', 'LLL....JJJ']);
    game.act('hard-drop');
    expect(game.lines).to.equal(1);
  });

  it('starts from an empty page', () => {
    expect(gameOf({})).to.include({ columns: 10, rows: 23, status: 'playing' });
  });
});
