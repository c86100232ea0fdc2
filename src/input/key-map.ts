import { ACTIONS } from '../engine/movement.js';
import { ConfigError } from '../values/config-error.js';
import { asMeant, keyword, text, type Parser } from '../values/parsers.js';
import type { CommandName } from './commands.js';

export interface KeyMap {
  /** By `KeyboardEvent.code`, in lower case. */
  readonly commands: Readonly<Record<string, CommandName | undefined>>;
  /** The commands to which the text gave a key, and not only the defaults. */
  readonly named: readonly CommandName[];
  /** The commands to which modules give a default key. */
  readonly added: readonly CommandName[];
}

/** The moves that have keys, in the order in which lists of keys give them. */
export const MOVES = [...ACTIONS.slice(0, 4), 'rotate-ccw', 'rotate-cw', 'rotate-180', 'hold'];

const DEFAULTS =
  'left:ArrowLeft;right:ArrowRight;soft-drop:ArrowDown;hard-drop:Space;rotate-cw:ArrowUp KeyX;' +
  'rotate-ccw:KeyZ;rotate-180:KeyA;hold:KeyC ShiftLeft ShiftRight;pause:KeyP Escape;' +
  'start:Enter NumpadEnter;retry:KeyR;describe:KeyD';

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

/**
 * Makes a parser that reads `left: KeyA; hold: none` and presets over the default keys. A later
 * rule wins.
 *
 * @param addedRules The default keys of further commands.
 */
export function keyParser(addedRules: string): Parser<KeyMap> {
  const defaults = rulesIn(`${DEFAULTS};${addedRules}`);
  const added = addedRules.match(/[\w-]+(?=:)/g) ?? [];
  const parseCommand = keyword([...new Set(defaults.map((rule) => rule.split(':')[0]))]);

  return (value, name) => {
    const written = asMeant(text(2000)(value, name))
      .toLowerCase()
      .replace(/\b(wasd|arrows)\b/g, (preset) => PRESETS[preset]);
    const keys = new Map<string, CommandName>();
    const fail = (cause: string): never => {
      throw new ConfigError(name, value, cause);
    };

    function follow(rule: string): CommandName {
      const [word, list = '', ...rest] = rule.toLowerCase().split(':');
      const codes = list.match(/[^\s,]+/g) ?? [];
      if (!codes.length || rest.length) {
        fail('use wasd, arrows or rules such as "left: KeyA; hold: none"');
      }
      const command = parseCommand(word.trim(), name);
      for (const [code, other] of keys) if (other === command) keys.delete(code);
      for (const code of codes) {
        if (KEY_CODE.test(code)) keys.set(code, command);
        else if (code !== 'none') fail(`"${code.slice(0, 40)}" ${faultOf(code)}`);
      }
      return command;
    }

    defaults.forEach(follow);
    const named = rulesIn(written).map(follow);
    const commands = Object.fromEntries(keys);
    return { commands, added, named: named.filter((each) => [...keys.values()].includes(each)) };
  };
}

export function rulesIn(written: string): string[] {
  return written
    .split(/;|\n(?=\s*[\w-]+\s*:)/)
    .map((rule) => rule.trim())
    .filter(Boolean);
}

export function codesOf({ commands }: KeyMap, command: CommandName): string[] {
  return Object.keys(commands).filter((code) => commands[code] === command);
}
