import type { Game } from '../engine/game.js';
import { resultsOf, type End, type Result } from './places.js';

export interface Attack {
  /** The seat that sent it. */
  readonly from: number;
  readonly rows: number;
}

/** Ends a game for the result that its player has in the match. */
export function stopGame(game: Game, { outcome }: Pick<Result, 'outcome'>): void {
  if (outcome === 'disconnected') game.recording.end(outcome);
  else game.end(outcome === 'won');
}

/**
 * What every match keeps, in a page or over a network: who is out, whose turn it is to be attacked,
 * who sent what, and the results. Players are known by their seats, which count from 0.
 */
export class MatchState {
  readonly ends: (End | null)[];
  /** One for each seat, once the whole match has ended. */
  results: readonly Result[] | undefined;

  readonly #lastTargets: number[];
  /** For each seat, the attacks whose rows may still be waiting to rise. */
  readonly #received: Attack[][];

  constructor(size: number) {
    this.ends = Array<null>(size).fill(null);
    this.#lastTargets = this.ends.map((_, seat) => seat);
    this.#received = this.ends.map(() => []);
  }

  /** Who gets a seat's next attack. It is the seat itself if nobody else is playing. */
  targetOf(seat: number): number {
    const { ends } = this;
    for (let step = 1; step <= ends.length; step++) {
      const target = (this.#lastTargets[seat] + step) % ends.length;
      if (target !== seat && !ends[target]) return target;
    }
    return seat;
  }

  /** Whether a seat gets the next attack of another that is still playing. */
  isTarget(seat: number, from: number): boolean {
    return !this.results && !this.ends[from] && seat !== from && this.targetOf(from) === seat;
  }

  /** The attacks that wait to rise in a seat's game, oldest first. */
  incoming(seat: number, game: Game): Attack[] {
    const attacks: Attack[] = [];
    // Rows rise and are cancelled oldest first, so those that wait are the newest.
    let left = game.pendingGarbage;
    for (const { from, rows } of [...this.#received[seat]].reverse()) {
      if (left > 0) attacks.unshift({ from, rows: Math.min(rows, left) });
      left -= rows;
    }
    return attacks;
  }

  /** Gives the target of an attack, and passes the turn on to the next rival. */
  protected takeTarget(seat: number): number {
    return (this.#lastTargets[seat] = this.targetOf(seat));
  }

  protected deliver(attack: Attack, seat: number, game: Game): void {
    this.#received[seat] = [...this.incoming(seat, game), attack];
    game.addGarbage(attack.rows);
  }

  protected finish(): readonly Result[] {
    return (this.results = resultsOf(this.ends));
  }
}
