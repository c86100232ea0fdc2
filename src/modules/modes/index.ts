import {
  ATTRIBUTES,
  boardOf,
  inGroup,
  isForPlay,
  optional,
  unlessBad,
  withDefault,
  written,
} from '../../core/api.js';
import type {
  AddedBy,
  Attribute,
  Board,
  Command,
  Module,
  Plan,
  PropertiesOf,
  ValuesOf,
} from '../../core/api.js';
import type { Game } from '../../engine/game.js';
import type { GameChanges } from '../../engine/edit.js';
import { parseGoal } from '../../engine/goal.js';
import { startLevelParser } from '../../engine/options.js';
import { OPTION_PARSERS } from '../../engine/resolve-options.js';
import { parseShapes, type Shapes } from '../../notation/shapes.js';
import { classic } from '../../rules/classic.js';
import { guideline } from '../../rules/guideline.js';
import { RULE_SETS } from '../../rules/index.js';
import type { RuleSet } from '../../rules/rule-set.js';
import { attempt } from '../../values/attempt.js';
import { ConfigError } from '../../values/config-error.js';
import { allowing, COMMA_IN_NUMBER } from '../../values/parsers.js';
import { grid, positions } from '../positions/index.js';
import { advice, isPuzzle } from './advice.js';
import { edit, type EDIT_WORDS } from './edits.js';
import { removedCells } from './removed-cells.js';
import type { GOAL_WORDS } from './words.js';

const rangeOf = ({ levels }: RuleSet): string => `${levels.first} to ${levels.highestStart}`;

/** It takes the widest range, which is `classic`'s. The plan then holds it to the board's own. */
const parseLevel = startLevelParser(classic);
const parseStartLevel = allowing({ ...parseLevel.allowed }, (value, name) => {
  const level = attempt(() => parseLevel(value, name));
  if (level !== undefined) return level;
  const ranges = `${rangeOf(guideline)}, or ${rangeOf(classic)} in classic`;
  const cause = /\d,\d/.test(String(value)) ? `${COMMA_IN_NUMBER}; ` : '';
  throw new ConfigError(name, value, `${cause}use a whole number from ${ranges}`);
});

const inClassic = (value: number | undefined): Pick<Attribute<number>, 'byRules'> => ({
  byRules: (rules) => (rules === 'classic' ? value : undefined),
});

/** The core's own, with `classic`, its levels and its defaults. */
const widened = {
  ...inGroup('Game', {
    rules: withDefault(OPTION_PARSERS.rules, 'guideline'),
    startLevel: { ...withDefault(parseStartLevel, 1), ...inClassic(classic.levels.first) },
  }),
  das: { ...ATTRIBUTES.das, ...inClassic(classic.defaults.das) },
  arr: { ...ATTRIBUTES.arr, ...inClassic(classic.defaults.arr) },
};

const drawings: Attribute<string | undefined, string | Shapes> = written(parseShapes, undefined);

const attributes = inGroup('Game', {
  /** With 0 the level never rises. By default the rule set decides. */
  linesPerLevel: optional(OPTION_PARSERS.linesPerLevel),
  /** Points for clearing 1, 2, 3… lines, in place of all other scoring. */
  points: optional(OPTION_PARSERS.points),
  /** What wins the game. */
  goal: optional(parseGoal),
  /** A stack to build, written like `field`, in place of a goal. */
  target: grid,
  /** Seconds of play. */
  timeLimit: optional(OPTION_PARSERS.timeLimit),
  /** With `clear`, a top-out empties the stack and play goes on. */
  topOut: withDefault(OPTION_PARSERS.topOut, 'end'),
  /** Rows of garbage under the starting stack. */
  startGarbage: withDefault(OPTION_PARSERS.startGarbage, 0),
  /** The pieces that are dealt, such as `I; O; P: XX/XX/X.`. */
  shapes: drawings,
  /** How a piece turns where it does not fit: `srs`, `srs-plus`, `none`, or the text of a kick table. Needs `guideline`. */
  kicks: written<string | undefined>(OPTION_PARSERS.kicks, undefined),
  /** Which pieces can make a spin. Needs `guideline`, where by default only the T can. */
  spins: optional(OPTION_PARSERS.spins),
  /** `bag`, `random` or `few-repeats`, and if wanted the letters to draw from, as in `bag: IJLT`. By default the rule set decides. */
  dealing: written<string | undefined>(OPTION_PARSERS.dealing, undefined),
  /** Milliseconds that a piece rests before it locks, or one such delay for each level. By default the rule set decides. */
  lockDelay: optional(OPTION_PARSERS.lockDelay),
  /** How many moves may start the lock delay again. With 0, only falling lower does. By default 15. */
  lockResets: optional(OPTION_PARSERS.lockResets),
  /** Milliseconds between a lock and the next piece. By default the rule set decides. */
  entryDelay: optional(OPTION_PARSERS.entryDelay),
  /** Milliseconds that a clear adds to that wait. By default the rule set decides. */
  clearDelay: optional(OPTION_PARSERS.clearDelay),
  /** Rows sent to an opponent for clearing 1, 2, 3… lines, in place of all other attack. */
  attack: optional(OPTION_PARSERS.attack),
});

