// Weighs the built package, in bytes gzipped at level 9.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build, minifySync } from 'vite';

export const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

const built = (name) => fileURLToPath(import.meta.resolve(name));
const gzipped = (code) => gzipSync(code, { level: 9 }).length;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Each folder's share of `bytes`. Gzip works across folders, so this is an estimate. */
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

/**
 * What an application made with Vite's defaults fetches for `import 'tetris-board'`: `bytes`
 * before any lazy part, those bytes by folder in `parts`, and the bytes of each `lazy` part.
 */
export async function weighFirstLoad() {
  const { output } = await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, rolldownOptions: { input: built('tetris-board') } },
  });
  const first = new Set(output.filter((chunk) => chunk.isEntry));
  for (const { imports } of first) {
    for (const chunk of output) if (imports.includes(chunk.fileName)) first.add(chunk);
  }
  const bytes = sum([...first].map(({ code }) => gzipped(code)));
  const lazy = output.filter((chunk) => !first.has(chunk));
  return {
    bytes,
    parts: Object.fromEntries(shares([...first], bytes)),
    lazy: Object.fromEntries(lazy.map(({ name, code }) => [name, gzipped(code)])),
  };
}

export function weighScript() {
  return gzipped(readFileSync(built('tetris-board/dist/tetris-board.min.js')));
}
