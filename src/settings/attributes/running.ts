import { keyword, positiveNumber, text } from '../../values/parsers.js';
import { switchOrNumber } from '../parsers.js';
import { offByDefault, optional, withDefault, type Attribute } from './kinds.js';

/** What the board does by itself. */
export const RUNNING = {
  /** Starts whenever it is ready and in a page, without taking the focus. */
  autostart: offByDefault,
  /** Begins a new game shortly after each end. */
  loop: offByDefault,
  /** Keeps the unfinished game and the best score in `localStorage`, under this name. */
  storageKey: optional(text()),
  /** Plays by itself at this many pieces a second, above 0 and up to 60. Empty means 2. */
  bot: optional(switchOrNumber(positiveNumber(60), 2)) as Attribute<
    number | undefined,
    number | boolean
  >,
  /** What the built-in bot plays for: to last, or to send rows. */
  botStyle: withDefault(keyword(['survive', 'attack']), 'survive'),
  /** Offers Hint and Show solution. */
  hints: offByDefault,
  /** The `id` of another board. The two start and pause together, and trade garbage. */
  opponent: optional(text()),
};
