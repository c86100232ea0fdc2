// Prints the package's three sizes, and fails if any passes its limit. With `--parts` it also shows
// where the bytes are.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { kB, weighFirstLoad, weighScript } from './weigh.js';

/** A built module and all that it imports at once. @param {URL} file @returns {number} */
function weighModule(file) {
  const code = readFileSync(file, 'utf8');
  return Array.from(code.matchAll(/(?:from|import)"(\.\/[^"]+)"/g))
    .map(([, path]) => weighModule(new URL(path, file)))
    .reduce((sum, bytes) => sum + bytes, gzipSync(code, { level: 9 }).length);
}

/** @param {string} label @param {number} bytes @param {number} limit */
function check(label, bytes, limit) {
  const verdict = bytes > limit ? `${bytes - limit} bytes OVER` : 'within';
  console.log(`${label}: ${kB(bytes)} gzipped (${bytes} bytes), ${verdict} ${kB(limit)}`);
  if (bytes > limit) process.exitCode = 1;
}

/** @param {string} heading @param {Record<string, number>} parts */
function list(heading, parts) {
  console.log(heading);
  for (const [name, bytes] of Object.entries(parts).sort(([, a], [, b]) => b - a)) {
    console.log(`  ${kB(bytes).padStart(7)}  ${name}`);
  }
}

const { bytes, parts, lazy } = await weighFirstLoad();
const browserModule = new URL('../dist/browser/tetris-board.js', import.meta.url);
check("First load of import 'tetris-board'", bytes, 39_000);
check('First load of dist/browser/tetris-board.js', weighModule(browserModule), 40_000);
check('dist/tetris-board.min.js', weighScript(), 75_000);
if (process.argv.includes('--parts')) {
  list('The first load, roughly by folder:', parts);
  list('Loaded on first use:', lazy);
}
