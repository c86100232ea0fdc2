// Weighs the built package, in bytes gzipped at level 9.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build, minifySync } from 'vite';

/** @import { Rolldown } from 'vite' */

/** @param {number} bytes */
export const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

/** @param {string} path */
const built = (path) => new URL(`../dist/${path}`, import.meta.url);
/** @param {string | Buffer} code */
const gzipped = (code) => gzipSync(code, { level: 9 }).length;
/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * Each folder's share of `bytes`. Gzip works across folders, so this is an estimate.
 * @param {Rolldown.OutputChunk[]} chunks @param {number} bytes
 */
function shares(chunks, bytes) {
  const folders = new Map();
  for (const [id, { code }] of chunks.flatMap(({ modules }) => Object.entries(modules))) {
    const folder = /node_modules\/@?lit/.test(id)
      ? 'lit'
      : (/.*\/dist\/(\w+)\//.exec(id)?.[1] ?? 'other');
    folders.set(
      folder,
      (folders.get(folder) ?? '') + minifySync('part.js', code ?? '', { compress: false }).code,
    );
  }
  const scale = bytes / sum([...folders.values()].map(gzipped));
  return [...folders].map(([folder, code]) => [folder, Math.round(gzipped(code) * scale)]);
}

/** What an application made with Vite's defaults fetches at `first`, and what it leaves `lazy`. */
async function bundleApplication() {
  const { output } = /** @type {Rolldown.RolldownOutput} */ (
    await build({
      configFile: false,
      logLevel: 'warn',
      build: { write: false, rolldownOptions: { input: fileURLToPath(built('index.js')) } },
    })
  );
  const chunks = output.filter((file) => file.type === 'chunk');
  const first = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const { imports } of first) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) first.add(chunk);
  }
  return { first: [...first], lazy: chunks.filter((chunk) => !first.has(chunk)) };
}

/** A built file and all that it imports at once. @param {URL} file @returns {number} */
function weighFile(file) {
  const code = readFileSync(file, 'utf8');
  const imports = Array.from(code.matchAll(/(?:from|import)"(\.\/[^"]+)"/g));
  return gzipped(code) + sum(imports.map(([, path]) => weighFile(new URL(path, file))));
}

/** The three `sizes`, the first load's bytes by folder in `parts`, and those of each `lazy` part. */
export async function weigh() {
  const { first, lazy } = await bundleApplication();
  const firstLoad = sum(first.map(({ code }) => gzipped(code)));
  // Until a target is met, its ceiling stops the package from growing further.
  const sizes = [
    {
      name: "First load of `import 'tetris-board'`",
      bytes: firstLoad,
      target: 39_000,
      ceiling: 54_000,
    },
    {
      name: 'First load of `dist/browser/tetris-board.js`',
      bytes: weighFile(built('browser/tetris-board.js')),
      target: 40_000,
      ceiling: 53_000,
    },
    {
      name: '`dist/tetris-board.min.js`',
      bytes: weighFile(built('tetris-board.min.js')),
      target: 75_000,
      ceiling: 103_000,
    },
  ];
  return {
    sizes,
    parts: Object.fromEntries(shares(first, firstLoad)),
    lazy: Object.fromEntries(lazy.map(({ name, code }) => [name, gzipped(code)])),
  };
}
