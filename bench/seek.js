// Dragging the seek bar through a long replay, forwards and then backwards.
import assert from 'node:assert/strict';
import { median, timeRow, whole } from './figures.js';
import { playedGame } from './played-game.js';
import { LIBRARY, Tab } from './tab.js';

const TEN_MINUTES = 600_000;
const FRAME = 16;
const STOPS = 40;
const ROUNDS = 3;

/** In the page: what a drag does, and the frame that shows it. */
async function dragTo(time) {
  const bar = window.board.shadowRoot.querySelector('[part=seek]');
  bar.value = time;
  bar.dispatchEvent(new Event('input'));
  await new Promise(requestAnimationFrame);
  await scheduler.postTask(() => {});
  return window.board.game.elapsed;
}

export async function benchSeek(browser) {
  const { game, moves } = playedGame(({ elapsed }) => elapsed >= TEN_MINUTES);
  const board = `<tetris-board id="board" replay="${game.save()}"></tetris-board>`;
  const tab = await Tab.open(browser, LIBRARY + board);
  await tab.run(() => window.board.updateComplete);

  const forwards = Array.from({ length: STOPS }, (_, i) => ((i + 1) * TEN_MINUTES) / STOPS - 1);
  const drags = { forwards, backwards: forwards.map((time) => time - 7000).toReversed() };
  const rows = [];
  for (const [direction, times] of Object.entries(drags)) {
    const costs = times.map(() => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [stop, time] of times.entries()) {
        const cost = await tab.cost(async () => assert.equal(await tab.run(dragTo, time), time));
        costs[stop].push(cost.time);
      }
    }
    const measure = `The slowest of ${STOPS} seeks ${direction} through a 10-minute replay of ${whole(moves)} moves, with its frame`;
    rows.push(timeRow(measure, Math.max(...costs.map(median)), FRAME));
  }
  await tab.close();
  return rows;
}
