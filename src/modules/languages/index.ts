import type { Board } from '../../core/board.js';
import type { Feature } from '../../core/feature.js';
import type { Module } from '../../core/module.js';
import { settingError } from '../../core/settings.js';
import { newsDetector } from '../../values/change-detector.js';
import type { Translation } from '../../view/english.js';
import { createWords, type Language } from '../../view/words.js';

const TRANSLATIONS: Record<Language, () => Promise<{ default: Translation }>> = {
  'zh-Hans': () => import('./zh-hans.js'),
  'zh-Hant': () => import('./zh-hant.js'),
  ja: () => import('./ja.js'),
};

/** The translation that serves a language tag, if any does. */
function languageFor(tag: string): Language | undefined {
  if (/^ja\b/i.test(tag)) return 'ja';
  if (!/^(zh|cmn|yue)\b/i.test(tag)) return undefined;
  // A script that is named beats the one that is usual in a region or for Cantonese.
  const isUsuallyTraditional = /\b(tw|hk|mo|yue)\b/i.test(tag) && !/-(hans|cn)\b/i.test(tag);
  return isUsuallyTraditional || /-hant\b/i.test(tag) ? 'zh-Hant' : 'zh-Hans';
}

/** Replaces the English words that the core has just chosen, once a translation has loaded. */
function translator(board: Board): Feature {
  const isNews = newsDetector();

  function translate(): void {
    const { locale } = board.words;
    const language = languageFor(locale);
    const report = (error: unknown): void => {
      if (isNews(locale)) board.report(settingError('lang', locale, error));
    };
    const words = language && board.loader.tryGet(TRANSLATIONS[language], report)?.default;
    if (words)
      board.words = createWords(locale, { ...words, ...board.settings.messages }, language);
  }

  return { on: { settings: translate } };
}

/** Japanese and Chinese, by the nearest `lang`. */
export const languages: Module = { order: 10, features: [{ attach: translator }] };
