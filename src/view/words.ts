import { ENGLISH, type Overrides, type Translation } from './messages/en.js';

/** A message, with its placeholders filled and its numbers in the reader's format. */
export interface Words {
  (key: keyof Translation, values?: Record<string, string | number>): string;
  /** The language of the words themselves. */
  readonly lang: string;
  number(value: number): string;
  /** Text with its digits in the script of the reader's numbers. */
  digits(text: string): string;
  /** The same for a feature's own words, which the page's `messages` override too. */
  from<Key extends string>(
    dictionary: Dictionary<Key>,
  ): (key: Key, values?: Record<string, string | number>) => string;
}

/** The words of a feature that loads on first use, in each language. */
export type Dictionary<Key extends string> = Record<
  'en' | keyof typeof TRANSLATIONS,
  Record<Key, string>
>;

/** The languages other than English, each loaded on first use. */
export const TRANSLATIONS = {
  'zh-Hans': () => import('./messages/zh-hans.js'),
  'zh-Hant': () => import('./messages/zh-hant.js'),
  ja: () => import('./messages/ja.js'),
} satisfies Record<string, () => Promise<{ default: Translation }>>;

/** The translation that serves a language tag, if any does. */
export function translationFor(tag: string): keyof typeof TRANSLATIONS | undefined {
  if (/^ja\b/i.test(tag)) return 'ja';
  if (!/^(zh|cmn|yue)\b/i.test(tag)) return undefined;
  // A script that is named beats the one that is usual in a region or for Cantonese.
  const isUsuallyTraditional = /\b(tw|hk|mo|yue)\b/i.test(tag) && !/-(hans|cn)\b/i.test(tag);
  return isUsuallyTraditional || /-hant\b/i.test(tag) ? 'zh-Hant' : 'zh-Hans';
}

/** `locale` is the page's tag, which sets the format of numbers whatever language the words are. */
export function createWords(lang: string, locale: string, own: Overrides): Words {
  let format: Intl.NumberFormat | undefined;
  // Starting `Intl` takes as long as drawing a dozen diagrams, whose numbers are all small.
  const isEnglish = /^(en(-\w\w)?)?$/i.test(locale);
  const number = (value: number): string =>
    isEnglish && /^\d{1,3}$/.test(String(value))
      ? String(value)
      : (format ??= numberFormat(locale)).format(value);
  const digits = (text: string): string => text.replace(/\d/g, (digit) => number(+digit));
  const fill = (text: string, values: Record<string, string | number> = {}): string =>
    text.replace(/\{([a-z]+)\}/g, (placeholder, name: string) => {
      const value = Object.hasOwn(values, name) ? values[name] : placeholder;
      return typeof value === 'number' ? number(value) : value;
    });
  const from: Words['from'] = (dictionary) => (key, values) =>
    fill(own[key] ?? dictionary[translationFor(lang) ?? 'en'][key], values);
  return Object.assign(
    (key: keyof Translation, values?: Record<string, string | number>) =>
      fill(own[key] ?? ENGLISH[key], values),
    { lang, number, digits, from },
  );
}

function numberFormat(locale: string): Intl.NumberFormat {
  try {
    return new Intl.NumberFormat(locale);
  } catch {
    return new Intl.NumberFormat('en'); // The tag is missing or malformed.
  }
}
