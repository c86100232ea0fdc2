import { paceOf, type Board, type Round } from '../../core/api.js';
import type { Game } from '../../engine/game.js';
import { digest, isFigure, type GameStore, type StoredGame } from './game-store.js';
import { readBookmark, writeBookmark } from './keys.js';

function isSameGame(a: StoredGame, b: StoredGame | undefined): boolean {
  return a.game === b?.game && a.hinted === b.hinted && a.bot === b.bot;
}

/** Whether its clock was running when it was stored, and follows real time. */
function isRunning(stored: StoredGame | undefined): stored is StoredGame & { began: number } {
  return typeof stored?.began === 'number';
}

/** Whether the player may have a game at this pace. */
export function isOffered(game: Game, { settings }: Board): boolean {
  return paceOf(game, settings) === 'real-time' || !settings.disallow.includes('turn-based');
}

/** One round of a board, and what the store has of it. Methods throw whatever the store throws. */
export class StoredRound {
  readonly round: Round<Game>;
  isGivenUp = false;
  /** The time that the game has yet to make up, if it ran on while the page was closed. */
  missedMs = 0;

  readonly #board: Board<Game>;
  /** The one stored game that this round may replace or take away. */
  #stored: StoredGame | undefined;
  /** Whether this board wrote that, and did not only find it. */
  #isOwnWork = false;
  /** Whether the latest write failed. */
  #isUnsaved = false;

  /** For the round that is on the board. */
  constructor(board: Board<Game>) {
    this.#board = board;
    this.round = board.round;
  }

  /** Puts this tab's own game on the board, or else the newest, if there is any. */
  static open(board: Board<Game>, store: GameStore): StoredRound | undefined {
    const bookmark = readBookmark(store.key, board.host);
    for (const { game, stored } of store.games(bookmark)) {
      if (!isOffered(game, board)) continue;
      const { beaten } = stored;
      const hasRunOn = isRunning(stored) && board.followsRealTime;
      const missedMs = hasRunOn ? Math.floor(Date.now() - stored.began - game.elapsed) : 0;
      const records = board.highScores.of(paceOf(game, board.settings));
      // The stored best may be this very game's.
      const best = isFigure(beaten) && records.best === game.score ? beaten : records.best;
      board.setGame(game, hasRunOn ? 'playing' : 'paused', {
        wasHelped: !!stored.hinted,
        wasAutoplayed: !!stored.bot,
        // Whatever the visitor has scored themselves is in the records already.
        isBorrowed: game.score > records.best,
        recordsBefore: { ...records, best },
      });
      const opened = new StoredRound(board);
      opened.missedMs = Math.max(missedMs, 0);
      opened.#stored = stored;
      opened.#isOwnWork = digest(stored.game) === bookmark;
      return opened;
    }
    return undefined;
  }

  /** Brings the store up to date with the round, which may just have left the board. */
  write(store: GameStore, game: Game): void {
    this.#isUnsaved = true;
    if (this.round.status === 'over' || this.isGivenUp) this.#remove(store);
    else this.#put(store, this.#entryOf(game));
    this.#isUnsaved = false;
  }

  /** The round has left the board, and stays as it is stored. */
  leave(leftBehind: Set<string>): void {
    if (this.#stored && this.#isOwnWork) leftBehind.add(digest(this.#stored.game));
  }

  /** Whether another tab has played on from it, or finished it. */
  wasTakenFrom(store: GameStore): boolean {
    return !!this.#stored && !store.has(this.#stored.game) && !this.#isUnsaved;
  }

  #entryOf(game: Game): StoredGame {
    const { round } = this;
    const { best } = round.recordsBefore;
    const isOnBoard = round === this.#board.round;
    const runsOn = isOnBoard && round.phase === 'playing' && this.#board.followsRealTime;
    return {
      game: game.save(),
      hinted: round.wasHelped || undefined,
      bot: round.wasAutoplayed || undefined,
      beaten: (round.earned.best > best && best) || undefined,
      began: runsOn ? Date.now() - game.elapsed : undefined,
    };
  }

  #put(store: GameStore, stored: StoredGame): void {
    const before = this.#stored;
    const hasClockSwitched = this.#board.followsRealTime && isRunning(stored) !== isRunning(before);
    if (isSameGame(stored, before) && !hasClockSwitched) return;
    if (this.round.isOwn) {
      store.put(stored, before?.game);
      writeBookmark(store.key, this.#board.host, stored.game);
    } else {
      store.putBehind(stored, before?.game);
    }
    this.#stored = stored;
    this.#isOwnWork = true;
  }

  #remove(store: GameStore): void {
    if (this.#stored) store.remove(this.#stored.game);
    this.#stored = undefined;
  }
}
