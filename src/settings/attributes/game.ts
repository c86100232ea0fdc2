import { parseGoal } from '../../engine/goal.js';
import { OPTION_PARSERS } from '../../engine/options.js';
import { optional, toggle, withDefault, written } from './kinds.js';

/** The rules and the pieces. Each is an option of `Game` with the same name. */
export const GAME = {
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
  /** The pieces in order, such as `TILJ`. The game ends with them, unless `...` follows. */
  queue: written(OPTION_PARSERS.queue, ''),
  /** The type that starts in hold. */
  held: optional(OPTION_PARSERS.type),
};
