import type { Dictionary } from '../../view/words.js';

const en = {
  'say-shape': 'The piece fills these columns, row by row from its top: {columns}',
  /** Under the title, when a game with a goal ends without it. */
  failed: 'Not solved',
  'goal-line': 'Clear a line',
  'goal-lines': 'Clear {count} lines',
  'goal-score': 'Reach a score of {count}',
  'goal-clear': 'Clear {count} lines at once',
  /** `{name}` is the clear's name, such as "T-spin Double". */
  'goal-t-spin': 'Make a {name}',
  'goal-perfect-clear': 'Clear the whole board',
  'goal-dig': 'Dig out the garbage',
  /** `{time}` is in minutes and seconds, such as "1:30". */
  'goal-survive': 'Survive for {time}',
  'goal-target': 'Build the outlined shape',
  'say-progress': '{done} of {total}',
};

// Model-translated.
export const GOAL_WORDS: Dictionary<keyof typeof en> = {
  en,
  ja: {
    'say-shape': 'ピースが占める列は上の段から順に：{columns}',
    failed: '目標未達成',
    'goal-line': '1ライン消す',
    'goal-lines': '{count}ライン消す',
    'goal-score': '{count}点を取る',
    'goal-clear': '一度に{count}ライン消す',
    'goal-t-spin': '{name}を決める',
    'goal-perfect-clear': 'すべてのブロックを消す',
    'goal-dig': 'おじゃまブロックをすべて消す',
    'goal-survive': '{time}のあいだ生き残る',
    'goal-target': '枠のとおりに積む',
    'say-progress': '{total}のうち{done}',
  },
  'zh-Hans': {
    'say-shape': '方块自上而下各行所占的列：{columns}',
    failed: '未达成目标',
    'goal-line': '消除一行',
    'goal-lines': '消除 {count} 行',
    'goal-score': '获得 {count} 分',
    'goal-clear': '一次消除 {count} 行',
    'goal-t-spin': '完成 {name}',
    'goal-perfect-clear': '清空所有方块',
    'goal-dig': '挖完所有垃圾行',
    'goal-survive': '坚持 {time}',
    'goal-target': '按轮廓搭出形状',
    'say-progress': '已完成 {done}，共 {total}',
  },
  'zh-Hant': {
    'say-shape': '方塊自上而下各行所佔的欄：{columns}',
    failed: '未達成目標',
    'goal-line': '消除一行',
    'goal-lines': '消除 {count} 行',
    'goal-score': '獲得 {count} 分',
    'goal-clear': '一次消除 {count} 行',
    'goal-t-spin': '完成 {name}',
    'goal-perfect-clear': '清空所有方塊',
    'goal-dig': '挖完所有垃圾行',
    'goal-survive': '撐過 {time}',
    'goal-target': '依輪廓堆出形狀',
    'say-progress': '已完成 {done}，共 {total}',
  },
};
