// The engine in Node: placements against the peer's reducer, and saves.
import assert from 'node:assert/strict';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Game } from '../dist/engine/index.js';
import { bundle } from './bundle.js';
import { alternate, cpuMs, ms, ratioRow, whole } from './figures.js';
import { dice, playedGame } from './played-game.js';

const BATCH = 100;
const ROUND_MS = 80;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

/** 0 to 3 turns, 0 to 4 steps to one side, and a hard drop: the same list in each engine's words. */
function plans(turn, left, right, drop) {
  const roll = dice();
  return Array.from({ length: 4096 }, () => [
    ...Array(roll(4)).fill(turn),
    ...Array(roll(5)).fill(roll(2) ? left : right),
    drop,
  ]);
}

/** Placements a second. New games are made off the clock, and each is played until it tops out. */
function placementSpeed({ newGame, playOut }) {
  let placed = 0;
  let time = 0;
  while (time < ROUND_MS) {
    const games = Array.from({ length: BATCH }, newGame);
    time += cpuMs(() => {
      for (const game of games) placed = playOut(game, placed);
    });
  }
  return (1000 * placed) / time;
}

function ourEngine() {
  const list = plans('rotate-cw', 'left', 'right', 'hard-drop');
  return {
    newGame: () => new Game(),
    playOut(game, first) {
      let next = first;
      while (game.status === 'playing') {
        for (const action of list[next++ % list.length]) game.act(action);
      }
      assert.equal(game.pieces, next - first, 'Some placements locked no piece.');
      return next;
    },
  };
}

async function peerEngine() {
  const code = await bundle(`export * from 'react-tetris/lib/models/Game'`, 'esm');
  const { init, update } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  const list = plans('FLIP_CLOCKWISE', 'MOVE_LEFT', 'MOVE_RIGHT', 'HARD_DROP');
  return {
    newGame: init,
    playOut(game, next) {
      while (game.state === 'PLAYING') {
        for (const action of list[next++ % list.length]) game = update(game, action);
      }
      return next;
    },
  };
}

export async function benchEngine() {
  const [ours, peer] = [ourEngine(), await peerEngine()];
  const trials = { ours: () => placementSpeed(ours), peer: () => placementSpeed(peer) };
  const { median, ratio } = await alternate(trials, { rounds: 11, warmUp: 2 });
  const times = ratio('ours', 'peer');
  return [
    {
      measure: "Engine placements a second, against react-tetris's reducer",
      result: `${times.toFixed(1)} times (${whole(median('ours'))} against ${whole(median('peer'))})`,
      target: 'at least 50',
      met: times >= 50,
    },
  ];
}

/** The time for one restore, as the mean of enough of them to time well. */
function restoring({ game }, repeats) {
  const text = game.save();
  return () =>
    cpuMs(() => {
      for (let i = 0; i < repeats; i++) assert.equal(Game.restore(text).score, game.score);
    }) / repeats;
}

export async function benchSaves() {
  const short = playedGame((_, moves) => moves >= 20_000);
  const long = playedGame((_, moves) => moves >= 200_000);
  const trials = { short: restoring(short, 20), long: restoring(long, 2) };
  const { median, ratio } = await alternate(trials, { rounds: 11, warmUp: 2 });
  const speed = (1000 * long.moves) / median('long');
  const length = short.game.save().length / short.moves;
  return [
    {
      measure: 'Restoring a save: moves a second',
      result: whole(speed),
      target: 'at least 1,000,000',
      met: speed >= 1_000_000,
    },
    ratioRow(
      'Restoring 200,000 moves, against 20,000',
      ratio('long', 'short'),
      12,
      `${ms(median('long'))} against ${ms(median('short'))}`,
    ),
    {
      measure: 'Characters a move in a save',
      result: length.toFixed(2),
      target: 'at most 3',
      met: length <= 3,
    },
  ];
}

/** Takes away the highest few cells, as a small bomb would, and adds to the score. */
function blast(game) {
  let left = 3;
  const field = game.field.map((row) => row.replace(/[^.]/g, (cell) => (left-- > 0 ? '.' : cell)));
  game.edit({ field, score: game.score + 10 });
}

export async function benchEdits() {
  const played = (pieces, afterLock) => playedGame((game) => game.pieces >= pieces, afterLock);
  const trials = {
    plain: restoring(played(1000), 40),
    edited: restoring(played(1000, blast), 40),
    long: restoring(played(10_000, blast), 4),
  };
  const { median, ratio } = await alternate(trials, { rounds: 11, warmUp: 2 });
  const against = (a, b) => `${ms(median(a))} against ${ms(median(b))}`;
  return [
    ratioRow(
      'Restoring 1,000 edited pieces, against plain ones',
      ratio('edited', 'plain'),
      3,
      against('edited', 'plain'),
    ),
    ratioRow(
      'Restoring 10,000 edited pieces, against 1,000',
      ratio('long', 'edited'),
      12,
      against('long', 'edited'),
    ),
  ];
}

/** The bytes that the heap holds at the end of a save's events, above what it held before. */
function heapInReplay(text, pieces) {
  const heap = () => (collectGarbage(), process.memoryUsage().heapUsed);
  const before = heap();
  for (const item of Game.replay(text)) {
    if (item.type === 'piece-lock' && item.game.pieces === pieces) return heap() - before;
  }
  throw new Error('The replay ended early.');
}

export async function benchReplay() {
  const short = playedGame((_, moves) => moves >= 20_000);
  const long = playedGame((_, moves) => moves >= 400_000);
  const text = short.game.save();
  const countLocks = () => {
    let locks = 0;
    for (const { type, game } of Game.replay(text)) if (type === 'piece-lock') locks = game.pieces;
    assert.equal(locks, short.game.pieces);
  };
  const trials = {
    restore: restoring(short, 10),
    replay: () => cpuMs(() => Array.from({ length: 10 }, countLocks)) / 10,
  };
  const times = await alternate(trials, { rounds: 11, warmUp: 2 });
  const longText = long.game.save();
  const heaps = await alternate(
    {
      short: () => heapInReplay(text, short.game.pieces),
      long: () => heapInReplay(longText, long.game.pieces),
    },
    { rounds: 3 },
  );
  const growth = (heaps.median('long') - heaps.median('short')) / 1000;
  return [
    ratioRow(
      '`Game.replay` of 20,000 moves, against `Game.restore`',
      times.ratio('replay', 'restore'),
      3,
      `${ms(times.median('replay'))} against ${ms(times.median('restore'))}`,
    ),
    {
      measure: 'Heap in `Game.replay` after 400,000 moves, above that after 20,000',
      result: `${whole(growth)} kB`,
      target: 'flat: at most 200 kB',
      met: growth <= 200,
    },
  ];
}
