// With disallow="pause", nothing that a player can do stops the clock.
import { expect } from '@open-wc/testing';
import { Game } from '../../../src/engine/index.js';
import {
  fakeClock,
  heard,
  microtasks,
  mount,
  mountAll,
  place,
  play,
  setTabHidden,
  started,
} from '../../support/board.js';
import { nextRealFrame } from '../../support/browser.js';

const CONTEST = 'disallow="pause" seed="round"';
const STORED = `${CONTEST} storage-key="contest" time-limit="60"`;
const HOUR = 3_600_000;
const YEAR = 8760 * HOUR;

let clock;
beforeEach(() => {
  localStorage.clear();
  sessionStorage.clear();
  clock = fakeClock();
});
after(() => localStorage.clear());

async function settle() {
  await nextRealFrame();
  await nextRealFrame();
}

describe('a clock that the player may not pause', () => {
  const ways = {
    'the tab is hidden': () => {
      setTabHidden(true);
      return () => setTabHidden(false);
    },
    'the board is hidden': (board) => {
      board.hidden = true;
      return () => (board.hidden = false);
    },
    'the board is invisible': (board) => {
      board.style.visibility = 'hidden';
      return () => (board.style.visibility = '');
    },
    'the board is removed': (board) => {
      board.remove();
      return () => place().append(board);
    },
  };
  for (const [way, leave] of Object.entries(ways)) {
    it(`runs on while ${way}`, async () => {
      const board = await started(CONTEST);
      const [changes, locks] = [heard(board, 'status-change'), heard(board, 'piece-lock')];
      const comeBack = leave(board);
      await settle();
      clock.tick(45_000);
      comeBack();
      await microtasks();
      const game = new Game({ seed: 'round' });
      game.advance(45_000);
      expect([changes.length, locks.length]).to.eql([0, 2]);
      expect(board.save()).to.equal(game.save());
    });
  }

  it('keeps no timer for a removed board, which still tells the truth when it is asked', async () => {
    const board = await started(`${CONTEST} time-limit="5"`);
    board.remove();
    await microtasks();
    expect(clock.countTimers()).to.equal(0);
    clock.tick(6000);
    expect([board.status, board.game.elapsed]).to.eql(['over', 5000]);
  });

  it("lets a listener's edit stand before it makes up the next piece", async () => {
    const board = await started(`${CONTEST} gravity="20" queue="OOO..."`);
    const stacks = [];
    board.addEventListener('piece-lock', () => {
      stacks.push(board.game.field.join('').replaceAll('.', ''));
      board.edit({ field: [] });
    });
    clock.jump(4500);
    expect(stacks).to.eql(['OOOO', 'OOOO', 'OOOO']);
  });

  it('makes up for a timer that comes a minute late', async () => {
    const board = await started(CONTEST);
    clock.jump(60_000);
    expect(board.game.elapsed).to.equal(60_000);
  });

  it('makes up for a sleep that only the date tells of, before it takes a move', async () => {
    const board = await started(`${CONTEST} time-limit="60" gravity="0"`);
    clock.setSystemTime(Date.now() + 20_000);
    expect(board.game.elapsed).to.equal(20_000);
    clock.setSystemTime(Date.now() + HOUR);
    expect([board.act('left'), board.game.result.reason]).to.eql([false, 'time']);
  });

  it('lets no key or button begin another game once a sleep has used up its time', async () => {
    const board = await started('time-limit="20" disallow="pause restart"');
    const { seed } = board.game.options;
    board.dispatchEvent(Object.assign(new Event('command'), { command: '--turn-based' }));
    clock.setSystemTime(Date.now() + 60_000);
    board.dispatchEvent(new KeyboardEvent('keydown', { code: 'Enter' }));
    expect([board.status, board.game.options.seed]).to.eql(['over', seed]);
  });

  it('gives no time back when the date is set back', async () => {
    const board = await started(CONTEST);
    clock.setSystemTime(Date.now() - HOUR);
    clock.tick(1500);
    expect(board.game.elapsed).to.equal(1500);
  });

  it("stands still in a script's pause, through a sleep too", async () => {
    const board = await started(CONTEST);
    board.pause();
    clock.setSystemTime(Date.now() + HOUR);
    clock.tick(HOUR);
    board.resume();
    clock.tick(700);
    expect(board.game.elapsed).to.equal(700);
  });

  it('makes up a year without gravity', async () => {
    const board = await started(`${CONTEST} gravity="0"`);
    clock.jump(YEAR);
    expect(board.game.elapsed).to.equal(YEAR);
  });

  it('makes up a thousand pieces at most, in a game that cannot end', async () => {
    const board = await started(`${CONTEST} top-out="clear" rows="6"`);
    clock.jump(YEAR);
    expect([board.status, board.game.pieces]).to.eql(['playing', 1000]);
  });

  it('waits for its player if it starts by itself in a background tab', async () => {
    setTabHidden(true);
    const board = await mount(`${CONTEST} autostart`);
    clock.tick(HOUR);
    setTabHidden(false);
    setTabHidden(true);
    clock.tick(1000);
    expect([board.status, board.game.elapsed]).to.eql(['playing', 1000]);
  });

  it('takes the bot of a match along, but lets a bot alone rest', async () => {
    const boards = await mountAll(`<tetris-board ${CONTEST} opponent="rival"></tetris-board>
      <tetris-board id="rival" bot></tetris-board><tetris-board ${CONTEST} bot></tetris-board>`);
    for (const board of boards) board.start();
    setTabHidden(true);
    clock.tick(3000);
    expect(boards.map(({ game }) => game.elapsed)).to.eql([3000, 3000, 0]);
  });
});

