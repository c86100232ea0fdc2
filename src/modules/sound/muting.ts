import type { Board, Feature } from '../../core/api.js';
import { attempt } from '../../values/attempt.js';

/** It goes through the property, so that the page reads what the visitor chose. */
export function setMuted({ host }: Board, muted: boolean): void {
  Object.assign(host, { muted });
}

/** Fires `volumechange`, and keeps `muted` under `storage-key`. */
export function muting(board: Board): Feature {
  const { host, layers, settings } = board;
  let before: { muted: boolean; volume: number; key: string } | undefined;

  function followSettings(): void {
    const { muted } = settings;
    const volume = layers.upTo('page', 'volume');
    // It is another module's, whose types may not be there.
    const { storageKey } = settings as { storageKey?: string };
    const key = storageKey ? `tetris-board:${storageKey}:muted` : '';
    if (key && key !== before?.key) {
      const stored = attempt(() => localStorage.getItem(key));
      if (stored) setMuted(board, stored === 'true');
    } else if (key && muted !== before?.muted) {
      attempt(() => localStorage.setItem(key, String(muted)));
    }
    if (before && (muted !== before.muted || volume !== before.volume)) {
      queueMicrotask(() => host.dispatchEvent(new Event('volumechange')));
    }
    before = { muted, volume, key };
  }

  return { on: { settings: followSettings } };
}
