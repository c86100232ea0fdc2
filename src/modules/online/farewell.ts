// A page that is reloaded in the middle of a match leaves a note for the next one in its tab.
import { attempt } from '../../values/attempt.js';

export interface Farewell {
  /** The match, and the seat that was left. */
  readonly id: string;
  readonly seat: number;
  /** The message that tells the others so. The connection may have closed before it went out. */
  readonly text: string;
}

const keyOf = (player: string): string => `tetris-board:left-match:${player}`;

export function keepFarewell(player: string, farewell: Farewell): void {
  attempt(() => sessionStorage.setItem(keyOf(player), JSON.stringify(farewell)));
}

export function takeFarewell(player: string): Farewell | undefined {
  return attempt(() => {
    const stored = sessionStorage.getItem(keyOf(player));
    if (stored) sessionStorage.removeItem(keyOf(player));
    return stored ? (JSON.parse(stored) as Farewell) : undefined;
  });
}