describe('that clock, over a reload', () => {
  /** Nothing more is written, as when the browser ends a hidden tab. */
  async function closeFor(ms, board) {
    setTabHidden(true);
    const entries = { ...localStorage };
    board.remove();
    await microtasks();
    setTabHidden(false);
    Object.assign(localStorage, entries);
    clock.tick(ms);
  }

  it('has run on, and no move is lost', async () => {
    const first = play(await started(STORED), 'hard-drop');
    clock.tick(500);
    await closeFor(10_000, play(first, 'left'));
    const board = await mount(STORED);
    expect([board.status, board.game.elapsed]).to.eql(['playing', 10_500]);
    expect(board.save()).to.equal(first.save());
  });

  it('has run on for a hidden board that gets its attributes late', async () => {
    await closeFor(10_000, await started(STORED));
    const board = await mount('hidden');
    await settle();
    Object.assign(board, { disallow: 'pause', seed: 'round', timeLimit: 60 });
    board.storageKey = 'contest';
    expect(board.game.elapsed).to.equal(10_000);
  });

  it('ends the game whose time ran out, and tells the page once', async () => {
    await closeFor(HOUR, play(await started(STORED), 'hard-drop'));
    const results = heard(document, 'game-over');
    const [board, next] = [await mount(STORED), await mount(STORED)];
    expect(results.map(({ reason, elapsed }) => [reason, elapsed])).to.eql([['time', 60_000]]);
    expect([board.status, next.status, next.best]).to.eql(['over', 'ready', board.score]);
  });

  it('lets a listener answer each lock that was missed, before the next', async () => {
    await closeFor(50_000, await started(STORED));
    const board = place(`<tetris-board ${STORED}></tetris-board>`).firstChild;
    const piecesAtLocks = [];
    board.addEventListener('piece-lock', () => piecesAtLocks.push(board.game.pieces));
    await board.updateComplete;
    expect([piecesAtLocks, board.game.elapsed]).to.eql([[1, 2], 50_000]);
  });

  it('has run on even if a script pauses it at once', async () => {
    await closeFor(40_000, await started(STORED));
    const board = place(`<tetris-board ${STORED}></tetris-board>`).firstChild;
    board.pause();
    await settle();
    expect([board.status, board.game.elapsed]).to.eql(['paused', 40_000]);
  });

  it('has run on once, and not twice, for the two sides of a match', async () => {
    const markup = `<tetris-board ${CONTEST} storage-key="a" opponent="b"></tetris-board>
      <tetris-board ${CONTEST} storage-key="b" id="b"></tetris-board>`;
    const [first] = await mountAll(markup);
    first.start();
    clock.tick(1000);
    await closeFor(30_000, first.parentElement);
    expect((await mountAll(markup)).map(({ game }) => game.elapsed)).to.eql([31_000, 31_000]);
  });

  it('has stood still if a script had paused it', async () => {
    const first = await started(STORED);
    first.pause();
    await closeFor(HOUR, first);
    const board = await mount(STORED);
    expect([board.status, board.game.elapsed]).to.eql(['paused', 0]);
  });

  it('is not stopped by a visit to a page that allows pausing', async () => {
    await closeFor(2000, await started(STORED));
    const lenient = await mount(STORED.replace('disallow="pause"', ''));
    expect([lenient.status, lenient.game.elapsed]).to.eql(['paused', 0]);
    expect((await mount(STORED)).game.elapsed).to.equal(2000);
  });
});
