// Builds the site for a file's tests.
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { serve } from '../../scripts/serve.js';
import { clickButton, ROOT, visitor } from './visitor.js';

export const HERO = '#hero tetris-board';
export const PLAYGROUND = '#playground tetris-board';

export const folder = await mkdtemp(join(tmpdir(), 'site-'));
after(() => rm(folder, { recursive: true }));

/** The package's build has made the manifest already, which is most of the site's work. */
const builtManifest = {
  name: 'built-manifest',
  enforce: 'pre',
  async load(id) {
    if (id !== '\0virtual:manifest') return null;
    return `export default ${await readFile(new URL('dist/custom-elements.json', ROOT), 'utf8')}`;
  },
};

// In a subfolder, where a link from the root would break.
export const visit = visitor(async () => {
  const root = fileURLToPath(ROOT);
  const outDir = join(folder, 'project');
  await build({ root, logLevel: 'error', plugins: [builtManifest], build: { outDir } });
  return serve(folder);
});
export const openSite = (t, options) => visit(t, 'project/', options);

export const texts = (page, selector) =>
  page.$$eval(selector, (all) => all.map((each) => each.textContent.replace(/\s+/g, ' ').trim()));

/** Picks a theme or a skin in a board's own settings, and closes them. */
export async function chooseInSettings(page, board, word) {
  await clickButton(page, board, 'settings');
  const menu = await page.waitForSelector(`${board} >>> select:has([value="${word}"])`);
  await menu.evaluate((menu, value) => {
    menu.value = value;
    menu.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
    menu.dispatchEvent(new Event('change', { bubbles: true }));
  }, word);
  await page.keyboard.press('Escape');
}
