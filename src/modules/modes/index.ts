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
  Module,
  Plan,
  PropertiesOf,
  ValuesOf,
} from '../../core/api.js';
import type { Game } from '../../engine/game.js';
import type { GameChanges } from '../../engine/edit.js';
import { parseGoal } from '../../engine/goal.js';
import { OPTION_PARSERS } from '../../engine/resolve-options.js';
import { parseShapes, type Shapes } from '../../notation/shapes.js';
import { classic } from '../../rules/classic.js';
import { RULE_SETS } from '../../rules/index.js';
import { ConfigError } from '../../values/config-error.js';
import { allowing, wholeNumber } from '../../values/parsers.js';
import { hasGoal } from '../../view/figures.js';
import { grid, positions } from '../positions/index.js';
import { advice, isPuzzle } from './advice.js';
import { edit, type EDIT_WORDS } from './edits.js';
import type { GOAL_WORDS } from './words.js';

/** It takes what any rule set allows. The plan then holds it to the board's own. */
const parseLevel = wholeNumber(0, 29);
const parseStartLevel = allowing({ ...parseLevel.allowed }, (value, name) => {
  try {
    return parseLevel(value, name);
  } catch (error) {
    const { reason } = error as ConfigError;
    throw new ConfigError(name, value, reason.replace('0 to 29', '1 to 20, or $& in classic'));
  }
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
});

const members = {
  /** The fewest milliseconds in which their goal was won without undo or hint, or `null`. */
  get bestTime(): number | null {
    return boardOf(this).records.bestTime;
  },

  /** Changes the running game's `field`, `mapMasks`, `score`, `gravity` or `next`, or ends it by `won`. Returns false if it is over or there is none. */
  edit(changes: GameChanges): boolean {
    const board = boardOf<Game>(this);
    return board.send({ name: 'edit', by: 'script', handler: { run: () => edit(board, changes) } });
  },
};

/** Each attribute is an option already. This only checks what they cannot tell by themselves. */
function checkOptions(plan: Plan, { layers, settings }: Board): void {
  if (plan.kind === 'playback') return;
  layers.valueOrThrow('shapes');
  layers.valueOrThrow('target');
  if (!layers.isChosen('startLevel')) return;
  const { first, highestStart } = RULE_SETS[settings.rules].levels;
  const parse = wholeNumber(first, highestStart);
  const startLevel = unlessBad(plan, () => parse(layers.given.startLevel, 'startLevel'));
  plan.options = { ...plan.options, startLevel };
}

function settingWithTask({ game }: Board): string | false {
  if (!game || !(hasGoal(game) || isPuzzle(game))) return false;
  return game.options.goal ? 'goal' : game.options.target ? 'target' : 'field';
}

declare module '../../core/additions.js' {
  interface AddedSettings extends ValuesOf<typeof attributes> {}
  interface AddedWords extends Record<
    keyof typeof GOAL_WORDS.en | keyof typeof EDIT_WORDS.en,
    string
  > {}
}

/** Goals, time limits, the `classic` rules, shapes and points of one's own, and `edit()`. */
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
    {
      load: () => import('./goal.js'),
      neededBy: settingWithTask,
      blocks: 'drawing',
    },
    {
      load: () => import('./own-shapes.js'),
      // A restored or replayed game brings shapes of its own.
      neededBy: ({ plan, game }) => !!(plan.options.shapes ?? game?.options.shapes) && 'shapes',
    },
  ],
};
