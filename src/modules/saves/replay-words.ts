import type { Dictionary } from '../../view/words.js';

const en = {
  replay: 'Replay',
  seek: 'Position',
  speed: 'Speed',
  'previous-piece': 'Previous piece',
  'next-piece': 'Next piece',
  'watch-again': 'Watch again',
  'replay-won': 'Won',
  'replay-lost': 'Lost',
};

// Model-translated.
export const REPLAY_WORDS: Dictionary<keyof typeof en> = {
  en,
  ja: {
    replay: 'リプレイ',
    seek: '再生位置',
    speed: '速度',
    'previous-piece': '前のピース',
    'next-piece': '次のピース',
    'watch-again': 'もう一度見る',
    'replay-won': '勝ち',
    'replay-lost': '負け',
  },
  'zh-Hans': {
    replay: '回放',
    seek: '进度',
    speed: '速度',
    'previous-piece': '上一个方块',
    'next-piece': '下一个方块',
    'watch-again': '再看一遍',
    'replay-won': '获胜',
    'replay-lost': '落败',
  },
  'zh-Hant': {
    replay: '重播',
    seek: '進度',
    speed: '速度',
    'previous-piece': '上一個方塊',
    'next-piece': '下一個方塊',
    'watch-again': '再看一次',
    'replay-won': '獲勝',
    'replay-lost': '落敗',
  },
};
