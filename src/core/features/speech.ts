import type { PlainGame } from '../../engine/plain-game.js';
import { clearNames, list, sentences } from '../../view/phrases.js';
import type { Words } from '../../view/words.js';
import type { Board } from '../board.js';
import type { Feature } from '../feature.js';
import {
  description,
  movePhrase,
  piecePhrase,
  refusalPhrase,
  resultPhrase,
} from './description.js';
import { viewModelOf } from './screen.js';

/** Has a screen reader say the text. */
export function announce(host: Element, text: string): void {
  const region = host.shadowRoot?.querySelector('[role=status]');
  // The same words twice would not be spoken the second time.
  if (region) region.textContent = text === region.textContent ? `${text}\u00a0` : text;
}

/** Speaks through a live region, only for a board that has the keys and never for gravity. */
export function speech(board: Board): Feature {
  const phrases: string[] = [];
  /** That of the latest lock, which names its spin. */
  let type: string | undefined;

  function say(phrase: (words: Words, game: PlainGame) => string | undefined): void {
    const { game } = board;
    const text = game && board.hasKeys && phrase(board.words, game);
    if (text && phrases.push(text) === 1) queueMicrotask(speak);
  }

  function speak(): void {
    announce(board.host, sentences(phrases.splice(0)));
  }

  function describe(): void {
    board.signal('describe', undefined);
    say((_, game) => description(board, viewModelOf(board, game)));
  }

  return {
    commands: { describe: { run: describe } },
    on: {
      say: (text) => say(() => text),
      'game-start': () => say((_, game) => viewModelOf(board, game).task),
      'piece-lock': (lock) => (type = lock.type),
      'lines-cleared'(clear) {
        if (board.isWatched) return;
        say((words) => list(clearNames(words, { ...clear, type })));
        say((_, game) => (game.result ? '' : viewModelOf(board, game).progress));
      },
      'level-up': ({ level }) => say((words) => `${words('level')} ${words.number(level)}`),
      'game-over': () => say((_, game) => resultPhrase(board, viewModelOf(board, game))),
      'status-change'({ status }) {
        if (status === 'paused') say((words) => words('paused'));
      },
      move({ action, accepted }) {
        if (board.game?.options.gravity !== 0) return;
        say((words, game) => (accepted ? movePhrase : refusalPhrase)(words, game, action));
      },
      update({ topOut, newPiece, entry, status }) {
        if (board.isWatched) return;
        if (topOut) say((words) => words('topped-out'));
        if ((newPiece || entry || status) && board.status === 'playing') say(piecePhrase);
      },
    },
  };
}
