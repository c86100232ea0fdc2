// Prints the package's three sizes, and fails if any has grown past its ceiling. With `--parts` it
// also shows where the bytes are.
import { kB, weigh } from './weigh.js';

/** @param {string} heading @param {Record<string, number>} parts */
function list(heading, parts) {
  console.log(heading);
  for (const [name, bytes] of Object.entries(parts).sort(([, a], [, b]) => b - a)) {
    console.log(`  ${kB(bytes).padStart(7)}  ${name}`);
  }
}

const { sizes, parts, lazy } = await weigh();
for (const { name, bytes, target, ceiling } of sizes) {
  const verdict = bytes > ceiling ? `${bytes - ceiling} bytes OVER` : 'within';
  console.log(`${name}: ${kB(bytes)}, ${verdict} its ceiling of ${kB(ceiling)}.`);
  if (bytes > target) console.log(`  It misses its target of ${kB(target)}.`);
  if (bytes > ceiling) process.exitCode = 1;
}
if (process.argv.includes('--parts')) {
  list('The first load, roughly by folder:', parts);
  list('Loaded on first use:', lazy);
}
