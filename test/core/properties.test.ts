import { expect } from '@open-wc/testing';
import * as fc from 'fast-check';
import { Game } from '../../src/engine/index.js';
import {
  catchWarnings,
  EVENT_TYPES,
  fakeClock,
  microtasks,
  mountAll,
  record,
  tableOf,
} from '../support/board.js';
import { playedGame, positionOf } from '../support/positions.js';

const SAVE = playedGame({ columns: 5, rows: 6 }, 'left hard-drop right', 400).save();

const SETTINGS = {
  columns: [4, 6, 'ten'],
  rules: ['guideline', 'simple', 'bitwise'],
  gravity: [0, 30, null],
  queue: ['OI', '?', null, null],
  timeLimit: [1, null],
  goal: ['lines:1', null],
  readOnly: [true, false, false],
  replay: [SAVE, null, null],
  autostart: [true, false],
  loop: [true, false],
  bot: [20, null],
  storageKey: ['any', null],
  opponent: ['a', 'b', null],
};

/** A step is `[name, value]`: mostly a method and its argument, or a property and its value. */
const step = fc.oneof(
  fc.constantFrom(...['start', 'start', 'pause', 'resume', 'reset', 'undo'].map((name) => [name])),
  fc.constantFrom(['act', 'hard-drop'], ['act', 'left'], ['act', 'hold'], ['addGarbage', 2]),
  fc.constantFrom(['leave'], ['return'], ['return'], ['restore', SAVE]),
  fc.tuple(
    fc.constant('listen'),
    fc.tuple(fc.constantFrom(...EVENT_TYPES), fc.constantFrom('start', 'pause', 'reset', 'undo')),
  ),
  fc.constantFrom(['wait', 1], ['wait', 700], ['wait', 2500], ['draw'], ['draw']),
  fc.constantFrom(
    ...Object.entries(SETTINGS).flatMap(([name, values]) => values.map((value) => [name, value])),
  ),
);
const steps = fc.array(fc.tuple(fc.nat(1), step), { minLength: 10, maxLength: 60, size: 'max' });

describe('whatever a page does to two boards, in any order', () => {
  let clock;
  beforeEach(() => {
    catchWarnings();
    clock = fakeClock();
  });
  afterEach(() => localStorage.clear());

  async function check(board, changes) {
    await microtasks();
    await board.updateComplete;
    const { status, game } = board;
    const statuses = ['ready', ...changes.map(([, detail]) => detail.status)];
    expect(statuses.at(-1)).to.equal(status);
    expect(statuses.filter((each, i) => each === statuses[i - 1])).to.eql([]);
    expect(board.matches(`:state(${status})`)).to.equal(true);
    if (!game) return;
    expect(tableOf(board, 'map')).to.eql(game.field);
    expect(board.best).to.be.at.least(board.replay ? 0 : board.score);
    if (!board.replay) expect(positionOf(Game.restore(board.save()))).to.eql(positionOf(game));
  }

  async function run(plan) {
    localStorage.clear();
    const boards = await mountAll(
      ['a', 'b']
        .map((id) => `<tetris-board id="${id}" columns="4" rows="6" seed="${id}"></tetris-board>`)
        .join(''),
    );
    const box = boards[0].parentNode;
    const changes = boards.map((board) => record(board, ['status-change']));
    try {
      for (const [side, [name, value]] of [...plan, [0, ['draw']], [1, ['draw']]]) {
        const board = boards[side];
        if (name === 'wait') clock.tick(value);
        else if (name === 'draw') await check(board, changes[side]);
        else if (name === 'leave') board.remove();
        else if (name === 'return') box.append(board);
        else if (name === 'listen')
          board.addEventListener(value[0], () => board[value[1]](), { once: true });
        else if (name in SETTINGS) board[name] = value;
        else if (name !== 'restore' || !(board.readOnly || board.replay)) board[name](value);
      }
      const busy = boards.filter(
        ({ status, loop }) => status === 'playing' || (loop && status === 'over'),
      );
      expect(clock.countTimers()).to.be.at.most(busy.length);
    } finally {
      box.remove();
      await microtasks();
    }
    expect(clock.countTimers()).to.equal(0);
  }

  it('their tables, events, saves and timers agree with their state', async () => {
    await fc.assert(fc.asyncProperty(steps, run), { seed: 1, numRuns: 150 });
  });
});
