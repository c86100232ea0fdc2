import { attempt } from '../values/attempt.js';
import { ENGLISH, type Translation } from './english.js';

/** A page's own words, by the keys of any table. */
export type Overrides = Record<string, string | undefined>;

/** The languages that the words come in, besides English. */
export type Language = 'ja' | 'zh-Hans' | 'zh-Hant';

/** A page that brings this many words has translated the board into its own language. */
const FEWEST_TRANSLATED = 37;

/** A message, with its placeholders filled and its numbers in the reader's format. */
export interface Words {
  (key: keyof Translation, values?: Record<string, string | number>): string;
  /** The page's language, which sets the format of numbers. */
  readonly locale: string;
  /** The language of the words themselves. */
  readonly lang: string;
  number(value: number): string;
  /** Text with its digits in the script of the reader's numbers. */
  digits(text: string): string;
  /** The same for a module's own words, which the page's `messages` override too. */
  from<Key extends string>(
    dictionary: Dictionary<Key>,
  ): (key: Key, values?: Record<string, string | number>) => string;
}

/** A module's words, in each language. */
export type Dictionary<Key extends string> = Record<'en' | Language, Record<Key, string>>;

/** @param language That of `own`, if it is a whole translation and not the page's. */
export function createWords(locale: string, own: Overrides = {}, language?: Language): Words {
  const isTranslated = Object.keys(own).length >= FEWEST_TRANSLATED;
  const lang = language ?? ((isTranslated && locale) || 'en');
  let format: Intl.NumberFormat | undefined;
  // Starting `Intl` takes as long as drawing a dozen diagrams, and in mid game it drops frames.
  const isEnglish = /^(en(-(US|GB|CA|AU))?)?$/i.test(locale);
  const number = (value: number): string =>
    isEnglish && /^\d+$/.test(String(value))
      ? String(value).replace(/\B(?=(\d{3})+$)/g, ',')
      : (format ??= numberFormat(locale)).format(value);
  const digits = (text: string): string => text.replace(/\d/g, (digit) => number(+digit));
  const fill = (text: string, values: Record<string, string | number> = {}): string =>
    text.replace(/\{([a-z]+)\}/g, (placeholder, name: string) => {
      const value = Object.hasOwn(values, name) ? values[name] : placeholder;
      return typeof value === 'number' ? number(value) : value;
    });
  const from: Words['from'] = (dictionary) => (key, values) =>
    fill(own[key] ?? dictionary[language ?? 'en'][key], values);
  return Object.assign(
    (key: keyof Translation, values?: Record<string, string | number>) =>
      fill(own[key] ?? ENGLISH[key], values),
    { locale, lang, number, digits, from },
  );
}

/** The tag may be missing or malformed. */
function numberFormat(locale: string): Intl.NumberFormat {
  return attempt(() => new Intl.NumberFormat(locale)) ?? new Intl.NumberFormat('en');
}
