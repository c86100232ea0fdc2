// A page that is reloaded in the middle of a match leaves a note for the next one in its tab.
import { attempt } from '../../values/attempt.js';

export interface LeftMatch {
  /** The match, and the seat that was left. */
  readonly id: string;
  readonly seat: number;
  /** The message that tells the others so. The connection may have closed before it went out. */
  readonly text: string;
}

const keyOf = (player: string): string => `tetris-board:left-match:${player}`;

export function storeLeftMatch(player: string, leftMatch: LeftMatch): void {
  attempt(() => sessionStorage.setItem(keyOf(player), JSON.stringify(leftMatch)));
}

export function takeLeftMatch(player: string): LeftMatch | undefined {
  return attempt(() => {
    const stored = sessionStorage.getItem(keyOf(player));
    if (stored) sessionStorage.removeItem(keyOf(player));
    return stored ? (JSON.parse(stored) as LeftMatch) : undefined;
  });
}
