import type { Dictionary } from '../../view/words.js';

// Model-translated.
export const OWN_SHAPE_WORDS: Dictionary<'say-shape'> = {
  en: { 'say-shape': 'The piece fills these columns, row by row from its top: {columns}' },
  ja: { 'say-shape': 'ピースが占める列は上の段から順に：{columns}' },
  'zh-Hans': { 'say-shape': '方块自上而下各行所占的列：{columns}' },
  'zh-Hant': { 'say-shape': '方塊自上而下各行所佔的欄：{columns}' },
};
