import type { Board, Changes, Command, Feature, Handler } from '../../core/api.js';
import type { Game } from '../../engine/game.js';
import { listen, windowOf } from '../../input/page.js';
import { GameStore } from './game-store.js';
import { keyOf } from './keys.js';
import { PreviousGame } from './previous-game.js';
import { ErrorReporter } from './error-reporter.js';
import { StoredRecords } from './stored-records.js';
import { isOffered, StoredRound } from './stored-round.js';

/** A save grows with its game. Past these pieces, locks are written together and not one by one. */
const SHORT_GAME = 50;
const WRITE_DELAY = 3000;

/** Decides when the unfinished game and the records are read and written, for `storage-key`. */
export function persistence(board: Board<Game>): Feature {
  const { host } = board;
  const errors = new ErrorReporter(board);
  const leftBehind = new Set<string>();
  /** There is one while the board has a key. */
  let storage: { games: GameStore; records: StoredRecords; previous: PreviousGame } | undefined;
  /** It stays while there is none. */
  let latestKey = '';
  let current = new StoredRound(board);
  let writeTimer: ReturnType<typeof setTimeout> | undefined;

  function write(): void {
    clearTimeout(writeTimer);
    writeTimer = undefined;
    const { round } = current;
    const { game } = round;
    if (!storage || !game || round.phase === 'ready') return;
    const { games, records } = storage;
    if (round === board.round) records.read();
    errors.guard(() => current.write(games, game));
    records.write(round);
  }

  function writeNow(): void {
    board.run(write);
  }

  function takePresentRound(): void {
    current.leave(leftBehind);
    current = new StoredRound(board);
  }

  function openStoredGame(): void {
    current = errors.guard(() => storage && StoredRound.open(board, storage.games)) ?? current;
  }

  /** Leaves the present game as it is stored, and looks at what there is to offer. */
  function reopen(): void {
    board.send('renew');
    takePresentRound();
    openStoredGame();
  }

  function changeKey(key: string): void {
    const isSameRound = current.round === board.round;
    const hadKey = !!storage;
    write();
    storage = undefined;
    // A new name gets a fresh game, as the old one is stored under the old name. If the name was
    // only removed, the game goes on. Either way the old name's records no longer count.
    if (hadKey && key && isSameRound) board.send('renew');
    if (hadKey) board.highScores.forget();
    if (!key) return;

    const isBack = current.round === board.round && latestKey === key;
    const games = new GameStore((latestKey = key), errors, leftBehind);
    storage = {
      games,
      records: new StoredRecords(board, errors),
      previous: new PreviousGame(board, key),
    };
    storage.records.read();
    storage.records.writeAll();
    if (!isBack) takePresentRound();
    if (!isBack && board.status === 'ready') openStoredGame();
    else write();
  }

  function followKey(): void {
    const key = keyOf(board, 'real-time');
    if (key !== (storage?.games.key ?? '')) changeKey(key);
  }

  function followRound(): void {
    if (current.round === board.round) return;
    // New attributes bring a new round before they are announced, and may bring a new key.
    followKey();
    if (!storage || current.round === board.round) return;
    write();
    takePresentRound();
    storage.records.read();
    write();
  }

  function writeSoon(): void {
    const isLong = board.status === 'playing' && (board.game?.pieces ?? 0) > SHORT_GAME;
    if (isLong) writeTimer ??= setTimeout(writeNow, WRITE_DELAY);
    else write();
  }

  function update({ lock, stack, status, help }: Changes): void {
    followRound();
    if (lock) storage?.previous.forget();
    if (storage && (stack || status || help)) writeSoon();
  }

  /** Back brings the page out of the browser's memory, and another tab may have played on since. */
  function comeBack({ persisted }: PageTransitionEvent): void {
    if (!persisted || !storage) return;
    const { games, records } = storage;
    board.run(() => {
      const wasTaken = errors.guard(() => current.wasTakenFrom(games));
      records.read();
      if (board.status === 'ready' || wasTaken) reopen();
    });
  }

  function followOtherTab(): void {
    storage?.records.read();
    errors.guard(() => storage && current.keepIfRemovedFrom(storage.games));
  }

  function handle({ name }: Command, next: () => Handler | undefined): Handler | undefined {
    if (name !== 'edit' && name !== 'last-game') return next();
    const handler =
      next() ??
      (name === 'last-game' && storage?.previous.isOffered() ? storage.previous : undefined);
    return (
      handler && {
        run(command) {
          const result = handler.run(command);
          // An edit of the score alone is no update of the stack.
          if (name === 'edit' && storage) writeSoon();
          if (name === 'last-game') storage?.previous.forget();
          return result;
        },
      }
    );
  }

  return {
    handle,
    connect(signal) {
      const events = {
        pagehide: writeNow,
        pageshow: comeBack,
        storage: followOtherTab,
      };
      listen(windowOf(host), events, { signal });
      // A game that runs on unseen has no pause to be written at, and its tab may never wake.
      listen(host.ownerDocument, { visibilitychange: writeNow }, { signal });
    },
    disconnect: () => queueMicrotask(writeNow),
    on: {
      update,
      settings(changed) {
        followKey();
        const { game, status } = board;
        const isWaiting = storage && game && status === 'paused';
        if (isWaiting && changed.includes('disallow') && !isOffered(game, board)) reopen();
      },
      // Before the result is spoken, so that it knows of another tab's record.
      'game-over'() {
        followRound();
        write();
      },
      stash(round) {
        const { game } = current.round;
        if (game && round === current.round)
          errors.guard(() => storage?.previous.keep(current.entryOf(game)));
      },
      'give-up'(game) {
        if (storage && current.round.game === game) current.isGivenUp = true;
      },
    },
  };
}
