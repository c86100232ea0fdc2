import { expect } from '@open-wc/testing';
import * as fc from 'fast-check';
import { ConfigError, Game } from '../../src/engine/index.js';
import { at, play, refusal, stateOf, still } from './play.js';
import { anyGames, check, run, scripts } from './random-games.js';
import { bodyOf, CODES, digits, forge, move, seal } from './save-format.js';

const causeOf = (text, how) => refusal(() => Game.restore(text, how)).message;

function played(options) {
  const game = new Game({ seed: 'test', ...options });
  game.advance(100);
  play(game, 'left hard-drop').advance(50);
  return game;
}

/** The restored game, or `null` for a `ConfigError`. */
function tryRestore(text) {
  try {
    return Game.restore(text);
  } catch (error) {
    if (error instanceof ConfigError) return null;
    throw error;
  }
}

describe('a save', () => {
  it('is written as the documentation says', () => {
    const options = { seed: 'a.b é', gravity: 0.5, goal: 'lines:4', queue: 'T...', held: 'I' };
    const game = played({ ...options, field: ['XX..T.....'], piece: at('L', 1, -2, 3) });
    game.addGarbage(40, 2);
    game.addGarbage(1);
    game.end(true);
    const moves = [
      move(CODES.left, 100) + move(CODES.hardDrop),
      move(CODES.garbage, 50) + digits(40) + digits(3),
      move(CODES.garbage) + digits(1) + digits(0),
      move(CODES.opponentOut),
    ];
    expect(game.save()).to.equal(
      forge({
        seed: 'a_2e_b_20__e9_',
        gravity: '0_2e_5',
        goal: 'lines_3a_4',
        field: 'XX--T-----',
        queue: 'T_2e__2e__2e_',
        held: 'I',
        piece: 'L_20_1_20_-2_20_3',
        elapsed: 150,
        moves: moves.join(''),
      }),
    );
  });

  it('is safe in a URL and keeps its seed, whatever that holds', () => {
    for (const seed of [
      '',
      ' ',
      'a.b',
      '_2e_',
      '_',
      '?&#/%+',
      '\n\0',
      '🎲',
      '\ud800',
      '界'.repeat(256),
    ]) {
      const text = played({ seed }).save();
      expect(text).to.match(/^[\w.-]+$/);
      expect(Game.restore(text).options.seed).to.equal(seed);
    }
  });

  it('may have white space around it', () => {
    const text = played().save();
    expect(Game.restore(`\ufeff \r\n${text}\t\n`).save()).to.equal(text);
  });

  it('takes three characters a move or fewer at the pace of a person, with all its overhead', () => {
    const game = still({ columns: 4, queue: 'I'.repeat(100) });
    const pauses = [400, 120, 33, 33, 90, 250, 33, 700];
    let moves = 0;
    while (game.status === 'playing') {
      for (const action of ['rotate-cw', 'left', 'right', 'rotate-ccw', 'soft-drop', 'hard-drop']) {
        game.advance(pauses[moves % pauses.length]);
        if (game.act(action)) moves++;
      }
    }
    expect(moves).to.equal(600);
    expect(game.save().length / moves).to.be.at.most(3);
  });
});

describe('restoring', () => {
  it('says that other text is not a saved game', () => {
    for (const text of [
      '',
      'hello',
      '{"score":9}',
      'tb0.1',
      'v115@vhAAgH',
      null,
      undefined,
      7,
      {},
    ]) {
      expect(causeOf(text)).to.match(/not a saved game/);
    }
  });

  it('says that a save was cut short, wherever the cut is', () => {
    const text = played().save();
    for (let length = 3; length < text.length; length++) {
      expect(causeOf(text.slice(0, length))).to.match(/cut short/);
    }
  });

  it('says that a save was altered, whichever character after its header changed', () => {
    const text = played().save();
    for (let i = text.indexOf('guideline'); i < text.length; i++) {
      const other = text[i] === 'A' ? 'B' : 'A';
      expect(causeOf(text.slice(0, i) + other + text.slice(i + 1))).to.match(/altered/);
    }
    expect(causeOf(`${text}A`)).to.match(/altered/);
  });

  it('says that a save comes from a newer version, whatever follows', () => {
    for (const text of [played().save().replace('tb1', 'tb5'), 'tb10.anything']) {
      expect(causeOf(text)).to.match(/newer version/);
    }
  });

  it('refuses text past the limit, in a short message', () => {
    const message = causeOf(`tb1.${'9'.repeat(16_100_000)}`);
    expect(message)
      .to.match(/too long/)
      .and.have.length.below(200);
  });

  it('gives the same game or a ConfigError for any mutation', () => {
    const edit = fc.tuple(fc.nat(), fc.nat(3), fc.string({ maxLength: 2 }));
    check(250, anyGames, scripts(), edit, (options, script, [place, removed, added]) => {
      const text = run(new Game(options), script).save();
      const i = place % text.length;
      const restored = tryRestore(text.slice(0, i) + added + text.slice(i + removed));
      if (restored) expect(restored.save()).to.equal(text);
    });
  });
});

