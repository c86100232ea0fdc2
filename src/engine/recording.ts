import { queueGarbage } from './garbage.js';
import { MOST_MOVES, MoveLog, type Move } from './move-log.js';
import type { Action } from './movement.js';
import { Play } from './play.js';
import { Replay, type Replayable } from './replay.js';
import { Simulation, type Position } from './simulation.js';

export const MOST_GARBAGE_ROWS = 10_000;
/**
 * A game that never tops out could lock pieces for ever without a move, and so make a short save
 * that takes days to restore. A written queue of 10,000 has to fit.
 */
export const MOST_UNPLAYED_PIECES = 12_000;

/** An undo replays about this many pieces at most. */
const CHECKPOINT_GAP = 32;

/** The instant at which a piece appeared. */
interface Checkpoint {
  readonly position: Position;
  readonly log: MoveLog;
}

/** A simulation together with the moves that led to it, from which it can be made again. */
export class Recording extends Play<Simulation> implements Replayable {
  log: MoveLog;
  /** Whether an opponent has sent garbage or ended the game. */
  hasOpponent = false;
  /** Whether it is past what a save can hold. */
  isTooLong = false;

  /** Oldest first. Copies share the list, so it is replaced and never changed. */
  #checkpoints: readonly Checkpoint[];
  #nextCheckpoint: number;
  /** Time stops once this many pieces have locked and the next has appeared. */
  #lastPiece = Infinity;

  constructor(
    simulation: Simulation,
    log = new MoveLog(),
    checkpoints: readonly Checkpoint[] = [],
  ) {
    super(simulation);
    this.log = log;
    this.#checkpoints = checkpoints;
    this.#nextCheckpoint = (checkpoints.at(-1)?.position.pieces ?? 0) + CHECKPOINT_GAP;
  }

  clone(): Recording {
    const simulation = new Simulation(this.simulation.options).copyFrom(this.simulation);
    const copy = new Recording(simulation, this.log.clone(), this.#checkpoints);
    copy.isTooLong = this.isTooLong;
    copy.undos = this.undos;
    copy.fraction = this.fraction;
    return copy;
  }

  /** Goes back to where the last locked piece appeared. */
  undo(): boolean {
    const { options, pieces, elapsed } = this.simulation;
    if (pieces === 0 || this.isTooLong) return false;
    const checkpoints = this.#checkpoints.filter(({ position }) => position.pieces < pieces);
    const from = checkpoints.at(-1);
    const simulation = from ? new Simulation(from.position) : new Simulation(options).begin();
    const earlier = new Recording(simulation, from?.log.clone(), checkpoints);
    const { text, time } = earlier.log;
    earlier.#lastPiece = pieces - 1;
    new Replay(this.log.text.slice(text.length), time).playUntil(elapsed, earlier);
    this.simulation = simulation;
    this.log = earlier.log;
    this.#checkpoints = earlier.#checkpoints;
    this.#nextCheckpoint = earlier.#nextCheckpoint;
    this.fraction = 0;
    this.undos++;
    return true;
  }

  protected override move(action: Action): boolean {
    return this.simulation.act(action) && this.#add(action);
  }

  addGarbage(rows: number, hole: number | undefined): boolean {
    const { garbage, options, ending } = this.simulation;
    const isSound = rows > 0 && rows <= MOST_GARBAGE_ROWS && (hole ?? 0) < options.columns;
    if (ending || !isSound) return false;
    queueGarbage(garbage, options, rows, hole);
    this.hasOpponent = true;
    return this.#add('garbage', rows, hole);
  }

  end(won: boolean): boolean {
    const { simulation } = this;
    const kind = won ? 'opponent-out' : 'opponent-won';
    if (simulation.ending) return false;
    simulation.end(kind);
    this.hasOpponent = true;
    this.#add(kind);
    this.publish(simulation.pieces);
    return true;
  }

  protected override advanceTowards(time: number): void {
    this.simulation.advanceTowards(time);
    this.#noteStep();
  }

  advanceTo(time: number): boolean {
    const { simulation } = this;
    while (!this.isTooLong && (simulation.pieces < this.#lastPiece || simulation.wait)) {
      if (!(simulation.elapsed < time) || simulation.ending) return simulation.elapsed === time;
      this.advanceTowards(time);
    }
    return false;
  }

  #add(kind: Move['kind'], rows?: number, hole?: number): true {
    // Past the limit nothing more is logged, so that play goes on in constant memory.
    if (!this.isTooLong) this.log.add(kind, this.simulation.elapsed, rows, hole);
    this.#noteStep();
    return true;
  }

  #noteStep(): void {
    const { pieces, piece } = this.simulation;
    const { count } = this.log;
    if (count > MOST_MOVES || pieces > count + MOST_UNPLAYED_PIECES) this.isTooLong = true;
    if (pieces >= this.#nextCheckpoint && piece) this.#keepCheckpoint();
  }

  /** The older they are, the fewer are kept, so that memory does not grow with the game. */
  #keepCheckpoint(): void {
    const { simulation } = this;
    const { pieces } = simulation;
    this.#nextCheckpoint = pieces + CHECKPOINT_GAP;
    // Copying a flood of garbage again and again would make restoring slow.
    if (this.isTooLong || simulation.garbage.batches.length > 1000) return;
    const kept = this.#checkpoints.filter(({ position }) => {
      const index = position.pieces / CHECKPOINT_GAP;
      // The largest power of two that divides its number is how long it lasts.
      return pieces - position.pieces <= 2 * (index & -index) * CHECKPOINT_GAP;
    });
    this.#checkpoints = [...kept, { position: simulation.position, log: this.log.clone() }];
  }
}
