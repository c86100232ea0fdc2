// A game's figures, as the HUD, the overlay and the speech all give them.
import type { GameOptions } from '../engine/options.js';
import type { PlainGame } from '../engine/plain-game.js';
import { formatTime } from './phrases.js';
import type { Words } from './words.js';

export type Figure = [label: string, value: string];

/** The best that has been done with a game's attributes. */
export interface Records {
  readonly best: number;
  /** Milliseconds to the goal, without undo or help. */
  readonly bestTime: number | null;
}

/** A goal is a race against the best time, but for `survive`. Any other game is played for the score. */
export function hasGoal({ options }: { readonly options: GameOptions }): boolean {
  return !!(options.goal ?? options.target) && !options.goal?.startsWith('survive');
}

/** The seconds that the clock shows, and the milliseconds until that changes. */
export function readClock({ elapsed, options }: PlainGame): [seconds: number, wait: number] {
  if (!options.timeLimit) return [Math.floor(elapsed / 1000), 1000 - (elapsed % 1000)];
  const left = Math.max(Math.round(options.timeLimit * 1000) - elapsed, 0);
  return [Math.ceil(left / 1000), left % 1000 || 1000];
}

/** Hundredths decide a race to a goal. */
export function raceTime(words: Words, ms: number): string {
  return `${formatTime(words, ms / 1000)}.${words.digits(String(1000 + (ms % 1000)).slice(1, 3))}`;
}

export function figureOf(
  name: 'score' | 'lines' | 'level' | 'time' | 'pieces' | 'pace' | 'best',
  words: Words,
  game: PlainGame,
  { best, bestTime }: Records,
): Figure {
  const { pieces, elapsed } = game;
  switch (name) {
    case 'time':
      return [words(name), formatTime(words, readClock(game)[0])];
    case 'pace':
      return [words(name), words.digits((elapsed && (pieces * 1000) / elapsed).toFixed(2))];
    case 'best':
      return hasGoal(game)
        ? [words('best-time'), bestTime === null ? '–' : raceTime(words, bestTime)]
        : [words(name), words.number(best)];
    default:
      return [words(name), words.number(game[name])];
  }
}

/** Whether there is a record of the kind that the game is played for. */
export function hasRecord(game: PlainGame, { best, bestTime }: Records): boolean {
  return hasGoal(game) ? bestTime !== null : best > 0;
}

/** Whether the game has set the record that it is played for. A first score beats nothing. */
export function isNewBest(game: PlainGame, now: Records, before: Records): boolean {
  if (!hasGoal(game)) return now.best === game.score && now.best > before.best && before.best > 0;
  return now.bestTime === game.elapsed && now.bestTime !== before.bestTime;
}

export function isInDanger(game: PlainGame): boolean {
  return game.stackTop < game.rows / 5;
}
