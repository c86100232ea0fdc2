import type { Game } from '../engine/game.js';
import type { Action } from '../engine/movement.js';
import {
  clearNames,
  columnsPhrase,
  goalPhrase,
  heightsPhrase,
  list,
  rowFromFloor,
} from '../view/phrases.js';
import type { Words } from '../view/words.js';
import { changeDetector } from '../values/change-detector.js';
import type { Feature } from '../board/feature.js';
import type { Context } from './context.js';

function piecePhrase(words: Words, { piece }: Game): string {
  return piece ? words('say-piece', { type: piece.type }) : '';
}

function placePhrase(words: Words, game: Game, withRotation: boolean): string {
  const { piece, ghost, rows } = game;
  if (!piece) return '';
  return list([
    withRotation && words(`say-rotation-${piece.rotation as 0 | 1 | 2 | 3}`),
    columnsPhrase(words, piece.cells),
    words('say-landing', { row: rowFromFloor(ghost, rows) }),
  ]);
}

function movePhrase(words: Words, game: Game, action: Action): string {
  if (action === 'hard-drop' || !game.piece) return '';
  if (action === 'hold') return `${words('held')} ${game.held ?? ''}`;
  if (action !== 'soft-drop') return placePhrase(words, game, action.startsWith('rotate'));
  return words('say-row', { row: rowFromFloor(game.piece.cells, game.rows) });
}

function description(words: Words, game: Game, previews: number): string {
  const next = game.next.slice(0, previews);
  const parts = [
    game.result && words(`end-${game.result.reason}`),
    list([piecePhrase(words, game), placePhrase(words, game, true)]),
    heightsPhrase(words, game.field),
    next.length && `${words('next')} ${list(next)}`,
    game.held && `${words('held')} ${game.held}`,
    game.pendingGarbage && words('say-garbage', { count: game.pendingGarbage }),
    `${words('score')} ${words.number(game.score)}`,
  ];
  return list(parts, '. ');
}

/** Speaks through a live region, only for a board that has the keys and never for gravity. */
export function speech({ board, host }: Context): Feature {
  const isNewPiece = changeDetector();
  let phrases: string[] = [];

  function say(phrase: (words: Words, game: Game) => string | null): void {
    const { game, isWatched, settings } = board;
    const hasKeys = board.hasFocus || (settings.keyboard === 'page' && !isWatched);
    const text = game && hasKeys && phrase(board.words, game);
    if (text && phrases.push(text) === 1) queueMicrotask(speak);
  }

  function speak(): void {
    const region = host.shadowRoot?.querySelector('[role=status]');
    const text = list(phrases, '. ');
    phrases = [];
    // The same words twice would not be spoken the second time.
    if (region) region.textContent = text === region.textContent ? `${text}\u00a0` : text;
  }

  return {
    press(command) {
      if (command !== 'describe' || !board.game) return false;
      say((words, game) => description(words, game, board.settings.previews ?? 0));
      return true;
    },
    on: {
      say: (text) => say(() => text),
      'game-start': () => say((words, { options: { goal } }) => goal && goalPhrase(words, goal)),
      'lines-cleared'(clear) {
        if (!board.isWatched) say((words) => list(clearNames(words, clear)));
      },
      'level-up': ({ level }) => say((words) => `${words('level')} ${words.number(level)}`),
      'game-over'({ reason, score }) {
        say((words) => `${words(`end-${reason}`)} ${words('score')} ${words.number(score)}`);
      },
      'status-change'({ status }) {
        if (status === 'paused') say((words) => words('paused'));
      },
      move({ action, accepted }) {
        if (board.game?.options.gravity !== 0) return;
        say((words, game) => (accepted ? movePhrase(words, game, action) : words('say-blocked')));
      },
      change() {
        const { game, jumps, status, isWatched } = board;
        const isNew = isNewPiece([jumps, game?.pieces, game?.canHold, !game?.piece, status]);
        if (isNew && status === 'playing' && !isWatched) say(piecePhrase);
      },
    },
  };
}
