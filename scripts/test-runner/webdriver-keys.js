// WebDriver names a key by what it types on a US keyboard, or by a private-use character.
/** @type {Record<string, string>} */
const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  ShiftLeft: '\uE008',
  ControlLeft: '\uE009',
  AltLeft: '\uE00A',
  Pause: '\uE00B',
  Escape: '\uE00C',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Insert: '\uE016',
  Delete: '\uE017',
  MetaLeft: '\uE03D',
  ShiftRight: '\uE050',
  ControlRight: '\uE051',
  AltRight: '\uE052',
  MetaRight: '\uE053',
  Space: ' ',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};

/** @param {string} code A `KeyboardEvent.code`, or a single character. */
export function webDriverKey(code) {
  if (code.length === 1) return code;
  if (/^(Key[A-Z]|Digit\d)$/.test(code)) return code.slice(-1).toLowerCase();
  if (/^F\d+$/.test(code)) return String.fromCharCode(0xe030 + Number(code.slice(1)));
  if (code in KEYS) return KEYS[code];
  throw new Error(`WebDriver has no key for the code "${code}".`);
}
