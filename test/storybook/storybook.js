// What the tests of the built Storybook share.
import { existsSync, readFileSync } from 'node:fs';
import { serve } from '../../scripts/serve.js';
import { drawn, ROOT, visitor } from '../support/visitor.js';

const index = new URL('storybook-static/index.json', ROOT);
if (!existsSync(index)) throw new Error('Run "npm run build:storybook" first.');

export const ENTRIES = Object.values(JSON.parse(readFileSync(index, 'utf8')).entries);

const pages = { '/empty.html': '<!doctype html>' };

const MEDIA_CHROME = '<script src="node_modules/media-chrome/dist/iife/index.js"></script>';

export const visit = visitor(() => serve(ROOT, { pages }));

/** Storybook's own axe run is turned off, since two cannot run at once. */
export const WITHOUT_AXE = 'globals=a11y.manual:!true';

/** Goes to an empty page that has only this HTML, the single script and any library that it names. */
export async function paste(page, markup, lang = 'en') {
  const library = markup.includes('<media-controller') ? MEDIA_CHROME : '';
  pages['/pasted.html'] = `<!doctype html><html lang="${lang}"><meta charset="utf-8" />
    <script src="dist/tetris-board.min.js"></script>${library}${markup}`;
  await page.goto(new URL('/pasted.html', page.url()).href);
  await drawn(page);
}
