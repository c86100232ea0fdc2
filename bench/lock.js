// The largest change that one key can make: a lock that clears four lines of a big board.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { alternate, timeRow } from './figures.js';
import { LIBRARY, Tab } from './tab.js';

const SIZE = 64;
/** Where a new I stands after one turn. */
const WELL = 32;
const FRAME = 16.7;

/** Four rows that lack only the well, under rows with a second gap. No cell is like the one four above. */
function stack(height) {
  return Array.from({ length: height }, (_, row) => {
    const gap = row < height - 4 ? (row * 7) % WELL : WELL;
    const cellAt = (_, column) =>
      column === WELL || column === gap ? '.' : 'IJLOSTZ'[(row + (column >> 1)) % 7];
    return Array.from({ length: SIZE }, cellAt).join('');
  }).join('\n');
}

export function lockPage(height) {
  return `${LIBRARY}
    <tetris-board id="board" rows="${SIZE}" queue="I..." seed="bench" field="${stack(height)}"></tetris-board>`;
}

export async function costOfLock(tab) {
  await tab.run(() => {
    window.board.reset();
    window.board.start();
    window.board.focus();
  });
  await tab.press('ArrowUp');
  await tab.painted();
  await sleep(200);
  const cost = await tab.costOfPress('Space');
  assert.equal(await tab.run(() => window.board.lines), 4, 'The lock did not clear four lines.');
  return cost;
}

export async function benchLock(browser) {
  const rows = [];
  for (const height of [8, SIZE / 2]) {
    const tab = await Tab.open(browser, lockPage(height));
    const lock = async () => (await costOfLock(tab)).time;
    const { median } = await alternate({ lock }, { rounds: 9 });
    await tab.close();
    const measure = `A lock with a 4-line clear on 64 × 64, under a stack of ${height} rows`;
    rows.push(timeRow(measure, median('lock'), FRAME));
  }
  return rows;
}
