// What one sideways key press costs the main thread, against the peer and the floor.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { FLOOR, ours, PEER } from './contenders.js';
import { alternate, ms, ratioRow } from './figures.js';
import { Tab } from './tab.js';

/** To and fro, clear of the walls, and ending one column to the left. */
export const KEYS = [...`${'LLRRRRLL'.repeat(5)}L`].map((letter) =>
  letter === 'L' ? 'ArrowLeft' : 'ArrowRight',
);
/** A little over a frame, so that each press has one to itself. */
const PAUSE = 20;
/** For whatever a new game animates. */
const SETTLING = 300;

const leftEdge = (tab) =>
  tab.run(() => Math.min(...Array.from(window.pieceCells(), (cell) => cell.cellIndex)));

/** The cost of all of `KEYS` in a new game. */
export async function costOfKeys(tab, pause = PAUSE) {
  await tab.run(() => window.restart());
  await sleep(SETTLING);
  const start = await leftEdge(tab);
  const cost = await tab.cost(async () => {
    for (const key of KEYS) {
      await tab.press(key);
      await sleep(pause);
    }
  });
  if (cost.restyles >= KEYS.length && (await leftEdge(tab)) === start - 1) return cost;
  // On a busy machine two presses can share a frame, or a key can stay down until it repeats.
  assert(pause < 8 * PAUSE, 'The piece does not follow the keys, one step a frame.');
  return costOfKeys(tab, pause * 1.5);
}

export async function benchMove(browser) {
  const pages = { ours: ours(), peer: PEER, floor: FLOOR, large: ours('columns="100" rows="100"') };
  const tabs = [];
  const trials = {};
  for (const [name, html] of Object.entries(pages)) {
    const tab = await Tab.open(browser, html);
    tabs.push(tab);
    trials[name] = async () => (await costOfKeys(tab)).time / KEYS.length;
  }
  const { median, ratio } = await alternate(trials, { rounds: 11, warmUp: 2 });
  for (const tab of tabs) await tab.close();

  const row = (measure, a, b, most) =>
    ratioRow(measure, ratio(a, b), most, `${ms(median(a))} against ${ms(median(b))}`);
  return [
    row('A sideways key press on 10 × 20, against react-tetris', 'ours', 'peer', 0.72),
    row('The same, against the floor', 'ours', 'floor', 1.3),
    row('The same on 100 × 100, against our 10 × 20', 'large', 'ours', 1.6),
  ];
}
