import type { Dictionary } from '../../view/words.js';

const en = {
  'waiting-for-anyone': 'Waiting for a player',
  'waiting-for': 'Waiting for {player}',
  'waiting-for-players': 'Waiting for {count} players',
  'players-ready': '{count} players are ready',
  'player-ready': '{player} is ready',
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
    'waiting-for-players': 'あと{count}人を待っています',
    'players-ready': '{count}人が準備完了',
    'player-ready': '{player}は準備完了',
    connected: '接続しました',
    'connection-lost': '接続が途切れています',
    'games-differ': '{name}の設定が相手と違います',
  },
  'zh-Hans': {
    'waiting-for-anyone': '正在等待玩家',
    'waiting-for': '正在等待{player}',
    'waiting-for-players': '正在等待{count}名玩家',
    'players-ready': '{count}名玩家已准备',
    'player-ready': '{player}已准备',
    connected: '已连接',
    'connection-lost': '连接中断',
    'games-differ': '双方的 {name} 不同',
  },
  'zh-Hant': {
    'waiting-for-anyone': '正在等待玩家',
    'waiting-for': '正在等待{player}',
    'waiting-for-players': '正在等待{count}名玩家',
    'players-ready': '{count}名玩家已準備',
    'player-ready': '{player}已準備',
    connected: '已連線',
    'connection-lost': '連線中斷',
    'games-differ': '雙方的 {name} 不同',
  },
};
