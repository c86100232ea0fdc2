import type { Dictionary } from '../../view/words.js';

// Model-translated.
export const TARGET_WORDS: Dictionary<'say-missing' | 'say-astray'> = {
  en: { 'say-missing': 'Still to fill', 'say-astray': 'Off the target' },
  ja: { 'say-missing': '未完成のマス', 'say-astray': '目標と違うマス' },
  'zh-Hans': { 'say-missing': '尚待填入', 'say-astray': '与目标不符' },
  'zh-Hant': { 'say-missing': '尚待填入', 'say-astray': '與目標不符' },
};
