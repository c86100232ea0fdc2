import { expect } from '@open-wc/testing';
import { Game } from '../../src/engine/index.js';
import { at, dropDownWell, heard, play, RULES, stateOf, still, wellFor } from './play.js';

const reasonOf = (game) => game.result?.reason ?? game.status;
const tower = (height, row = '....X.....') => Array(height).fill(row);

for (const rules of RULES) {
  describe(`a ${rules} game`, () => {
    it('ends when it is left alone, exactly once, and then nothing changes it', () => {
      const game = new Game({ rules, seed: 'test' });
      const ends = heard(game, 'game-over');
      game.advance(1e9);
      const ended = stateOf(game);
      expect(ended).to.deep.include({ status: 'over', piece: null, ghost: [], canHold: false });
      expect(game.nextDeadline).to.equal(Infinity);
      expect(game.pieceMasks.filter(Boolean)).to.deep.equal([]);

      game.advance(1e9);
      game.addGarbage(3);
      game.end(true);
      for (const action of ['left', 'hard-drop', 'hold', 'step']) {
        expect(game.act(action)).to.equal(false);
      }
      expect(stateOf(game)).to.deep.equal(ended);
      expect(ends).to.deep.equal([game.result]);
      expect(ends[0]).to.include({ reason: 'top-out', won: false });
    });

    it('is over from the start when its first piece overlaps the stack', () => {
      const game = still({ rules, rows: 20, field: tower(1), piece: at('O', 0, 18, 4) });
      expect(game.result).to.include({ reason: 'top-out', pieces: 0 });
    });
  });
}

describe('topping out', () => {
  it('happens under the guideline when a piece locks wholly above the board', () => {
    const lockOn = (height) =>
      play(
        still({ rows: 20, field: tower(height, 'X.........'), piece: at('O', 0, -5, 0) }),
        'hard-drop',
      );
    expect(reasonOf(lockOn(19))).to.equal('playing');
    expect(reasonOf(lockOn(20))).to.equal('top-out');
  });

  it('happens under the guideline when the next piece overlaps the stack', () => {
    const game = still({ rows: 20, field: tower(19), piece: at('I', 1, -3, 4) });
    expect(reasonOf(play(game, 'hard-drop'))).to.equal('top-out');
  });

  it('happens when a piece from hold overlaps the stack', () => {
    const field = tower(20, '...X......');
    const game = still({ rules: 'simple', rows: 20, field, hold: true, queue: 'O', held: 'I' });
    const ends = heard(game, 'game-over');
    play(game, 'hold');
    expect(ends.map(({ reason }) => reason)).to.deep.equal(['top-out']);
  });

  it('happens at a fixed cell in the top row under the simple rules only', () => {
    const options = { rows: 20, field: tower(18, 'X.........'), piece: at('O', 0, 0, 0) };
    const reasons = RULES.map((rules) => reasonOf(play(still({ rules, ...options }), 'hard-drop')));
    expect(reasons).to.deep.equal(['playing', 'top-out', 'playing']);
  });

  it('happens when garbage pushes the stack out of the top', () => {
    const raise = (rows) => {
      const game = still({ rules: 'bitwise', field: tower(8, 'X.....'), queue: 'OO' });
      game.addGarbage(rows);
      return reasonOf(play(game, 'hard-drop'));
    };
    expect([raise(4), raise(5)]).to.deep.equal(['playing', 'top-out']);
  });

  it('lets garbage push the stack through the 20 hidden rows first', () => {
    const raise = (rows) => {
      const field = tower(40, 'X.........');
      const game = still({ rows: 40, field, queue: 'OOOO' });
      game.addGarbage(rows);
      return reasonOf(play(game, 'hard-drop*3'));
    };
    expect([raise(20), raise(21)]).to.deep.equal(['playing', 'top-out']);
  });

  it('looks at the top row only after the clear', () => {
    const field = ['..XXXXXXXX', ...tower(18, 'X.........')];
    const game = still({ rules: 'simple', rows: 20, field, piece: at('O', 0, 0, 0), queue: 'I' });
    expect(reasonOf(play(game, 'hard-drop'))).to.equal('playing');
  });
});

