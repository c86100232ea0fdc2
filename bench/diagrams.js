// A page of 100 diagrams, from its text to its first paint, against the same tables as static HTML.
import assert from 'node:assert/strict';
import { alternate, ms, ratioRow } from './figures.js';
import { dice } from './played-game.js';
import { LIBRARY, Tab } from './tab.js';

const COUNT = 100;
const ROWS = 6;

const STATIC_STYLE = `<style>
  div { display: inline-block; position: relative; width: 160px; height: ${16 * (ROWS + 1)}px; outline: 1px solid #ddd }
  table { position: absolute; width: 100%; table-layout: fixed; border-spacing: 0 }
  td { height: 16px; padding: 0 }
  ${[...'ijlostz'].map((type, i) => `.${type} { background-color: hsl(${i * 50} 80% 60%) }`).join('')}
</style>`;

export function diagramsPage(count = COUNT) {
  const roll = dice();
  const row = () => Array.from({ length: 9 }, () => 'IJLOSTZ..'[roll(9)]).join('');
  const field = () => Array.from({ length: ROWS }, () => `T${row()}`).join('\n');
  const board = () => `<tetris-board readonly field="${field()}"></tetris-board>`;
  return LIBRARY + Array.from({ length: count }, board).join('\n');
}

/** The markup of each diagram's two tables. */
function drawnTables() {
  return Array.from(document.querySelectorAll('tetris-board'), ({ shadowRoot }) =>
    Array.from(shadowRoot.querySelectorAll('table'), ({ outerHTML }) => outerHTML).join(''),
  );
}

/** Every load is in a new process, so the script is compiled and run cold. */
export async function load(browser, html) {
  const tab = await Tab.open(browser);
  const cost = await tab.cost(() => tab.write(html));
  const tables = await tab.run(drawnTables);
  await tab.close();
  return { ...cost, tables };
}

export function staticPage(tables) {
  const boxes = tables.map((pair) => `<div>${pair.replaceAll(' part=', ' class=')}</div>`);
  return STATIC_STYLE + boxes.join('\n');
}

export async function benchDiagrams(browser) {
  const page = diagramsPage();
  const { tables } = await load(browser, page);
  assert.equal(tables.filter((pair) => pair.includes('filled')).length, COUNT, 'Some are empty.');
  const trials = {
    ours: async () => (await load(browser, page)).time,
    plain: async () => (await load(browser, staticPage(tables))).time,
  };
  const { median, ratio } = await alternate(trials, { rounds: 9, warmUp: 0 });
  const detail = `${ms(median('ours'))} against ${ms(median('plain'))}`;
  return [
    ratioRow('100 diagrams, against static HTML', ratio('ours', 'plain'), 1.8, detail),
    await removalRow(browser),
  ];
}

async function costOfRemoving(browser, count) {
  const tab = await Tab.open(browser, diagramsPage(count));
  const { time } = await tab.cost(async () => {
    await tab.run(() => document.querySelectorAll('tetris-board').forEach((each) => each.remove()));
    await tab.painted();
  });
  await tab.close();
  return time;
}

/** In proportion it would be 10, and the rest is room for noise. */
async function removalRow(browser) {
  const trials = {
    few: () => costOfRemoving(browser, 100),
    many: () => costOfRemoving(browser, 1000),
  };
  const { median, ratio } = await alternate(trials, { rounds: 3, warmUp: 0 });
  const detail = `${ms(median('many'))} against ${ms(median('few'))}`;
  return ratioRow('Removing 1,000 diagrams, against 100', ratio('many', 'few'), 13, detail);
}
