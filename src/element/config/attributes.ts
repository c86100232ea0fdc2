// Each attribute is described once, here. Its property, its type, its validation, the manifest, the
// reference and Storybook's controls all follow from its entry.
import { parseGoal } from '../../engine/goal.js';
import { OPTION_PARSERS } from '../../engine/options.js';
import { parseMasks } from '../../engine/stack-values.js';
import { keyword, numberFrom, text, wholeNumber, type Parser } from '../../engine/values.js';
import { DEFAULT_KEYS, parseKeys } from '../../input/key-map.js';
import { parseField } from '../../notation/field.js';
import { THEMES } from '../../view/scene.js';
import {
  parseBot,
  parseDisallow,
  parseGamepad,
  parseMessages,
  parseSoftDrop,
  parseStrategy,
  parseSwitch,
  parseToggle,
  type Toggle,
} from './parsers.js';

export interface Attribute<Value, Property = Value> {
  readonly parse: Parser<Value>;
  /** In effect while nothing, or something bad, is set. */
  readonly fallback: Value;
  /** Whether the property gives back the text as it was written, and not its parsed form. */
  readonly verbatim?: boolean;
  /** Carries the property's type, and has no value. */
  readonly property?: Property;
}

function optional<Value>(parse: Parser<Value>): Attribute<Value | undefined> {
  return { parse, fallback: undefined };
}

function withDefault<Value>(parse: Parser<Value>, fallback: NoInfer<Value>): Attribute<Value> {
  return { parse, fallback };
}

function written<Value>(parse: Parser<Value>, fallback: Value): Attribute<Value, string> {
  return { parse, fallback, verbatim: true };
}

const offByDefault = withDefault(parseSwitch, false);
const toggle: Attribute<Toggle, Toggle | boolean> = withDefault(parseToggle, 'auto');
const code = written((value, name) => text()(value, name).trim(), '');
const masks: Attribute<readonly number[] | undefined> = optional(parseMasks);

/** What the game is. A change gives a fresh game. */
export const GAME_ATTRIBUTES = {
  /** The width, a whole number from 4 to 128. By default the stack or the rule set gives it. */
  columns: optional(OPTION_PARSERS.size),
  /** The height, a whole number from 4 to 128. By default the stack or the rule set gives it. */
  rows: optional(OPTION_PARSERS.size),
  /** The rule set. */
  rules: withDefault(OPTION_PARSERS.rules, 'guideline'),
  /** Any text up to 256 characters. One seed always deals the same pieces. By default each game has a new one. */
  seed: optional(OPTION_PARSERS.seed),
  /** The first level, from 1 to 20. */
  startLevel: withDefault(OPTION_PARSERS.startLevel, 1),
  /** Rows a second at every level, from 0 to 1200. With 0 the game is turn-based. By default the rule set and the level give it. */
  gravity: optional(OPTION_PARSERS.gravity),
  /** Whether a piece can be held. By default the rule set decides. */
  hold: toggle,
  /** What wins the game: `lines:N`, `score:N`, `clear:N`, `t-spin:N` or `perfect-clear`. */
  goal: optional(parseGoal),
  /** Seconds of play, above 0 and up to 86,400. */
  timeLimit: optional(OPTION_PARSERS.timeLimit),
  /** The stack as one mask for each row, top first, such as `0, 0b100001, 63`. */
  mapMasks: masks,
  /** The stack as text, resting on the floor, such as `XX..XXXXXX/XX..XXXXXX`. A child `<pre>` does the same. */
  field: written((value) => parseField(value as string), []),
  /** A fumen code or link. A game takes its stack, and the pieces of a quiz. */
  fumen: code,
  /** The page of the fumen, from 1. */
  fumenPage: withDefault(wholeNumber(1, 100_000), 1),
  /** The pieces in order, such as `TILJ`. The game ends with them, unless `...` follows. */
  queue: written(OPTION_PARSERS.queue, ''),
  /** The type that starts in hold. */
  held: optional(OPTION_PARSERS.type),
  /** Only draws the position, as a diagram. */
  readOnly: offByDefault,
  /** With `readonly`, the upper table as masks. */
  pieceMasks: masks,
  /** A saved game to watch. It brings its own game attributes. */
  replay: code,
};