describe('a goal', () => {
  /** The status or reason after each of these clears. */
  function progress(goal, counts) {
    const game = still({ goal, field: wellFor(counts), queue: 'I'.repeat(9) });
    return counts.map(() => reasonOf(dropDownWell(game)));
  }

  for (const [goal, counts] of [
    ['lines:5', [2, 2, 1]],
    ['lines:5', [2, 2, 4]],
    ['score:800', [1, 1, 4]],
    ['clear:3', [2, 2, 3]],
    ['clear:3', [2, 2, 4]],
    ['perfect-clear', [4, 4, 4]],
  ]) {
    it(`of ${goal} is reached by the last of the clears ${counts}`, () => {
      expect(progress(goal, counts)).to.deep.equal(['playing', 'playing', 'goal']);
    });
  }

  it('of a T-spin needs a full one that clears enough', () => {
    const full = { field: ['XXXX......', 'XXX...XXXX', 'XXXX.XXXXX'], piece: at('T', 1, 17, 4) };
    const mini = { field: ['.XXXXXXXXX'], piece: at('T', 0, 17, 0) };
    const judge = (options, goal) =>
      reasonOf(play(still({ ...options, goal }), 'rotate-cw hard-drop'));
    expect([0, 1, 2, 3].map((n) => judge(full, `t-spin:${n}`))).to.deep.equal([
      'goal',
      'goal',
      'goal',
      'playing',
    ]);
    expect(judge(mini, 't-spin:1')).to.equal('playing');
  });

  it('is judged only at a lock', () => {
    const game = play(still({ goal: 'score:2' }), 'soft-drop*5');
    expect(reasonOf(game)).to.equal('playing');
    expect(play(game, 'hard-drop').result).to.include({ reason: 'goal', won: true });
  });
});

describe('a time limit', () => {
  it('ends the game at that very millisecond, also without gravity', () => {
    const game = still({ timeLimit: 2.5 });
    game.advance(2499);
    expect([game.status, game.nextDeadline]).to.deep.equal(['playing', 1]);
    game.advance(1000);
    const totals = { score: 0, lines: 0, level: 1, pieces: 0, seed: 'test', undos: 0 };
    expect(game.result).to.deep.equal({ reason: 'time', won: false, elapsed: 2500, ...totals });
  });

  it('lasts at least a millisecond', () => {
    const game = still({ timeLimit: 1e-9 });
    game.advance(10);
    expect(game.result).to.include({ reason: 'time', elapsed: 1 });
  });
});

describe('the reason for an end', () => {
  it('is the first of goal, top-out, out-of-pieces and time', () => {
    // The piece locks above the board, as the queue and the time run out.
    const all = { rows: 4, field: ['X...', 'X...', 'X...', 'XXXX'], piece: at('O', 0, -2, 0) };
    const reason = (options) => {
      const game = new Game({ timeLimit: 0.5, ...options });
      game.advance(500);
      return game.result.reason;
    };
    const low = { rows: 4, field: ['....X.....', '....X.....'] };
    expect(reason({ ...all, goal: 'lines:1' })).to.equal('goal');
    expect(reason(all)).to.equal('top-out');
    expect(reason({ rows: 4, field: tower(4), queue: 'O' })).to.equal('top-out');
    expect(reason({ ...low, queue: 'O' })).to.equal('out-of-pieces');
    expect(reason({ ...low, queue: 'OO' })).to.equal('time');
  });

  it("can be an opponent's end", () => {
    for (const [won, reason] of [
      [true, 'opponent-out'],
      [false, 'opponent-won'],
    ]) {
      const game = still();
      const ends = heard(game, 'game-over');
      game.end(won);
      game.end(!won);
      expect(ends).to.have.length(1);
      expect(game.result).to.include({ reason, won });
    }
  });
});

describe('a top-out that empties the stack', () => {
  it('never wins a dig', () => {
    const game = new Game({ goal: 'dig', topOut: 'clear', startGarbage: 10, seed: 'a' });
    play(game, 'hard-drop*200');
    expect([game.status, game.topOuts > 5]).to.eql(['playing', true]);
  });

  for (const task of [{ goal: 'dig' }, { goal: 'perfect-clear' }, { target: 'IIII' }]) {
    it(`brings the starting stack back in place of a win by ${Object.values(task)}`, () => {
      const field = ['X...', 'X...'];
      const game = still({
        rules: 'simple',
        rows: 4,
        field,
        queue: 'OOI...',
        topOut: 'clear',
        ...task,
      });
      play(game, 'hard-drop*2');
      expect([game.topOuts, game.field.join('')]).to.eql([1, '.'.repeat(16)]);
      play(game, 'hard-drop');
      expect([game.status, game.field.slice(2)]).to.eql(['playing', field]);
    });
  }

  it('leaves a dig that can still be won', () => {
    const game = still({
      rules: 'simple',
      rows: 4,
      field: ['X..X', 'X..X'],
      queue: 'IIIO',
      topOut: 'clear',
      goal: 'dig',
    });
    game.edit({ field: Array(4).fill('X...') });
    play(game, 'hard-drop').edit({ next: 'O' });
    expect([game.topOuts, game.status]).to.eql([1, 'playing']);
    expect(play(game, 'hard-drop*2').result.reason).to.equal('goal');
  });
});
