import { paceOf, type Board, type Round, type RoundHistory } from '../../core/api.js';
import { Game } from '../../engine/game.js';
import { attempt } from '../../values/attempt.js';
import { digest, isNonNegative, type GameStore, type StoredGame } from './game-store.js';
import { forgetGame, readTabMemory, rememberGame, rememberSave } from './tab-memory.js';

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

/** How a stored game was played, as far as its entry and the records tell. */
export function historyOf(game: Game, stored: StoredGame, board: Board): RoundHistory {
  const { hinted, bot, beaten } = stored;
  const records = board.highScores.of(paceOf(game, board.settings));
  // The stored best may be this very game's.
  const best = isNonNegative(beaten) && records.best === game.score ? beaten : records.best;
  return {
    wasHelped: !!hinted,
    wasAutoplayed: !!bot,
    // Whatever the visitor has scored themselves is in the records already.
    isImported: game.score > records.best,
    recordsBefore: { ...records, best },
  };
}

/** The games that a board could open, the most fitting first. */
function* candidates(
  store: GameStore,
  memory: string | StoredGame | undefined,
): ReturnType<GameStore['games']> {
  if (typeof memory === 'object') {
    const game = attempt(() => Game.restore(memory.game));
    if (game) yield { game, stored: memory };
  }
  yield* store.games(typeof memory === 'string' ? memory : undefined);
}

/** One round of a board, and what the store has of it. Methods throw whatever the store throws. */
export class StoredRound {
  readonly round: Round<Game>;
  isGivenUp = false;

  readonly #board: Board<Game>;
  /** The one stored game that this round may replace or take away. */
  #stored: StoredGame | undefined;
  /** Whether this board wrote that, and did not only find it. */
  #isOwnWork = false;
  /** Whether the latest write failed. */
  #isUnsaved = false;
  /** Whether another tab was seen to have played on from it, so that nothing of it can be lost. */
  #wasContinued = false;

  /** For the round that is on the board. */
  constructor(board: Board<Game>) {
    this.#board = board;
    this.round = board.round;
  }

  /** Puts this tab's own game on the board, or else the newest, if there is any. */
  static open(board: Board<Game>, store: GameStore): StoredRound | undefined {
    const memory = readTabMemory(store.key, board.host);
    for (const { game, stored } of candidates(store, memory)) {
      if (!isOffered(game, board)) continue;
      const hasRunOn = isRunning(stored) && board.followsRealTime;
      const missedMs = hasRunOn ? Math.floor(Date.now() - stored.began - game.elapsed) : 0;
      board.setGame(game, hasRunOn ? 'playing' : 'paused', {
        ...historyOf(game, stored, board),
        missedMs: Math.max(missedMs, 0),
      });
      const opened = new StoredRound(board);
      opened.#stored = stored;
      opened.#isOwnWork = digest(stored.game) === memory;
      return opened;
    }
    return undefined;
  }

  /** Brings the store up to date with the round, which may just have left the board. */
  write(store: GameStore, game: Game): void {
    this.#isUnsaved = true;
    if (this.round.status === 'over' || this.isGivenUp) this.#remove(store);
    else this.#put(store, this.entryOf(game));
    this.#isUnsaved = false;
    this.keepIfRemovedFrom(store);
  }

  /** The round has left the board, and stays as it is stored. */
  leave(leftBehind: Set<string>): void {
    if (this.#stored && this.#isOwnWork) leftBehind.add(digest(this.#stored.game));
  }

  /** Another tab may have given up the very game that this one shows. The tab then keeps it by itself. */
  keepIfRemovedFrom(store: GameStore): void {
    const stored = this.#stored;
    if (!stored || this.#wasContinued || store.has(stored.game)) return;
    this.#wasContinued = store.hasContinuationOf(stored.game);
    if (!this.#wasContinued) rememberGame(store.key, this.#board.host, stored);
  }

  /** Whether another tab has played on from it, or finished it. */
  wasTakenFrom(store: GameStore): boolean {
    return !!this.#stored && !store.has(this.#stored.game) && !this.#isUnsaved;
  }

  /** What there is to store of the round. */
  entryOf(game: Game): StoredGame {
    const { round } = this;
    const { best } = round.recordsBefore;
    const isOnBoard = round === this.#board.round;
    const runsOn = isOnBoard && round.phase === 'playing' && this.#board.followsRealTime;
    return {
      game: game.save(),
      hinted: round.wasHelped || undefined,
      bot: round.wasAutoplayed || undefined,
      beaten: (round.earned.best > best && best) || undefined,
      began: runsOn ? Date.now() - game.elapsed - round.missedMs : undefined,
    };
  }

  #put(store: GameStore, stored: StoredGame): void {
    const before = this.#stored;
    const hasClockSwitched = this.#board.followsRealTime && isRunning(stored) !== isRunning(before);
    if (isSameGame(stored, before) && !hasClockSwitched) return;
    if (this.round.isOwn) {
      store.put(stored, before?.game);
      rememberSave(store.key, this.#board.host, stored.game);
    } else {
      store.putBehind(stored, before?.game);
    }
    this.#stored = stored;
    this.#isOwnWork = true;
    this.#wasContinued = false;
  }

  #remove(store: GameStore): void {
    if (!this.#stored) return;
    store.remove(this.#stored.game);
    forgetGame(store.key, this.#board.host);
    this.#stored = undefined;
  }
}
