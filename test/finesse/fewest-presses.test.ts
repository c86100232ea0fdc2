import { expect } from '@open-wc/testing';
import { Game } from '../../src/engine/index.js';
import { entered } from '../../src/engine/movement.js';
import { fewestPresses } from '../../src/finesse/fewest-presses.js';
import { Bitboard } from '../../src/grid/bitboard.js';
import { slide, still } from '../engine/play.js';

/**
 * The finesse table of the game Techmino, for a board ten wide: for each rotation, the presses for
 * each column from the left.
 */
const THREE_WIDE = ['12101221', '223212332', '34323443', '232123322'];
const SKEW = ['12101221', '222112322'];
const PUBLISHED = {
  I: ['1210121', '2222112222'],
  O: ['122101221'],
  S: SKEW,
  Z: SKEW,
  J: THREE_WIDE,
  L: THREE_WIDE,
  T: THREE_WIDE,
};

const ROTATIONS = [0, 1, 2, 3];
const PRESSES = [
  ...['left', 'right', 'rotate-cw', 'rotate-ccw'].map((action) => (game) => game.act(action)),
  ...['left', 'right'].map((action) => (game) => slide(game, action)),
];

function fewestFor(game, cells) {
  const { starts, hiddenRows } = game.ruleSet;
  const empty = new Bitboard(game.columns, game.rows, hiddenRows);
  const start = starts.find(({ shape }) => shape.type === game.piece.type);
  return fewestPresses(empty, entered(empty, start), cells);
}

/** Plays every sequence of presses in a real game, and notes the shortest for each landing. */
function plainSearch(game, longest) {
  const fewest = new Map();
  let games = [game];
  for (let presses = 0; presses <= longest; presses++) {
    for (const { ghost } of games) {
      if (!fewest.has(String(ghost))) fewest.set(String(ghost), { cells: ghost, presses });
    }
    const next = games.flatMap((before) =>
      PRESSES.map((press) => {
        const after = before.clone();
        press(after);
        return [JSON.stringify(after.piece), after];
      }),
    );
    games = [...new Map(next).values()];
  }
  return [...fewest.values()];
}

describe('the fewest presses', () => {
  for (const [type, rotations] of Object.entries(PUBLISHED)) {
    it(`are those of a published table for ${type}, in every column and rotation`, () => {
      const game = still({ queue: type });
      const found = ROTATIONS.map((rotation) => {
        const placed = game.clone();
        for (let turns = 0; turns < rotation; turns++) placed.act('rotate-cw');
        slide(placed, 'left');
        let row = '';
        do row += fewestFor(game, placed.ghost);
        while (placed.act('right'));
        return row;
      });
      expect(found).to.eql(ROTATIONS.map((rotation) => rotations[rotation % rotations.length]));
    });
  }

  const GAMES = [
    [{}, 'IJLOSTZ'],
    [{ columns: 4 }, 'IJLOSTZ'],
    [{ columns: 7 }, 'IJST'],
    [{ columns: 21 }, 'IL'],
    [{ rules: 'classic' }, 'IJLOSTZ'],
    [{ rules: 'simple' }, 'IJLOSTZ'],
    [{ shapes: 'U: X.X/XXX; P: XX/XX/X.; A: X; V: XXXXX' }, 'UPAV'],
  ];
  for (const [options, types] of GAMES) {
    it(`are those of a plain search with ${JSON.stringify(options)}`, () => {
      for (const queue of types) {
        const game = still({ ...options, queue });
        const landings = plainSearch(game, 8);
        expect(landings.length).to.be.at.least(3);
        expect(landings.map(({ cells }) => fewestFor(game, cells))).to.eql(
          landings.map(({ presses }) => presses),
        );
      }
    });
  }

  it('are endless for cells that the piece cannot take', () => {
    expect(fewestFor(new Game({ queue: 'O' }), new Game({ queue: 'T' }).ghost)).to.equal(Infinity);
  });
});
