// Seeds and saves depend on every constant here, so none may ever change.

/** 64 bits that stand for a text, as two unsigned words. */
export type Hash = readonly [number, number];

/** A bijection of 32-bit words in which each bit in affects every bit out. */
function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return (word ^ (word >>> 16)) >>> 0;
}

export function hash(text: string): Hash {
  let high = 0x9e3779b9;
  let low = text.length;
  for (let i = 0; i < text.length; i++) {
    high = scramble(high ^ text.charCodeAt(i));
    low = scramble(low + high);
  }
  return [high, low];
}

/**
 * The draw at `index` of a stream, from 0 to below `count`. A stream is a function of its key and
 * has no state, so a game only needs to remember how many draws it has made.
 */
export function draw(key: Hash, index: number, count: number): number {
  // With both sides plainly unsigned, V8 divides whole numbers and not floats.
  return (scramble(scramble(key[0] + index) ^ key[1]) % (count >>> 0)) >>> 0;
}

export function randomSeed(): string {
  return Math.random().toString(36).slice(2, 12);
}
