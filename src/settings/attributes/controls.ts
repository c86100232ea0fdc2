import { DEFAULT_KEYS, parseKeys } from '../../input/key-map.js';
import { keyword, listOf, numberFrom, numberOrWord, wholeNumber } from '../../values/parsers.js';
import { switchOrNumber } from '../parsers.js';
import { offByDefault, optional, toggle, withDefault, written } from './kinds.js';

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
  /** Milliseconds before a held sideways move repeats, from 0 to 1000. */
  das: withDefault(numberFrom(0, 1000), 167),
  /** Milliseconds between repeats, from 0 to 1000. With 0 the piece slides to the wall. */
  arr: withDefault(numberFrom(0, 1000), 33),
  /** The speed of a held soft drop, from 1 to 100 times gravity, or `instant`. */
  softDrop: withDefault(numberOrWord(numberFrom(1, 100), ['instant']), 20),
  /** Seconds, from 0 to 10, before the player's Start, Resume and Retry take effect. Empty means 3. */
  countdown: optional(switchOrNumber(numberFrom(0, 10), 3)),
  /** Offers the visitor a panel of settings. Empty for all, or any of `keys`, `handling`, `look` and `sound`. */
  settings: optional(listOf(keyword(['keys', 'handling', 'look', 'sound']))),
  /** Offers Undo and Retry. */
  practice: offByDefault,
  /** Any of `pause`, `restart` and `turn-based`, to take from the player. Methods still work. */
  disallow: written<readonly string[]>(listOf(keyword(['pause', 'restart', 'turn-based'])), []),
};
