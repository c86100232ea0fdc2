// Puts the manual and the examples beside the front page, under `npm start` and in the built site.
import { exec } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import { promisify } from 'node:util';
import type { Plugin } from 'vite';
import { pageOf, renderPage } from './manual.js';

const root = new URL('../../', import.meta.url);

/** What the examples load. One build writes them all. */
const SCRIPT = 'dist/tetris-board.min.js';
const LIBRARY = 'dist/browser/library.js';
const SCRIPTS = [SCRIPT, LIBRARY, 'examples/404/board.min.js'];
const MANUAL_LOOK = ['site/logo.svg', 'site/styles/page.css', 'site/styles/manual.css'];

function filesIn(folder: string): string[] {
  return readdirSync(new URL(folder, root), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    return entry.isDirectory() ? filesIn(path) : [path];
  });
}

function publishedFiles(): string[] {
  const pages = ['README.md', 'CHANGELOG.md', ...filesIn('docs'), ...filesIn('examples')];
  return [...pages, ...MANUAL_LOOK, SCRIPT, LIBRARY];
}

function changedAt(file: string): number {
  return statSync(new URL(file, root), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

async function buildScriptIfStale(): Promise<void> {
  const builtAt = changedAt(SCRIPT);
  if (filesIn('src').every((file) => changedAt(file) < builtAt)) return;
  console.log(`Building ${SCRIPT} for the examples.`);
  await promisify(exec)('node scripts/build.js', { cwd: root });
}

function contentOf(file: string): string | Buffer {
  if (file.endsWith('.md')) return renderPage(file, publishedFiles());
  return readFileSync(new URL(file, root));
}

export function publish(): Plugin {
  let building: Promise<void> | undefined;
  const script = (): Promise<void> =>
    (building ??= buildScriptIfStale().finally(() => (building = undefined)));

  return {
    name: 'publish',

    // Vite serves the other files from where they are.
    configureServer({ middlewares }) {
      middlewares.use(({ url = '' }, response, next) => {
        const path = url.slice(1).replace(/\?.*/, '');
        const send = (file: string, type: string): void => {
          response
            .writeHead(200, { 'content-type': `${type}; charset=utf-8` })
            .end(contentOf(file));
        };
        const source = path.replace(/\.html$/, '.md');
        // Vite would refuse an example's import of a file that only its own server has.
        const isExample = path.endsWith('.js') && filesIn('examples').includes(path);
        if (SCRIPTS.includes(path)) script().then(() => send(path, 'text/javascript'), next);
        else if (isExample) send(path, 'text/javascript');
        else if (source !== path && publishedFiles().includes(source)) send(source, 'text/html');
        else next();
      });
    },

    async generateBundle() {
      await script();
      for (const file of publishedFiles()) {
        this.emitFile({ type: 'asset', fileName: pageOf(file), source: contentOf(file) });
      }
    },
  };
}
