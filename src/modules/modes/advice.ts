// What can be told of a game from its options alone.
import type { Board, Feature } from '../../core/api.js';
import { splitGoal, survivalTime } from '../../engine/goal.js';
import type { PlainGame } from '../../engine/plain-game.js';
import { splitQueue } from '../../notation/queue.js';
import { makesTSpins } from '../../rules/spins.js';
import { firstTimeCheck } from '../../values/first-time.js';
import { hasGoal } from '../../view/figures.js';

/** On a board with no more rows than this, the overlay would cover most of a stack. */
const LOW_BOARD = 12;

/** A position that is there to be studied. */
export function isPuzzle(game: PlainGame): boolean {
  const { field, queue, rows } = game.options;
  const [, isEndless] = splitQueue(queue);
  const isShort = rows <= LOW_BOARD || !isEndless;
  return isShort && (hasGoal(game) || field.length > 0);
}

function canMeetGoal(game: PlainGame): boolean {
  const { options } = game;
  const [kind, count] = options.goal ? splitGoal(options.goal) : [];
  if (kind === 'survive')
    return survivalTime(options.goal) <= (options.timeLimit ?? Infinity) * 1000;
  // Full rows in a written stack add to any clear.
  const extra = options.field.filter((row) => !row.includes('.')).length;
  const shapes = game.ruleSet.starts.map(({ shape }) => shape);
  const clearers = kind === 't-spin' ? shapes.filter(makesTSpins) : shapes;
  return (
    (kind !== 't-spin' && kind !== 'clear') ||
    clearers.some(({ box }) => box + extra >= (count ?? 0))
  );
}

function adviceFor({ settings, game, plan, round }: Board): (string | false)[] {
  if (!game || plan.kind === 'playback' || !round.isOwn) return [];
  return [
    game.level < game.options.startLevel &&
      `The ${settings.rules} rules have no levels, so start-level needs lines-per-level.`,
    game.options.lockResets !== undefined &&
      !game.ruleSet.phases.locking[0] &&
      `The ${settings.rules} rules have no lock delay, so lock-resets needs lock-delay.`,
    !canMeetGoal(game) && `These rules and pieces can never meet the goal ${settings.goal ?? ''}.`,
  ];
}

/** Warns in the console of values that are each valid, but together do not do what they say. */
export function advice(board: Board): Feature {
  const isFirstTime = firstTimeCheck();
  return {
    on: {
      settings() {
        for (const text of adviceFor(board)) {
          if (text && isFirstTime(text)) board.warn(text);
        }
      },
    },
  };
}
