import type { Dictionary } from '../../view/words.js';

// Model-translated.
export const SAVES_WORDS: Dictionary<'undo'> = {
  en: { undo: 'Undo' },
  ja: { undo: '一手戻す' },
  'zh-Hans': { undo: '撤销' },
  'zh-Hant': { undo: '復原' },
};
