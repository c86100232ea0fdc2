import type { Feature, LazyFeature, Module } from '../../core/api.js';
import { langOf } from '../../input/page.js';
import type { Translation } from '../../view/english.js';
import type { Language } from '../../view/words.js';

/** The translation that serves a language tag, if any does. */
function languageFor(tag: string): Language | undefined {
  if (/^ja\b/i.test(tag)) return 'ja';
  if (!/^(zh|cmn|yue)\b/i.test(tag)) return undefined;
  // A script that is named beats the one that is usual in a region or for Cantonese.
  const isUsuallyTraditional = /\b(tw|hk|mo|yue)\b/i.test(tag) && !/-(hans|cn)\b/i.test(tag);
  return isUsuallyTraditional || /-hant\b/i.test(tag) ? 'zh-Hant' : 'zh-Hans';
}

/** A feature that gives the core's words in one language. */
function translation(
  language: Language,
  load: () => Promise<{ default: Translation }>,
): LazyFeature {
  return {
    neededBy: ({ host }) => languageFor(langOf(host)) === language && 'lang',
    async load() {
      const { default: words } = await load();
      const feature: Feature = {
        translate: (locale) => (languageFor(locale) === language ? { language, words } : undefined),
      };
      return { default: () => feature };
    },
  };
}

/** Japanese and Chinese, by the nearest `lang`. */
export const languages: Module = {
  name: 'languages',
  features: [
    translation('ja', () => import('./ja.js')),
    translation('zh-Hans', () => import('./zh-hans.js')),
    translation('zh-Hant', () => import('./zh-hant.js')),
  ],
};
