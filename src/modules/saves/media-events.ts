import type { Board } from '../../core/api.js';
import type { Game } from '../../engine/game.js';

/** Real milliseconds between two `timeupdate`s. The HTML standard allows no more. */
const TIME_UPDATE_GAP = 250;

interface MediaState {
  readonly replay?: string | undefined;
  readonly game?: Game | null;
  readonly isPlaying?: boolean;
  readonly isOver?: boolean;
  readonly rate: number;
}

/** Fires the events of `<video>` for a board's replay, in the order of the HTML standard. */
export class MediaEvents {
  readonly #board: Board<Game>;
  #state: MediaState = { rate: 1 };

  constructor(board: Board<Game>) {
    this.#board = board;
  }

  /** Game time until the next `timeupdate`. */
  wait({ elapsed }: Game): number {
    return this.#gap - (elapsed % this.#gap);
  }

  /** Call it after each stretch of the game's time. */
  tick(ms: number, { elapsed }: Game): void {
    if (elapsed % this.#gap < ms) this.#fire('timeupdate');
  }

  /** Fires the events of all that has changed since the last call. */
  update(): void {
    const { plan, game, status, clock } = this.#board;
    const { replay } = plan;
    const { rate } = clock;
    if (replay !== this.#state.replay) {
      // A video would fire `emptied`. Without that, controls need these to learn of the change.
      if (this.#state.isPlaying) this.#fire('pause');
      this.#fire('durationchange');
      if (this.#state.game?.elapsed) this.#fire('timeupdate');
      this.#state = { replay, game, rate: replay ? this.#state.rate : 1 };
    }
    if (!replay) return;

    const before = this.#state;
    const [isPlaying, isOver] = [status === 'playing', status === 'over'];
    const hasSought = game !== before.game;
    const hasStopped = before.isPlaying && !isPlaying;
    const hasEnded = isOver && (hasSought || !before.isOver);
    this.#state = { replay, game, isPlaying, isOver, rate };
    if (rate !== before.rate) this.#fire('ratechange');
    if (isPlaying && !before.isPlaying) this.#fire('play');
    if (hasSought) this.#fire('timeupdate', 'seeked');
    if (hasStopped || hasEnded) this.#fire('timeupdate');
    if (hasStopped) this.#fire('pause');
    if (hasEnded) this.#fire('ended');
  }

  get #gap(): number {
    return Math.floor(TIME_UPDATE_GAP * this.#board.clock.rate);
  }

  /** As on a video they come later, so that a listener may be added after the call that causes one. */
  #fire(...types: string[]): void {
    for (const type of types) queueMicrotask(() => this.#board.host.dispatchEvent(new Event(type)));
  }
}
