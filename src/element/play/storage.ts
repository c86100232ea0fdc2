import { ConfigError } from '../../engine/config-error.js';
import { Game, SIMULATION } from '../../engine/game.js';
import { hash } from '../../engine/random.js';
import { listen } from '../../input/listen.js';
import { blame } from '../config/settings.js';
import type { Session } from './session.js';
import { changeDetector } from '../change-detector.js';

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

function parseEntry(text: string | null): Entry {
  const entry = JSON.parse(text ?? '{"best":0}') as Partial<Entry> | null;
  if (typeof entry?.best === 'number') return entry as Entry;
  throw new Error('it has no best score');
}

/** Keeps the unfinished game and the best score in `localStorage`, for `storage-key`. */
export function connectStorage(session: Session): void {
  const { host, settings } = session;
  const hasProgressed = changeDetector();
  let currentKey = '';
  let hasWarned = false;

  function keyInEffect(): string {
    const { setup } = session;
    const name = settings.values.storageKey;
    const isStored = name && setup.kind === 'game' && !setup.replay;
    return isStored ? `tetris-board:${name}:${digest(setup.key)}` : '';
  }

  /** Storage that is blocked or full must never stop play. */
  function attempt(step: () => void): void {
    try {
      step();
    } catch (error) {
      if (!hasWarned) console.warn(`<${host.localName}> could not use storage.`, error);
      hasWarned = true;
    }
  }

  /** Reads the entry and hands it to `use`. If either fails, the entry is set aside. */
  function read(use: (entry: Entry) => void): void {
    const text = localStorage.getItem(currentKey);
    try {
      use(parseEntry(text));
    } catch (error) {
      const key = currentKey;
      const aside = `${key}:damaged:${digest(String(text))}`;
      const { reason } = blame('', text, error);
      const cause = `its stored game cannot be opened (${reason}), and is kept as "${aside}"`;
      // Should there be no room for the copy, nothing may overwrite the original.
      currentKey = '';
      session.report(new ConfigError('storage-key', settings.values.storageKey, cause));
      localStorage.setItem(aside, String(text));
      localStorage.removeItem(key);
      currentKey = key;
    }
  }

  function open(): void {
    read(({ best, game }) => {
      session.best = Math.max(session.best, best);
      if (game !== undefined && session.status === 'ready')
        session.show(Game.restore(game), 'paused');
    });
  }

  function write(): void {
    const { game, status } = session;
    // Another tab may have done better.
    read(({ best }) => (session.best = Math.max(session.best, best)));
    const isUnfinished = status === 'playing' || status === 'paused';
    const entry: Entry = { best: session.best };
    attempt(() => (entry.game = isUnfinished ? game?.save() : undefined));
    localStorage.setItem(currentKey, JSON.stringify(entry));
  }

  let openedKey = '';
  const progress = (): unknown[] => [
    session.game?.[SIMULATION],
    session.game?.pieces,
    session.status,
  ];

  session.events.on('settings', () => {
    const key = keyInEffect();
    if (key === openedKey) return;
    if (openedKey) session.best = 0;
    currentKey = openedKey = key;
    if (key) attempt(open);
    // Merely being shown stores nothing.
    hasProgressed(session.status === 'playing' ? [] : progress());
  });
  session.events.on('change', () => {
    if (currentKey && hasProgressed(progress()) && currentKey === keyInEffect()) attempt(write);
  });
  listen(host, 'window', {
    pagehide() {
      if (!currentKey || session.status !== 'playing') return;
      session.change(() => {
        attempt(write);
      });
    },
  });
}
