import type { Dictionary, Words } from '../../view/words.js';

const en = {
  undo: 'Undo',
  editor: 'Stack editor',
  'editor-help':
    'Arrows move, Space paints, and Shift with an arrow draws a line. A piece’s letter or X paints that colour, and Delete erases.',
  palette: 'Colour',
  garbage: 'Garbage',
  eraser: 'Eraser',
  empty: 'Empty',
  clear: 'Clear',
  copy: 'Copy',
  paste: 'Paste',
  cleared: 'Cleared',
  undone: 'Undone',
  copied: 'Copied',
  pasted: 'Pasted',
  'not-pasted': 'Not pasted: {reason}',
  'nothing-to-paste': 'There is no text to paste.',
  'no-clipboard': 'The browser keeps the clipboard closed. Use its keys, Ctrl or ⌘ with C or V.',
};

export type Key = keyof typeof en;

export const EDITOR_WORDS: Dictionary<Key> = {
  en,
  ja: {
    undo: '一手戻す',
    editor: '盤面エディター',
    'editor-help':
      '矢印キーで移動、スペースで塗り、Shift＋矢印で線を引きます。ピースの文字かXでその色を塗り、Deleteで消します。',
    palette: '色',
    garbage: 'おじゃま',
    eraser: '消しゴム',
    empty: '空き',
    clear: '全消去',
    copy: 'コピー',
    paste: '貼り付け',
    cleared: '消去しました',
    undone: '元に戻しました',
    copied: 'コピーしました',
    pasted: '貼り付けました',
    'not-pasted': '貼り付けできません：{reason}',
    'nothing-to-paste': '貼り付けるテキストがありません。',
    'no-clipboard':
      'ブラウザーがクリップボードを許可していません。Ctrlまたは⌘とC、Vを使ってください。',
  },
  'zh-Hans': {
    undo: '撤销',
    editor: '场地编辑器',
    'editor-help':
      '方向键移动，空格键涂色，Shift 加方向键画线。按方块的字母或 X 涂上该颜色，Delete 擦除。',
    palette: '颜色',
    garbage: '垃圾块',
    eraser: '橡皮擦',
    empty: '空',
    clear: '清空',
    copy: '复制',
    paste: '粘贴',
    cleared: '已清空',
    undone: '已撤销',
    copied: '已复制',
    pasted: '已粘贴',
    'not-pasted': '无法粘贴：{reason}',
    'nothing-to-paste': '没有可粘贴的文本。',
    'no-clipboard': '浏览器不允许访问剪贴板。请使用 Ctrl 或 ⌘ 加 C 或 V。',
  },
  'zh-Hant': {
    undo: '復原',
    editor: '場地編輯器',
    'editor-help':
      '方向鍵移動，空白鍵上色，Shift 加方向鍵畫線。按方塊的字母或 X 塗上該顏色，Delete 擦除。',
    palette: '顏色',
    garbage: '垃圾方塊',
    eraser: '橡皮擦',
    empty: '空',
    clear: '清空',
    copy: '複製',
    paste: '貼上',
    cleared: '已清空',
    undone: '已復原',
    copied: '已複製',
    pasted: '已貼上',
    'not-pasted': '無法貼上：{reason}',
    'nothing-to-paste': '沒有可貼上的文字。',
    'no-clipboard': '瀏覽器不允許存取剪貼簿。請使用 Ctrl 或 ⌘ 加 C 或 V。',
  },
};

/** What a cell of this colour is called. */
export function colourName(words: Words, letter: string): string {
  if (letter === 'X' || letter === '.') {
    return words.from(EDITOR_WORDS)(letter === 'X' ? 'garbage' : 'empty');
  }
  return words('say-piece', { type: letter });
}
