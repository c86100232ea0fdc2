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

/**
 * Gives a queue's letters, with one alternative and its patterns drawn by the seed. It is empty
 * where no piece is written.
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
  const fail = (cause: string): never => {
    throw new ConfigError('queue', value, cause);
  };

  function drawLine(line: string): string {
    let drawn = '';
    const check = (letter: string): void => {
      if (letters.includes(letter)) return;
      const allowed = `the letters ${letters} or patterns such as *p7 and [SZ], and "..." only at the end`;
      fail(lacks(letter) ?? `piece ${drawn.length + 1} is "${letter}"; use ${allowed}`);
    };
    for (const [step, isNegated, named = '', count = '1', takesAll] of line.matchAll(STEP)) {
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
    return drawn;
  }

  const lines = written.split(';').map(drawLine);
  const isUneven = lines.some(({ length }) => length !== lines[0].length);
  // "T; I; O" is more likely a list of pieces than a choice of one, which is written [TIO].
  if (isUneven || (lines.length > 1 && lines[0].length === 1)) {
    fail(
      'lines and ";" part alternatives, which need the same number of pieces, and more than one; ' +
        'for one queue, end each line with a comma',
    );
  }
  const drawn = lines[draw(hash(`line ${seed}`), 0, lines.length)];
  return drawn && drawn + queue.slice(written.length);
}
