// The core names no module, and modules name only those that they need.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { buildSync } from 'esbuild';
import { serve } from '../../scripts/serve.js';
import { press, read, ROOT, visitor } from '../support/visitor.js';

const DELETED = ['hints', 'sound', 'stats', 'storage'];
const PAGE = `<!doctype html><script src="board.js"></script>
  <tetris-board keyboard="page" practice settings goal="lines:4" hints></tetris-board>`;

// Inside the checkout, the copy finds its packages.
const copy = new URL('node_modules/.cache/without-modules/', ROOT);
const inCopy = (path) => fileURLToPath(new URL(path, copy));
after(() => rmSync(copy, { recursive: true }));

rmSync(copy, { recursive: true, force: true });
mkdirSync(copy, { recursive: true });
for (const path of ['src', 'tsconfig.json', 'package.json']) {
  cpSync(new URL(path, ROOT), inCopy(path), { recursive: true });
}
for (const name of DELETED) {
  // One lists the modules, and the other the types that some of them make public.
  for (const file of ['src/modules/index.ts', 'src/element.ts'].map(inCopy)) {
    writeFileSync(file, readFileSync(file, 'utf8').replace(RegExp(`.*/${name}/.*`), ''));
  }
  rmSync(inCopy(`src/modules/${name}`), { recursive: true });
}

const visit = visitor(() => serve(copy, { pages: { '/index.html': PAGE } }));

test(`without the folders and lines of ${DELETED.join(', ')}, the source compiles`, async () => {
  const tsc = fileURLToPath(import.meta.resolve('typescript/bin/tsc'));
  const run = promisify(execFile)(process.execPath, [tsc, '--project', inCopy('tsconfig.json')]);
  const { stdout } = await run.catch((failure) => failure);
  assert.equal(stdout, '');
});

test('and it plays', async (t) => {
  buildSync({
    entryPoints: [inCopy('src/index.ts')],
    outfile: inCopy('board.js'),
    bundle: true,
    tsconfig: inCopy('tsconfig.json'),
  });
  const isBadLine = (line) => !line.text().includes('hints needs a module');
  const page = await visit(t, '', { isBadLine });
  await press(page, 'Enter Space Space KeyU');
  assert.equal(await page.$eval('tetris-board', ({ game }) => game.pieces), 1);
  assert.equal(await read(page, 'tetris-board', 'hint'), undefined);
});
