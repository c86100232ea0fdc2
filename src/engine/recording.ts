import { readEdit, writeEdit } from './edit-numbers.js';
import { parseEdit, type GameChanges } from './edit.js';
import { queueGarbage } from './garbage.js';
import {
  isEdit,
  LONGEST_LOG,
  MOST_MOVES,
  MoveLog,
  readMoves,
  type Move,
  type OPPONENT_ENDS,
} from './move-log.js';
import { ACTIONS, type Action } from './movement.js';
import { Play } from './play.js';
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
export class Recording extends Play<Simulation> {
  /** It only grows, but an undo puts another in its place. */
  log: MoveLog;
  /** Whether it is past what a save can hold. */
  isTooLong = false;

  /** Oldest first. Copies share the list, so it is replaced and never changed. */
  #checkpoints: readonly Checkpoint[];
  #nextCheckpoint: number;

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

  /** For a game that is only played through once. An undo then has to replay all of it. */
  withoutCheckpoints(): this {
    this.#nextCheckpoint = 2 ** 30;
    return this;
  }

  clone(): Recording {
    const { options, edition } = this.simulation;
    const simulation = new Simulation(options, edition).copyFrom(this.simulation);
    const copy = new Recording(simulation, this.log.clone(), this.#checkpoints);
    copy.isTooLong = this.isTooLong;
    copy.undos = this.undos;
    copy.fraction = this.fraction;
    return copy;
  }

  /** Goes back to where the last locked piece appeared, or to the last edit before its first move. */
  undo(): boolean {
    const { options, edition, pieces } = this.simulation;
    if (pieces === 0 || this.isTooLong) return false;
    const checkpoints = this.#checkpoints.filter(({ position }) => position.pieces < pieces);
    const from = checkpoints.at(-1);
    const simulation = from
      ? new Simulation(from.position)
      : new Simulation(options, edition).begin();
    const earlier = new Recording(simulation, from?.log.clone(), checkpoints);
    earlier.#replayUpToLastPiece(this);
    this.simulation = simulation;
    this.log = earlier.log;
    this.#checkpoints = earlier.#checkpoints;
    this.#nextCheckpoint = earlier.#nextCheckpoint;
    this.fraction = 0;
    this.undos++;
    return true;
  }

  /** Plays a later state's moves until its last locked piece appears, then the edits that it keeps. */
  #replayUpToLastPiece(later: Recording): void {
    const { simulation } = this;
    const { pieces, elapsed } = later.simulation;
    const appearsBy = (time: number): boolean => {
      while (simulation.pieces < pieces - 1 || simulation.wait) {
        if (simulation.elapsed === time) return false;
        this.advanceTowards(time);
      }
      return true;
    };
    // Only playing on tells whether the piece had locked by itself before an edit.
    let onward: Recording | undefined;
    const sinceLastEdit: Move[] = [];
    for (const move of readMoves(later.log.text.slice(this.log.length), this.log.time)) {
      if (!onward && !appearsBy(move.time)) {
        this.play(move);
        continue;
      }
      if (ACTIONS.some((action) => action === move.kind)) break;
      onward ??= this.clone();
      onward.play(move);
      if (onward.simulation.pieces === pieces) break;
      sinceLastEdit.push(move);
      if (isEdit(move.kind)) for (const kept of sinceLastEdit.splice(0)) this.play(kept);
    }
    appearsBy(elapsed);
  }

  override takeBackTo(earlier: this): boolean {
    const { log } = this;
    // Garbage or an edit that has come since must stay.
    if (log.count !== earlier.log.count + 1) return false;
    this.log = earlier.log;
    if (!super.takeBackTo(earlier)) this.log = log;
    return this.log !== log;
  }

  protected override move(action: Action): boolean {
    return this.simulation.act(action) && this.#add(action);
  }

  /** Makes a logged move again at its time, with its events, and returns whether it could. */
  play({ kind, time, numbers }: Move): boolean {
    if (!this.advanceTo(time)) return false;
    switch (kind) {
      case 'garbage':
        return this.addGarbage(numbers[0], numbers[1] ? numbers[1] - 1 : undefined);
      case 'opponent-out':
      case 'opponent-won':
      case 'disconnected':
        return this.end(kind);
      case 'edit':
      case 'listener-edit':
        return this.#edit(kind, numbers);
      default:
        return this.act(kind);
    }
  }

  addGarbage(rows: number, hole: number | undefined): boolean {
    const { garbage, options, ending } = this.simulation;
    const isValid = rows > 0 && rows <= MOST_GARBAGE_ROWS && (hole ?? 0) < options.columns;
    if (ending || !isValid) return false;
    queueGarbage(garbage, options, rows, hole);
    return this.#add('garbage', [rows, (hole ?? -1) + 1]);
  }

  end(reason: (typeof OPPONENT_ENDS)[number]): boolean {
    const { simulation } = this;
    if (simulation.ending) return false;
    simulation.end(reason);
    this.#add(reason);
    this.publish(simulation.lastLock);
    return true;
  }

  edit(changes: GameChanges): boolean {
    const { simulation } = this;
    const numbers = writeEdit(parseEdit(changes, simulation), simulation.board);
    // One that changes nothing is no move.
    return numbers[0] ? this.#edit('edit', numbers) : !simulation.ending;
  }

  /** A live edit goes through its numbers too, so that it cannot differ from its replay. */
  #edit(kind: Move['kind'], numbers: readonly number[]): boolean {
    const { simulation } = this;
    const { lastLock, ending } = simulation;
    const edit = readEdit(numbers, simulation);
    if (ending || !edit) return false;
    const { interval } = simulation.timer;
    simulation.edit(edit);
    const changesPieces = !!edit.next || !!edit.piece || edit.held !== undefined;
    if (edit.cells?.length || changesPieces || interval !== simulation.timer.interval) this.edits++;
    this.#add(kind, numbers);
    this.publish(lastLock);
    return true;
  }

  protected override advanceTowards(time: number): void {
    this.simulation.advanceTowards(time);
    this.#noteStep();
  }

  /** Lets time pass as far as `time` or the next deadline, with its events, if any can pass. */
  stepTowards(time: number): boolean {
    const { elapsed, ending, lastLock } = this.simulation;
    // Damaged text gives a time of NaN, which no game can reach.
    if (!(elapsed < time) || ending || this.isTooLong) return false;
    this.advanceTowards(time);
    this.publish(lastLock);
    return true;
  }

  /** Lets time pass, with its events, and returns whether the game got there. */
  advanceTo(time: number): boolean {
    while (this.stepTowards(time));
    return this.simulation.elapsed === time && !this.isTooLong;
  }

  #add(kind: Move['kind'], numbers?: readonly number[]): true {
    // Past the limit nothing more is logged, so that play goes on in constant memory.
    if (!this.isTooLong) this.log.add(kind, this.simulation.elapsed, numbers);
    if (this.log.length > LONGEST_LOG) this.isTooLong = true;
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
