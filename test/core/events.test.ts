import { expect } from '@open-wc/testing';
import {
  afterTest,
  catchWarnings,
  EVENT_TYPES,
  fakeClock,
  heard,
  mount,
  place,
  play,
  record,
  stackOf,
  started,
} from '../support/board.js';
import { LAST_PIECE, playedGame, SLOT, T_SPIN_DOUBLE, WELL } from '../support/positions.js';

const LOCK_EVENTS = ['piece-lock', 'lines-cleared', 'level-up', 'game-over'];
const typesOf = (events) => events.map(([type]) => type);

let clock;
beforeEach(() => (clock = fakeClock()));

/** The next hard drop clears the tenth line, which raises the level and reaches the goal. */
async function oneLockFromAll() {
  return play(await started(`${WELL} goal="lines:10" seed="all"`), 'hard-drop*4');
}

describe('events', () => {
  it('are custom events that all bubble out of a shadow root', async () => {
    catchWarnings();
    const seen = new Set();
    const listener = (event) => event instanceof CustomEvent && seen.add(event.type);
    for (const type of EVENT_TYPES) {
      document.addEventListener(type, listener);
      afterTest(() => document.removeEventListener(type, listener));
    }
    const root = place().attachShadow({ mode: 'open' });
    root.innerHTML = `<tetris-board ${WELL} goal="lines:10" das="slow" autostart></tetris-board>`;
    await root.firstChild.updateComplete;
    play(root.firstChild, 'hard-drop*5');
    expect([...seen]).to.have.members(EVENT_TYPES);
  });

  it('of one lock come in order, with their details, before act() returns', async () => {
    const board = await oneLockFromAll();
    const score = board.score + 2 * 17 + 300 + 50 * 4;
    clock.tick(1234);
    const events = record(board);
    board.act('hard-drop');
    expect(events).to.eql([
      [
        'piece-lock',
        {
          type: 'O',
          cells: [
            [17, 2],
            [17, 3],
            [18, 2],
            [18, 3],
          ],
          spin: 'none',
          count: 2,
          elapsed: 1234,
        },
      ],
      [
        'lines-cleared',
        {
          count: 2,
          rows: [17, 18],
          cleared: ['XXOOXX', 'XXOOXX'],
          spin: 'none',
          combo: 4,
          backToBack: false,
          perfectClear: false,
          points: 500,
          attack: 3,
          score,
          lines: 10,
          level: 2,
        },
      ],
      ['level-up', { level: 2 }],
      [
        'game-over',
        {
          reason: 'goal',
          won: true,
          score,
          lines: 10,
          level: 2,
          pieces: 5,
          elapsed: 1234,
          seed: 'all',
          undos: 0,
        },
      ],
      ['status-change', { status: 'over' }],
    ]);
  });

  it('tell of a T-spin', async () => {
    const board = await started(`field="${SLOT.join('/')}" queue="T..."`);
    const [locks, clears] = [heard(board, 'piece-lock'), heard(board, 'lines-cleared')];
    play(board, T_SPIN_DOUBLE);
    expect(locks[0]).to.include({ type: 'T', spin: 'full', count: 2 });
    expect(clears[0]).to.include({ spin: 'full', combo: 0, points: 1200, attack: 4 });
  });

  it('tell of a lock that time makes', async () => {
    const board = await started('rows="4" queue="O..."');
    const events = record(board, LOCK_EVENTS);
    clock.tick(2499);
    expect(events).to.eql([]);
    clock.tick(1);
    expect(typesOf(events)).to.eql(['piece-lock']);
    expect(events[0][1]).to.include({ count: 0, elapsed: 2500 });
  });

  it('tell of each new game and each change of status, and of nothing that stays', async () => {
    const board = await mount(`${LAST_PIECE} seed="s"`);
    const events = record(board, ['game-start', 'status-change']);
    for (const method of ['reset', 'start', 'start', 'pause', 'pause', 'start']) board[method]();
    play(board, 'hard-drop').start();
    board.rows = 8;
    await board.updateComplete;
    expect(events.map(([, { seed, status }]) => seed ?? status).join(' ')).to.equal(
      's playing paused playing over s playing ready',
    );
  });

  it('name the random seed of a game that was given none', async () => {
    const board = await mount();
    const starts = heard(board, 'game-start');
    board.start();
    expect(starts).to.eql([{ seed: board.game.options.seed }]);
  });

  it('of locks are not fired by restoring or undoing', async () => {
    const board = play(await oneLockFromAll(), 'hard-drop');
    const events = record(board, [...LOCK_EVENTS, 'game-start']);
    board.restore(board.save());
    board.undo();
    board.restore(playedGame({}, 'hard-drop*3').save());
    await board.updateComplete;
    expect(events).to.eql([]);
  });

  it('of locks fire once each in a game that was restored or undone', async () => {
    const board = await oneLockFromAll();
    board.restore(board.save());
    board.resume();
    const events = record(board, LOCK_EVENTS);
    play(board, 'hard-drop').undo();
    play(board, 'hard-drop');
    expect(typesOf(events)).to.eql([...LOCK_EVENTS, ...LOCK_EVENTS]);
    expect(events.at(-1)[1].undos).to.equal(1);
  });
});

