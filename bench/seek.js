// Seeking in a replay. It plays the game again from the start, so the last seconds cost the most.
import assert from 'node:assert/strict';
import { alternate, timeRow, whole } from './figures.js';
import { playedGame } from './played-game.js';
import { LIBRARY, Tab } from './tab.js';

const TEN_MINUTES = 600_000;
/** About the longest delay that people take for none. */
const INSTANT = 100;

export async function benchSeek(browser) {
  const { game, moves } = playedGame(({ elapsed }) => elapsed >= TEN_MINUTES);
  const board = `<tetris-board id="board" replay="${game.save()}"></tetris-board>`;
  const tab = await Tab.open(browser, LIBRARY + board);
  await tab.run(() => window.board.updateComplete.then(() => window.board.focus()));
  const elapsed = () => tab.run(() => window.board.game.elapsed);

  async function seek() {
    await tab.press('End');
    await tab.painted();
    const { time } = await tab.costOfPress('ArrowLeft');
    assert.equal(await elapsed(), game.elapsed - 5000, 'The key did not seek.');
    return time;
  }
  const { median } = await alternate({ seek }, { rounds: 9, warmUp: 0 });
  await tab.close();
  const measure = `Seeking near the end of a 10-minute replay of ${whole(moves)} moves`;
  return [timeRow(measure, median('seek'), INSTANT)];
}
