// Each attribute is described once, in this folder. Its property, its type, its validation, the
// manifest, the reference and the controls of Storybook and the playground all follow from its entry.
import { parseMessages, parseStrategy } from '../parsers.js';
import { CONTROLS } from './controls.js';
import { GAME } from './game.js';
import { optional, type Attribute } from './kinds.js';
import { LOOK } from './look.js';
import { POSITION } from './position.js';
import { RUNNING } from './running.js';

/** The attributes in the groups that the manual and the demos show. */
export const GROUPS = {
  Game: GAME,
  Position: POSITION,
  Look: LOOK,
  Controls: CONTROLS,
  Running: RUNNING,
};

/** What the game is. A change gives a fresh game. */
export const GAME_ATTRIBUTES = { ...GAME, ...POSITION };

/** How it looks and is played. A change never disturbs the game. */
const PLAY_ATTRIBUTES = { ...LOOK, ...CONTROLS, ...RUNNING };

/** Properties that have no attribute. */
const PROPERTIES = {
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

export type SettingProperties = PropertiesOf<typeof SETTINGS>;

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
