import type { Dictionary } from '../../view/words.js';

const en = {
  /** Rows of attack a minute. */
  attack: 'Attack/min',
  /** The share of lines that were cleared four at once. */
  quads: 'Quads',
  /** Key presses a piece. */
  keys: 'Keys/piece',
  /** Finesse faults. */
  faults: 'Faults',
};

// Model-translated.
export const STATS_WORDS: Dictionary<keyof typeof en> = {
  en,
  ja: { attack: '攻撃/分', quads: 'クアッド率', keys: 'キー/ピース', faults: '操作ミス' },
  'zh-Hans': { attack: '攻击/分', quads: '四消率', keys: '按键/块', faults: '多余操作' },
  'zh-Hant': { attack: '攻擊/分', quads: '四消率', keys: '按鍵/塊', faults: '多餘操作' },
};
