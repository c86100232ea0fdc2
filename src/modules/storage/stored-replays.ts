// The save of the game that holds a record, beside the entry with that record.
import { parseSave } from '../../engine/save.js';
import { attempt } from '../../values/attempt.js';
import { recordsIn } from './game-store.js';

const SUFFIX = ':replay';

/** The stored save, if it is whole and no other game has taken the record since. */
export function readBestReplay(key: string, record: number | null): string | undefined {
  return attempt(() => {
    const entry = JSON.parse(localStorage.getItem(key + SUFFIX) ?? '') as Record<string, string>;
    parseSave(entry.game);
    return Number(entry.record) === record ? entry.game : undefined;
  });
}

/** It is stored only beside its record, and only if there is room. No progress is lost without it. */
export function writeBestReplay(key: string, record: number, game: string): void {
  attempt(() => {
    if (!Object.values(recordsIn(localStorage.getItem(key))).includes(record)) return;
    localStorage.removeItem(key + SUFFIX);
    localStorage.setItem(key + SUFFIX, JSON.stringify({ record, game }));
  });
}

/** Gives up the largest, of any board, to make room. Returns false if there is none. */
export function dropBestReplay(): boolean {
  const sizeOf = (key: string): number => localStorage.getItem(key)?.length ?? 0;
  const [largest] = Object.keys(localStorage)
    .filter((key) => key.startsWith('tetris-board:') && key.endsWith(SUFFIX))
    .sort((a, b) => sizeOf(b) - sizeOf(a));
  if (largest) localStorage.removeItem(largest);
  return !!largest;
}
