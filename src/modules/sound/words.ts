import type { Dictionary } from '../../view/words.js';

// Model-translated.
export const SOUND_WORDS: Dictionary<'mute' | 'unmute'> = {
  en: { mute: 'Mute', unmute: 'Unmute' },
  ja: { mute: 'ミュート', unmute: 'ミュート解除' },
  'zh-Hans': { mute: '静音', unmute: '取消静音' },
  'zh-Hant': { mute: '靜音', unmute: '取消靜音' },
};
