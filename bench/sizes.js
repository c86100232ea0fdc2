import { weighFirstLoad, weighScript } from '../scripts/weigh.js';

function sizeRow(measure, bytes, most) {
  const result = `${(bytes / 1000).toFixed(1)} kB`;
  return { measure, result, target: `at most ${most} kB`, met: bytes <= most * 1000 };
}

export async function benchSizes() {
  const { bytes } = await weighFirstLoad();
  return [
    sizeRow("First load of `import 'tetris-board'`, with Lit, gzipped", bytes, 28),
    sizeRow('`dist/tetris-board.min.js`, gzipped', weighScript(), 45),
  ];
}
