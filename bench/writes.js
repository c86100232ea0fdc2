// What a move does to the DOM, and when. Time stands still, so that only the keys change anything.
import assert from 'node:assert/strict';
import { ours } from './contenders.js';
import { noneRow } from './figures.js';
import { FAKE_CLOCK, Tab } from './tab.js';

const KEYS = Array(8)
  .fill(['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowRight', 'ArrowLeft'])
  .flat();

/** Notes each key's writes, as far as they are made before the first frame that follows it. */
function watchKeys() {
  const root = window.board.shadowRoot;
  const cells = [...root.querySelectorAll('[part=piece] td')];
  const parts = () => cells.map((cell) => cell.getAttribute('part'));
  const map = root.querySelector('[part=map]');
  const seen = (window.seen = { writes: 0, mapWrites: 0, changes: 0, onTime: 0 });

  new MutationObserver((records) => {
    seen.writes += records.length;
    seen.mapWrites += records.filter(({ target }) => map.contains(target)).length;
  }).observe(root, { subtree: true, attributes: true, childList: true, characterData: true });

  const onKey = () => {
    const before = parts();
    window.realFrame(() => {
      const changes = parts().filter((part, index) => part !== before[index]).length;
      seen.changes += changes;
      if (changes) seen.onTime++;
    });
  };
  addEventListener('keydown', onKey, true);
}

export async function benchWrites(browser) {
  const tab = await Tab.open(browser, FAKE_CLOCK + ours('field="XX..XXX.XX"'));
  await tab.run(() => window.restart());
  await tab.painted();
  await tab.run(watchKeys);
  const { layouts } = await tab.cost(async () => {
    for (const key of KEYS) {
      await tab.press(key);
      await tab.painted();
    }
  });
  const { writes, mapWrites, changes, onTime } = await tab.run(() => window.seen);
  await tab.close();
  assert(writes > 0, 'The keys moved nothing.');

  const moves = `in ${KEYS.length} shifts and turns`;
  return [
    noneRow('DOM writes beyond the cells that change', writes - changes, `of ${writes}, ${moves}`),
    noneRow('Writes to the map table for a move', mapWrites, moves),
    noneRow('Layouts for a move', layouts, moves),
    noneRow('Key presses whose cells miss the next frame', KEYS.length - onTime, moves),
  ];
}
