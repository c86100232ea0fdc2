// Parsers for single values. Each takes an attribute's text or a JavaScript value alike.
import { ConfigError } from './config-error.js';

/** Gives the clean value, or throws a `ConfigError` that says what is allowed. */
export type Parser<T> = (value: unknown, name: string) => T;

function numberWhere(isAllowed: (n: number) => boolean, allowed: string): Parser<number> {
  return (value, name) => {
    const number = typeof value === 'string' && value.trim() ? Number(value) : value;
    if (typeof number === 'number' && isAllowed(number)) return number + 0; // Turns -0 into 0.
    throw new ConfigError(name, value, `use ${allowed}`);
  };
}

export function wholeNumber(least: number, most: number): Parser<number> {
  return numberWhere(
    (n) => Number.isInteger(n) && n >= least && n <= most,
    `a whole number from ${least} to ${most}`,
  );
}

export function numberFrom(least: number, most: number): Parser<number> {
  return numberWhere((n) => n >= least && n <= most, `a number from ${least} to ${most}`);
}

export function positiveNumber(most: number): Parser<number> {
  return numberWhere((n) => n > 0 && n <= most, `a number above 0 and up to ${most}`);
}

/** Whether the value is this word, in any letter case and with any spaces around it. */
export function isWord(value: unknown, word: string): boolean {
  return typeof value === 'string' && value.trim().toLowerCase() === word.toLowerCase();
}

export function keyword<const Word extends string>(words: readonly Word[]): Parser<Word> {
  return (value, name) => {
    const match = words.find((word) => isWord(value, word));
    if (match) return match;
    throw new ConfigError(name, value, `use one of ${words.join(', ')}`);
  };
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
