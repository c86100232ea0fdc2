// The options that make a game of one's own, but for `shapes` and the classic rules.
import { expect } from '@open-wc/testing';
import { Game } from '../../src/engine/index.js';
import { dropDownWell, heard, play, refusal, RULES, stackOf, still, wellFor } from './play.js';

/** Every hard drop clears one line. */
const ENDLESS = { columns: 4, rules: 'guideline', shapes: 'I' };

describe('gravity as a list', () => {
  it('gives each level its speed, and the last to all later ones', () => {
    const game = new Game({ ...ENDLESS, gravity: [1, 4, 10], linesPerLevel: 1 });
    const waits = [0, 1, 2, 3].map(() => [game.nextDeadline, play(game, 'hard-drop')][0]);
    expect(waits).to.eql([1000, 250, 100, 100]);
  });

  it("counts from the rule set's first level, and not from the start level", () => {
    const waitOn = (rules) => new Game({ rules, gravity: '1, 2, 4', startLevel: 2 }).nextDeadline;
    expect([waitOn('guideline'), waitOn('classic')]).to.eql([500, 250]);
  });

  it('names a bad entry', () => {
    expect(refusal(() => new Game({ gravity: '1, fast' })).message).to.match(/entry 2.*0 to 1200/);
  });
});

describe('linesPerLevel', () => {
  for (const rules of RULES) {
    it(`raises the level that often under ${rules}`, () => {
      const field = wellFor([4, 3]);
      const game = still({ rules, field, rows: 20, queue: 'III', linesPerLevel: 3 });
      expect([dropDownWell(game).level, dropDownWell(game).level]).to.eql([2, 3]);
    });
  }

  it('never raises it with 0', () => {
    const game = still({ ...ENDLESS, startLevel: 5, linesPerLevel: 0 });
    expect(play(game, 'hard-drop*50').level).to.equal(5);
  });
});

describe('points', () => {
  it('replace all scoring, and the last holds for more lines', () => {
    const field = wellFor([1, 2, 4, 4]);
    const game = still({ field, queue: 'IIIII', points: [3, 10, 50], startLevel: 7 });
    const clears = heard(game, 'lines-cleared');
    for (let i = 0; i < 4; i++) dropDownWell(play(game, 'soft-drop'));
    expect(clears.map(({ count }) => count)).to.eql([1, 2, 4, 4]);
    expect(game.score).to.equal(3 + 10 + 50 + 50);
  });
});

describe("topOut: 'clear'", () => {
  for (const rules of [...RULES, 'classic']) {
    it(`empties the stack and plays on under ${rules}`, () => {
      const game = still({ rules, shapes: 'O', topOut: 'clear' });
      while (!game.topOuts) play(game, 'hard-drop');
      expect([game.status, stackOf(game), game.piece.type]).to.eql(['playing', [], 'O']);
    });
  }

  it('lets a task that nobody plays last its whole time', () => {
    const game = new Game({ gravity: 20, topOut: 'clear', timeLimit: 300 });
    game.advance(1e6);
    expect([game.result.reason, game.elapsed]).to.eql(['time', 300_000]);
    expect(Game.restore(game.save()).topOuts).to.equal(game.topOuts).and.be.above(5);
  });

  it('also survives garbage that pushes the stack out', () => {
    const game = still({ rows: 4, topOut: 'clear' });
    game.addGarbage(8);
    expect([play(game, 'hard-drop').status, game.topOuts]).to.eql(['playing', 1]);
  });
});

describe('startGarbage', () => {
  it('gives rows with one hole each, never above the hole below', () => {
    const stacks = ['a', 'b', 'c'].map((seed) =>
      stackOf(still({ seed, columns: 4, rows: 64, startGarbage: 60 })),
    );
    for (const stack of stacks) {
      expect(stack.map((row) => row.replace('.', ''))).to.eql(Array(60).fill('XXX'));
      expect(stack.filter((row, i) => row === stack[i + 1])).to.eql([]);
    }
    expect(new Set(stacks.map(String)).size).to.equal(3);
  });

  it('lies under the starting stack', () => {
    const stack = stackOf(still({ field: ['TT........'], startGarbage: 2 }));
    expect([stack.length, stack[0]]).to.eql([3, 'TT........']);
  });

  it('leaves four rows free', () => {
    expect(still({ startGarbage: 16 }).garbageRows).to.equal(16);
    const { message } = refusal(() => still({ field: ['TT........'], startGarbage: 16 }));
    expect(message).to.include('at most 15');
  });
});

describe('the goal dig', () => {
  it('is met by the lock that leaves no garbage, whatever else stays', () => {
    const field = ['T...', 'X..X', 'XX.X'];
    const dig = still({ field, shapes: 'T; A: X', goal: 'dig', queue: 'AAAA' });
    expect(play(dig, 'right hard-drop right hard-drop').status).to.equal('playing');
    expect([play(dig, 'hard-drop').result.reason, stackOf(dig)]).to.eql(['goal', ['T...']]);
  });

  it('is an error where there is nothing to dig', () => {
    expect(refusal(() => still({ goal: 'dig', field: ['TT..'] })).message).to.include('no garbage');
  });
});

