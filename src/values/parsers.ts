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

export const LONGEST_TEXT = 100_000;

export const COMMA_IN_NUMBER = 'write a number without a comma or space, as in 1200 or 0.5';

/** Text in quotes, which HTML leaves in a value when an editor has made them curly. */
export const QUOTED = /^(\s*)["'‘-„″«»]([^]*)["'‘-„″«»]\s*$/;

/** Undoes what editors and East Asian keyboards do to plain characters: `…` and full width. */
export function asTyped(text: string): string {
  // No value is this long, and refusing one must be quick.
  if (text.length > LONGEST_TEXT) return text;
  return text.replace(/[…！-～]/g, (character) => character.normalize('NFKC'));
}

/** The same, trimmed, and without quotes around it. */
export function asMeant(text: string): string {
  return asTyped(text).replace(QUOTED, '$2').trim();
}

export function allowing<Value>(allowed: Allowed, parse: Parser<Value>): Parser<Value> {
  return Object.assign((value: unknown, name: string) => parse(value, name), { allowed });
}

/** Such as "a whole number from 0 to 255, or auto or off". */
function describeAllowed({ numbers, words = [] }: Allowed): string {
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
    const typed = typeof value === 'string' ? asMeant(value) : '';
    // Much of the world writes a thousand as 1.000.
    const number = typed && !(numbers?.whole && /\.\d{3}$/.test(typed)) ? Number(typed) : value;
    // Adding 0 turns -0 into 0.
    if (numbers && typeof number === 'number' && isInRange(number, numbers)) {
      return (number + 0) as Value;
    }
    const word = words?.find((word) => isWord(value, word));
    if (word) return word as Value;
    const cause = numbers && /\d,\d/.test(typed) ? `${COMMA_IN_NUMBER}; ` : '';
    throw new ConfigError(name, value, `${cause}use ${describeAllowed(allowed)}`);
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
    const list = Array.isArray(value) ? '' : asMeant(text(LONGEST_TEXT)(value, name));
    if (maySplitNumber(list, parseItem.allowed?.numbers)) {
      throw new ConfigError(name, value, `${COMMA_IN_NUMBER}, and put ", " between numbers`);
    }
    const items: unknown[] = Array.isArray(value) ? value : (list.match(/[^\s,;、[\]]+/g) ?? []);
    if (items.length > mostItems)
      throw new ConfigError(name, value, `use at most ${mostItems} items`);
    return Array.from(items, (item, index) => {
      try {
        return parseItem(item, name);
      } catch (error) {
        // A bad word is easy to find in a list. A bad number needs its place named.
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

/** Whether what looks like two items of a list could as well be one number, such as 0,5 or 1,200. */
function maySplitNumber(list: string, numbers: NumberRange | undefined): boolean {
  if (!numbers) return false;
  if (!numbers.whole) return /(^|[^\d.,]|\D,)\d+,\d+(?![\d.]|,\d)/.test(list);
  // Where commas and spaces are mixed, one of them groups digits. Elsewhere "40,100,300" is a list,
  // and only a lone digit or a leading zero gives a thousand away.
  const thousands = /,\p{Zs}/u.test(list)
    ? /\d[,\p{Zs}]\d{3}\b/u
    : /(^|\d\d\D+)[1-9][,\p{Zs}]\d{3}\b|\d\D0\d\d\b/u;
  return thousands.test(list);
}

/** Whether the value is this word, in any letter case. */
export function isWord(value: unknown, word: string): boolean {
  return typeof value === 'string' && asMeant(value).toLowerCase() === word.toLowerCase();
}

/** Whether the value means on or off, or `undefined` if it is no word of a switch. */
export function switchState(value: unknown, name: string): boolean | undefined {
  if (typeof value === 'boolean') return value;
  const isAnyOf = (...words: string[]): boolean => words.some((word) => isWord(value, word));
  // XHTML and some frameworks turn a switch on by its own name, as in `hud="hud"`.
  if (isAnyOf('', 'on', 'true', 'yes', name)) return true;
  return isAnyOf('off', 'false', 'no', 'none') ? false : undefined;
}

export function readSwitch(value: unknown, name: string): boolean {
  const state = switchState(value, name);
  if (state !== undefined) return state;
  if (typeof value !== 'string') return !!value;
  if (/^[01]$/.test(asMeant(value))) return isWord(value, '1');
  throw new ConfigError(name, value, 'use on or off');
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
