import { eachCell } from '../../diagram/parts.js';
import type { Game } from '../../engine/game.js';
import { splitGoal } from '../../engine/goal.js';
import { clearNames } from '../../view/phrases.js';
import type { Words } from '../../view/words.js';
import { GOAL_WORDS } from './words.js';

/** What a game is to be won by, and how near that is. */
interface Progress {
  readonly task: string;
  /** Both are absent where one lock wins all at once. */
  readonly done?: number;
  readonly total?: number;
}

export function progressOf(words: Words, game: Game): Progress | null {
  const { goal, target, field, startGarbage = 0 } = game.options;
  const say = words.from(GOAL_WORDS);
  if (target) return { task: say('goal-target'), ...cellsBuilt(game, target) };
  if (!goal) return null;
  const [kind, count] = splitGoal(goal);
  const [name] = clearNames(words, { count, spin: 'full' });
  const isOneLine = count === 1 && (kind === 'lines' || kind === 'clear');
  const task = say(isOneLine ? 'goal-line' : `goal-${kind}`, { count, name });
  if (kind === 'dig') {
    const total = startGarbage + field.filter((row) => row.includes('X')).length;
    // An opponent can send more than there was.
    return { task, done: Math.max(total - game.garbageRows, 0), total };
  }
  return kind === 'lines' || kind === 'score' ? { task, done: game[kind], total: count } : { task };
}

/** Counts the target's cells that the starting stack lacks, and those of them that are in place. */
function cellsBuilt(game: Game, target: readonly string[]): { done: number; total: number } {
  function countMissing(stack: readonly string[]): number {
    let missing = 0;
    eachCell(target, stack.length, (row, column, wanted) => {
      const found = row < 0 ? '.' : stack[row][column];
      if (wanted === 'X' ? found === '.' : found !== wanted) missing++;
    });
    return missing;
  }
  const total = countMissing(game.options.field);
  // The winning lock may have cleared rows of the target.
  const missing = game.result?.reason === 'goal' ? 0 : countMissing(game.field);
  return { done: Math.max(total - missing, 0), total };
}