/** How it looks and is played. A change never disturbs the game. */
const PLAY_ATTRIBUTES = {
  /** Starts whenever it is ready and in a page, without taking the focus. */
  autostart: offByDefault,
  /** Begins a new game shortly after each end. */
  loop: offByDefault,
  /** How many coming pieces show, from 0 to 6. By default the rule set decides. */
  previews: optional(wholeNumber(0, 6)),
  /** Shows where the piece would land. By default the rule set decides. */
  ghost: toggle,
  /** Shows the score, lines, level, time, goal, and the coming and held pieces. */
  hud: withDefault(parseSwitch, true),
  /** Shows buttons for the moves. By default they show on touch screens and with the `bitwise` rules. */
  controls: toggle,
  /** Any of `pause`, `restart` and `turn-based`, to take from the player. Methods still work. */
  disallow: written(parseDisallow, []),
  /** Where keys are heard: on the focused board, anywhere on the page but its controls, or nowhere. */
  keyboard: withDefault(keyword(['focus', 'page', 'off']), 'focus'),
  /** Keys by `KeyboardEvent.code`, such as `left: KeyA; hold: none`, or the preset `wasd` or `arrows`. */
  keys: written(parseKeys, DEFAULT_KEYS),
  /** `auto` for any pad while the board has the keys, one pad's index, or `off`. */
  gamepad: withDefault(parseGamepad, 'auto'),
  /** Milliseconds before a held sideways move repeats, from 0 to 1000. */
  das: withDefault(numberFrom(0, 1000), 167),
  /** Milliseconds between repeats, from 0 to 1000. With 0 the piece slides to the wall. */
  arr: withDefault(numberFrom(0, 1000), 33),
  /** The speed of a held soft drop, from 1 to 100 times gravity, or `instant`. */
  softDrop: withDefault(parseSoftDrop, 20),
  /** The colours. By default the rule set decides, and `guideline` follows the page's `color-scheme`. */
  theme: optional(keyword(THEMES)),
  /** Gives each type of piece its own mark. By default it is on under forced colours. */
  patterns: toggle,
  /** Plays synthesised effects, and shows a mute button. */
  sound: offByDefault,
  /** Offers Undo and Retry. */
  practice: offByDefault,
  /** Keeps the unfinished game and the best score in `localStorage`, under this name. */
  storageKey: optional(text()),
  /** Plays by itself at this many pieces a second, above 0 and up to 60. Empty means 2. */
  bot: optional(parseBot) as Attribute<number | undefined, number | boolean>,
  /** The `id` of another board. The two start and pause together, and trade garbage. */
  opponent: optional(text()),
};

/** Properties that have no attribute. */
const PROPERTIES = {
  /** Overrides any word that is shown or spoken. */
  messages: optional(parseMessages),
  /** Replaces the built-in player while `bot` is on. It is asked once for each piece. */
  strategy: optional(parseStrategy),
};

export const SETTINGS = { ...GAME_ATTRIBUTES, ...PLAY_ATTRIBUTES, ...PROPERTIES };

export type SettingName = keyof typeof SETTINGS;

export type SettingValues = { [Name in SettingName]: (typeof SETTINGS)[Name]['fallback'] };

type PropertiesOf<Table extends Record<string, Attribute<unknown>>> = {
  -readonly [Name in keyof Table]: Table[Name]['property'] | null;
};

/** The element's writable properties. Each holds what was set, and `null` restores its default. */
export type TetrisBoardProperties = PropertiesOf<typeof GAME_ATTRIBUTES> &
  PropertiesOf<typeof PLAY_ATTRIBUTES> &
  PropertiesOf<typeof PROPERTIES>;

export function attributeName(property: string): string {
  if (property === 'readOnly') return 'readonly';
  return property.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** The property of each attribute. */
export const ATTRIBUTES = new Map(
  (Object.keys({ ...GAME_ATTRIBUTES, ...PLAY_ATTRIBUTES }) as SettingName[]).map((name) => [
    attributeName(name),
    name,
  ]),
);
