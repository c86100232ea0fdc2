import type { Feature } from '../../board/feature.js';
import type { Game } from '../../engine/game.js';
import { changeDetector } from '../../values/change-detector.js';
import type { GoalView } from '../../view/goal.js';
import { announce } from '../../view/live-region.js';
import { clearNames, list, sentences } from '../../view/phrases.js';
import type { Words } from '../../view/words.js';
import type { Context } from '../context.js';
import { description, movePhrase, refusalPhrase } from './description.js';
import { piecePhrase, resultPhrase } from './phrases.js';

/** Speaks through a live region, only for a board that has the keys and never for gravity. */
export function speech({ board, host }: Context): Feature {
  const isNewPiece = changeDetector();
  const wasPositionReset = changeDetector();
  const hasToppedOut = changeDetector();
  const phrases: string[] = [];

  const goalOf = (game: Game): GoalView | undefined => board.features.goalOf(game);

  function say(phrase: (words: Words, game: Game) => string | undefined): void {
    const { game, isWatched, settings } = board;
    const hasKeys = board.hasFocus || (settings.keyboard === 'page' && !isWatched);
    const text = game && hasKeys && phrase(board.words, game);
    if (text && phrases.push(text) === 1) queueMicrotask(speak);
  }

  function speak(): void {
    announce(host, sentences(phrases.splice(0)));
  }

  return {
    press(command) {
      if (command !== 'describe' || !board.game) return false;
      say((_, game) => description(board, game, goalOf(game)));
      return true;
    },
    on: {
      say: (text) => say(() => text),
      'game-start': () => say((_, game) => goalOf(game)?.task),
      'lines-cleared'(clear) {
        if (board.isWatched) return;
        say((words) => list(clearNames(words, clear)));
        say((_, game) => (game.result ? '' : goalOf(game)?.progress));
      },
      'level-up': ({ level }) => say((words) => `${words('level')} ${words.number(level)}`),
      'game-over': () => say((_, game) => resultPhrase(board, game, goalOf(game))),
      'status-change'({ status }) {
        if (status === 'paused') say((words) => words('paused'));
      },
      move({ action, accepted }) {
        if (board.game?.options.gravity !== 0) return;
        say((words, game) => (accepted ? movePhrase : refusalPhrase)(words, game, action));
      },
      change() {
        const { game, positionResets, status, isWatched } = board;
        const [isJump, isTopOut] = [
          wasPositionReset([positionResets]),
          hasToppedOut([game?.topOuts]),
        ];
        if (isTopOut && !isJump && !isWatched) say((words) => words('topped-out'));
        const isNew = isNewPiece([
          positionResets,
          game?.pieces,
          game?.canHold,
          !game?.piece,
          status,
        ]);
        if (isNew && status === 'playing' && !isWatched) say(piecePhrase);
      },
    },
  };
}