describe('a target', () => {
  const wins = (target, moves) => play(still({ target, queue: 'OOT' }), moves).result?.reason;

  it('is won by the lock that builds it, before its rows clear', () => {
    expect(wins('OOOO/OOOO', 'left hard-drop right hard-drop')).to.equal('goal');
  });

  it('takes any type for X, and only that type for a letter', () => {
    expect([wins('.XX./.OO.', 'hard-drop'), wins('.TT./.TT.', 'hard-drop')]).to.eql([
      'goal',
      undefined,
    ]);
  });

  it('is not won with cells to spare', () => {
    expect(wins('OO.../OO...', 'right*2 hard-drop left hard-drop')).to.equal(undefined);
  });
});

describe('a queue with patterns', () => {
  const draws = (queue) =>
    Array.from({ length: 60 }, (_, seed) => still({ queue, seed: `${seed}` }).options.queue);

  for (const [queue, form, fewest] of [
    ['*', /^[IJLOSTZ]$/, 7],
    ['[SZ]', /^[SZ]$/, 2],
    ['[^T]', /^[IJLOSZ]$/, 6],
    ['T,*p4', /^T(?!.*(.).*\1).{4}$/, 50],
    ['[sz]p2, *!', /^(SZ|ZS)(?!.*(.).*\2).{7}$/, 55],
    ['[IO]!...', /^(IO|OI)\.\.\.$/, 2],
  ]) {
    it(`draws ${queue} by the seed`, () => {
      for (const drawn of draws(queue)) expect(drawn).to.match(form);
      expect(new Set(draws(queue)).size).to.be.at.least(fewest);
      expect(draws(queue)).to.eql(draws(queue));
    });
  }

  it('cannot take more types than there are', () => {
    expect(refusal(() => still({ queue: '[SZ]p3' })).message).to.include('takes 3 of 2 types');
  });
});

describe('piece-move', () => {
  it('tells where each move left the piece, refused ones too, before the lock', () => {
    const game = still({ columns: 4, rows: 4, queue: 'IO' });
    const events = heard(game, 'piece-move');
    game.on('piece-lock', () => events.push('lock'));
    game.advance(40);
    game.act('left');
    game.act('hard-drop');
    const move = (action, ok, row) => {
      const cells = [0, 1, 2, 3].map((column) => [row, column]);
      return { action, ok, type: 'I', cells, elapsed: 40 };
    };
    expect(events).to.eql([move('left', false, 0), move('hard-drop', true, 3), 'lock']);
  });

  it('is not fired by gravity, an undo or a move after the end', () => {
    const game = new Game({ seed: 'test' });
    const moves = heard(game, 'piece-move');
    game.advance(30_000);
    game.undo();
    game.advance(1e6);
    game.act('left');
    expect(moves).to.eql([]);
  });
});

describe('a save', () => {
  const ADDITIONS = {
    shapes: 'I; O',
    gravity: [1, 2],
    linesPerLevel: 0,
    points: [9],
    topOut: 'clear',
    startGarbage: 3,
    target: 'XX......../XX........',
    rules: 'classic',
  };

  for (const [name, value] of Object.entries(ADDITIONS)) {
    const version = name === 'rules' ? 'tb3' : 'tb2';
    it(`with ${name} is ${version}, and a contest must expect that very value`, () => {
      const [own, usual] = [{ [name]: value }, {}].map((options) => new Game(options).save());
      expect([own, usual].map((save) => save.slice(0, 4))).to.eql([`${version}.`, 'tb1.']);
      expect(Game.restore(own, { expect: { [name]: value } }).save()).to.equal(own);
      for (const [save, expected] of [
        [own, {}],
        [usual, { [name]: value }],
      ]) {
        const { message } = refusal(() => Game.restore(save, { expect: expected }));
        expect(message).to.include(`its ${name} is`);
      }
    });
  }

  it('is refused by a contest for kinder shapes, points or speeds', () => {
    const round = { shapes: 'I; P: XX/XX/X.', points: [1, 3], gravity: [2, 4] };
    for (const kinder of [{ shapes: 'I; P: XX/XX' }, { points: [1, 30] }, { gravity: [2, 3] }]) {
      const save = new Game({ ...round, ...kinder }).save();
      const { message } = refusal(() => Game.restore(save, { expect: round }));
      expect(message).to.include(Object.keys(kinder)[0]);
    }
  });

  it('stays tb1 where the new options only spell out their defaults', () => {
    const spelt = { topOut: 'end', startGarbage: 0, gravity: [0], queue: '[T]' };
    expect(still(spelt).save()).to.equal(still({ queue: 'T' }).save());
  });
});
