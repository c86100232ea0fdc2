import { expect } from '@open-wc/testing';
import { Game } from '../../src/engine/index.js';
import { at, dropDownWell, heard, play, refusal, stackOf, still, wellFor } from './play.js';

/** The lock and the clear that some moves end in. */
function outcomeOf(options, moves) {
  const game = still(options);
  const [locks, clears] = [heard(game, 'piece-lock'), heard(game, 'lines-cleared')];
  play(game, moves);
  return { ...locks[0], ...clears[0], won: !!game.result?.won };
}

/** The first types that a game deals. */
function dealt(options, count) {
  const game = still({ topOut: 'clear', ...options });
  const locks = heard(game, 'piece-lock');
  play(game, `hard-drop*${count}`);
  return locks.map(({ type }) => type).join('');
}

describe('spins', () => {
  const S_SLOT = { field: ['......X...', 'XXXX..XXXX', 'XXX..XXXXX'], piece: at('S', 3, 16, 4) };
  const sSpin = (options) => outcomeOf({ ...S_SLOT, ...options }, 'rotate-ccw hard-drop');
  const T_SLOT = { field: ['XXXX......', 'XXX...XXXX', 'XXXX.XXXXX'], piece: at('T', 1, 17, 4) };
  const tSpin = (options) => outcomeOf({ ...T_SLOT, ...options }, 'rotate-cw hard-drop');

  for (const [spins, spin, points, attack] of [
    ['t', 'none', 300, 1],
    ['all', 'full', 1200, 4],
    ['all-mini', 'mini', 400, 1],
    ['none', 'none', 300, 1],
  ]) {
    it(`${spins} makes an S that turns and is stuck "${spin}"`, () => {
      expect(sSpin({ spins })).to.include({ count: 2, spin, points, attack });
    });
  }

  it('leave the T its own rule, unless there are none', () => {
    const spinOf = (spins) => tSpin({ spins }).spin;
    expect(['t', 'all', 'all-mini', 'none'].map(spinOf)).to.eql(['full', 'full', 'full', 'none']);
  });

  it('do not count a piece that can still move up', () => {
    const well = { spins: 'all', field: ['XXXX..XXXX', 'XXXX..XXXX'], piece: at('O', 0, 18, 4) };
    expect(outcomeOf(well, 'rotate-cw hard-drop')).to.include({ count: 2, spin: 'none' });
  });

  it('count a drawn shape, and never make a mini worth less than its lines', () => {
    const field = ['X.X.......', ...Array(3).fill('XX.XXXXXXX')];
    const options = {
      spins: 'all-mini',
      shapes: 'P: .X./.X./.X.',
      field,
      piece: at('P', 0, 17, 2),
    };
    expect(outcomeOf(options, 'rotate-180 hard-drop')).to.include({
      count: 3,
      spin: 'mini',
      points: 500,
      attack: 2,
    });
  });

  it('meet the goal t-spin only with a T', () => {
    const options = { spins: 'all', goal: 't-spin:2' };
    expect([sSpin(options).won, tSpin(options).won]).to.eql([false, true]);
  });
});

describe('dealing', () => {
  it('is that of the rule set which has it, under any rules', () => {
    for (const [dealing, rules] of [
      ['random', 'simple'],
      ['few-repeats', 'classic'],
    ]) {
      expect(dealt({ dealing }, 30)).to.equal(dealt({ rules }, 30));
    }
    expect(dealt({ rules: 'simple', dealing: 'bag' }, 30)).to.equal(dealt({}, 30));
  });

  it('fills a bag with its letters, which may repeat', () => {
    const bags = dealt({ dealing: 'Bag: i, i, o, t' }, 40).match(/..../g);
    expect(new Set(bags.map((bag) => [...bag].sort().join('')))).to.eql(new Set(['IIOT']));
    expect(new Set(bags).size).to.be.above(3);
  });

  it('leaves a shape that it does not name to the queue and to edits', () => {
    const options = { shapes: 'O; B: X', dealing: 'random: O' };
    expect(dealt({ ...options, queue: 'B...' }, 9)).to.equal('BOOOOOOOO');
    const game = still(options);
    game.edit({ next: 'B' });
    expect(game.next.join('')).to.equal('BOOOOO');
  });
});

