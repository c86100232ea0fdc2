// What the stored fields mean for one board.
import { attributeName, type Board, type SettingValues } from '../../core/api.js';
import { codesOf, rulesIn, type KeyMap } from '../../input/key-map.js';
import { attempt } from '../../values/attempt.js';
import { GROUPS, type Choice, type Group } from './groups.js';
import type { Fields } from './store.js';

/** Each command has one rule at most, so any more are damage. */
const MOST_RULES = 40;

export function choicesIn({ layers }: Board, group: Group): Choice[] {
  return GROUPS[group].filter((choice) => choice in layers.declared);
}

export function offeredChoices(board: Board): Choice[] {
  return (board.settings.settings ?? []).flatMap((group) => choicesIn(board, group));
}

/** Players who share a keyboard are told apart by the key that the page gave each for `left`. */
export function fieldName(choice: Choice, { layers }: Board, sharesKeyboard: boolean): string {
  if (choice !== 'keys' || !sharesKeyboard) return attributeName(choice);
  return `keys:${codesOf(layers.upTo('page', 'keys'), 'left').at(0) ?? 'none'}`;
}

/** The rules of a stored `keys` value. */
export function storedRules(value: unknown): string[] {
  return typeof value === 'string' ? rulesIn(value).slice(0, MOST_RULES) : [];
}

/** The visitor's rules over the page's. A bad rule costs only itself. */
export function keysWith(rules: string[], { layers }: Board, pagesRules: string): KeyMap {
  const parseKeys = layers.declared.keys.parse;
  const valid = [pagesRules, ...rules].reduce(
    (text, rule) =>
      attempt(() => parseKeys(`${text};${rule}`, 'keys')) ? `${text};${rule}` : text,
    '',
  );
  return parseKeys(valid, 'keys') as KeyMap;
}

function valueOf(choice: Choice, stored: unknown, board: Board): unknown {
  if (choice === 'keys') {
    const rules = storedRules(stored);
    const pagesRules = (board.layers.property('keys') as string | undefined) ?? '';
    return rules.length ? keysWith(rules, board, pagesRules) : undefined;
  }
  const { parse } = board.layers.declared[choice];
  // As an attribute, a switch would take any value at all to mean on.
  const isSwitch = parse.allowed?.switch;
  if (stored === undefined || (isSwitch && typeof stored !== 'boolean')) return undefined;
  return attempt(() => parse(stored, choice));
}

/** The valid choices in the groups that the board offers. */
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
