import { ConfigError } from '../values/config-error.js';
import { keyword, text } from '../values/parsers.js';
import type { Command } from './commands.js';

/** Commands by `KeyboardEvent.code`, in lower case. Read its keys with `codesOf`. */
export type KeyMap = Readonly<Record<string, Command | undefined>>;

/** An entry that is no key. It marks a map whose `retry` was given its key on purpose. */
const CHOSEN_RETRY = 'chosen retry';

const DEFAULTS =
  'left:ArrowLeft;right:ArrowRight;soft-drop:ArrowDown;hard-drop:Space;rotate-cw:ArrowUp KeyX;' +
  'rotate-ccw:KeyZ;rotate-180:KeyA;hold:KeyC ShiftLeft ShiftRight;pause:KeyP Escape;' +
  'start:Enter NumpadEnter;undo:KeyU;retry:KeyR;describe:KeyD;hint:KeyH';

/** Two players can share a keyboard with these. */
const PRESETS: Record<string, string> = {
  wasd:
    'left:KeyA;right:KeyD;soft-drop:KeyS;hard-drop:Space;rotate-cw:KeyW;rotate-ccw:KeyQ;' +
    'rotate-180:KeyE;hold:KeyC ShiftLeft;describe:KeyF',
  arrows:
    'hard-drop:Slash Numpad0;rotate-cw:ArrowUp;rotate-ccw:Period;rotate-180:Comma;' +
    'hold:ShiftRight;describe:KeyM',
};

export const KEY_CODE =
  /^(key[a-z]|digit\d|f\d\d?|(numpad|intl)\w+|(arrow|page)(up|down)|(arrow|shift|control|alt|bracket)(left|right)|(back)?(space|quote|slash)|enter|escape|comma|period|semicolon|minus|equal|home|end|insert|delete)$/;

/** Why a code that is not in `KEY_CODE` is refused. */
function faultOf(code: string): string {
  if (code === 'tab') return 'always moves the focus';
  if (/^(caps|meta)/.test(code)) return 'hides the release of keys on some systems';
  return 'is not a key code such as KeyA or ArrowLeft';
}

const parseCommand = keyword(DEFAULTS.split(';').map((rule) => rule.split(':')[0] as Command));

/** Reads `left: KeyA; hold: none` and presets over the default keys. A later rule wins. */
export function parseKeys(value: unknown, name: string): KeyMap {
  const written = text(2000)(value, name)
    .toLowerCase()
    .replace(/\b(wasd|arrows)\b/g, (preset) => PRESETS[preset]);
  const keys = new Map<string, Command>();

  for (const rule of `${DEFAULTS};${written}`.toLowerCase().split(';')) {
    if (!rule.trim()) continue;
    const [word, list = '', ...rest] = rule.split(':');
    const codes = list.match(/[^\s,]+/g);
    if (!codes || rest.length) {
      throw new ConfigError(
        name,
        value,
        'use wasd, arrows or rules such as "left: KeyA; hold: none"',
      );
    }
    const command = parseCommand(word.trim(), name);
    for (const [code, other] of keys) if (other === command) keys.delete(code);
    for (const code of codes) {
      if (KEY_CODE.test(code)) keys.set(code, command);
      else if (code !== 'none')
        throw new ConfigError(name, value, `"${code.slice(0, 40)}" ${faultOf(code)}`);
    }
  }
  if (/retry\s*:\s*(?!none)\w/.test(written)) keys.set(CHOSEN_RETRY, 'retry');
  return Object.fromEntries(keys);
}

export function codesOf(keys: KeyMap, command: string): string[] {
  return Object.keys(keys).filter((code) => keys[code] === command && code !== CHOSEN_RETRY);
}

/** Whether the page or the visitor named a key for `retry`, which then needs no `practice`. */
export function hasChosenRetry(keys: KeyMap): boolean {
  return CHOSEN_RETRY in keys;
}

export const DEFAULT_KEYS = parseKeys('', 'keys');
