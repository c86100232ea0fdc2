// What effects cost the main thread: for a move, for the biggest clear, and on a slow processor.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { bestPlacement } from '../dist/bot/index.js';
import { Game } from '../dist/engine/index.js';
import { ours } from './contenders.js';
import { alternate, ms, ratioRow, timeRow } from './figures.js';
import { costOfKeys, KEYS } from './move.js';
import { LIBRARY, Tab } from './tab.js';

const STACK = 'SS......../JSS..ZZ.../JJJLLLZZ../OOLTTTSSI./OOJJTSSLI./ZZJOOLLLI./TZZOOJJJI.';
/** Longer than any effect. */
const AFTERMATH = 1200;
const SLOWDOWN = 4;

/** Nothing else runs on this board, neither gravity nor a clock, so that nothing dilutes the ratio. */
const clearPage = (attributes) => `${LIBRARY}
  <tetris-board id="board" gravity="0" hud="score, lines, level, next, held" queue="I..."
    seed="bench" field="${STACK}" ${attributes}></tetris-board>`;

async function costOfClear(tab) {
  await tab.run(() => {
    const { board } = window;
    board.reset();
    board.start();
    board.focus();
    for (const move of ['rotate-cw', 'right', 'right', 'right', 'right']) board.act(move);
  });
  await sleep(200);
  const { time } = await tab.cost(async () => {
    await tab.press('Space');
    await sleep(AFTERMATH);
  });
  assert.equal(await tab.run(() => window.board.lines), 4, 'The drop did not clear four lines.');
  return time;
}

async function withAndWithout(browser, { measure, page, cost, most }) {
  const on = await Tab.open(browser, page(''));
  const off = await Tab.open(browser, page('effects="off"'));
  const trials = { on: () => cost(on), off: () => cost(off) };
  const { median, ratio } = await alternate(trials, { rounds: 11, warmUp: 2 });
  await on.close();
  await off.close();
  const times = `${ms(median('on'))} against ${ms(median('off'))}`;
  return ratioRow(`${measure}, with effects against without`, ratio('on', 'off'), most, times);
}

/** The moves of each piece of a game. They are found beforehand, so that no bot thinks in the page. */
function movesOfGame() {
  const game = new Game({ seed: 'bench' });
  return Array.from({ length: 100 }, () => {
    const { actions } = bestPlacement(game);
    for (const action of actions) game.act(action);
    return actions;
  });
}

async function playFast(pieces) {
  const { board } = window;
  for (const moves of pieces) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    for (const move of moves) board.act(move);
  }
  if (board.lines < 30) throw new Error('The game cleared too little to show many effects.');
}

/** Slowing keeps the thread busy, so its processor time grows as a slow machine's would. */
async function longestSlowTask(browser) {
  const tab = await Tab.open(
    browser,
    `${LIBRARY}<tetris-board id="board" seed="bench" autostart></tetris-board>`,
  );
  await tab.page.emulateCPUThrottling(SLOWDOWN);
  const time = await tab.longestTask(playFast, movesOfGame());
  await tab.close();
  return time;
}

export async function benchEffects(browser) {
  return [
    await withAndWithout(browser, {
      measure: 'A sideways key press',
      page: ours,
      cost: async (tab) => (await costOfKeys(tab)).time / KEYS.length,
      // The same page differs from itself by about this much.
      most: 1.05,
    }),
    await withAndWithout(browser, {
      measure: 'A hard drop that clears four lines',
      page: clearPage,
      cost: costOfClear,
      most: 2,
    }),
    timeRow(
      `Longest task at 10 pieces a second, on a processor slowed ${SLOWDOWN} times`,
      await longestSlowTask(browser),
      50,
    ),
  ];
}
