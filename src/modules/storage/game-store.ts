// What one storage key holds for one set of game attributes. docs/save-format.md describes the format.
import { bestOf, NO_RECORDS, reasonOf } from '../../core/api.js';
import { Game } from '../../engine/game.js';
import { parseSave } from '../../engine/save.js';
import { isFromNewerVersion } from '../../engine/save.js';
import { attempt } from '../../values/attempt.js';
import { hash } from '../../values/random.js';
import type { Records } from '../../view/figures.js';

/** An unfinished game. Its save is all that tells it from another. */
export interface StoredGame {
  readonly game: string;
  readonly hinted?: true | undefined;
  /** Whether a bot has moved in it. */
  readonly bot?: true | undefined;
  /** The best score before this game passed it. */
  readonly beaten?: number | undefined;
  /** While its clock follows real time: the date at which that read 0, in milliseconds. */
  readonly began?: number | undefined;
}

/** The main entry has the records and the newest game. A side entry has an older game. */
interface Entry extends Partial<StoredGame> {
  readonly best?: number;
  readonly bestTime?: number | undefined;
  /** Among side entries, higher is newer. */
  readonly order?: number;
}

/** Hears of what a store had to do about a problem. */
interface Listener {
  onDamage(cause: string): void;
  /** Somebody else's game had to make room. */
  onDrop(): void;
}

export const MOST_GAMES = 10;

/** The main entry holds a game that only a later release can open. */
export class NewerEntryError extends Error {}

export function digest(text: string): string {
  return hash(text)
    .map((word) => word.toString(36))
    .join('-');
}

function isNewer({ game = '' }: Entry): boolean {
  return isFromNewerVersion(game);
}

export function isNonNegative(value: unknown): value is number {
  return Number.isFinite(value) && (value as number) >= 0;
}

/** An entry's game, without its records or its order. */
export function gameIn({ game, hinted, bot, beaten, began }: Entry): StoredGame | undefined {
  return game ? { game, hinted, bot, beaten, began } : undefined;
}

/** Read from the text, so that they outlive damage to the rest of it. */
export function recordsIn(text: string | null): Records {
  const figure = (name: string): number | undefined =>
    [Number(new RegExp(`"${name}": ?([\\d.e+]+)`).exec(text ?? '')?.[1])].find(isNonNegative);
  return { best: figure('best') ?? 0, bestTime: figure('bestTime') ?? null };
}

/**
 * Every change reads what is there first, since another tab may have written, and takes away only
 * the very save that the caller names. Methods throw whatever `localStorage` throws.
 */
export class GameStore {
  readonly key: string;
  readonly #listener: Listener;
  readonly #leftBehind: ReadonlySet<string>;
  #known = NO_RECORDS;

  /** @param leftBehind The digests of the games that the board has left. They are the first to make room. */
  constructor(key: string, listener: Listener, leftBehind: ReadonlySet<string> = new Set()) {
    this.key = key;
    this.#listener = listener;
    this.#leftBehind = leftBehind;
  }

  /** The stored records that are new: neither written through this object, nor given before. */
  newRecords(): Records | undefined {
    const { best, bestTime } = this.#records;
    const known = this.#known;
    this.#known = { best, bestTime };
    if (best === known.best && bestTime === known.bestTime) return undefined;
    return {
      best: best === known.best ? 0 : best,
      bestTime: bestTime === known.bestTime ? null : bestTime,
    };
  }

  has(save: string): boolean {
    return this.#entries().some(([, { game }]) => game === save);
  }

