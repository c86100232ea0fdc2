// The attributes of the plain game.
import { PLAIN_PARSERS } from '../engine/options.js';
import { parseMasks } from '../grid/stack-values.js';
import { keyParser, type KeyMap } from '../input/key-map.js';
import type { Rules } from '../rules/index.js';
import { ConfigError } from '../values/config-error.js';
import { keyword, listOf, numberFrom, numberOrWord, wholeNumber } from '../values/parsers.js';
import type { ENGLISH } from '../view/english.js';
import { HUD_ITEMS, THEMES } from '../view/view-model.js';
import type { Overrides } from '../view/words.js';
import type { AddedSettings, AddedWords } from './additions.js';
import {
  inGroup,
  offByDefault,
  optional,
  parseSwitch,
  switchOrList,
  toggle,
  withDefault,
  written,
  type Attribute,
  type ValuesOf,
} from './attribute-kinds.js';

/** Words that are shown or spoken, by their keys. */
export type Messages = Partial<Record<keyof typeof ENGLISH | keyof AddedWords, string>>;

const LONGEST_MESSAGE = 1000;

function parseMessages(value: unknown, name: string): Overrides {
  // Text has an entry for each character, which would take long to list.
  const isTable = typeof value === 'object' && !Array.isArray(value);
  const entries = isTable
    ? Object.entries(value as object).filter(([, words]) => words !== undefined)
    : [];
  const isShortText = ([, words]: unknown[]): boolean =>
    typeof words === 'string' && words.length <= LONGEST_MESSAGE;
  if (isTable && entries.every(isShortText)) return Object.fromEntries(entries);
  throw new ConfigError(
    name,
    value,
    `use an object whose values are text, of up to ${LONGEST_MESSAGE} characters`,
  );
}

/** The attribute `keys`, for a board whose modules add these rules to the default ones. */
export function keysAttribute(addedRules: string): Attribute<KeyMap, string> {
  const parse = keyParser(addedRules);
  return { ...written(parse, parse('', 'keys')), group: 'Controls' };
}

export const ATTRIBUTES = {
  ...inGroup('Game', {
    /** The width. By default the stack or the rule set gives it. */
    columns: optional(PLAIN_PARSERS.size),
    /** The height. By default the stack or the rule set gives it. */
    rows: optional(PLAIN_PARSERS.size),
    /** The rule set. */
    rules: withDefault<Rules>(PLAIN_PARSERS.rules, 'guideline'),
    /** Up to 256 characters. One seed always deals the same pieces. By default each game has its own. */
    seed: optional(PLAIN_PARSERS.seed),
    /** The first level: 1 to 20, or with the `classic` rules 0 to 29 and by default 0. */
    startLevel: withDefault(wholeNumber(1, 20), 1),
    /** Rows a second, or one speed for each level. With 0 the game is turn-based. */
    gravity: optional(PLAIN_PARSERS.gravity),
    /** Whether a piece can be held. By default the rule set decides. */
    hold: toggle,
  }),
  ...inGroup('Position', {
    /** The stack as one mask for each row, top first, such as `0, 0b100001, 63`. */
    mapMasks: optional<readonly number[]>(parseMasks),
  }),
  ...inGroup('Look', {
    /** How many coming pieces show. By default the rule set decides. */
    previews: optional(wholeNumber(0, 6)),
    /** Shows where the piece would land. By default the rule set decides. */
    ghost: toggle,
    /** Shows the score, lines, level, time, goal, and the coming and held pieces. A list picks what shows, and in which order. */
    hud: withDefault(switchOrList(keyword(HUD_ITEMS)), true),
    /** The colours. By default the rule set decides, and `guideline` follows the page's `color-scheme`. */
    theme: optional(keyword(THEMES)),
    /** Gives each type of piece its own mark. By default it is on under forced colours. */
    patterns: toggle,
    /** Animates drops, clears, new levels and the end. There are none under reduced motion. */
    effects: withDefault(parseSwitch, true),
    /** Shows a card with Play and the result. Off leaves menus to the page, and nothing covers the cells. */
    overlay: withDefault(parseSwitch, true),
  }),
  ...inGroup('Controls', {
    /** Shows buttons for the moves. By default they show on touch screens and with the `bitwise` rules. */
    controls: toggle,
    /** Where keys are heard: on the focused board, anywhere on the page but its controls, or nowhere. */
    keyboard: withDefault(keyword(['focus', 'page', 'off']), 'focus'),
    /** Keys by `KeyboardEvent.code`, such as `left: KeyA; hold: none`, or the preset `wasd` or `arrows`. */
    keys: keysAttribute(''),
    /** Milliseconds before a held sideways move repeats. With `classic` the default is 16 frames. */
    das: withDefault(numberFrom(0, 1000), 167),
    /** Milliseconds between repeats. With 0 the piece slides to the wall. With `classic` the default is 6 frames. */
    arr: withDefault(numberFrom(0, 1000), 33),
    /** The speed of a held soft drop, as a multiple of gravity. Unset, `classic` keeps its own. */
    softDrop: withDefault(numberOrWord(numberFrom(1, 100), ['instant']), 20),
    /** What to take from the player. Methods still work. */
    disallow: written<readonly string[]>(
      listOf(keyword(['pause', 'restart', 'turn-based', 'undo'])),
      [],
    ),
  }),
  ...inGroup('Running', {
    /** Starts whenever it is ready and in a page, without taking the focus. */
    autostart: offByDefault,
    /** Begins a new game shortly after each end. */
    loop: offByDefault,
  }),
  /** Overrides any word that is shown or spoken. */
  messages: optional(parseMessages) as Attribute<Overrides | undefined, Messages>,
};

/** What is in effect, by the name of each property. */
export interface SettingValues extends ValuesOf<typeof ATTRIBUTES>, AddedSettings {}

export type SettingName = keyof SettingValues;
