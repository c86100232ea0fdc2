// Weighs the built package, in bytes gzipped at level 9.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import * as esbuild from 'esbuild';
import * as vite from 'vite';

/** @import { Rolldown } from 'vite' */
/** @typedef {{ name: string, code: string, imports: string[], isEntry: boolean }} Chunk */

const ROOT = new URL('..', import.meta.url);

const WHOLE = `import 'tetris-board';`;
const CORE = `import { TetrisBoard } from 'tetris-board/core';
  customElements.define('tetris-board', TetrisBoard);`;

/** @param {number} bytes */
export const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

/** @param {string} code */
const gzipped = (code) => gzipSync(code, { level: 9 }).length;
/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Each bundles an application with its usual settings. */
export const BUNDLERS = {
  /** @param {string} input @returns {Promise<Chunk[]>} */
  async Vite(input) {
    const build = { write: false, rolldownOptions: { input } };
    const result = await vite.build({ configFile: false, logLevel: 'warn', build });
    return /** @type {Rolldown.RolldownOutput} */ (result).output
      .filter((file) => file.type === 'chunk')
      .map(({ fileName, code, imports, isEntry }) => ({ name: fileName, code, imports, isEntry }));
  },
  /** @param {string} input @returns {Promise<Chunk[]>} */
  async esbuild(input) {
    const { outputFiles, metafile } = await esbuild.build({
      entryPoints: [input],
      bundle: true,
      splitting: true,
      minify: true,
      format: 'esm',
      outdir: 'out',
      write: false,
      metafile: true,
      logLevel: 'error',
    });
    return Object.entries(metafile.outputs).map(([name, { imports }]) => ({
      name,
      isEntry: name === 'out/main.js',
      code: outputFiles.find(({ path }) => path === join(process.cwd(), name))?.text ?? '',
      imports: imports.filter(({ kind }) => kind === 'import-statement').map(({ path }) => path),
    }));
  },
};

/**
 * What an application with this code fetches at first.
 * @param {string} code @param {(input: string) => Promise<Chunk[]>} bundler
 */
export async function firstLoadOf(code, bundler) {
  const project = mkdtempSync(join(tmpdir(), 'tetris-board-'));
  try {
    mkdirSync(join(project, 'node_modules'));
    symlinkSync(fileURLToPath(ROOT), join(project, 'node_modules/tetris-board'), 'junction');
    writeFileSync(join(project, 'main.js'), code);
    const chunks = await bundler(join(project, 'main.js'));
    const first = new Set(chunks.filter(({ isEntry }) => isEntry));
    for (const { imports } of first) {
      for (const chunk of chunks) if (imports.includes(chunk.name)) first.add(chunk);
    }
    return sum([...first].map((chunk) => gzipped(chunk.code)));
  } finally {
    rmSync(project, { recursive: true });
  }
}

/** A built file and all that it imports at once. @param {URL} file @returns {number} */
function weighFile(file) {
  const code = readFileSync(file, 'utf8');
  const imports = Array.from(code.matchAll(/(?:from|import)"(\.\/[^"]+)"/g));
  return gzipped(code) + sum(imports.map(([, path]) => weighFile(new URL(path, file))));
}

/** Each way to load the tag, with its bytes and the ceiling that CI holds it to. */
export async function weigh() {
  /** @param {string} path @param {number} ceiling */
  const file = (path, ceiling) => ({
    name: `\`${path}\``,
    bytes: weighFile(new URL(path, ROOT)),
    ceiling,
  });
  /** @param {string} name @param {string} code @param {number} ceiling */
  const bundled = (name, code, ceiling) =>
    Object.entries(BUNDLERS).map(async ([by, bundler]) => ({
      name: `${name}, by ${by}`,
      bytes: await firstLoadOf(code, bundler),
      ceiling,
    }));
  return Promise.all([
    file('dist/tetris-board.core.min.js', 48_400),
    ...bundled('`tetris-board/core`', CORE, 50_000),
    ...bundled("First load of `import 'tetris-board'`", WHOLE, 84_600),
    file('dist/browser/tetris-board.js', 81_800),
    file('dist/tetris-board.min.js', 158_600),
  ]);
}

/** What each module adds to the core's first load, by Vite. */
export async function weighModules() {
  const core = await firstLoadOf(CORE, BUNDLERS.Vite);
  const sizes = [];
  for (const name of Object.keys(await import(new URL('dist/modules/index.js', ROOT).href))) {
    const code = `import { ${name} } from 'tetris-board/modules';
      ${CORE.replace('TetrisBoard)', `TetrisBoard.use(${name}))`)}`;
    sizes.push({ name, bytes: (await firstLoadOf(code, BUNDLERS.Vite)) - core });
  }
  return sizes;
}
