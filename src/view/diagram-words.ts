import { OWN_ENGLISH, type Say } from '../diagram/summary.js';
import type { Dictionary, Words } from './words.js';

const en = {
  ...OWN_ENGLISH,
  page: '{page} / {pages}',
  'previous-page': 'Previous page',
  'next-page': 'Next page',
};

export const DIAGRAM_WORDS: Dictionary<keyof typeof en> = {
  en,
  ja: {
    diagram: '{columns}列{rows}段の盤面',
    'say-gaps': '下の段から順に、空いている列：{gaps}',
    'say-outline': '{type}の枠',
    'say-label': '番号{label}',
    'say-highlight': '強調',
    'say-cross': 'バツ印',
    'say-cells': '{count}マス',
    page: '{page} / {pages}',
    'previous-page': '前のページ',
    'next-page': '次のページ',
  },
  'zh-Hans': {
    diagram: '{columns} 列 {rows} 行的场地',
    'say-gaps': '自底行起各行的空列：{gaps}',
    'say-outline': '{type} 轮廓',
    'say-label': '标号 {label}',
    'say-highlight': '高亮',
    'say-cross': '叉号',
    'say-cells': '{count} 格',
    page: '{page} / {pages}',
    'previous-page': '上一页',
    'next-page': '下一页',
  },
  'zh-Hant': {
    diagram: '{columns} 欄 {rows} 行的場地',
    'say-gaps': '自底行起各行的空欄：{gaps}',
    'say-outline': '{type} 輪廓',
    'say-label': '標號 {label}',
    'say-highlight': '醒目標示',
    'say-cross': '叉號',
    'say-cells': '{count} 格',
    page: '{page} / {pages}',
    'previous-page': '上一頁',
    'next-page': '下一頁',
  },
};

/** What a diagram's summary says: its own words, and those that games have too. */
export function sayWith(words: Words): Say {
  const own = words.from(DIAGRAM_WORDS);
  return (key, values) =>
    words.digits(
      key in OWN_ENGLISH
        ? own(key as keyof typeof OWN_ENGLISH, values)
        : words(key as Exclude<typeof key, keyof typeof OWN_ENGLISH>, values),
    );
}
