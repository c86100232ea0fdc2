import { paceOf, type Pace } from '../../core/books.js';
import type { Feature } from '../../core/feature.js';
import type { Game } from '../../engine/game.js';
import { listen, windowOf } from '../../input/page.js';
import { changeDetector, newsDetector } from '../../values/change-detector.js';
import { ConfigError } from '../../values/config-error.js';
import { reportStorageError, storageRefusal, type StorageReason } from '../storage-errors.js';
import type { WholeBoard, WholeRound } from '../whole-game.js';
import { keyOf, readBookmark, writeBookmark } from './keys.js';
import { digest, isFigure, MOST_GAMES, NewerEntryError, Shelf, type StoredGame } from './shelf.js';

/** The round that is being kept, and what of it the shelf has. */
interface Kept {
  readonly round: WholeRound;
  /** The one game that this round may replace or take away. */
  stored?: StoredGame | undefined;
  /** Whether this board wrote that, and did not only find it. */
  isOwnWork?: boolean;
  /** Whether the latest write failed. */
  isUnsaved?: boolean;
  isGivenUp?: boolean;
}

const PACES = ['real-time', 'turn-based'] as const;

/** A save grows with its game. Past these pieces, locks are written together and not one by one. */
const SHORT_GAME = 50;
const WRITE_DELAY = 3000;

const CAUSES: Record<StorageReason, string> = {
  full: 'the storage is full',
  blocked: 'the storage is blocked',
  'too-long': 'the game is too long to save',
  newer: 'the stored game is from a later release',
};

function reasonFor(error: unknown): StorageReason {
  if (error instanceof NewerEntryError) return 'newer';
  if (error instanceof ConfigError) return 'too-long';
  return storageRefusal(error);
}

function isSameGame(a: StoredGame, b: StoredGame | undefined): boolean {
  return a.game === b?.game && a.hinted === b.hinted && a.bot === b.bot;
}

