import { kB, weigh } from '../scripts/weigh.js';

export async function benchSizes() {
  const sizes = await weigh();
  return sizes.map(({ name, bytes, ceiling }) => ({
    measure: `${name}, gzipped`,
    result: kB(bytes),
    target: `at most ${kB(ceiling)}`,
    met: bytes <= ceiling,
  }));
}