describe('lockDelay and lockResets', () => {
  const resting = (options) => new Game({ queue: 'OO', piece: at('O', 0, 18, 4), ...options });

  it('lock a piece after the delay, under any rules, and after a millisecond at least', () => {
    for (const [rules, lockDelay] of [
      ['guideline', 1200],
      ['classic', 90],
      ['simple', 0],
    ]) {
      const game = resting({ rules, lockDelay });
      const locks = heard(game, 'piece-lock');
      game.advance(2000);
      expect(locks[0].elapsed).to.equal(lockDelay || 1);
    }
  });

  it('take one delay for each level, and the last from there on', () => {
    const delayAt = (startLevel) =>
      resting({ lockDelay: '900, 600, 300', startLevel }).nextDeadline;
    expect([1, 2, 3, 9].map(delayAt)).to.eql([900, 600, 300, 300]);
    const game = resting({ lockDelay: [900, 100], linesPerLevel: 1 });
    game.advance(400);
    game.edit({ field: ['XXXXXXXXXX'] });
    expect([game.level, game.nextDeadline]).to.eql([2, 1]);
  });

  for (const lockResets of [0, 1, 3, 20]) {
    it(`let ${lockResets} moves start the delay again`, () => {
      const game = resting({ lockResets });
      const locks = heard(game, 'piece-lock');
      while (!locks.length) {
        game.advance(300);
        game.act('rotate-cw');
      }
      expect(locks[0].elapsed).to.equal(300 * lockResets + 500);
    });
  }

  it('start it again for a piece that falls lower, also without resets', () => {
    const game = resting({ lockResets: 0, field: ['....X.....'], piece: at('O', 0, 17, 4) });
    game.advance(400);
    expect(play(game, 'right soft-drop').nextDeadline).to.equal(500);
  });
});

describe('entryDelay and clearDelay', () => {
  const waitAfterDrop = (options) => {
    const game = play(new Game({ columns: 4, queue: 'II', ...options }), 'hard-drop');
    return game.piece ? 0 : game.nextDeadline;
  };

  it('make the next piece wait, and longer after a clear', () => {
    const delays = { entryDelay: 100, clearDelay: 250 };
    expect([waitAfterDrop({ ...delays, queue: 'OO' }), waitAfterDrop(delays)]).to.eql([100, 350]);
  });

  it("each replace only their own part of classic's wait", () => {
    const waitWith = (delays) => waitAfterDrop({ rules: 'classic', ...delays });
    expect([{}, { entryDelay: 0 }, { clearDelay: 0 }].map(waitWith)).to.eql([466, 300, 167]);
  });

  it('make nobody wait in a turn-based game', () => {
    expect(waitAfterDrop({ entryDelay: 100, gravity: 0 })).to.equal(0);
  });
});

describe('attack', () => {
  it('goes by the lines alone, and its last entry holds from there on', () => {
    const game = still({ attack: '1, 3', field: wellFor([1, 4, 4]), queue: 'IIII' });
    const clears = heard(game, 'lines-cleared');
    for (let i = 0; i < 3; i++) dropDownWell(game);
    expect(clears.map(({ attack }) => attack)).to.eql([1, 3, 3]);
  });
});

describe('the goal survive', () => {
  const resultOf = (options) => {
    const game = new Game({ seed: 'a', ...options });
    game.advance(1e7);
    return game.result;
  };

  it('is won by lasting, and not if the time limit or the stack ends the game first', () => {
    expect(resultOf({ goal: 'survive:5', timeLimit: 5 })).to.include({
      reason: 'goal',
      won: true,
      elapsed: 5000,
    });
    expect(resultOf({ goal: 'survive:5', timeLimit: 4 })).to.include({
      reason: 'time',
      won: false,
    });
    expect(resultOf({ goal: 'survive:9000' })).to.include({ reason: 'top-out', won: false });
  });

  it('outranks another end in the same instant, and no clear meets it', () => {
    expect(outcomeOf({ columns: 4, queue: 'II', goal: 'survive:1' }, 'hard-drop').won).to.equal(
      false,
    );
    const blocked = {
      rules: 'simple',
      rows: 4,
      field: ['XXXXXXXXX.', 'XXXXXXXXX.'],
      queue: 'O',
      gravity: 1,
    };
    expect(resultOf(blocked)).to.include({ reason: 'top-out', elapsed: 1000 });
    expect(resultOf({ ...blocked, goal: 'survive:1' })).to.include({ reason: 'goal', won: true });
  });
});