/** Keeps unfinished games and the records in `localStorage`, for `storage-key`. */
export function keeper(board: WholeBoard): Feature {
  const { host, settings } = board;
  const mayKeyDiffer = changeDetector();
  const hasProgressed = changeDetector();
  const isNews = newsDetector();
  const owner = {
    leftBehind: new Set<string>(),
    onDamage(cause: string): void {
      if (isNews(cause)) board.report(new ConfigError('storage-key', settings.storageKey, cause));
    },
    onDrop(): void {
      const message = `The oldest stored game was dropped: only ${MOST_GAMES} are kept.`;
      reportStorageError(board, 'full', message);
    },
  };
  let key = '';
  /** The latest key's, which stay while there is none. The `real-time` one holds all the games. */
  let shelves: Record<Pace, Shelf> | undefined;
  let kept: Kept = { round: board.round };
  /** The time that a game which was just opened has yet to make up. */
  let missedMs = 0;
  let writeTimer: ReturnType<typeof setTimeout> | undefined;

  /** Storage that fails must never stop play. */
  function orReport<Result>(step: () => Result): Result | undefined {
    try {
      return step();
    } catch (error) {
      const reason = reasonFor(error);
      const message = `Progress is not being kept: ${CAUSES[reason]}.`;
      if (isNews(reason)) reportStorageError(board, reason, message);
      return undefined;
    }
  }

  /** Takes the records that others have stored since the last look. The game has to beat them. */
  function readRecords(): void {
    for (const pace of PACES) {
      const news = key && orReport(() => shelves?.[pace].newRecords());
      if (news) board.run(() => board.books.adopt(pace, news, board.round));
    }
  }

  function entryOf(round: WholeRound, game: Game): StoredGame {
    const { best } = round.recordsBefore;
    const isRunning = round === board.round && round.phase === 'playing' && board.followsRealTime;
    return {
      game: game.save(),
      hinted: round.wasHelped || undefined,
      bot: round.wasAutoplayed || undefined,
      beaten: (round.earned.best > best && best) || undefined,
      began: isRunning ? Date.now() - game.elapsed : undefined,
    };
  }

  function writeGame(shelf: Shelf, game: Game): void {
    const { round, stored: before } = kept;
    if (round.status === 'over' || kept.isGivenUp) {
      if (before) shelf.remove(before.game);
      kept.stored = undefined;
      return;
    }
    const stored = entryOf(round, game);
    const hasClockSwitched = board.followsRealTime && typeof stored.began !== typeof before?.began;
    if (isSameGame(stored, before) && !hasClockSwitched) return;
    if (round.isOwn) shelf.put(stored, before?.game);
    else shelf.putBehind(stored, before?.game);
    if (round.isOwn) writeBookmark(key, host, stored.game);
    kept.stored = stored;
    kept.isOwnWork = true;
  }

  /** Brings the shelves up to date with the kept round, which may just have left the board. */
  function write(): void {
    clearTimeout(writeTimer);
    writeTimer = undefined;
    const { game, phase, pace, earned } = kept.round;
    if (!key || !shelves || !game || phase === 'ready') return;
    const { 'real-time': games, [pace]: records } = shelves;
    if (kept.round === board.round) readRecords();
    kept.isUnsaved = true;
    orReport(() => {
      writeGame(games, game);
      kept.isUnsaved = false;
    });
    orReport(() => records.raise(earned));
  }

  function keepPresentRound(): void {
    if (kept.stored && kept.isOwnWork) owner.leftBehind.add(digest(kept.stored.game));
    kept = { round: board.round };
  }

  function isOffered(game: Game): boolean {
    return paceOf(game, board) === 'real-time' || !settings.disallow.includes('turn-based');
  }

  /** Puts this tab's own game on a board that is ready, or else the newest. */
  function open(shelf: Shelf): void {
    const bookmark = readBookmark(key, host);
    for (const { game, stored } of shelf.games(bookmark)) {
      if (!isOffered(game)) continue;
      const { began, beaten } = stored;
      const hasRunOn = typeof began === 'number' && board.followsRealTime;
      missedMs = hasRunOn ? Math.max(Math.floor(Date.now() - began - game.elapsed), 0) : 0;
      const records = board.books.of(paceOf(game, board));
      // The stored best may be this very game's.
      const best = isFigure(beaten) && records.best === game.score ? beaten : records.best;
      board.show(game, hasRunOn || board.isStartWaiting ? 'playing' : 'paused', {
        wasHelped: !!stored.hinted,
        wasAutoplayed: !!stored.bot,
        recordsBefore: { ...records, best },
      });
      kept = { round: board.round, stored, isOwnWork: digest(stored.game) === bookmark };
      return;
    }
  }

  /** Leaves the present game as it is stored, and looks at what there is to offer. */
  function reopen(): void {
    board.renew();
    keepPresentRound();
    orReport(() => shelves && open(shelves['real-time']));
  }

  function changeKey(newKey: string): void {
    const isSameRound = kept.round === board.round;
    const hadKey = !!key;
    write();
    key = newKey;
    // A new name gets a fresh game, as the old one is stored under the old name. If the name was
    // only removed, the game goes on. Either way the old name's records no longer count.
    if (hadKey && key && isSameRound) board.renew();
    if (hadKey) board.run(() => board.books.forget(board.round));
    if (!key) return;

    const isBack = kept.round === board.round && shelves?.['real-time'].key === key;
    const shelf = new Shelf(key, owner);
    shelves = { 'real-time': shelf, 'turn-based': new Shelf(keyOf(board, 'turn-based'), owner) };
    readRecords();
    // Records from before there was a key are kept too.
    for (const pace of PACES) orReport(() => shelves?.[pace].raise(board.books.of(pace)));
    if (isBack) return;
    keepPresentRound();
    if (board.status === 'ready') orReport(() => open(shelf));
  }

  function followBoard(): void {
    const mayDiffer = mayKeyDiffer([board.plan, settings.storageKey]);
    const newKey = mayDiffer ? keyOf(board, 'real-time') : key;
    if (newKey !== key) changeKey(newKey);
    if (!key) return;

    const { round, status, positionResets, game } = board;
    const isStillPlaying = kept.round === round && status === 'playing';
    if (kept.round !== round) {
      write();
      keepPresentRound();
      readRecords();
    }
    const progress = [positionResets, game?.pieces, status, round.wasHelped, key];
    if (!game || !hasProgressed(progress)) return;
    if (isStillPlaying && game.pieces > SHORT_GAME)
      writeTimer ??= setTimeout(writeNow, WRITE_DELAY);
    else write();
  }

  function writeNow(): void {
    board.run(write);
  }

  /** Back brings the page out of the browser's memory, and another tab may have played on since. */
  function comeBack({ persisted }: PageTransitionEvent): void {
    if (!persisted || !key) return;
    board.run(() => {
      const { stored, isUnsaved } = kept;
      const isGone = stored && orReport(() => !shelves?.['real-time'].has(stored.game));
      readRecords();
      if (board.status === 'ready' || (isGone && !isUnsaved)) reopen();
    });
  }

  return {
    connect(signal) {
      const events = { pagehide: writeNow, pageshow: comeBack, storage: readRecords };
      listen(windowOf(host), events, { signal });
      // A game that runs on unseen has no pause to be written at, and its tab may never wake.
      listen(host.ownerDocument, { visibilitychange: writeNow }, { signal });
    },
    disconnect: () => queueMicrotask(writeNow),
    on: {
      settings(changed) {
        followBoard();
        const { game, status } = board;
        const isWaiting = key && game && status === 'paused';
        if (isWaiting && changed.includes('disallow') && !isOffered(game)) reopen();
      },
      change: followBoard,
      // Before the result is spoken, so that it knows of another tab's record.
      'game-over': followBoard,
      // By now every feature has heard of the settings, and let the clock go.
      'status-change'() {
        const ms = missedMs;
        missedMs = 0;
        if (ms) board.play(() => board.clock.pass(ms));
      },
      'give-up'(game) {
        if (key && kept.round.game === game) kept.isGivenUp = true;
      },
    },
  };
}
