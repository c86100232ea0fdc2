// Long runs on a fake clock: whether anything piles up, and whether any task is long.
import assert from 'node:assert/strict';
import { timeRow, whole } from './figures.js';
import { FAKE_CLOCK, LIBRARY, Tab } from './tab.js';

/** Compiled code comes and goes by about this much. It is 2 bytes a piece, or 1 kB a mount. */
const FLAT = 200_000;
/** A game's move log may grow to a million moves, and is then dropped. */
const BOUNDED = 3_000_000;
const HOUR = 3_600_000;

const signed = (number) => `${number < 0 ? '−' : '+'}${whole(Math.abs(number))}`;

function growth(before, after) {
  const [bytes, nodes, listeners] = ['bytes', 'nodes', 'listeners'].map(
    (name) => after[name] - before[name],
  );
  const result = `${signed(bytes / 1000)} kB, ${signed(nodes)} nodes, ${signed(listeners)} listeners`;
  return { bytes, nodes, listeners, result };
}

function flatRow(measure, before, after) {
  const { bytes, nodes, listeners, result } = growth(before, after);
  const met = bytes <= FLAT && nodes <= 0 && listeners <= 0;
  return { measure, result, target: `flat: at most +${FLAT / 1000} kB and nothing else`, met };
}

async function openBot(browser, attributes) {
  const board = `<tetris-board id="board" autostart loop ${attributes}></tetris-board>`;
  const tab = await Tab.open(browser, FAKE_CLOCK + LIBRARY + board);
  await tab.run(async () => {
    window.locks = 0;
    window.board.addEventListener('piece-lock', () => window.locks++);
    await window.board.updateComplete;
  });
  return tab;
}

/** Plays on to the end of a game, so that every reading is of the same screen. */
async function playPieces(count) {
  const { board, clock } = window;
  for (const end = window.locks + count; window.locks < end || board.status !== 'over';) {
    if (!clock.countTimers()) throw new Error('The bot has stopped.');
    clock.tick(250);
    await scheduler.postTask(() => {});
  }
}

async function loopingGames(browser) {
  const tab = await openBot(browser, 'bot="60" goal="lines:40" seed="bench"');
  await tab.run(playPieces, 10_000);
  const before = await tab.memory();
  for (let i = 0; i < 10; i++) await tab.run(playPieces, 10_000);
  const after = await tab.memory();
  await tab.close();
  return flatRow('Heap after 100,000 bot pieces in looping games', before, after);
}

async function mountAndRemove(count) {
  for (let i = 0; i < count; i++) {
    const board = document.body.appendChild(document.createElement('tetris-board'));
    Object.assign(board, { autostart: true, keyboard: 'page', bot: i % 2 ? 2 : null });
    await board.updateComplete;
    if (!board.act('hard-drop')) throw new Error('A mounted board is not playing.');
    await new Promise(requestAnimationFrame);
    board.remove();
  }
  // The browser holds on to a removed board until its last effect has ended.
  await new Promise((resolve) => setTimeout(resolve, 1500));
}

async function mounts(browser) {
  const tab = await Tab.open(browser, LIBRARY);
  await tab.run(mountAndRemove, 100);
  const before = await tab.memory();
  await tab.run(mountAndRemove, 200);
  const after = await tab.memory();
  await tab.close();
  return flatRow('Heap after 200 mounts and removals', before, after);
}

export async function benchMemory(browser) {
  return [await loopingGames(browser), await mounts(browser)];
}

/** Draws after every timer, as in real time. */
async function playFor(time) {
  const { board, clock } = window;
  for (const end = clock.now + time; clock.now < end; await board.updateComplete) {
    if (!clock.countTimers()) throw new Error('The bot has stopped.');
    clock.next();
  }
  return clock.now;
}

export async function benchBanner(browser) {
  const tab = await openBot(browser, 'bot columns="60" hud="off" seed="bench"');
  const before = await tab.memory();
  // The thread's time is read once a second of the game. No task can be longer than its stretch.
  let longest = 0;
  for (let now = 0; now < HOUR;) {
    const { time } = await tab.cost(async () => (now = await tab.run(playFor, 1000)));
    longest = Math.max(longest, time);
  }
  const { bytes, result } = growth(before, await tab.memory());
  const locks = await tab.run(() => window.locks);
  await tab.close();
  assert(locks > 7000, `The banner placed only ${locks} pieces in an hour.`);
  return [
    {
      measure: 'Heap after an hour of the 60-column banner',
      result,
      target: `bounded: at most +${whole(BOUNDED / 1000)} kB`,
      met: bytes <= BOUNDED,
    },
    timeRow('Its busiest second of game time, which no task can exceed', longest, 50),
  ];
}
