// How long a hint, `winnable` or the attacking bot keeps the page from doing anything else.
import { timeRow } from './figures.js';
import { LIBRARY, Tab } from './tab.js';

const LONGEST_TASK_MS = 50;
const HARD_PUZZLE =
  'goal="perfect-clear" queue="LLTJTITOIS" field="X..XXXXXXX/......XXXX/......XXXX/...XXXXXXX/.....XXXXX/XX.....XXX/XXXX....XX/.....XXXXX"';
const HOPELESS = `goal="clear:3" columns="128" rows="128" queue="${'SZTO'.repeat(2500)}"`;
/** Scattered cells, among which a piece has tens of thousands of places. */
const SCATTERED = Array.from({ length: 120 }, (_, row) =>
  Array.from({ length: 128 }, (_, column) => (row % 4 || (row + column) % 5 ? '.' : 'X')).join(''),
);
const CROWDED = `goal="lines:4" rows="128" field="${SCATTERED.join('/')}"`;

const hint = () => document.querySelector('tetris-board').hint();

async function watch() {
  const board = document.querySelector('tetris-board');
  board.start();
  await new Promise((resolve) => board.addEventListener('game-over', resolve));
}

async function dealGames() {
  const board = document.querySelector('tetris-board');
  board.winnable = true;
  for (let game = 0; game < 5; game++) {
    await board.updateComplete;
    board.reset();
    await new Promise((resolve) => {
      board.addEventListener('game-start', resolve, { once: true });
      board.start();
    });
  }
}

async function longestTask(browser, attributes, code) {
  const tab = await Tab.open(browser, `${LIBRARY}<tetris-board ${attributes}></tetris-board>`);
  await tab.painted();
  const time = await tab.longestTask(code);
  await tab.close();
  return time;
}

export async function benchStalls(browser) {
  const rows = [];
  for (const [what, attributes, code] of [
    ['a hint on a hard puzzle', `hints ${HARD_PUZZLE}`, hint],
    ['a hint on 10,000 pieces on 128 × 128', `hints ${HOPELESS}`, hint],
    ['a hint on a crowded 128 × 128', `hints ${CROWDED}`, hint],
    [
      'the attacking bot at 10 pieces a second',
      'bot="10" bot-style="attack" time-limit="3"',
      watch,
    ],
    ['the same at 60', 'bot="60" bot-style="attack" time-limit="3"', watch],
    ['`winnable` for ten pieces', 'goal="perfect-clear" queue="TILJSZO,*p4"', dealGames],
    ['`winnable` where none of 5,040 queues wins', 'goal="perfect-clear" queue="*p7"', dealGames],
  ]) {
    const time = await longestTask(browser, attributes, code);
    rows.push(timeRow(`Longest task during ${what}`, time, LONGEST_TASK_MS));
  }
  return rows;
}
