import type { Board } from '../../core/board.js';
import type { Lazy } from '../../core/feature.js';
import { langOf } from '../../core/features/language.js';
import type { Module } from '../../core/module.js';
import type { Translation } from '../../view/english.js';
import { createWords, type Language } from '../../view/words.js';

/** The translation that serves a language tag, if any does. */
function languageFor(tag: string): Language | undefined {
  if (/^ja\b/i.test(tag)) return 'ja';
  if (!/^(zh|cmn|yue)\b/i.test(tag)) return undefined;
  // A script that is named beats the one that is usual in a region or for Cantonese.
  const isUsuallyTraditional = /\b(tw|hk|mo|yue)\b/i.test(tag) && !/-(hans|cn)\b/i.test(tag);
  return isUsuallyTraditional || /-hant\b/i.test(tag) ? 'zh-Hant' : 'zh-Hans';
}

/** A feature that replaces the English words, each time that the core has chosen those. */
function translation(language: Language, load: () => Promise<{ default: Translation }>): Lazy {
  function translate(board: Board, words: Translation): void {
    const { locale } = board.words;
    if (languageFor(locale) !== language) return;
    board.words = createWords(locale, { ...words, ...board.settings.messages }, language);
  }

  return {
    neededBy: ({ host }) => languageFor(langOf(host)) === language && 'lang',
    async load() {
      const { default: words } = await load();
      return { default: (board) => ({ on: { settings: () => translate(board, words) } }) };
    },
  };
}

/** Japanese and Chinese, by the nearest `lang`. */
export const languages: Module = {
  order: 10,
  features: [
    translation('ja', () => import('./ja.js')),
    translation('zh-Hans', () => import('./zh-hans.js')),
    translation('zh-Hant', () => import('./zh-hant.js')),
  ],
};
