import { expect } from '@open-wc/testing';
import { Game } from '../../src/engine/index.js';
import { allHeard, at, cellsIn, heard, play, stackOf, still } from './play.js';

/** The first lock clears ten lines, which is a new level. */
const tenLines = (options) =>
  still({
    field: ['..XX', ...Array(9).fill('XXXX')],
    piece: at('O', 0, 9, 0),
    queue: 'OOO',
    ...options,
  });

const typesOf = (events) => events.map(([type]) => type);

describe('events', () => {
  it('of one lock fire in order, before the move returns', () => {
    const game = tenLines({ goal: 'lines:10' });
    const events = allHeard(game);
    game.advance(70);
    play(game, 'hard-drop');
    const totals = { score: 800, lines: 10, level: 2 };
    const rows = [10, 11, 12, 13, 14, 15, 16, 17, 18, 19];
    const cleared = ['OOXX', ...Array(9).fill('XXXX')];
    const chains = { spin: 'none', combo: 0, backToBack: false, perfectClear: false };
    const end = { reason: 'goal', won: true, pieces: 1, elapsed: 70, seed: 'test', undos: 0 };
    expect(events).to.deep.equal([
      [
        'piece-lock',
        { type: 'O', cells: cellsIn('XX/XX', 9), spin: 'none', count: 10, elapsed: 70 },
      ],
      ['lines-cleared', { count: 10, rows, cleared, points: 800, attack: 4, ...chains, ...totals }],
      ['level-up', { level: 2 }],
      ['game-over', { ...end, ...totals }],
    ]);
  });

  it('do not fire for moves that lock nothing', () => {
    const game = still();
    const events = allHeard(game);
    play(game, 'hard-drop left rotate-cw soft-drop hold step');
    expect(typesOf(events)).to.deep.equal(['piece-lock']);
  });

  it('find the state whole', () => {
    const game = tenLines();
    let seen;
    game.on('piece-lock', () => (seen = [stackOf(game), game.level, game.pieces, game.piece.type]));
    play(game, 'hard-drop');
    expect(seen).to.deep.equal([['OO..'], 2, 1, 'O']);
  });

  it('stop for a listener that unsubscribes, and only for that subscription', () => {
    const game = still();
    let calls = 0;
    const count = () => calls++;
    const stop = game.on('piece-lock', count);
    game.on('piece-lock', count);
    play(game, 'hard-drop');
    stop();
    stop();
    play(game, 'hard-drop');
    expect(calls).to.equal(3);
  });
});

describe('a listener', () => {
  it('may play, and its events queue behind the waiting ones', () => {
    const game = tenLines({ queue: 'O' });
    game.on('piece-lock', () => game.act('hard-drop'));
    const events = allHeard(game);
    play(game, 'hard-drop');
    const order = ['piece-lock', 'lines-cleared', 'level-up', 'piece-lock', 'game-over'];
    expect(typesOf(events)).to.deep.equal(order);
    expect(events[1][1].score).to.equal(800);
  });

  it('may play a long game without using up the call stack', () => {
    const game = still({ columns: 4, queue: 'I'.repeat(10_000) });
    game.on('piece-lock', () => game.act('hard-drop'));
    expect(play(game, 'hard-drop').lines).to.equal(10_000);
  });

  it('acts at the instant of the lock, in the middle of a long advance', () => {
    const [whole, split] = [0, 1].map(() => {
      const game = new Game({ seed: 'test', startLevel: 12 });
      game.on('piece-lock', () => game.act(game.pieces % 2 ? 'left' : 'rotate-cw'));
      return game;
    });
    whole.advance(5000);
    for (let ms = 0; ms < 5000; ms++) split.advance(1);
    expect(whole.pieces).to.be.above(3);
    expect(whole.save()).to.equal(split.save());
    expect(Game.restore(whole.save()).field).to.deep.equal(whole.field);
  });

  it('may end the game, which still ends once', () => {
    for (const goal of [null, 'lines:1']) {
      const game = tenLines({ goal });
      game.on('piece-lock', () => game.end(false));
      const ends = heard(game, 'game-over');
      play(game, 'hard-drop');
      expect(ends.map(({ reason }) => reason)).to.deep.equal([goal ? 'goal' : 'opponent-won']);
    }
  });

  it('may undo the end, and hears the next one', () => {
    const game = still({ queue: 'T' });
    const ends = heard(game, 'game-over');
    game.on('game-over', () => game.undo());
    play(game, 'hard-drop hard-drop');
    expect(ends.map(({ undos }) => undos)).to.deep.equal([0, 1]);
    expect(game.status).to.equal('playing');
  });

  it('may save', () => {
    const game = tenLines();
    let text;
    game.on('lines-cleared', () => (text = game.save()));
    play(game, 'hard-drop');
    expect(text).to.equal(game.save());
  });

  it('hears nothing once another has removed it, and one just added waits its turn', () => {
    const game = still();
    const calls = [];
    const stopFirst = game.on('piece-lock', () => {
      stopFirst();
      stopSecond();
      game.on('piece-lock', () => calls.push(`added, lock ${game.pieces}`));
    });
    const stopSecond = game.on('piece-lock', () => calls.push('removed'));
    play(game, 'hard-drop*2');
    expect(calls).to.deep.equal(['added, lock 2']);
  });

  it('that throws costs the others nothing, and its error reaches the caller', () => {
    const game = tenLines();
    const stop = game.on('piece-lock', () => {
      throw new Error('from a listener');
    });
    const events = allHeard(game);
    expect(() => game.act('hard-drop')).to.throw('from a listener');
    stop();
    play(game, 'hard-drop');
    expect(typesOf(events)).to.deep.equal([
      'piece-lock',
      'lines-cleared',
      'level-up',
      'piece-lock',
    ]);
  });
});
