import { html } from 'lit';
import type { Board, Feature } from '../../core/api.js';
import { eachCell } from '../../diagram/parts.js';
import type { Game } from '../../engine/game.js';
import { splitGoal, survivalTime } from '../../engine/goal.js';
import type { PlainGame } from '../../engine/plain-game.js';
import { figureOf, raceTime, type Figure } from '../../view/figures.js';
import { clearNames, formatTime } from '../../view/phrases.js';
import type { ViewModel } from '../../view/view-model.js';
import { variables } from '../../view/variables.js';
import type { Words } from '../../view/words.js';
import { isPuzzle } from './advice.js';
import { banner, styles } from './styles.js';
import { GOAL_WORDS } from './words.js';

/** What a game is to be won by, and how near that is. */
interface Progress {
  readonly task: string;
  /** Both are absent where one lock wins all at once. */
  readonly done?: number;
  readonly total?: number;
}

function progressOf(words: Words, game: Game): Progress | null {
  const { goal, target, field, startGarbage = 0 } = game.options;
  const say = words.from(GOAL_WORDS);
  if (target) return { task: say('goal-target'), ...cellsBuilt(game, target) };
  if (!goal) return null;
  const [kind, count] = splitGoal(goal);
  const [name] = clearNames(words, { count, spin: 'full' });
  const isOneLine = count === 1 && (kind === 'lines' || kind === 'clear');
  const task = say(isOneLine ? 'goal-line' : `goal-${kind}`, {
    count,
    name,
    time: formatTime(words, count),
  });
  if (kind === 'survive') return { task, done: Math.floor(game.elapsed / 1000), total: count };
  if (kind === 'dig') {
    const total = startGarbage + field.filter((row) => row.includes('X')).length;
    // An opponent can send more than there was.
    return { task, done: Math.max(total - game.garbageRows, 0), total };
  }
  return kind === 'lines' || kind === 'score' ? { task, done: game[kind], total: count } : { task };
}

function isSurvival({ options }: PlainGame): boolean {
  return survivalTime(options.goal) < Infinity;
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

/** Puts a `goal` or `target` into words, and styles a puzzle's overlay. */
export default function goal(board: Board<Game>): Feature {
  function resultFigures(game: Game): Figure[] {
    const { words, records } = board;
    const named = (name: 'score' | 'pace' | 'best'): Figure => figureOf(name, words, game, records);
    const time: Figure = [words('time'), raceTime(words, game.elapsed)];
    const { hud } = board.settings;
    const score = Array.isArray(hud) && !hud.includes('score') ? [] : [named('score')];
    if (game.result?.reason !== 'goal') return [time, ...score];
    const isBehind = game.elapsed !== (records.bestTime ?? game.elapsed);
    return [time, named('pace'), ...(isBehind ? [named('best')] : []), ...score];
  }

  function amend(view: ViewModel & { game: Game }): void {
    const { words } = board;
    const { game } = view;
    const { result } = game;
    const progress = progressOf(words, game);
    view.isPuzzle = isPuzzle(game);
    if (!progress) return;
    const say = words.from(GOAL_WORDS);
    const { task, done = Number(result?.reason === 'goal'), total } = progress;
    if (board.plan.kind !== 'playback') view.title = task;
    view.task = task;
    view.progress = total ? say('say-progress', { done, total }) : '';
    view.failure = result && !result.won ? say('failed') : '';
    // Everyone who survives takes equally long, so that is played for the score.
    if (!isSurvival(game)) view.figures = resultFigures(game);
    view.taskLine = html`<div part="goal" ${variables({ done: total ? done / total : done })}>
      ${task} <span>${total ? `${words.number(done)} / ${words.number(total)}` : ''}</span>
    </div>`;
  }

  // A game may have begun while this was loading.
  const { game, status, words } = board;
  if (game && status === 'playing') board.signal('say', progressOf(words, game)?.task ?? '');
  return {
    styles: [styles, banner],
    amend,
    // The seconds of survival count up even where the HUD has no clock.
    ticker: { wait: (game) => (isSurvival(game) ? 1000 - (game.elapsed % 1000) : Infinity) },
  };
}
