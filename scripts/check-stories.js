// Opens every page of a built Storybook in Chromium. It fails on an error or a warning, on a board
// that is not drawn, and on an accessibility violation.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { launchChromium } from './chromium.js';
import { serve } from './serve.js';

const [folder = 'storybook-static'] = process.argv.slice(2);

/** In the page: whether Storybook has put up the story or its own error screen. */
function hasRendered() {
  return (
    document.body.classList.contains('sb-show-errordisplay') ||
    document.querySelector('#storybook-root main, #storybook-docs main')
  );
}

/** In the page: what is wrong with its boards. */
async function boardFaults() {
  const boards = [...document.querySelectorAll('tetris-board')];
  if (boards.length === 0) return ['there is no board'];
  await Promise.all(boards.map((board) => board.updateComplete));

  return boards.flatMap((board, index) => {
    const isDrawn = (layer) => {
      const table = board.shadowRoot?.querySelector(`table[part~=${layer}]`);
      const cells = [...(table?.querySelectorAll('td') ?? [])];
      const { columns = 4, rows = 4 } = board.game ?? {};
      const shows = (cell) =>
        cell.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
        cell.offsetWidth > 0 &&
        cell.offsetHeight > 0;
      return cells.length >= columns * rows && cells.every(shows);
    };
    return ['map', 'piece']
      .filter((layer) => !isDrawn(layer))
      .map((layer) => `board ${index + 1} does not show its ${layer} table`);
  });
}

/** In the page: axe's findings. */
async function axeFaults(root) {
  const { violations } = await window.axe.run(root, { resultTypes: ['violations'] });
  return violations.map(
    ({ id, help, nodes }) => `axe ${id}: ${help}, at ${nodes.map((n) => n.target).join('; ')}`,
  );
}

async function faultsOf(browser, url, { id, type }) {
  const faults = [];
  const page = await browser.newPage();
  page.on('pageerror', (error) => faults.push(`uncaught: ${error.message}`));
  page.on('console', (message) => {
    if (['error', 'warn'].includes(message.type())) faults.push(`console: ${message.text()}`);
  });
  try {
    // Storybook's own axe run is turned off, since two cannot run at once.
    await page.goto(`${url}iframe.html?id=${id}&viewMode=${type}&globals=a11y.manual:!true`);
    await page.waitForFunction(hasRendered);
    // By then a bot, a language or a fumen reader has arrived.
    await page.waitForNetworkIdle({ idleTime: 300 });
    faults.push(...(await page.evaluate(boardFaults)));
    await page.evaluate(axe.source);
    const root = type === 'docs' ? '#storybook-docs' : '#storybook-root';
    faults.push(...(await page.evaluate(axeFaults, root)));
  } catch (error) {
    faults.push(error.message);
  }
  await page.close();
  return faults;
}

const index = join(folder, 'index.json');
if (!existsSync(index))
  throw new Error(`There is no ${index}. Run "npm run build:storybook" first.`);
const entries = Object.values(JSON.parse(readFileSync(index, 'utf8')).entries);
if (entries.length === 0) throw new Error(`${index} lists no stories.`);

const server = await serve(folder);
const browser = await launchChromium({ defaultViewport: { width: 1000, height: 900 } });
let failures = 0;
try {
  for (const entry of entries) {
    const faults = await faultsOf(browser, server.url, entry);
    console.log(`${faults.length ? 'FAIL' : 'ok  '} ${entry.title} / ${entry.name}`);
    for (const fault of faults) console.log(`       ${fault}`);
    if (faults.length) failures++;
  }
} finally {
  await browser.close();
  await server.close();
}
console.log(`${entries.length - failures} of ${entries.length} pages passed.`);
process.exitCode = failures ? 1 : 0;
