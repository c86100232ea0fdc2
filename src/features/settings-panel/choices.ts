// What the stored fields mean for one board.
import type { Board } from '../../board/board.js';
import { codesOf, parseKeys, type KeyMap } from '../../input/key-map.js';
import { attributeName, SETTINGS, type SettingValues } from '../../settings/attributes/index.js';
import type { Fields } from './store.js';

const GROUPS = {
  keys: ['keys'],
  handling: ['das', 'arr', 'softDrop'],
  look: ['theme', 'ghost', 'patterns', 'controls'],
  sound: ['sound'],
} as const;

/** Each command has one rule at most, so any more are damage. */
const MOST_RULES = 40;

export type Choice = (typeof GROUPS)[keyof typeof GROUPS][number];

export function offeredChoices({ settings }: Board): Choice[] {
  return (settings.settings ?? []).flatMap((group) => GROUPS[group]);
}

/** Players who share a keyboard are told apart by the key that the page gave each for `left`. */
export function fieldName(choice: Choice, { layers }: Board, sharesKeyboard: boolean): string {
  if (choice !== 'keys' || !sharesKeyboard) return attributeName(choice);
  return `keys:${codesOf(layers.withoutVisitor('keys'), 'left').at(0) ?? 'none'}`;
}

/** The rules of a `keys` value. */
export function rulesIn(value: unknown): string[] {
  const rules = typeof value === 'string' ? value.split(';', MOST_RULES) : [];
  return rules.map((rule) => rule.trim()).filter(Boolean);
}

function attempt<Value>(parse: () => Value): Value | undefined {
  try {
    return parse();
  } catch {
    return undefined;
  }
}

/** The visitor's rules over the page's. A bad rule costs only itself. */
function keysWith(rules: string[], { layers }: Board): KeyMap {
  const sound = [(layers.property('keys') as string | undefined) ?? '', ...rules].reduce(
    (text, rule) =>
      attempt(() => parseKeys(`${text};${rule}`, 'keys')) ? `${text};${rule}` : text,
    '',
  );
  return parseKeys(sound, 'keys');
}

function valueOf(choice: Choice, stored: unknown, board: Board): unknown {
  if (choice === 'keys')
    return rulesIn(stored).length ? keysWith(rulesIn(stored), board) : undefined;
  const { parse } = SETTINGS[choice];
  // As an attribute, a switch would take any value at all to mean on.
  const isSwitch = parse.allowed?.switch;
  if (stored === undefined || (isSwitch && typeof stored !== 'boolean')) return undefined;
  return attempt(() => parse(stored, choice));
}

/** The sound choices in the groups that the board offers. */
export function choicesFor(
  board: Board,
  fields: Fields,
  sharesKeyboard: boolean,
): Partial<SettingValues> {
  return Object.fromEntries(
    offeredChoices(board).map((choice) => [
      choice,
      valueOf(choice, fields[fieldName(choice, board, sharesKeyboard)], board),
    ]),
  );
}
