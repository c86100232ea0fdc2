// What one storage key holds for one set of game attributes. docs/saves.md describes the format.
import { bestOf, NO_RECORDS, type Records } from '../../core/round.js';
import { reasonOf } from '../../core/settings.js';
import { Game } from '../../engine/game.js';
import { NEWEST_VERSION } from '../../engine/saved-options.js';
import { hash } from '../../values/random.js';

/** An unfinished game. Its save is all that tells it from another. */
export interface StoredGame {
  readonly game: string;
  readonly hinted?: true | undefined;
}

/** The main entry has the records and the newest game. A side entry has an older game. */
interface Entry extends Partial<StoredGame> {
  readonly best?: number;
  readonly bestTime?: number | undefined;
  /** Among side entries, higher is newer. */
  readonly order?: number;
}

const MOST_SIDE_ENTRIES = 9;

/** The main entry holds a game that only a later release can open. */
export class NewerEntryError extends Error {}

export function digest(text: string): string {
  return hash(text)
    .map((word) => word.toString(36))
    .join('-');
}

function isNewer({ game = '' }: Entry): boolean {
  return Number(/^tb(\d+)/.exec(game)?.[1]) > NEWEST_VERSION;
}

function isFigure(value: unknown): value is number {
  return Number.isFinite(value) && (value as number) >= 0;
}

/** Read from the text, so that they outlive damage to the rest of it. */
function recordsIn(text: string | null): Records {
  const figure = (name: string): number | undefined =>
    [Number(new RegExp(`"${name}": ?([\\d.e+]+)`).exec(text ?? '')?.[1])].find(isFigure);
  return { best: figure('best') ?? 0, bestTime: figure('bestTime') ?? null };
}

/**
 * Every change reads what is there first, since another tab may have written, and takes away only
 * the very save that the caller names. Methods throw whatever `localStorage` throws.
 */
export class Shelf {
  readonly key: string;
  readonly #onDamage: (cause: string) => void;

  constructor(key: string, onDamage: (cause: string) => void) {
    this.key = key;
    this.#onDamage = onDamage;
  }

  get records(): Records {
    return recordsIn(localStorage.getItem(this.key));
  }

  /** The game with this digest if it is here, and otherwise the newest one that can be opened. */
  open(wanted: string | null): { game: Game; stored: StoredGame } | undefined {
    const entries = [[this.key, this.#readMain()] as const, ...this.#sideEntries()];
    const own = entries.find(([, { game }]) => game && digest(game) === wanted);
    for (const [key, { game, hinted }] of new Set(own ? [own, ...entries] : entries)) {
      try {
        if (game !== undefined) return { game: Game.restore(game), stored: { game, hinted } };
      } catch (error) {
        this.#setAside(key, error);
      }
    }
    return undefined;
  }

  /** Makes a game the newest, in place of the save that it went on from. */
  put(stored: StoredGame, replaced: string | undefined, records: Records): void {
    const { game, hinted } = this.#readMain();
    if (game && game !== replaced && game !== stored.game) this.#writeSide({ game, hinted });
    this.#writeMain(stored, records);
    this.#removeSides(replaced, stored.game);
  }

  /** The same, but any other game that is in the main entry stays the newest. */
  putBehind(stored: StoredGame, replaced: string | undefined, records: Records): void {
    const { game = stored.game } = this.#readMain();
    if (game === replaced || game === stored.game) {
      this.put(stored, replaced, records);
      return;
    }
    this.#writeSide(stored);
    this.finish(replaced === stored.game ? undefined : replaced, records);
  }

  /** Raises the records, and takes away the save of a game that is finished with, if there is one. */
  finish(save: string | undefined, records: Records): void {
    const { game, hinted } = this.#readMain();
    const isInMain = !!save && game === save;
    this.#writeMain(isInMain ? {} : { game, hinted }, records);
    this.#removeSides(save);
    if (isInMain) this.#promoteNewest();
  }

  /** Moves the next game up into the main entry. */
  #promoteNewest(): void {
    const { game, hinted } = this.#sideEntries().at(0)?.[1] ?? {};
    if (!game) return;
    this.#writeMain({ game, hinted }, NO_RECORDS);
    this.#removeSides(game);
  }

  #readMain(): Entry {
    const entry = this.#read(this.key, 'best');
    if (isNewer(entry)) throw new NewerEntryError();
    return entry;
  }

  #writeMain(stored: Partial<StoredGame>, records: Records): void {
    const { best, bestTime } = bestOf(records, this.records);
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

  #sideKey(save: string): string {
    return `${this.key}:game:${digest(save)}`;
  }

  #writeSide(stored: StoredGame): void {
    const order = (this.#sideEntries().at(0)?.[1].order ?? 0) + 1;
    localStorage.setItem(this.#sideKey(stored.game), JSON.stringify({ order, ...stored }));
  }

  /** Takes away these saves, and then the oldest games that are past the limit. */
  #removeSides(...saves: (string | undefined)[]): void {
    let kept = 0;
    for (const [key, { game }] of this.#sideEntries()) {
      if (saves.includes(game) || ++kept > MOST_SIDE_ENTRIES) localStorage.removeItem(key);
    }
  }

  /** An entry that is missing or damaged reads as empty. */
  #read(key: string, figure: 'best' | 'order'): Entry {
    const text = localStorage.getItem(key);
    if (text === null) return {};
    try {
      const entry = (JSON.parse(text) ?? {}) as Entry;
      if (typeof (entry.game ?? '') !== 'string') throw new Error('its game is not text');
      if (isNewer(entry) || isFigure(entry[figure])) return entry;
      throw new Error(`it has no ${figure}`);
    } catch (error) {
      this.#setAside(key, error);
      return {};
    }
  }

  /** Moves a damaged entry to a key of its own. Without room for that it throws, and the entry stays. */
  #setAside(key: string, error: unknown): void {
    const text = localStorage.getItem(key) ?? '';
    const aside = `${this.key}:damaged:${digest(text)}`;
    this.#onDamage(
      `its stored game cannot be opened (${reasonOf(error)}), and is kept as "${aside}"`,
    );
    localStorage.setItem(aside, text);
    if (key === this.key) this.#writeMain({}, NO_RECORDS);
    else localStorage.removeItem(key);
  }
}
