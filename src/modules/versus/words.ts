import type { Dictionary } from '../../view/words.js';

const en = {
  /** In place of the name of a player who gave none. */
  'unnamed-player': 'Opponent',
  /** The same, where there are several. */
  'numbered-player': 'Player {number}',
  'player-won': '{player} wins',
  'player-lost': '{player} loses',
  'player-out': '{player} is out',
  place: 'Place {place} of {count}',
  draw: 'Draw',
  disconnected: 'Disconnected',
  /** Who gets the next attack. */
  'attack-target': 'Target: {player}',
  /** `{count}` is the rows that are coming. */
  'attack-from': '{count} from {player}',
};

// Model-translated.
export const MATCH_WORDS: Dictionary<keyof typeof en> = {
  en,
  ja: {
    'unnamed-player': '相手',
    'numbered-player': 'プレイヤー{number}',
    'player-won': '{player}の勝ち',
    'player-lost': '{player}の負け',
    'player-out': '{player}が脱落',
    place: '{count}人中{place}位',
    draw: '引き分け',
    disconnected: '切断されました',
    'attack-target': '攻撃先：{player}',
    'attack-from': '{player}から{count}段',
  },
  'zh-Hans': {
    'unnamed-player': '对手',
    'numbered-player': '玩家{number}',
    'player-won': '{player}获胜',
    'player-lost': '{player}落败',
    'player-out': '{player}出局',
    place: '{count}人中第{place}名',
    draw: '平局',
    disconnected: '已断开',
    'attack-target': '目标：{player}',
    'attack-from': '{player}送来{count}行',
  },
  'zh-Hant': {
    'unnamed-player': '對手',
    'numbered-player': '玩家{number}',
    'player-won': '{player}獲勝',
    'player-lost': '{player}落敗',
    'player-out': '{player}出局',
    place: '{count}人中第{place}名',
    draw: '平手',
    disconnected: '已斷線',
    'attack-target': '目標：{player}',
    'attack-from': '{player}送來{count}行',
  },
};
