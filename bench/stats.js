// What counting keys and finesse adds to a press, against a board with every module but `stats`.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { bundle } from './bundle.js';
import { ours } from './contenders.js';
import { alternate, ms, ratioRow } from './figures.js';
import { costOfKeys, KEYS } from './move.js';
import { LIBRARY, script, Tab } from './tab.js';

/** Two runs of one page differ by about this much. */
const NOISE = 1.05;
const PIECES = 6;

async function pageWith(modules) {
  const code = await bundle(`
    import { TetrisBoard } from '../src/core/index.js';
    import * as all from '../src/modules/index.js';
    const { stats, ...others } = all;
    customElements.define('tetris-board', TetrisBoard.use(...Object.values(${modules})));`);
  return ours().replace(LIBRARY, () => script(code));
}

/** Finesse is judged as a piece locks. An upside-down T takes the longest search. */
async function costOfDrop(tab) {
  await tab.run(() => window.restart());
  let time = 0;
  for (let piece = 0; piece < PIECES; piece++) {
    for (const key of ['ArrowUp', 'ArrowUp', 'ArrowRight', 'ArrowRight']) await tab.press(key);
    await sleep(20);
    time += (await tab.costOfPress('Space')).time;
  }
  assert.equal(await tab.run(() => window.board.game.pieces), PIECES);
  return time / PIECES;
}

export async function benchStats(browser) {
  const counting = await Tab.open(browser, await pageWith('all'));
  const plain = await Tab.open(browser, await pageWith('others'));
  const costOfMove = async (tab) => (await costOfKeys(tab)).time / KEYS.length;
  const rows = [];
  for (const [press, costOf] of [
    ['A sideways key press', costOfMove],
    ['A hard drop', costOfDrop],
  ]) {
    const trials = { counting: () => costOf(counting), plain: () => costOf(plain) };
    const { median, ratio } = await alternate(trials, { rounds: 7 });
    const detail = `${ms(median('counting'))} against ${ms(median('plain'))}`;
    const measure = `${press} with \`stats\`, against one without`;
    rows.push(ratioRow(measure, ratio('counting', 'plain'), NOISE, detail));
  }
  assert.ok((await counting.run(() => window.board.stats.keys)) > 0, 'No key was counted.');
  await Promise.all([counting.close(), plain.close()]);
  return rows;
}
