// A written queue: letters such as `TILJ`, solution-finder's patterns such as `T,*p4`, and `...`.
import { ConfigError } from '../values/config-error.js';
import { asMeant, LONGEST_TEXT, text } from '../values/parsers.js';
import { draw, hash } from '../values/random.js';

const LONGEST_QUEUE = 10_000;

/** A choice of types with how many to take, or else any one character. */
const STEP = /(?:\*|\[(\^?)([A-Z]+)\])(?:P(\d+)|(!))?|[^]/gu;

/** What a command line puts around a pattern: solution-finder's option, and quotes. */
const AROUND_PATTERN = /^(-P|--PATTERNS)?["'`‘-„]?|["'`‘-„]$/g;

/** The queue in capitals, without spaces, commas or comments, and with `;` between alternatives. */
export function cleanQueue(value: unknown, name: string): string {
  const given = Array.isArray(value) ? value.slice(0, LONGEST_TEXT + 1).join('') : value;
  const typed = asMeant(text(LONGEST_TEXT)(given, name)).toUpperCase().replaceAll('、', ',');
  if (/^#Q=/m.test(typed)) {
    throw new ConfigError(
      name,
      value,
      "this is a fumen's quiz; write its pieces in queue and held",
    );
  }
  const lines = typed
    .split(/[\r\n]/)
    .map((line) => line.replace(/#.*/, '').replace(/\s/g, '').replace(AROUND_PATTERN, ''))
    .filter(Boolean)
    .join('\n');
  if (typed && !lines) throw new ConfigError(name, value, 'all of it is a comment, after "#"');

  // In solution-finder each line is an alternative. Bare letters are one queue that was wrapped.
  const joined = lines.replace(/,\n|\n(?=[,.])/g, ',');
  const areAlternatives = /[*[]|[A-Z],[A-Z]/.test(lines);
  return (areAlternatives ? joined.replaceAll('\n', ';') : joined)
    .replace(/[\n,]/g, '')
    .replace(/;+/g, ';')
    .replace(/^;|;$/g, '');
}

/** A queue's own pieces, and whether the rule set deals more after them. */
export function splitQueue(queue: string | null): [written: string, isEndless: boolean] {
  const written = queue?.replace(/\.\.\.$/, '') ?? '';
  return [written, written !== queue];
}

/** Whether the seed decides some of a clean queue's pieces. */
export function hasPattern(queue: string): boolean {
  return /[*[;]/.test(queue);
}

/** Some pieces in a row, each of a different type from a choice. A bare letter is a choice of one. */
export interface PatternStep {
  readonly choice: string;
  readonly count: number;
}

export interface Pattern {
  /** They all have `length` pieces. */
  readonly alternatives: readonly (readonly PatternStep[])[];
  readonly length: number;
  /** `...` if the rule set deals more afterwards, and otherwise empty. */
  readonly ending: string;
}

/**
 * Reads a queue, and throws `ConfigError` if it is bad.
 *
 * @param letters The types that there are.
 * @param lacks Says why a letter is none of them, if it has a better reason than the usual one.
 */
export function parsePattern(
  value: unknown,
  letters: string,
  lacks: (letter: string) => string | undefined = () => undefined,
): Pattern {
  const queue = cleanQueue(value, 'queue');
  const [written] = splitQueue(queue);
  const lengths = new Set<number>();
  const fail = (cause: string): never => {
    throw new ConfigError('queue', value, cause);
  };

  function parseLine(line: string): PatternStep[] {
    let length = 0;
    const check = (letter: string): void => {
      if (letters.includes(letter)) return;
      const allowed = `the letters ${letters} or patterns such as *p7 and [SZ], and "..." only at the end`;
      fail(lacks(letter) ?? `piece ${length + 1} is "${letter}"; use ${allowed}`);
    };
    const steps: PatternStep[] = [];
    for (const [step, isNegated, named = '', wanted = '1', takesAll] of line.matchAll(STEP)) {
      let choice = step;
      if (step.length > 2 || step[0] === '*') {
        Array.from(named).forEach(check);
        choice = Array.from(letters)
          .filter((letter) => !named || named.includes(letter) !== !!isNegated)
          .join('');
      } else check(step);
      const count = takesAll ? choice.length : Number(wanted);
      if (count < 1 || count > choice.length) {
        const pattern = step.slice(0, 30).replace(/P(?=\d)/, 'p');
        fail(`"${pattern}" takes ${count} of ${choice.length} types`);
      }
      steps.push({ choice, count });
      if ((length += count) > LONGEST_QUEUE) fail(`use at most ${LONGEST_QUEUE} pieces`);
    }
    lengths.add(length);
    return steps;
  }

  const alternatives = written.split(';').map(parseLine);
  const [length] = lengths;
  // "T; I; O" is more likely a list of pieces than a choice of one, which is written [TIO].
  if (lengths.size > 1 || (alternatives.length > 1 && length === 1)) {
    fail(
      'lines and ";" part alternatives, which need the same number of pieces, and more than one; ' +
        'for one queue, end each line with a comma',
    );
  }
  return { alternatives, length, ending: queue.slice(written.length) };
}

/**
 * Gives a queue's letters, with one alternative and its patterns drawn by the seed. It is empty
 * where no piece is written.
 */
export function drawQueue(
  value: unknown,
  letters: string,
  seed: string,
  lacks?: (letter: string) => string | undefined,
): string {
  const { alternatives, ending } = parsePattern(value, letters, lacks);
  const key = hash(`queue ${seed}`);
  const steps = alternatives[draw(hash(`line ${seed}`), 0, alternatives.length)];
  let drawn = '';
  for (const { choice, count } of steps) {
    const left = Array.from(choice);
    for (let i = 0; i < count; i++)
      drawn += left.splice(draw(key, drawn.length, left.length), 1)[0];
  }
  return drawn && drawn + ending;
}
