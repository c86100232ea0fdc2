import { parseGoal } from '../../engine/goal.js';
import { PLAIN_PARSERS } from '../../engine/options.js';
import { OPTION_PARSERS } from '../../engine/resolve-options.js';
import { PIECE_TYPES, type PieceType } from '../../grid/pieces.js';
import { cleanQueue } from '../../notation/queue.js';
import { parseShapes, type Shapes } from '../../notation/shapes.js';
import { ConfigError } from '../../values/config-error.js';
import { allowing, keyword, text, wholeNumber } from '../../values/parsers.js';
import { optional, toggle, withDefault, written, type Attribute } from './kinds.js';

// These two take what any rules or shapes allow. The plan then holds them to the board's own.

const parseLevel = wholeNumber(0, 29);
const parseStartLevel = allowing({ ...parseLevel.allowed }, (value, name) => {
  try {
    return parseLevel(value, name);
  } catch {
    throw new ConfigError(name, value, 'use a whole number from 1 to 20, or 0 to 29 in classic');
  }
});

const parseUsualType = keyword(PIECE_TYPES);
const parseType = allowing({ ...parseUsualType.allowed }, (value, name): PieceType => {
  const letter = typeof value === 'string' ? value.trim().toUpperCase() : '';
  return /^[A-Z]$/.test(letter) ? letter : parseUsualType(value, name);
});

const shapes: Attribute<string | undefined, string | Shapes> = {
  ...optional(parseShapes),
  verbatim: true,
};

/** The rules and the pieces. Each is an option of `Game` with the same name. */
export const GAME = {
  /** The width. By default the stack or the rule set gives it. */
  columns: optional(PLAIN_PARSERS.size),
  /** The height. By default the stack or the rule set gives it. */
  rows: optional(PLAIN_PARSERS.size),
  /** The rule set. */
  rules: withDefault(OPTION_PARSERS.rules, 'guideline'),
  /** Up to 256 characters. One seed always deals the same pieces. By default each game has its own. */
  seed: optional(PLAIN_PARSERS.seed),
  /** The first level: 1 to 20, or with the `classic` rules 0 to 29 and by default 0. */
  startLevel: withDefault(parseStartLevel, 1),
  /** Rows a second, or one speed for each level. With 0 the game is turn-based. */
  gravity: optional(PLAIN_PARSERS.gravity),
  /** With 0 the level never rises. By default the rule set decides. */
  linesPerLevel: optional(OPTION_PARSERS.linesPerLevel),
  /** Points for clearing 1, 2, 3… lines, in place of all other scoring. */
  points: optional(OPTION_PARSERS.points),
  /** Whether a piece can be held. By default the rule set decides. */
  hold: toggle,
  /** What wins the game. */
  goal: optional(parseGoal),
  /** A stack to build, written like `field`, in place of a goal. */
  target: written(text(100_000), ''),
  /** Seconds of play. */
  timeLimit: optional(OPTION_PARSERS.timeLimit),
  /** With `clear`, a top-out empties the stack and play goes on. */
  topOut: withDefault(OPTION_PARSERS.topOut, 'end'),
  /** Rows of garbage under the starting stack. */
  startGarbage: withDefault(OPTION_PARSERS.startGarbage, 0),
  /** The pieces that are dealt, such as `I; O; P: XX/XX/X.`. */
  shapes,
  /** The pieces in order, such as `TILJ` or `T,*p4`. The game ends with them, unless `...` follows. */
  queue: written(cleanQueue, ''),
  /** The type that starts in hold, which may also be a letter of `shapes`. */
  held: optional(parseType),
};
