import type { Feature } from '../../core/feature.js';
import { hasGame, type Plan } from '../../core/plan.js';
import { bestOf, NO_RECORDS, recordsOf, statusOf, type Records } from '../../core/round.js';
import { resolveOptions } from '../../engine/resolve-options.js';
import { formatOptions } from '../../engine/saved-options.js';
import { listen, windowOf } from '../../input/page.js';
import { hasPattern } from '../../notation/queue.js';
import { changeDetector, newsDetector } from '../../values/change-detector.js';
import { ConfigError } from '../../values/config-error.js';
import { reportStorageError, storageRefusal, type StorageReason } from '../storage-errors.js';
import type { WholeBoard, WholeRound } from '../whole-game.js';
import { digest, NewerEntryError, Shelf } from './shelf.js';

/** The round that is being kept, and what of it the shelf has. */
interface Kept {
  readonly shelf: Shelf;
  readonly round: WholeRound;
  /** The one save that this round may replace or take away. */
  save?: string | undefined;
  hinted?: boolean;
  records: Records;
  isGivenUp?: boolean;
}

/** A save grows with its game. Past these pieces, locks are written together and not one by one. */
const SHORT_GAME = 50;
const WRITE_DELAY = 3000;

const CAUSES: Record<StorageReason, string> = {
  full: 'the storage is full',
  blocked: 'the storage is blocked',
  'too-long': 'the game is too long to save',
  newer: 'the stored game is from a later release',
};

/** Stands for the game attributes in a key. Stored games are found by it, so it must not change. */
function digestOf({ options: given }: Readonly<Plan>): string {
  const options = resolveOptions({ ...given, seed: given.seed ?? '' });
  // Each game draws a pattern by its own seed.
  const queue = given.queue && hasPattern(given.queue) ? given.queue : options.queue;
  const seeding = given.seed == null ? 'random' : 'seeded';
  return digest(`${seeding}.${formatOptions({ ...options, queue })}`);
}

function keyOf({ plan, settings: { storageKey } }: WholeBoard): string {
  const isStored = storageKey && plan.kind === 'game' && hasGame(plan);
  return isStored ? `tetris-board:${storageKey}:${digestOf(plan)}` : '';
}

/** Tells a board from the others in its page, in a way that outlasts a reload. */
function placeOf(element: Element): string {
  const root = element.getRootNode() as ParentNode & Partial<ShadowRoot>;
  const place = element.id || [...root.querySelectorAll(element.localName)].indexOf(element);
  // A detached link is a root with a `host` too, which is text.
  return `${typeof root.host === 'object' ? placeOf(root.host) : ''}:${place}`;
}

function reasonFor(error: unknown): StorageReason {
  if (error instanceof NewerEntryError) return 'newer';
  if (error instanceof ConfigError) return 'too-long';
  return storageRefusal(error);
}

/** Keeps unfinished games and the records in `localStorage`, for `storage-key`. */
export function keeper(board: WholeBoard): Feature {
  const { host } = board;
  const mayKeyDiffer = changeDetector();
  const hasProgressed = changeDetector();
  const isNews = newsDetector();
  let key = '';
  let kept: Kept | undefined;
  let writeTimer: ReturnType<typeof setTimeout> | undefined;

  /** Storage that fails must never stop play. */
  function attempt<Result>(step: () => Result): Result | undefined {
    try {
      return step();
    } catch (error) {
      const reason = reasonFor(error);
      const message = `Progress is not being kept: ${CAUSES[reason]}.`;
      if (isNews(reason)) reportStorageError(board, reason, message);
      return undefined;
    }
  }

  function reportDamage(cause: string): void {
    if (isNews(cause))
      board.report(new ConfigError('storage-key', board.settings.storageKey, cause));
  }

  /** Brings the shelf up to date with the kept round, which may just have left the board. */
  function write(): void {
    clearTimeout(writeTimer);
    writeTimer = undefined;
    if (!kept || !key) return;
    const current = kept;
    const { shelf, round } = current;
    const { game, isOwn, wasHelped: hinted } = round;
    if (!game || round.phase === 'ready') return;

    const isFinished = statusOf(round) === 'over' || current.isGivenUp;
    const save = isFinished ? undefined : (attempt(() => game.save()) ?? current.save);
    const records = bestOf(current.records, recordsOf(round));
    const isUnchanged =
      save === current.save &&
      hinted === !!current.hinted &&
      JSON.stringify(records) === JSON.stringify(current.records);
    if (isUnchanged) return;

    attempt(() => {
      const stored = save && { game: save, hinted: hinted || undefined };
      if (!stored) shelf.finish(current.save, records);
      else if (isOwn) shelf.put(stored, current.save, records);
      else shelf.putBehind(stored, current.save, records);
      Object.assign(current, { save, hinted, records: shelf.records });
      // This is how each tab, and each board in it, finds its own game again.
      if (save && isOwn) sessionStorage.setItem(shelf.key + placeOf(host), digest(save));
    });
    if (round === board.round) board.raiseRecords(current.records);
  }

  function changeKey(newKey: string): void {
    const before = kept;
    const isSameRound = before?.round === board.round;
    const hadKey = !!key;
    write();
    key = newKey;
    // A new name gets a fresh game, as the old one is stored under the old name. If the name was
    // only removed, the game goes on. Either way the old name's records no longer count.
    if (hadKey && key && isSameRound) board.renew();
    if (hadKey) board.setRecords(NO_RECORDS);
    if (!key) return;

    const shelf = new Shelf(key, reportDamage);
    board.setRecords(bestOf(board.records, attempt(() => shelf.records) ?? NO_RECORDS));
    if (before?.round === board.round && before.shelf.key === key) return;
    const found =
      board.status === 'ready' &&
      attempt(() => shelf.open(sessionStorage.getItem(key + placeOf(host))));
    if (found) board.show(found.game, board.isStartWaiting ? 'playing' : 'paused');
    if (found && found.stored.hinted) board.noteHelp();
    kept = { shelf, round: board.round, records: board.records };
    if (found) Object.assign(kept, { save: found.stored.game, hinted: found.stored.hinted });
  }

  function followBoard(): void {
    const newKey = mayKeyDiffer([board.plan, board.settings.storageKey]) ? keyOf(board) : key;
    if (newKey !== key) changeKey(newKey);
    if (!kept || !key) return;

    const { round, status, positionResets, game } = board;
    const isStillPlaying = kept.round === round && status === 'playing';
    if (kept.round !== round) {
      write();
      kept = { shelf: kept.shelf, round, records: kept.records };
    }
    if (!game || !hasProgressed([positionResets, game.pieces, status, round.wasHelped, key]))
      return;
    if (isStillPlaying && game.pieces > SHORT_GAME)
      writeTimer ??= setTimeout(writeNow, WRITE_DELAY);
    else write();
  }

  function writeNow(): void {
    board.run(write);
  }

  return {
    connect: (signal) => listen(windowOf(host), { pagehide: writeNow }, { signal }),
    on: {
      settings: followBoard,
      change: followBoard,
      'give-up'(game) {
        if (key && kept?.round.game === game) kept.isGivenUp = true;
      },
    },
  };
}
