import { expect } from '@open-wc/testing';
import { Game } from '../../src/engine/index.js';
import { at, play, RULES, still } from './play.js';

/** The first pieces of a game. A T that does not start in its first shape shows its rotation. */
function dealt(options, count) {
  const game = still({ rows: 128, ...options });
  return Array.from({ length: count }, () => {
    const { type, rotation } = game.piece;
    play(game, 'hard-drop');
    return type + (rotation || '');
  }).join('');
}

describe('a seed', () => {
  // Seeds are a promise to every page that uses one. These lines must never change.
  const PINNED = [
    ['guideline', 'daily-7', 'ZTSILJOIOJZTLSTILZJOS'],
    ['guideline', '', 'JZTSILOJZTSIOLSJIZTOL'],
    ['guideline', '俄罗斯方块 🎲', 'LZOTSJILTSJZOIZTJSOLI'],
    ['simple', 'daily-7', 'TITTJZITOZZSZOSLLSIOO'],
    ['simple', '', 'OZJZZIJLLOJIIJTOSZSZO'],
    ['bitwise', 'daily-7', 'LOTTLIOIT3IOLJTIT2JTOJT1'],
    ['bitwise', '俄罗斯方块 🎲', 'OTOJOT3LIT1T1T1T2T3OIOT2T3T2T3L'],
  ];
  for (const [rules, seed, pieces] of PINNED) {
    it(`"${seed}" always deals ${pieces} under the ${rules} rules`, () => {
      expect(dealt({ rules, seed }, 21)).to.equal(pieces);
    });
  }

  it('deals the same on every board and at every level', () => {
    expect(dealt({ seed: 'daily-7', columns: 33, startLevel: 9 }, 21)).to.equal(PINNED[0][2]);
  });

  it('is new for each game unless it is given, and then repeats that game', () => {
    const [first, second] = [new Game(), new Game()];
    expect(first.options.seed).to.not.equal(second.options.seed);
    expect(new Game({ seed: first.options.seed }).next).to.deep.equal(first.next);
  });
});

describe('the randomiser', () => {
  it('deals guideline pieces in bags of all seven', () => {
    for (let seed = 0; seed < 20; seed++) {
      for (const bag of dealt({ seed }, 42).match(/.{7}/g)) {
        expect([...bag].sort().join('')).to.equal('IJLOSTZ');
      }
    }
  });

  for (const rules of RULES) {
    it(`favours no ${rules} shape in any place`, () => {
      const shapes = rules === 'bitwise' ? 8 : 7;
      const counts = {};
      for (let seed = 0; seed < shapes * 100; seed++) {
        dealt({ rules, seed }, 7)
          .match(/.\d?/g)
          .forEach((shape, place) => (counts[place + shape] = (counts[place + shape] ?? 0) + 1));
      }
      expect(Object.keys(counts)).to.have.length(shapes * 7);
      // Four standard deviations.
      for (const count of Object.values(counts)) expect(count).to.be.within(62, 138);
    });

    it(`previews the six ${rules} pieces that come`, () => {
      const coming = dealt({ rules }, 7).replace(/\d/g, '').slice(1);
      expect(still({ rules }).next.join('')).to.equal(coming);
    });
  }
});

describe('a queue', () => {
  it('is dealt in order, and previews only what is left', () => {
    expect(dealt({ queue: 'TILJ' }, 4)).to.equal('TILJ');
    expect(still({ queue: 'TIL' }).next).to.deep.equal(['I', 'L']);
  });

  it("hands over to the start of the seed's pieces after three dots", () => {
    expect(dealt({ queue: 'OO...', seed: 'daily-7' }, 9)).to.equal('OOZTSILJO');
  });

  it('comes after a given first piece', () => {
    expect(dealt({ piece: at('L', 2, 5, 0), queue: 'TI' }, 3)).to.equal('L2TI');
  });
});

describe('hold', () => {
  const hand = (game) => [game.piece.type, game.held, game.next.join(''), game.canHold];

  it('takes the next piece at first, and swaps after that, once for each lock', () => {
    const game = still({ queue: 'TILJ' });
    expect(hand(game)).to.deep.equal(['T', null, 'ILJ', true]);
    expect(hand(play(game, 'hold'))).to.deep.equal(['I', 'T', 'LJ', false]);
    expect(game.act('hold')).to.equal(false);
    expect(hand(play(game, 'hard-drop hold'))).to.deep.equal(['T', 'L', 'J', false]);
  });

  it('brings a piece back at the top, in its first shape', () => {
    for (const rules of RULES) {
      const game = still({ rules, hold: true, piece: at('T', 2, 5, 0), queue: 'OO' });
      play(game, 'hold soft-drop*5 hard-drop hold');
      expect(game.piece).to.deep.equal(still({ rules, queue: 'T' }).piece);
    }
  });

  it('can start filled', () => {
    expect(hand(play(still({ queue: 'TI', held: 'Z' }), 'hold'))).to.deep.equal([
      'Z',
      'T',
      'I',
      false,
    ]);
  });

  it('is played last when the queue is empty', () => {
    const game = play(still({ queue: 'TI' }), 'hold hard-drop');
    expect(hand(game)).to.deep.equal(['T', null, '', false]);
    expect(game.act('hold')).to.equal(false);
    expect(play(game, 'hard-drop').result.reason).to.equal('out-of-pieces');
  });

  it('can be switched off', () => {
    const game = still({ hold: false });
    expect([game.canHold, game.act('hold')]).to.deep.equal([false, false]);
  });
});