  /** Whether it holds this game, as it was saved or with later moves. */
  hasContinuationOf(save: string): boolean {
    const { options, moves } = parseSave(save);
    return this.#entries().some(([, { game }]) => {
      const other = attempt(() => parseSave(game));
      return (
        other?.moves.startsWith(moves) && JSON.stringify(other.options) === JSON.stringify(options)
      );
    });
  }

  /** The games that can be opened: the one with this digest first, and then from the newest. */
  *games(wanted: string | undefined): Generator<{ game: Game; stored: StoredGame }> {
    const entries = this.#entries();
    const own = entries.filter(([, { game }]) => game && digest(game) === wanted);
    for (const [key, entry] of new Set([...own, ...entries])) {
      const stored = gameIn(entry);
      try {
        if (stored) yield { game: Game.restore(stored.game), stored };
      } catch (error) {
        this.#quarantine(key, error);
      }
    }
  }

  /** Makes a game the newest, in place of the save that it went on from. */
  put(stored: StoredGame, replaced: string | undefined): void {
    const newest = gameIn(this.#readMain());
    if (newest && newest.game !== replaced && newest.game !== stored.game) this.#writeSide(newest);
    this.#writeMain(stored);
    this.#removeSides(replaced, stored.game);
  }

  /** The same, but any other game that is in the main entry stays the newest. */
  putBehind(stored: StoredGame, replaced: string | undefined): void {
    const { game = stored.game } = this.#readMain();
    if (game === replaced || game === stored.game) {
      this.put(stored, replaced);
      return;
    }
    this.#writeSide(stored);
    this.#removeSides(replaced === stored.game ? undefined : replaced);
  }

  /** Takes away the save of a game that is finished with. The next game moves up into its place. */
  remove(save: string): void {
    this.#removeSides(save);
    if (this.#readMain().game !== save) return;
    const next = gameIn(this.#sideEntries().at(0)?.[1] ?? {});
    this.#writeMain(next);
    this.#removeSides(next?.game);
  }

  /** Keeps whichever of these records are better than the stored ones. */
  saveIfBetter(records: Records): void {
    const stored = this.#records;
    const { best, bestTime } = bestOf(records, stored);
    if (best === stored.best && bestTime === stored.bestTime) return;
    this.#writeMain(gameIn(this.#readMain()), { best, bestTime });
    this.#known = bestOf(this.#known, records);
  }

  get #records(): Records {
    return recordsIn(localStorage.getItem(this.key));
  }

  #entries(): (readonly [key: string, entry: Entry])[] {
    return [[this.key, this.#readMain()], ...this.#sideEntries()];
  }

  #readMain(): Entry {
    const entry = this.#read(this.key, 'best');
    if (isNewer(entry)) throw new NewerEntryError();
    return entry;
  }

  #writeMain(stored: StoredGame | undefined, { best, bestTime } = this.#records): void {
    localStorage.setItem(
      this.key,
      JSON.stringify({ best, bestTime: bestTime ?? undefined, ...stored }),
    );
  }

  /** Newest first. Those of a later release are left alone. */
  #sideEntries(): (readonly [key: string, entry: Entry])[] {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(`${this.key}:game:`))
      .map((key) => [key, this.#read(key, 'order')] as const)
      .filter(([, entry]) => entry.game && !isNewer(entry))
      .sort(([, a], [, b]) => (b.order ?? 0) - (a.order ?? 0));
  }

  #writeSide(stored: StoredGame): void {
    const order = (this.#sideEntries().at(0)?.[1].order ?? 0) + 1;
    const key = `${this.key}:game:${digest(stored.game)}`;
    localStorage.setItem(key, JSON.stringify({ order, ...stored }));
  }

  /** Takes away these saves, and then as many of the oldest games as are past the limit. */
  #removeSides(...saves: (string | undefined)[]): void {
    const own: string[] = [];
    const others: string[] = [];
    for (const [key, { game = '' }] of this.#sideEntries()) {
      if (saves.includes(game)) localStorage.removeItem(key);
      else (this.#leftBehind.has(digest(game)) ? own : others).push(key);
    }
    // The main entry holds one game too.
    for (const key of [...others, ...own].slice(MOST_GAMES - 1)) {
      localStorage.removeItem(key);
      if (others.includes(key)) this.#listener.onDrop();
    }
  }

  /** An entry that is missing or damaged reads as empty. */
  #read(key: string, figure: 'best' | 'order'): Entry {
    const text = localStorage.getItem(key);
    if (text === null) return {};
    try {
      const entry = (JSON.parse(text) ?? {}) as Entry;
      if (typeof (entry.game ?? '') !== 'string') throw new Error('its game is not text');
      if (isNewer(entry) || isNonNegative(entry[figure])) return entry;
      throw new Error(`it has no ${figure}`);
    } catch (error) {
      this.#quarantine(key, error);
      return {};
    }
  }

  /** Moves a damaged entry to a key of its own. Without room for that it throws, and the entry stays. */
  #quarantine(key: string, error: unknown): void {
    const text = localStorage.getItem(key) ?? '';
    const aside = `${this.key}:damaged:${digest(text)}`;
    this.#listener.onDamage(
      `its stored game cannot be opened (${reasonOf(error)}), and is kept as "${aside}"`,
    );
    localStorage.setItem(aside, text);
    if (key === this.key) this.#writeMain(undefined);
    else localStorage.removeItem(key);
  }
}
