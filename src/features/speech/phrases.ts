// What every player is told.
import type { Board } from '../../board/board.js';
import type { Game } from '../../engine/game.js';
import { figureOf, isNewBest } from '../../view/figures.js';
import type { GoalView } from '../../view/goal.js';
import { list, sentences } from '../../view/phrases.js';
import type { Words } from '../../view/words.js';

export function piecePhrase(words: Words, { piece }: Game): string {
  return piece ? words('say-piece', { type: piece.type }) : '';
}

export function goalPhrase(goal: GoalView | undefined): string {
  return list([goal?.task, goal?.progress], ': ');
}

/** Why the game ended, and what was left undone. */
export function endPhrase(words: Words, { result }: Game, goal: GoalView | undefined): string {
  const undone = goal?.failure ? [goal.failure, goalPhrase(goal)] : [];
  return result ? sentences([words(`end-${result.reason}`), ...undone]) : '';
}

export function resultPhrase(board: Board, game: Game, goal: GoalView | undefined): string {
  const { words, records, round } = board;
  const figures = goal && !goal.failure ? goal.figures : [figureOf('score', words, game, records)];
  return sentences([
    endPhrase(words, game, goal),
    isNewBest(game, records, round.recordsBefore) && !board.isWatched && words('new-best'),
    ...figures.map((pair) => pair.join(' ')),
  ]);
}