describe('a forged save with a valid checksum', () => {
  const drop = move(CODES.hardDrop);
  const garbage = (rows, hole) => move(CODES.garbage) + digits(rows) + digits(hole + 1);
  const FAULTS = {
    'a move that is refused': { moves: move(CODES.left).repeat(9) },
    'a move after the end': { queue: 'T', moves: drop + drop },
    'a hold that is switched off': { hold: 0, moves: move(CODES.hold) },
    'an unknown move': { moves: move(15) },
    'half a move': { moves: 'g' },
    'a character that is no digit': { moves: '!' },
    'a number without an end': { moves: `${'_'.repeat(100_000)}A` },
    'a move after its own clock': { moves: move(CODES.left, 10), elapsed: 9 },
    'time after the end': { elapsed: '9'.repeat(15) },
    'time past its limit': { timeLimit: 1, elapsed: 1001 },
    'a clock that is no whole number': { elapsed: '1e3' },
    'a negative count of undos': { undos: -1 },
    'garbage of no rows': { moves: garbage(0, 0) },
    'too much garbage': { moves: garbage(2 ** 40, 0) },
    'a hole outside the board': { moves: garbage(1, 10) },
    'garbage that stops short': { moves: move(CODES.garbage) + digits(1) },
    'a part too many': { moves: 'A.A' },
  };
  it('is refused as too long for more than a million moves', () => {
    expect(causeOf(forge({ moves: 'AB'.repeat(500_000) + 'A' }))).to.match(/too long/);
  });

  for (const [fault, parts] of Object.entries(FAULTS)) {
    it(`is refused for ${fault}`, () => {
      expect(causeOf(forge(parts))).to.match(/altered/);
    });
  }

  it('is refused for a bad option, by name', () => {
    expect(causeOf(forge({ columns: 1_000_000 }))).to.match(/columns/);
    expect(causeOf(forge({ rules: 'nes' }))).to.match(/rules/);
    expect(causeOf(forge({ field: 'X'.repeat(100_000) }))).to.match(/field/);
  });

  it('skips ages without gravity in one step', () => {
    const elapsed = 10 ** 15 - 1;
    expect(Game.restore(forge({ gravity: 0, elapsed })).elapsed).to.equal(elapsed);
  });

  it('gives a sound game or a ConfigError, whatever was changed', () => {
    const added = fc.string({ unit: fc.constantFrom(...'ABDJgz_-.019X'), maxLength: 3 });
    const outcomes = new Set();
    check(
      400,
      anyGames,
      scripts(),
      fc.nat(),
      fc.nat(2),
      added,
      (options, script, place, removed, text) => {
        const body = bodyOf(run(new Game(options), script).save());
        const i = place % body.length;
        const game = tryRestore(seal(body.slice(0, i) + text + body.slice(i + removed)));
        outcomes.add(Boolean(game));
        if (game) expect(stateOf(Game.restore(game.save()))).to.deep.equal(stateOf(game));
      },
    );
    expect([...outcomes]).to.have.members([true, false]);
  });
});

describe('restoring with expect', () => {
  const contest = { seed: 'test', goal: 'lines:40' };

  it('accepts the expected options, however they were spelled', () => {
    const game = played({ ...contest, columns: 10, hold: true, goal: 'LINES:40' });
    expect(Game.restore(game.save(), { expect: contest }).score).to.equal(game.score);
  });

  it('refuses a misspelt option, which would let any entry through', () => {
    expect(causeOf(played().save(), { expect: { sed: 'other' } })).to.match(/"sed".*seed/);
  });

  it('refuses options that stand beside it, which would too', () => {
    expect(causeOf(played().save(), { seed: 'other' })).to.match(/\{ expect: \{ seed/);
    expect(causeOf(played().save(), { mapMasks: [1] })).to.match(/\{ expect: \{ mapMasks/);
  });

  it('accepts any seed only when none is expected', () => {
    const text = played({ seed: 'other' }).save();
    expect(Game.restore(text, { expect: {} }).options.seed).to.equal('other');
    expect(causeOf(text, { expect: { seed: 'test' } })).to.match(
      /seed is other, but test is expected/,
    );
    expect(causeOf(text, { expect: { seed: '' } })).to.match(/seed/);
  });

  const CHANGES = {
    rules: 'simple',
    columns: 9,
    rows: 21,
    startLevel: 2,
    gravity: 0,
    hold: false,
    goal: null,
    timeLimit: 60,
    field: ['XXXXXXXXX.'],
    queue: 'IIII...',
    held: 'I',
    piece: at('I', 0, 0, 3),
  };
  for (const [name, value] of Object.entries(CHANGES)) {
    it(`refuses another ${name}`, () => {
      const text = played({ ...contest, [name]: value }).save();
      expect(causeOf(text, { expect: contest })).to.include(`its ${name} is`);
    });
  }

  it("refuses a game with garbage or an opponent's end", () => {
    for (const meddle of [(game) => game.addGarbage(4, 9), (game) => game.end(true)]) {
      const game = played(contest);
      meddle(game);
      expect(Game.restore(game.save()).status).to.equal(game.status);
      expect(causeOf(game.save(), { expect: contest })).to.match(/solo game is expected/);
    }
  });
});

describe('the limit of a million moves', () => {
  it('lets a game play on past it, but no longer be saved or undone', () => {
    const game = play(still(), 'hard-drop');
    for (let moves = 1; moves < 1_000_000; moves++) game.act(moves % 2 ? 'left' : 'right');
    expect(stateOf(Game.restore(game.save()))).to.deep.equal(stateOf(game));

    play(game, 'hard-drop');
    expect(refusal(() => game.save()).message).to.match(/too long.*1000000 moves/);
    expect(game.undo()).to.equal(false);
    expect(play(game, 'hard-drop').pieces).to.equal(3);
  });
});

describe('a check that would check nothing', () => {
  it('is refused for any name but expect', () => {
    const save = new Game().save();
    for (const name of ['expected', 'Expect', 'time-limit']) {
      expect(refusal(() => Game.restore(save, { [name]: { seed: 'a' } })).message).to.include(name);
    }
  });
});
