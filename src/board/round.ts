import type { Game } from '../engine/game.js';
import type { Status } from '../view/terms.js';
import type { Records } from './records.js';

export type { Status };

/** Who paused a game. With `absence`, nobody could see it. */
export type Pauser = 'player' | 'script' | 'absence';

/** One game's stay on the board. */
export interface Round {
  readonly game: Game | null;
  /** Whether the board's own attributes give this game. Those of a restored one may differ. */
  readonly isOwn: boolean;
  /** The records that it set out to beat. */
  recordsBefore: Records;
  /** The status, but that a game which has begun and ended is `over` whatever this says. */
  phase: Status;
  pausedBy: Pauser;
  /** Whether the player has had a hint. */
  hinted: boolean;
}

export function statusOf({ game, phase }: Round): Status {
  return phase !== 'ready' && game?.status === 'over' ? 'over' : phase;
}