const members = {
  /** The fewest milliseconds in which the goal was won without undo or hint, or `null`. */
  get bestTime(): number | null {
    return boardOf(this).records.bestTime;
  },

  /** Changes the running game's `field`, `mapMasks`, `score`, `gravity`, `next`, `piece` or `held`, or ends it by `won`. Returns false if it is over or there is none. */
  edit(changes: GameChanges): boolean {
    const board = boardOf<Game>(this);
    return board.send({ name: 'edit', by: 'script', handler: { run: () => edit(board, changes) } });
  },
};

/** Each attribute is an option already. This only checks what they cannot tell by themselves. */
function checkOptions(plan: Plan, { layers, settings }: Board): void {
  if (plan.kind === 'playback') return;
  // Without any of these it would be quite another game, so a fault in one shows in its place.
  for (const name of ['shapes', 'target', 'kicks', 'dealing'] as const) layers.valueOrThrow(name);
  if (!layers.isChosen('startLevel')) return;
  const parse = startLevelParser(RULE_SETS[settings.rules]);
  const startLevel = unlessBad(plan, () => parse(layers.given.startLevel, 'startLevel'));
  plan.options = { ...plan.options, startLevel };
}

function settingWithTask({ game }: Board): string | false {
  if (!game) return false;
  return game.options.goal ? 'goal' : game.options.target ? 'target' : isPuzzle(game) && 'field';
}

function settingWithWait({ game, plan }: Board): string | false {
  if (!game || plan.kind !== 'game') return false;
  return game.options.entryDelay ? 'entryDelay' : !!game.options.clearDelay && 'clearDelay';
}

declare module '../../core/additions.js' {
  interface AddedSettings extends ValuesOf<typeof attributes> {}
  interface AddedSignals {
    /** A turn or hold that is kept for the next piece, so that later features do not see its command. */
    'early-press': Command;
  }
  interface AddedWords extends Record<
    keyof typeof GOAL_WORDS.en | keyof typeof EDIT_WORDS.en,
    string
  > {}
}

/** Goals, time limits, the `classic` rules, shapes and rules of one's own, and `edit()`. */
export const modes: Module<
  PropertiesOf<typeof attributes> & typeof members & AddedBy<typeof positions>
> = {
  name: 'modes',
  needs: [positions],
  attributes: { ...widened, ...attributes },
  members,
  plan: checkOptions,
  features: [
    { attach: advice, when: isForPlay },
    { attach: removedCells, when: isForPlay },
    {
      load: () => import('./goal.js'),
      neededBy: settingWithTask,
      blocks: 'drawing',
    },
    { load: () => import('./initial-moves.js'), neededBy: settingWithWait, blocks: 'start' },
    {
      load: () => import('./own-shapes.js'),
      // A restored or replayed game brings shapes of its own.
      neededBy: ({ plan, game }) => !!(plan.options.shapes ?? game?.options.shapes) && 'shapes',
    },
  ],
};