describe('an edit of the piece and the hold', () => {
  it('puts a piece in place of the moving one, and leaves the coming ones', () => {
    const game = still({ queue: 'OSZ' });
    game.edit({ piece: at('I', 1, 3, 0), held: 't' });
    expect([game.piece.cells[0], game.held, game.next]).to.eql([[3, 0], 'T', ['S', 'Z']]);
    game.edit({ piece: still({ queue: 'L' }).piece, held: null });
    expect([game.piece.type, game.held]).to.eql(['L', null]);
  });

  it('lifts that piece out of the stack of the same edit', () => {
    const game = still();
    game.edit({ field: ['X.........'], piece: at('O', 0, 18, 0) });
    expect(stackOf(play(game, 'step'))).to.eql(['OO........', 'OO........', 'X.........']);
  });

  it('ends the wait for the next piece, which still comes', () => {
    const game = play(new Game({ queue: 'OS', entryDelay: 500 }), 'hard-drop');
    game.edit({ piece: at('T', 0, 0, 0) });
    expect([game.piece.type, game.next, game.nextDeadline]).to.eql(['T', ['S'], 1000]);
  });

  it('does not stop the fall', () => {
    const game = new Game();
    game.advance(700);
    game.edit({ piece: game.piece });
    expect(game.nextDeadline).to.equal(300);
  });

  it('is refused for a piece that is off the board or unknown', () => {
    const game = still();
    expect(refusal(() => game.edit({ piece: at('I', 0, 0, 7) })).attribute).to.equal(
      'piece.column',
    );
    expect(refusal(() => game.edit({ held: 'Q' })).attribute).to.equal('held');
  });
});

describe('combo and backToBack', () => {
  it('tell what the next clear will have', () => {
    const game = still({ field: wellFor([4, 4, 1, 0]), queue: 'IIIII' });
    const seen = [0, 1, 2, 3].map(() => `${dropDownWell(game).combo} ${game.backToBack}`);
    expect(seen).to.eql(['1 true', '2 true', '3 false', '0 false']);
  });
});

describe("rules of one's own", () => {
  it('are the same game and the same save where they ask for what the rule set does', () => {
    const usual = {
      kicks: 'srs',
      spins: 't',
      dealing: 'bag',
      lockDelay: [500],
      lockResets: 15,
      entryDelay: 0,
      clearDelay: 0,
    };
    expect(still(usual).save()).to.equal(still().save());
  });

  for (const [options, message] of [
    [{ rules: 'classic', kicks: 'srs' }, 'it needs the guideline rules'],
    [{ rules: 'simple', spins: 'all' }, 'it needs the guideline rules'],
    [{ spins: 'every' }, 'one of t, all, all-mini, none'],
    [{ dealing: '7-bag' }, 'one of bag, random, few-repeats'],
    [{ dealing: 'bag:' }, '1 to 256 letters'],
    [{ dealing: `bag: ${'I'.repeat(257)}` }, '1 to 256 letters'],
    [{ dealing: 'bag: IB' }, 'there is no B piece'],
    [{ rules: 'bitwise', dealing: 'bag: S' }, 'the bitwise rules have no S piece'],
    [{ lockDelay: [500, 10_001] }, 'for entry 2'],
    [{ lockResets: 1.5 }, 'whole number from 0 to 1000'],
    [{ entryDelay: 2001 }, 'from 0 to 2000'],
    [{ clearDelay: -1 }, 'from 0 to 2000'],
    [{ attack: 'lots' }, 'from 0 to 1000'],
    [{ goal: 'survive:0' }, 'survive:N'],
  ]) {
    it(`are refused with the cause: ${JSON.stringify(options).slice(0, 40)}`, () => {
      const error = refusal(() => new Game(options));
      expect(error.attribute).to.equal(Object.keys(options).at(-1));
      expect(error.message).to.include(message);
    });
  }
});
