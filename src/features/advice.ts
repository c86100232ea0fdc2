import type { Board } from '../board/board.js';
import type { Feature } from '../board/feature.js';
import type { Game } from '../engine/game.js';
import { splitGoal } from '../engine/goal.js';
import { piecesOf } from '../engine/piece-set.js';
import { newsDetector } from '../values/change-detector.js';
import type { Context } from './context.js';

function canMeetGoal({ options }: Game): boolean {
  const [kind, count] = options.goal ? splitGoal(options.goal) : [];
  // Full rows in a written stack add to any clear.
  const extra = options.field.filter((row) => !row.includes('.')).length;
  const shapes = piecesOf(options).map(({ shape }) => shape);
  const clearers = kind === 't-spin' ? shapes.filter(({ scoresSpins }) => scoresSpins) : shapes;
  return (
    (kind !== 't-spin' && kind !== 'clear') ||
    clearers.some(({ box }) => box + extra >= (count ?? 0))
  );
}

function adviceFor({ settings, game, replay, round }: Board): (string | false)[] {
  if (!game || replay || !round.isOwn) return [];
  return [
    !!settings.pieceMasks?.length &&
      'piece-masks needs readonly. For pieces of your own in a game, use shapes.',
    game.level < game.options.startLevel &&
      `The ${settings.rules} rules have no levels, so start-level needs lines-per-level.`,
    !canMeetGoal(game) && `These rules and pieces can never meet the goal ${settings.goal ?? ''}.`,
  ];
}

/** Warns in the console of values that are each sound, but together do not do what they say. */
export function advice({ board, host }: Context): Feature {
  const isNews = newsDetector();
  return {
    on: {
      settings() {
        for (const text of adviceFor(board)) {
          if (text && isNews(text)) console.warn(`<${host.localName}> ${text}`);
        }
      },
    },
  };
}
