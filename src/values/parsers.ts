// Parsers for single values. Each takes an attribute's text or a JavaScript value alike.
import { ConfigError } from './config-error.js';

export interface NumberRange {
  readonly least: number;
  readonly most: number;
  readonly whole?: boolean;
  /** Whether `least` itself is too small. */
  readonly aboveLeast?: boolean;
}

/** What a parser takes, as data. Its error, the reference and the demos' controls follow from it. */
export interface Allowed {
  readonly numbers?: NumberRange;
  readonly words?: readonly string[];
  /** It can be turned on and off. */
  readonly switch?: boolean;
  /** It takes several such values, with commas or spaces between them. */
  readonly list?: boolean;
}

export interface Parser<Value> {
  /** Gives the clean value, or throws a `ConfigError` that says what is allowed. */
  (value: unknown, name: string): Value;
  /** Absent where the value is text with a form of its own. */
  readonly allowed?: Allowed | undefined;
}

export function allowing<Value>(allowed: Allowed, parse: Parser<Value>): Parser<Value> {
  return Object.assign((value: unknown, name: string) => parse(value, name), { allowed });
}

/** Such as "a whole number from 0 to 255, or auto or off". */
export function describeAllowed({ numbers, words = [] }: Allowed): string {
  if (!numbers) return `one of ${words.join(', ')}`;
  const { least, most, whole, aboveLeast } = numbers;
  const span = aboveLeast ? `above ${least} and up to ${most}` : `from ${least} to ${most}`;
  return `a ${whole ? 'whole ' : ''}number ${span}${words.length ? `, or ${words.join(' or ')}` : ''}`;
}

function isInRange(number: number, { least, most, whole, aboveLeast }: NumberRange): boolean {
  const isLargeEnough = aboveLeast ? number > least : number >= least;
  return isLargeEnough && number <= most && (!whole || Number.isInteger(number));
}

function parserFor<Value>(allowed: Allowed): Parser<Value> {
  const { numbers, words } = allowed;
  return allowing(allowed, (value, name) => {
    const number = typeof value === 'string' && value.trim() ? Number(value) : value;
    // Adding 0 turns -0 into 0.
    if (numbers && typeof number === 'number' && isInRange(number, numbers)) {
      return (number + 0) as Value;
    }
    const word = words?.find((word) => isWord(value, word));
    if (word) return word as Value;
    throw new ConfigError(name, value, `use ${describeAllowed(allowed)}`);
  });
}

export function wholeNumber(least: number, most: number): Parser<number> {
  return parserFor({ numbers: { least, most, whole: true } });
}

export function numberFrom(least: number, most: number): Parser<number> {
  return parserFor({ numbers: { least, most } });
}

export function positiveNumber(most: number): Parser<number> {
  return parserFor({ numbers: { least: 0, most, aboveLeast: true } });
}

export function keyword<const Word extends string>(words: readonly Word[]): Parser<Word> {
  return parserFor({ words });
}

export function numberOrWord<const Word extends string>(
  { allowed }: Parser<number>,
  words: readonly Word[],
): Parser<Word | number> {
  return parserFor({ ...allowed, words });
}

/** An array, or text with commas or spaces between the items. */
export function listOf<Item>(parseItem: Parser<Item>, mostItems = 1000): Parser<Item[]> {
  return allowing({ ...parseItem.allowed, list: true }, (value, name) => {
    const items: unknown[] = Array.isArray(value)
      ? value
      : (text(100_000)(value, name).match(/[^\s,]+/g) ?? []);
    if (items.length > mostItems)
      throw new ConfigError(name, value, `use at most ${mostItems} items`);
    return Array.from(items, (item, index) => {
      try {
        return parseItem(item, name);
      } catch (error) {
        // A word names itself, but one number looks like another.
        if (items.length === 1 || !parseItem.allowed?.numbers) throw error;
        throw new ConfigError(
          name,
          item,
          `for entry ${index + 1}, ${(error as ConfigError).reason}`,
        );
      }
    });
  });
}

/** Whether the value is this word, in any letter case and with any spaces around it. */
export function isWord(value: unknown, word: string): boolean {
  return typeof value === 'string' && value.trim().toLowerCase() === word.toLowerCase();
}

/** Any text but `off` and `false` turns a switch on. */
export function readSwitch(value: unknown): boolean {
  return typeof value === 'string' ? !isWord(value, 'off') && !isWord(value, 'false') : !!value;
}

export function text(longest = Infinity): Parser<string> {
  return (value, name) => {
    if (typeof value !== 'string' && typeof value !== 'number') {
      throw new ConfigError(name, value, 'use text');
    }
    if (String(value).length <= longest) return String(value);
    throw new ConfigError(name, value, `use at most ${longest} characters`);
  };
}
