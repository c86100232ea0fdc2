import { FIRST_LOAD, kB, SCRIPT, weighFirstLoad, weighScript } from '../scripts/weigh.js';

function sizeRow(measure, bytes, { target }) {
  return {
    measure,
    result: kB(bytes),
    target: `at most ${target / 1000} kB`,
    met: bytes <= target,
  };
}

export async function benchSizes() {
  const { bytes } = await weighFirstLoad();
  return [
    sizeRow("First load of `import 'tetris-board'`, with Lit, gzipped", bytes, FIRST_LOAD),
    sizeRow('`dist/tetris-board.min.js`, gzipped', weighScript(), SCRIPT),
  ];
}
