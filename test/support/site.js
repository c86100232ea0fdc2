// Builds the site for a file's tests.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { serve } from '../../scripts/serve.js';
import { ROOT, visitor } from './visitor.js';

export const HERO = '#hero tetris-board';
export const PLAYGROUND = '#playground tetris-board';

export const folder = await mkdtemp(join(tmpdir(), 'site-'));
after(() => rm(folder, { recursive: true }));

// In a subfolder, where a link from the root would break.
export const visit = visitor(async () => {
  const root = fileURLToPath(ROOT);
  await build({ root, logLevel: 'error', build: { outDir: join(folder, 'project') } });
  return serve(folder);
});
export const openSite = (t, options) => visit(t, 'project/', options);

export const texts = (page, selector) =>
  page.$$eval(selector, (all) => all.map((each) => each.textContent.replace(/\s+/g, ' ').trim()));
