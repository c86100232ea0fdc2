import { expect } from '@open-wc/testing';
import { at, cellsIn, heard, play, RULES, slide, stackOf, stateOf, still } from './play.js';

function expectRefused(game, action) {
  const before = [stateOf(game), game.save()];
  expect(game.act(action), action).to.equal(false);
  expect([stateOf(game), game.save()]).to.deep.equal(before);
}

for (const rules of RULES) {
  describe(`moves under the ${rules} rules`, () => {
    const small = (options) => still({ rules, columns: 6, rows: 8, ...options });

    it('refuses a sideways move into the stack', () => {
      const game = small({ field: ['.X..X.', '.X..X.'], piece: at('O', 0, 5, 2) });
      expectRefused(game, 'left');
      expectRefused(game, 'right');
    });

    it('stops at both walls', () => {
      const game = small({ piece: at('O', 0, 0, 2) });
      expect(slide(game, 'left')).to.equal(2);
      expectRefused(game, 'left');
      expect(slide(game, 'right')).to.equal(4);
      expect(game.pieceMasks.slice(0, 3)).to.deep.equal([3, 3, 0]);
    });

    it('never turns a piece through a wall, the floor or the ceiling', () => {
      const ceiling = rules === 'guideline' ? -20 : 0;
      for (const type of 'IJLOT') {
        for (const rotation of [0, 1, 2, 3]) {
          const [height, width] = { I: [1, 4], O: [2, 2] }[type] ?? [2, 3];
          const [tall, wide] = rotation % 2 ? [width, height] : [height, width];
          for (const row of [ceiling, 8 - tall]) {
            for (const column of [0, 6 - wide]) {
              for (const turn of ['rotate-cw', 'rotate-ccw', 'rotate-180']) {
                const game = small({ piece: at(type, rotation, row, column) });
                game.act(turn);
                const inside = ([r, c]) => r >= ceiling && r < 8 && c >= 0 && c < 6;
                expect(game.piece.cells.filter(inside)).to.have.length(4);
              }
            }
          }
        }
      }
    });

    it('refuses a turn that has no room', () => {
      const game = small({ field: Array(8).fill('XX.XXX'), piece: at('I', 1, 4, 2) });
      expectRefused(game, 'rotate-cw');
      expectRefused(game, 'rotate-ccw');
    });

    it('clears a full top row', () => {
      const game = small({
        field: ['X....X', ...Array(7).fill('.XXXXX')],
        piece: at('I', 0, 0, 1),
      });
      const clears = heard(game, 'lines-cleared');
      play(game, 'hard-drop');
      expect(clears[0].rows).to.deep.equal([0]);
      expect(game.mapMasks).to.deep.equal([0, 31, 31, 31, 31, 31, 31, 31]);
    });

    it('clears full rows that are not neighbours, and brings the others down in colour', () => {
      const field = ['J.....', 'XXXXX.', '.LLLL.', 'XXXXX.', 'T.TTT.'];
      const game = small({ field, piece: at('I', 1, 0, 5) });
      const clears = heard(game, 'lines-cleared');
      play(game, 'hard-drop');
      expect(clears.map(({ rows }) => rows)).to.deep.equal([[4, 6]]);
      expect(stackOf(game)).to.deep.equal(['J.....', '.LLLLI', 'T.TTTI']);
    });

    it('keeps the gaps in a stack that floats', () => {
      const field = ['XXXXXX', '......', 'J.....', '......', 'XXXXXX', '......'];
      const game = play(small({ field, piece: at('I', 0, 7, 0) }), 'hard-drop');
      expect(stackOf(game)).to.deep.equal(['J.....', '......', 'IIII..']);
    });

    it('lands a hard drop on the ghost, also from under an overhang', () => {
      const field = ['XXX...', '......', '......', '......', 'X.....'];
      const game = small({ field, piece: at('O', 0, 4, 0) });
      const locks = heard(game, 'piece-lock');
      expect(game.ghost).to.deep.equal(cellsIn('XX/XX', 5, 0));
      play(game, 'hard-drop');
      expect(locks[0].cells).to.deep.equal(cellsIn('XX/XX', 5, 0));
    });

    it('never locks with a soft drop', () => {
      const game = small({ piece: at('O', 0, 0, 0) });
      expect(slide(game, 'soft-drop')).to.equal(6);
      expectRefused(game, 'soft-drop');
      expect(game.pieces).to.equal(0);
    });

    it('steps down for no points, and locks with the step that cannot fall', () => {
      const game = play(small({ piece: at('O', 0, 0, 0) }), 'step*6');
      expect(game.pieces).to.equal(0);
      play(game, 'step');
      expect([game.pieces, game.score]).to.deep.equal([1, 0]);
    });

    it('refuses an unknown action', () => {
      for (const action of ['jump', 'LEFT', 'garbage', 'opponent-out', undefined, 0]) {
        expectRefused(small(), action);
      }
    });
  });
}

describe('the state of a game', () => {
  it('hands out copies, so that changing them does not change the game', () => {
    const game = still({ field: ['XX........'] });
    const before = JSON.stringify(stateOf(game));
    for (const list of [game.mapMasks, game.pieceMasks, game.field, game.next]) list.fill(1);
    game.piece.cells[0][0] = game.ghost[0][0] = 9;
    expect(JSON.stringify(stateOf(game))).to.equal(before);
    expect(() => (game.score = 5)).to.throw(TypeError);
  });

  it('leaves hidden rows out of the masks, but not out of the cells', () => {
    const game = still({ columns: 4, rows: 4, piece: at('T', 0, -1, 0) });
    expect(game.piece.cells).to.deep.equal(cellsIn('.X./XXX', -1));
    expect(game.pieceMasks).to.deep.equal([0b1110, 0, 0, 0]);
  });
});
