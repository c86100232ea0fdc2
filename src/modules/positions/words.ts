import { OWN_ENGLISH, type Say } from '../../diagram/summary.js';
import type { Dictionary, Words } from '../../view/words.js';

const en = {
  'say-missing': 'Still to fill',
  'say-astray': 'Off the target',
  ...OWN_ENGLISH,
};

// Model-translated.
export const DIAGRAM_WORDS: Dictionary<keyof typeof en> = {
  en,
  ja: {
    'say-missing': '未完成のマス',
    'say-astray': '目標と違うマス',
    diagram: '{columns}列{rows}段の盤面',
    'say-gaps': '下の段から順に、空いている列：{gaps}',
    'say-outline': '{type}の枠',
    'say-label': '番号{label}',
    'say-highlight': '強調',
    'say-cross': 'バツ印',
    'say-cells': '{count}マス',
  },
  'zh-Hans': {
    'say-missing': '尚待填入',
    'say-astray': '与目标不符',
    diagram: '{columns} 列 {rows} 行的场地',
    'say-gaps': '自底行起各行的空列：{gaps}',
    'say-outline': '{type} 轮廓',
    'say-label': '标号 {label}',
    'say-highlight': '高亮',
    'say-cross': '叉号',
    'say-cells': '{count} 格',
  },
  'zh-Hant': {
    'say-missing': '尚待填入',
    'say-astray': '與目標不符',
    diagram: '{columns} 欄 {rows} 行的場地',
    'say-gaps': '自底行起各行的空欄：{gaps}',
    'say-outline': '{type} 輪廓',
    'say-label': '標號 {label}',
    'say-highlight': '醒目標示',
    'say-cross': '叉號',
    'say-cells': '{count} 格',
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
