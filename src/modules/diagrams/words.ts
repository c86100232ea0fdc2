import type { Dictionary } from '../../view/words.js';

// Model-translated.
export const PAGE_WORDS: Dictionary<'page' | 'previous-page' | 'next-page'> = {
  en: { page: '{page} / {pages}', 'previous-page': 'Previous page', 'next-page': 'Next page' },
  ja: { page: '{page} / {pages}', 'previous-page': '前のページ', 'next-page': '次のページ' },
  'zh-Hans': { page: '{page} / {pages}', 'previous-page': '上一页', 'next-page': '下一页' },
  'zh-Hant': { page: '{page} / {pages}', 'previous-page': '上一頁', 'next-page': '下一頁' },
};