describe('game-over', () => {
  const ends = [
    ['top-out', 'rows="4" queue="O..."'],
    ['out-of-pieces', 'queue="OO"'],
    ['time', 'time-limit="2.5"'],
    ['goal', 'queue="O" field="XX..XX" goal="lines:1"'],
  ];
  for (const [reason, attributes] of ends) {
    it(`fires exactly once for ${reason}`, async () => {
      const board = await started(attributes);
      const results = heard(board, 'game-over');
      clock.tick(120_000);
      board.pause();
      board.act('hard-drop');
      expect(results).to.eql([board.game.result]);
      expect(results[0]).to.include({ reason, won: reason === 'goal' });
    });
  }

  it('follows game-start when the first piece has no room', async () => {
    const board = await mount('rules="simple" rows="4" field="XXX./XXX./XXX./XXX."');
    const events = record(board, ['game-start', 'game-over']);
    expect(board.status).to.equal('ready');
    board.start();
    expect([board.status, typesOf(events)]).to.eql(['over', ['game-start', 'game-over']]);
  });
});

describe('game-change', () => {
  it('fires once for a redraw, when the tables show it', async () => {
    const board = await started(WELL);
    const seen = [];
    board.addEventListener('game-change', ({ detail }) =>
      seen.push([detail, stackOf(board).length]),
    );
    await play(board, 'left right hard-drop').updateComplete;
    expect(seen).to.eql([[{ score: 334, lines: 2, level: 1 }, 9]]);
  });

  const changes = {
    'a move': (board) => board.act('left'),
    'a hold': (board) => board.act('hold'),
    'a fall': () => clock.tick(1000),
    garbage: (board) => board.addGarbage(1),
    'an undo': (board) => board.undo(),
    'a reset': (board) => board.reset(),
  };
  for (const [name, change] of Object.entries(changes)) {
    it(`fires for ${name}`, async () => {
      const board = await started('hud="off"');
      await play(board, 'hard-drop').updateComplete;
      const details = heard(board, 'game-change');
      change(board);
      await board.updateComplete;
      expect(details).to.have.length(1);
    });
  }

  it('does not fire for a refused move or a new look', async () => {
    const board = await started('columns="4" queue="I..."');
    const details = heard(board, 'game-change');
    board.act('left');
    await Object.assign(board, { theme: 'dark', ghost: false }).updateComplete;
    expect(details).to.eql([]);
  });
});

describe('a listener', () => {
  it('finds the state whole from the first event of a lock', async () => {
    const board = await oneLockFromAll();
    const seen = [];
    board.addEventListener('piece-lock', () => {
      seen.push(board.status, board.lines, board.level, board.best === board.score);
      seen.push(board.matches(':state(over)'));
    });
    board.act('hard-drop');
    expect(seen).to.eql(['over', 10, 2, true, true]);
  });

  it('may move, and what it causes goes to the back of the queue', async () => {
    const board = await started(WELL);
    board.addEventListener('piece-lock', () => board.act('hard-drop'), { once: true });
    const events = record(board, LOCK_EVENTS);
    board.act('hard-drop');
    expect(typesOf(events)).to.eql(['piece-lock', 'lines-cleared', 'piece-lock', 'lines-cleared']);
    expect([events[1][1].lines, events[3][1].lines]).to.eql([2, 4]);
  });

  it('may start the next game on game-over', async () => {
    const board = await started(LAST_PIECE);
    board.addEventListener('game-over', () => board.start());
    const events = record(board);
    board.act('hard-drop');
    expect(events.map(([type, { status }]) => status ?? type)).to.eql([
      'piece-lock',
      'game-over',
      'over',
      'game-start',
      'playing',
    ]);
    expect([board.status, board.score, board.best]).to.eql(['playing', 0, 36]);
  });

  const calls = {
    'pause()': [(board) => board.pause(), 'over', 10],
    'reset()': [(board) => board.reset(), 'ready', 0],
    'undo()': [(board) => board.undo(), 'playing', 8],
    'restore()': [(board) => board.restore(playedGame({}, 'left').save()), 'paused', 0],
    'a new attribute': [(board) => (board.rows = 30), 'ready', 0],
    'remove()': [(board) => board.remove(), 'over', 10],
  };
  for (const [name, [call, status, lines]] of Object.entries(calls)) {
    it(`may use ${name} on piece-lock, and the rest of that lock is still told`, async () => {
      const board = await oneLockFromAll();
      board.addEventListener('piece-lock', () => call(board));
      const events = record(board, LOCK_EVENTS);
      await play(board, 'hard-drop').updateComplete;
      expect([typesOf(events), board.status, board.lines]).to.eql([LOCK_EVENTS, status, lines]);
    });
  }

  it('may pause on a lock that time made, and no more time passes', async () => {
    const board = await started('rows="4" queue="O..."');
    board.addEventListener('piece-lock', () => board.pause());
    clock.tick(60_000);
    expect([board.status, board.game.elapsed, clock.countTimers()]).to.eql(['paused', 2500, 0]);
  });

  it('may play a long game from piece-lock without overflowing the stack', async () => {
    const board = await started('columns="4" queue="' + 'I'.repeat(10_000) + '" gravity="0"');
    board.addEventListener('piece-lock', () => board.act('hard-drop'));
    board.act('hard-drop');
    expect([board.status, board.lines]).to.eql(['over', 10_000]);
  });

  it('may put a bad value right on config-error', async () => {
    catchWarnings();
    const board = await mount();
    board.addEventListener('config-error', () => (board.queue = 'T'));
    await Object.assign(board, { queue: '?' }).updateComplete;
    expect([board.error, board.game.piece.type]).to.eql([null, 'T']);
  });
});

describe('game-over', () => {
  it('fires once, at the start, for a game that an edit ended while it was ready', async () => {
    const board = await mount();
    const events = record(board, ['game-start', 'game-over']);
    board.edit({ won: true });
    board.start();
    expect(events.map(([type]) => type)).to.eql(['game-start', 'game-over']);
    expect(board.status).to.equal('over');
  });
});
