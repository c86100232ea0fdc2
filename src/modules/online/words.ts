import type { Dictionary } from '../../view/words.js';

const en = {
  'waiting-for-anyone': 'Waiting for a player',
  'waiting-for': 'Waiting for {player}',
  /** In place of the name of a player who gave none. */
  'unnamed-player': 'Opponent',
  'player-ready': '{player} is ready',
  'player-won': '{player} wins',
  'player-lost': '{player} loses',
  draw: 'Draw',
  disconnected: 'Disconnected',
  connected: 'Connected',
  'connection-lost': 'Connection lost',
  /** `{name}` is an attribute. */
  'games-differ': 'The games differ in {name}',
};

// Model-translated.
export const ONLINE_WORDS: Dictionary<keyof typeof en> = {
  en,
  ja: {
    'waiting-for-anyone': 'プレイヤーを待っています',
    'waiting-for': '{player}を待っています',
    'unnamed-player': '相手',
    'player-ready': '{player}は準備完了',
    'player-won': '{player}の勝ち',
    'player-lost': '{player}の負け',
    draw: '引き分け',
    disconnected: '切断されました',
    connected: '接続しました',
    'connection-lost': '接続が途切れています',
    'games-differ': '{name}の設定が相手と違います',
  },
  'zh-Hans': {
    'waiting-for-anyone': '正在等待玩家',
    'waiting-for': '正在等待{player}',
    'unnamed-player': '对手',
    'player-ready': '{player}已准备',
    'player-won': '{player}获胜',
    'player-lost': '{player}落败',
    draw: '平局',
    disconnected: '已断开',
    connected: '已连接',
    'connection-lost': '连接中断',
    'games-differ': '双方的 {name} 不同',
  },
  'zh-Hant': {
    'waiting-for-anyone': '正在等待玩家',
    'waiting-for': '正在等待{player}',
    'unnamed-player': '對手',
    'player-ready': '{player}已準備',
    'player-won': '{player}獲勝',
    'player-lost': '{player}落敗',
    draw: '平手',
    disconnected: '已斷線',
    connected: '已連線',
    'connection-lost': '連線中斷',
    'games-differ': '雙方的 {name} 不同',
  },
};
