import { DEFAULT_KEYS, parseKeys } from '../../input/key-map.js';
import {
  allowing,
  keyword,
  listOf,
  numberFrom,
  numberOrWord,
  wholeNumber,
} from '../../values/parsers.js';
import { parseSwitch, switchOrNumber } from '../parsers.js';
import { offByDefault, optional, toggle, withDefault, written, type Attribute } from './kinds.js';

export const SETTINGS_GROUPS = ['keys', 'handling', 'look', 'sound'] as const;

export type SettingsGroup = (typeof SETTINGS_GROUPS)[number];

const parseGroups = listOf(keyword(SETTINGS_GROUPS));

const parseOffered = allowing({ ...parseGroups.allowed, switch: true }, (value, name) => {
  if (!parseSwitch(value, name)) return undefined;
  const groups = /^(true|on)$/i.test(String(value)) ? [] : parseGroups(value, name);
  return groups.length ? groups : [...SETTINGS_GROUPS];
});

/** How the player steers, and what they may do. */
export const CONTROLS = {
  /** Shows buttons for the moves. By default they show on touch screens and with the `bitwise` rules. */
  controls: toggle,
  /** Where keys are heard: on the focused board, anywhere on the page but its controls, or nowhere. */
  keyboard: withDefault(keyword(['focus', 'page', 'off']), 'focus'),
  /** Keys by `KeyboardEvent.code`, such as `left: KeyA; hold: none`, or the preset `wasd` or `arrows`. */
  keys: written(parseKeys, DEFAULT_KEYS),
  /** `auto` for any pad while the board has the keys, one pad's index, or `off`. */
  gamepad: withDefault(numberOrWord(wholeNumber(0, 255), ['auto', 'off']), 'auto'),
  /** Milliseconds before a held sideways move repeats. */
  das: withDefault(numberFrom(0, 1000), 167),
  /** Milliseconds between repeats. With 0 the piece slides to the wall. */
  arr: withDefault(numberFrom(0, 1000), 33),
  /** The speed of a held soft drop, as a multiple of gravity. */
  softDrop: withDefault(numberOrWord(numberFrom(1, 100), ['instant']), 20),
  /** Seconds before the player's Start, Resume and Retry take effect. Empty means 3. */
  countdown: optional(switchOrNumber(numberFrom(0, 10), 3)) as Attribute<
    number | undefined,
    number | boolean
  >,
  /** Offers the visitor a panel with these groups of settings. Empty means all. */
  settings: optional(parseOffered) as Attribute<
    SettingsGroup[] | undefined,
    readonly SettingsGroup[] | string | boolean
  >,
  /** Offers Undo and Retry. */
  practice: offByDefault,
  /** What to take from the player. Methods still work. */
  disallow: written<readonly string[]>(
    listOf(keyword(['pause', 'restart', 'turn-based', 'undo'])),
    [],
  ),
};
