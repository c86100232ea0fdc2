// A written queue: letters such as `TILJ`, solution-finder's patterns such as `T,*p4`, and `...`.
import { ConfigError } from '../values/config-error.js';
import { text } from '../values/parsers.js';
import { draw, hash } from '../values/random.js';
import { asTyped } from './text.js';

const LONGEST_QUEUE = 10_000;

/** A choice of types with how many to take, or else any one character. */
const STEP = /(?:\*|\[(\^?)([A-Z]+)\])(?:P(\d+)|(!))?|[^]/gu;

/** The queue in capitals, without spaces or commas. */
export function cleanQueue(value: unknown, name: string): string {
  return asTyped(text(100_000)(value, name))
    .toUpperCase()
    .replace(/[\s,、]/g, '');
}

/** A queue's own pieces, and whether the rule set deals more after them. */
export function splitQueue(queue: string | null): [written: string, isEndless: boolean] {
  const written = queue?.replace(/\.\.\.$/, '') ?? '';
  return [written, written !== queue];
}

export function hasPattern(queue: string): boolean {
  return /[*[]/.test(queue);
}

/**
 * Gives a queue's letters, with each pattern drawn by the seed. It is empty where no piece is written.
 *
 * @param letters The types that there are.
 * @param lacks Says why a letter is none of them, if it has a better reason than the usual one.
 */
export function drawQueue(
  value: unknown,
  letters: string,
  seed: string,
  lacks: (letter: string) => string | undefined = () => undefined,
): string {
  const queue = cleanQueue(value, 'queue');
  const [written] = splitQueue(queue);
  const key = hash(`queue ${seed}`);
  let drawn = '';
  const fail = (cause: string): never => {
    throw new ConfigError('queue', value, cause);
  };
  const check = (letter: string): void => {
    if (letters.includes(letter)) return;
    const allowed = `the letters ${letters} or patterns such as *p7 and [SZ], and "..." only at the end`;
    fail(lacks(letter) ?? `piece ${drawn.length + 1} is "${letter}"; use ${allowed}`);
  };

  for (const [step, isNegated, named = '', count = '1', takesAll] of written.matchAll(STEP)) {
    if (step.length > 2 || step[0] === '*') {
      Array.from(named).forEach(check);
      const choice = Array.from(letters).filter(
        (letter) => !named || named.includes(letter) !== !!isNegated,
      );
      const wanted = takesAll ? choice.length : Number(count);
      if (wanted < 1 || wanted > choice.length) {
        const pattern = step.slice(0, 30).replace(/P(?=\d)/, 'p');
        fail(`"${pattern}" takes ${wanted} of ${choice.length} types`);
      }
      for (let i = 0; i < wanted; i++) {
        drawn += choice.splice(draw(key, drawn.length, choice.length), 1)[0];
      }
    } else {
      check(step);
      drawn += step;
    }
    if (drawn.length > LONGEST_QUEUE) fail(`use at most ${LONGEST_QUEUE} pieces`);
  }
  return drawn && drawn + queue.slice(written.length);
}
