import { MoveLog, readMoves, type Move } from './move-log.js';
import type { ResolvedOptions } from './options.js';
import { Simulation } from './simulation.js';

export const MOST_GARBAGE_ROWS = 10_000;

/** A simulation together with the moves that led to it, from which it can be made again. */
export class Recording {
  readonly simulation: Simulation;
  readonly log: MoveLog;
  /** Whether an opponent has sent garbage or ended the game. */
  hasOpponent = false;

  constructor(simulation: Simulation, log = new MoveLog()) {
    this.simulation = simulation;
    this.log = log;
  }

  static begin(options: ResolvedOptions): Recording {
    return new Recording(new Simulation(options));
  }

  clone(): Recording {
    return new Recording(this.simulation.clone(), this.log.clone());
  }

  /** Makes a move now and logs it, or changes nothing and returns false. */
  play(move: Move): boolean {
    const { simulation } = this;
    const { columns } = simulation.board;
    const { kind, rows = 0, hole } = move;
    if (simulation.ending) return false;

    if (kind === 'garbage') {
      if (!(rows > 0 && rows <= MOST_GARBAGE_ROWS && (hole ?? 0) < columns)) return false;
      simulation.garbage.add(rows, hole, columns);
      this.hasOpponent = true;
    } else if (kind === 'opponent-out' || kind === 'opponent-won') {
      simulation.end(kind);
      this.hasOpponent = true;
    } else if (!simulation.act(kind)) {
      return false;
    }
    this.log.add(move);
    return true;
  }

  /**
   * Plays a log's text up to the time `elapsed`, and returns whether all of it was possible. It
   * stops early, at that very instant, once `pieces` have locked.
   */
  replay(moves: string, elapsed: number, pieces = Infinity): boolean {
    const { simulation } = this;
    const reach = (time: number): boolean => {
      while (simulation.elapsed < time && simulation.pieces < pieces && !simulation.ending) {
        simulation.advanceTowards(time);
      }
      return simulation.elapsed === time && simulation.pieces < pieces;
    };
    for (const move of readMoves(moves)) {
      if (!reach(move.time) || !this.play(move) || this.log.isTooLong) return false;
    }
    return reach(elapsed);
  }
}
