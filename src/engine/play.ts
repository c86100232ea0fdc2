import { cellsOf } from '../grid/pieces.js';
import { Emitter } from './emitter.js';
import type { GameOverDetail } from './events.js';
import { ACTIONS, type Action } from './movement.js';
import type { Lock, PlainSimulation } from './plain-simulation.js';

/** Makes up for rounding, so that sixty steps of 1000 / 60 ms come to a whole second. */
const TIME_EPSILON = 1e-6;

/** A simulation in play: it takes moves and time, and tells its listeners what they did. */
export class Play<Played extends PlainSimulation = PlainSimulation> {
  simulation: Played;
  undos = 0;
  /** Goes up with each edit of the stack, the coming pieces or the speed. */
  edits = 0;
  /** The part of a millisecond that has yet to pass. */
  fraction = 0;
  emitter = new Emitter();

  constructor(simulation: Played) {
    this.simulation = simulation;
  }

  get result(): GameOverDetail | null {
    const { ending: reason, won, tally, pieces, elapsed, options } = this.simulation;
    if (!reason) return null;
    const { score, lines, level } = tally;
    const { seed } = options;
    return { reason, won, score, lines, level, pieces, elapsed, seed, undos: this.undos };
  }

  act(action: Action): boolean {
    if (!this.emitter.hasListeners) return this.move(action);
    const { simulation } = this;
    const { lastLock: lockBefore, ending } = simulation;
    const ok = this.move(action);
    if (!ending && ACTIONS.includes(action)) {
      const { lastLock, elapsed } = simulation;
      const piece = lastLock === lockBefore ? simulation.piece : lastLock?.piece;
      const type = piece ? piece.shape.type : null;
      const cells = piece ? cellsOf(piece) : [];
      this.emitter.queue('piece-move', { action, ok, type, cells, elapsed });
      this.publish(lockBefore);
    }
    return ok;
  }

  advance(ms: number): void {
    const total = this.fraction + ms;
    let left = Math.floor(total + TIME_EPSILON);
    this.fraction = total - left;
    while (left > 0 && !this.simulation.ending) {
      const { lastLock, elapsed } = this.simulation;
      this.advanceTowards(elapsed + left);
      left -= this.simulation.elapsed - elapsed;
      this.publish(lastLock);
    }
  }

  /** Goes on from a copy that was made before the latest move, as if that had not been made. */
  takeBackTo(earlier: this): boolean {
    const { pieces, elapsed, ending } = this.simulation;
    if (ending || pieces !== earlier.simulation.pieces) return false;
    this.simulation = earlier.simulation;
    this.advance(elapsed - earlier.simulation.elapsed);
    return true;
  }

  /** Makes a move, without events. */
  protected move(action: Action): boolean {
    return this.simulation.act(action);
  }

  /** Lets time pass as far as `time` or the next deadline, without events. */
  protected advanceTowards(time: number): void {
    this.simulation.advanceTowards(time);
  }

  /** Fires the events of the step that was just taken. */
  protected publish(lockBefore: Lock | null): void {
    if (!this.emitter.hasListeners) return;
    const { lastLock, tally, elapsed } = this.simulation;
    if (lastLock && lastLock !== lockBefore) {
      const { piece, rows, cleared, award, sent, levelledUp } = lastLock;
      const { score, lines, level } = tally;
      const { count, spin, combo, backToBack, perfectClear, points } = award;
      if (piece)
        this.emitter.queue('piece-lock', {
          type: piece.shape.type,
          cells: cellsOf(piece),
          spin,
          count,
          elapsed,
        });
      if (count) {
        this.emitter.queue('lines-cleared', {
          // Spelt out, since spreading takes longer than the rest of the move.
          count,
          spin,
          combo,
          backToBack,
          perfectClear,
          points,
          attack: sent,
          rows: [...rows],
          cleared: [...cleared],
          score,
          lines,
          level,
        });
      }
      if (levelledUp) this.emitter.queue('level-up', { level });
    }
    const { result } = this;
    if (result) this.emitter.queue('game-over', result);
    this.emitter.deliver();
  }
}
