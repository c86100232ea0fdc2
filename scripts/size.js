// Prints the package's two sizes beside their targets, and fails if either passes its ceiling.
// With `--parts` it also shows where the bytes are.
import { FIRST_LOAD, kB, SCRIPT, weighFirstLoad, weighScript } from './weigh.js';

function check(label, bytes, { target, ceiling }) {
  console.log(`${label}: ${kB(bytes)} gzipped (${bytes} bytes)`);
  console.log(
    `  target  ${kB(target)}: ${bytes > target ? `MISSED by ${kB(bytes - target)}` : 'met'}`,
  );
  console.log(`  ceiling ${kB(ceiling)}: ${bytes > ceiling ? 'EXCEEDED' : 'kept'}`);
  if (bytes > ceiling) process.exitCode = 1;
}

function list(heading, parts) {
  console.log(heading);
  for (const [name, bytes] of Object.entries(parts).sort(([, a], [, b]) => b - a)) {
    console.log(`  ${kB(bytes).padStart(7)}  ${name}`);
  }
}

const { bytes, parts, lazy } = await weighFirstLoad();
check("First load of import 'tetris-board'", bytes, FIRST_LOAD);
check('dist/tetris-board.min.js', weighScript(), SCRIPT);
if (process.argv.includes('--parts')) {
  list('The first load, roughly by folder:', parts);
  list('Loaded on first use:', lazy);
}
