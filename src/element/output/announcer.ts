import { SIMULATION, type Game } from '../../engine/game.js';
import type { Action } from '../../engine/movement.js';
import {
  clearNames,
  columnsPhrase,
  goalPhrase,
  heightsPhrase,
  list,
  rowFromFloor,
} from '../../view/phrases.js';
import type { Words } from '../../view/words.js';
import { changeDetector } from '../change-detector.js';

import type { Session } from '../play/session.js';
import type { Language } from './language.js';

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

/** Speaks through a live region, only for a board that has the keys and never for gravity. */
export class Announcer {
  readonly #session: Session;
  readonly #language: Language;
  #phrases: string[] = [];

  constructor(session: Session, language: Language, previews: () => number) {
    const { events } = session;
    const isNewPiece = changeDetector();
    this.#session = session;
    this.#language = language;

    events.on('game-start', () => {
      this.#say((words, { options: { goal } }) => goal && goalPhrase(words, goal));
    });
    events.on('lines-cleared', (clear) => {
      if (!session.isWatched) this.#say((words) => list(clearNames(words, clear)));
    });
    events.on('level-up', ({ level }) => {
      this.#say((words) => `${words('level')} ${words.number(level)}`);
    });
    events.on('game-over', ({ reason, score }) => {
      this.#say((words) => `${words(`end-${reason}`)} ${words('score')} ${words.number(score)}`);
    });
    events.on('status-change', ({ status }) => {
      if (status === 'paused') this.#say((words) => words('paused'));
    });
    events.on('move', ({ action, accepted }) => {
      if (session.game?.options.gravity !== 0) return;
      this.#say((words, game) =>
        accepted ? movePhrase(words, game, action) : words('say-blocked'),
      );
    });
    events.on('change', () => {
      const { game, status, isWatched } = session;
      const simulation = game?.[SIMULATION];
      const isNew = isNewPiece([simulation, simulation?.pieces, simulation?.holdIsSpent, status]);
      if (isNew && status === 'playing' && !isWatched) this.#say(piecePhrase);
    });
    events.on('describe', () => {
      this.#say((words, game) => {
        const next = game.next.slice(0, previews());
        const parts = [
          game.result && words(`end-${game.result.reason}`),
          list([piecePhrase(words, game), placePhrase(words, game, true)]),
          heightsPhrase(words, game[SIMULATION].board),
          next.length && `${words('next')} ${list(next)}`,
          game.held && `${words('held')} ${game.held}`,
          game.pendingGarbage && words('say-garbage', { count: game.pendingGarbage }),
          `${words('score')} ${words.number(game.score)}`,
        ];
        return list(parts, '. ');
      });
    });
  }

  #say(phrase: (words: Words, game: Game) => string | null): void {
    const session = this.#session;
    const { game, hasFocus, isWatched, settings } = session;
    const hasKeys = hasFocus || (settings.values.keyboard === 'page' && !isWatched);
    const text = game && hasKeys && phrase(this.#language.words, game);
    if (text && this.#phrases.push(text) === 1) queueMicrotask(this.#speak);
  }

  readonly #speak = (): void => {
    const region = this.#session.host.shadowRoot?.querySelector('[role=status]');
    const text = list(this.#phrases, '. ');
    this.#phrases = [];
    // The same words twice would not be spoken the second time.
    if (region) region.textContent = text === region.textContent ? `${text}\u00a0` : text;
  };
}
