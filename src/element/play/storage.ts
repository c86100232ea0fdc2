import { ConfigError } from '../../values/config-error.js';
import { Game, SIMULATION } from '../../engine/game.js';
import { hash } from '../../engine/random.js';
import { listen } from '../../input/listen.js';
import { changeDetector } from '../change-detector.js';
import { reasonOf } from '../../settings/settings.js';
import type { Session } from './session.js';

/** The stored form, as JSON. docs/saves.md describes it, and later versions must read it. */
interface Entry {
  best: number;
  /** The unfinished game's save. */
  game?: string | undefined;
}

function digest(text: string): string {
  return hash(text)
    .map((word) => word.toString(36))
    .join('-');
}

function keyOf({ setup, settings }: Session): string {
  const name = settings.values.storageKey;
  const isStored = name && setup.kind === 'game' && !setup.replay;
  return isStored ? `tetris-board:${name}:${digest(setup.key)}` : '';
}

function parseEntry(text: string | null): Entry {
  const entry = JSON.parse(text ?? '{"best":0}') as Partial<Entry> | null;
  if (typeof entry?.best === 'number') return entry as Entry;
  throw new Error('it has no best score');
}

/** Keeps the unfinished game and the best score in `localStorage`, for `storage-key`. */
export function connectStorage(session: Session): void {
  const { host, settings } = session;
  const hasProgressed = changeDetector();
  let key = '';
  /** A damaged entry that there was no room to set aside. Nothing may overwrite it. */
  let protectedKey = '';
  let hasWarned = false;

  /** Storage that is blocked or full must never stop play. */
  function attempt<Result>(step: () => Result): Result | undefined {
    try {
      return step();
    } catch (error) {
      if (!hasWarned) console.warn(`<${host.localName}> could not use storage.`, error);
      hasWarned = true;
      return undefined;
    }
  }

  function setAside(text: string, error: unknown): void {
    const aside = `${key}:damaged:${digest(text)}`;
    const cause = `its stored game cannot be opened (${reasonOf(error)}), and is kept as "${aside}"`;
    session.report(new ConfigError('storage-key', settings.values.storageKey, cause));
    protectedKey = key;
    localStorage.setItem(aside, text);
    localStorage.removeItem(key);
    protectedKey = '';
  }

  /** Takes the stored best score, which another tab may have raised, and gives the stored game. */
  function read(wantsGame: boolean): Game | undefined {
    const text = localStorage.getItem(key);
    try {
      const { best, game } = parseEntry(text);
      session.best = Math.max(session.best, best);
      if (wantsGame && game !== undefined) return Game.restore(game);
    } catch (error) {
      setAside(String(text), error);
    }
    return undefined;
  }

  function write(): void {
    if (key === protectedKey) return;
    read(false);
    const { game, status, best } = session;
    const isUnfinished = status === 'playing' || status === 'paused';
    const entry: Entry = { best, game: isUnfinished ? attempt(() => game?.save()) : undefined };
    localStorage.setItem(key, JSON.stringify(entry));
  }

  function progress(): unknown[] {
    return [session.game?.[SIMULATION], session.game?.pieces, session.status];
  }

  session.events.on('settings', () => {
    if (key === keyOf(session)) return;
    if (key) session.best = 0;
    key = keyOf(session);
    const stored = key && attempt(() => read(session.status === 'ready'));
    if (stored) session.show(stored, 'paused');
    // Merely being shown stores nothing.
    hasProgressed(session.status === 'playing' ? [] : progress());
  });
  session.events.on('change', () => {
    if (key && hasProgressed(progress()) && key === keyOf(session)) attempt(write);
  });
  listen(host, 'window', {
    pagehide() {
      if (!key || session.status !== 'playing') return;
      session.change(() => {
        attempt(write);
      });
    },
  });
}
