// A match has one outcome, and events have one order.
import { expect } from '@open-wc/testing';
import { Game } from '../../src/engine/index.js';
import { press } from '../support/browser.js';
import {
  catchWarnings,
  fakeClock,
  heard,
  microtasks,
  mount,
  mountAll,
  part,
  play,
  record,
  started,
} from '../support/board.js';

const ONE_LINE = 'columns="4" queue="I..." goal="lines:1" gravity="0"';

describe('a match', () => {
  it('cannot be undone once it has ended', async () => {
    const [loser, winner] = await mountAll(
      '<tetris-board practice opponent="b"></tetris-board><tetris-board id="b"></tetris-board>',
    );
    loser.start();
    while (loser.act('hard-drop'));
    expect(loser.undo()).to.equal(false);
    expect([loser, winner].map(({ game }) => game.result.won)).to.eql([false, true]);
  });

  it('begins with a waiting board once the earlier opponent is removed', async () => {
    const [b, c] = await mountAll(
      '<tetris-board id="b"></tetris-board><tetris-board opponent="b"></tetris-board>',
    );
    const a = await mount('opponent="b"');
    c.remove();
    await microtasks();
    a.start();
    expect(b.status).to.equal('playing');
  });
});

describe('events', () => {
  it("keep their order when a listener on the board's game starts the next one", async () => {
    const board = await started(ONE_LINE);
    const events = record(board, [
      'piece-move',
      'piece-lock',
      'lines-cleared',
      'game-over',
      'game-start',
    ]);
    board.game.on('piece-lock', () => board.start());
    board.act('hard-drop');
    expect(events.map(([type]) => type).join(' ')).to.equal(
      'piece-move piece-lock lines-cleared game-over game-start',
    );
  });

  it("of one board are not held up by another's listener", async () => {
    const [one, other] = [await started(ONE_LINE), await started(ONE_LINE)];
    const locks = heard(other, 'piece-lock');
    let heardAtOnce;
    one.addEventListener('piece-lock', () => {
      other.act('hard-drop');
      heardAtOnce = locks.length;
    });
    one.act('hard-drop');
    expect(heardAtOnce).to.equal(1);
  });
});

describe("a script's pause", () => {
  it('cannot be ended by the player where pausing is disallowed', async () => {
    const board = await started('disallow="pause"');
    board.focus();
    board.pause();
    await press('Enter', 'KeyP');
    expect([board.status, part(board, 'start')]).to.eql(['paused', null]);
    board.resume();
    expect(board.status).to.equal('playing');
  });

  it('outlasts the return of a bot that was out of the page', async () => {
    const board = await started('bot');
    const box = board.parentElement;
    board.remove();
    await microtasks();
    board.pause();
    box.append(board);
    await board.updateComplete;
    expect(board.status).to.equal('paused');
  });
});

describe('a replay whose last wait is 15 digits long', () => {
  it('goes to its end on End', async () => {
    const game = new Game({ gravity: 0 });
    for (let i = 0; i < 200; i++) game.advance(1e12);
    const board = await mount(`replay="${game.save()}"`);
    board.focus();
    await press('End');
    expect([board.status, board.game.elapsed]).to.eql(['over', 2e14]);
  });
});

describe('a game of its own on the tag', () => {
  it('takes each new attribute as the option of that name', async () => {
    const board = await mount(`rules="classic" shapes="i; p: ##/##/#." gravity="1, 2" points="1,5"
      lines-per-level="3" top-out="clear" start-garbage="4" goal="dig" queue="p..." held="p"`);
    expect(board.game.options).to.deep.include({
      ...{ startLevel: 0, shapes: 'I; P: XX/XX/X.', gravity: [1, 2], points: [1, 5] },
      ...{ linesPerLevel: 3, topOut: 'clear', startGarbage: 4, queue: 'P...', held: 'P' },
    });
    expect([board.level, board.error]).to.eql([0, null]);
  });

  it('goes on when a framework sets equal shapes and lists again', async () => {
    const board = await mount();
    const set = () => Object.assign(board, { shapes: { U: [5, 7] }, points: [1], gravity: [0, 0] });
    set().start();
    play(board, 'hard-drop');
    expect(set().game.pieces).to.equal(1);
  });

  for (const [attributes, name] of [
    ['shapes="P: X?"', 'shapes'],
    ['shapes="I" queue="T"', 'queue'],
    ['goal="dig"', 'goal'],
    ['start-garbage="17"', 'start-garbage'],
    ['target="XXXX" goal="lines:1"', 'target'],
  ]) {
    it(`shows an error in place of a game for ${attributes}`, async () => {
      catchWarnings();
      const board = await mount(attributes);
      expect([board.game, board.error.attribute]).to.eql([null, name]);
      expect(part(board, 'error').textContent).to.include(`Bad ${name}`);
    });
  }

  it('is stored, and comes back between two pieces', async () => {
    fakeClock();
    const attributes = 'rules="classic" shapes="U: X.X/XXX" storage-key="own"';
    const board = play(await started(attributes), 'hard-drop');
    const again = await mount(attributes);
    localStorage.clear();
    expect([again.save(), again.game.piece]).to.eql([board.save(), null]);
  });

  it('keeps the drawn queue on Retry, and draws anew for a new game', async () => {
    const board = await started('queue="*!,*!,*!" practice');
    const queueOf = () => board.game.options.queue;
    const first = queueOf();
    await board.updateComplete;
    part(board, 'retry').click();
    expect(queueOf()).to.equal(first);
    board.reset();
    expect(queueOf()).to.have.length(21).and.not.equal(first);
  });

  it('fires piece-move for a refused move, but not while paused or in a replay', async () => {
    const clock = fakeClock();
    const board = await started('columns="4" queue="I..."');
    const moves = heard(document, 'piece-move');
    board.act('left');
    play(board, 'hard-drop').pause();
    board.act('left');
    const replay = await started(`replay="${board.save()}"`);
    clock.tick(100);
    expect(replay.game.pieces).to.equal(1);
    expect(moves.map(({ action, ok }) => `${action} ${ok}`)).to.eql([
      'left false',
      'hard-drop true',
    ]);
  });
});

describe('values that do nothing together', () => {
  for (const [attributes, words] of [
    ['rules="simple" start-level="15"', ['start-level']],
    ['rules="simple" goal="t-spin:2"', ['t-spin:2']],
    ['shapes="O" goal="clear:3"', ['clear:3']],
    ['piece-masks="1"', ['readonly', 'shapes']],
  ]) {
    it(`are warned of once, with the game as before: ${attributes}`, async () => {
      const warnings = catchWarnings();
      const board = await started(attributes);
      await Object.assign(board, { theme: 'dark' }).updateComplete;
      expect([board.status, board.error, warnings.length]).to.eql(['playing', null, 1]);
      for (const word of words) expect(warnings[0]).to.include(word);
    });
  }
});
