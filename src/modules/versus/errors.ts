import type { Board } from '../../core/api.js';
import type { Game } from '../../engine/game.js';
import { ConfigError } from '../../values/config-error.js';
import { faultOf, opponentIds, companionsOf } from './links.js';

/** Tells the page's author what is wrong with a board's `opponent`. */
export class OpponentErrors {
  readonly #board: Board<Game>;
  #fault: string | undefined;
  #checkedGame: Game | null = null;

  constructor(board: Board<Game>) {
    this.#board = board;
  }

  /** It waits a moment, since the page may be changing several boards. */
  checkLinks(): void {
    queueMicrotask(() => {
      const fault = this.#board.settings.opponent && faultOf(companionsOf(this.#board));
      if (fault && fault !== this.#fault) this.#report(fault);
      this.#fault = fault;
    });
  }

  /** An opponent may come later than its board, so an id is wrong only once a game is started. */
  readonly checkIds = (): void => {
    const board = this.#board;
    const { host, game } = board;
    if (host.ownerDocument.readyState === 'loading') {
      host.ownerDocument.addEventListener('DOMContentLoaded', this.checkIds);
      return;
    }
    if (game === this.#checkedGame || !host.isConnected) return;
    this.#checkedGame = game;
    for (const id of opponentIds(board)) {
      const other = (host.getRootNode() as Document).getElementById(id);
      if (other === host || other?.localName !== host.localName) {
        this.#report(`no other board has the id ${JSON.stringify(id)}`);
      }
    }
  };

  #report(fault: string): void {
    this.#board.report(new ConfigError('opponent', this.#board.settings.opponent, fault));
  }
}
