import type { Dictionary } from '../../view/words.js';

// Model-translated.
export const SAVES_WORDS: Dictionary<'undo' | 'replay' | 'seek' | 'speed'> = {
  en: { undo: 'Undo', replay: 'Replay', seek: 'Position', speed: 'Speed' },
  ja: { undo: '一手戻す', replay: 'リプレイ', seek: '再生位置', speed: '速度' },
  'zh-Hans': { undo: '撤销', replay: '回放', seek: '进度', speed: '速度' },
  'zh-Hant': { undo: '復原', replay: '重播', seek: '進度', speed: '速度' },
};
