// Prints the package's sizes, and fails if any is over its ceiling. With `--modules` it also shows
// what each module adds to the core.
import { kB, weigh, weighModules } from './weigh.js';

/** @param {number} bytes @param {string} text */
const print = (bytes, text) => console.log(`${kB(bytes).padStart(8)}  ${text}`);

for (const { name, bytes, ceiling } of await weigh()) {
  const isOver = bytes > ceiling;
  print(bytes, isOver ? `${name}: ${bytes - ceiling} bytes OVER ${kB(ceiling)}` : name);
  if (isOver) process.exitCode = 1;
}
if (process.argv.includes('--modules')) {
  console.log('Added to the first load of the core by each module alone:');
  for (const { name, bytes } of await weighModules()) print(bytes, name);
}
