import type { Stack } from '../grid/bitboard.js';
import type { PieceType, Spin } from '../grid/pieces.js';
import type { EndReason } from './events.js';
import type { FallTimer } from './fall-timer.js';
import {
  cancelGarbage,
  copyGarbage,
  raiseGarbage,
  raiseStartGarbage,
  type Garbage,
} from './garbage.js';
import { isBuilt, isReached } from './goal.js';
import { placed, type Piece } from './movement.js';
import type { PiecePosition, ResolvedOptions } from './options.js';
import { ruleSetFor, shapeIn } from './piece-set.js';
import { PlainSimulation, type Lock } from './plain-simulation.js';
import type { Tally } from './scoring.js';

/** A game at one instant, without its history, as plain data that `structuredClone` can copy. */
export interface Position {
  readonly options: ResolvedOptions;
  readonly stack: Stack;
  readonly piece: (PiecePosition & { readonly spin: Spin }) | null;
  /** How many pieces have been taken from the queue and the dealer. */
  readonly dealt: number;
  readonly held: PieceType | null;
  readonly holdIsSpent: boolean;
  readonly tally: Readonly<Tally>;
  readonly garbage: Readonly<Garbage>;
  readonly timer: Readonly<FallTimer>;
  /** Milliseconds until the next piece enters, or 0. */
  readonly wait: number;
  readonly pieces: number;
  readonly topOuts: number;
  readonly elapsed: number;
  readonly ending: EndReason | null;
}

/** The simulation with every option: goals, garbage, a time limit and a game's own pieces. */
export class Simulation extends PlainSimulation {
  garbage: Garbage = { pending: 0, batches: [], oldest: 0, holesDrawn: 0 };
  topOuts = 0;

  readonly #timeLimit: number;

  /** Goes on from a position, and leaves that as it is. With options alone, it has yet to begin. */
  constructor(from: Position | ResolvedOptions) {
    const options = 'stack' in from ? from.options : from;
    super(options, ruleSetFor(options));
    const { timeLimit } = options;
    this.#timeLimit = timeLimit ? Math.max(1, Math.round(timeLimit * 1000)) : Infinity;
    if ('stack' in from) this.#load(from);
  }

  override begin(): this {
    const { board, supply, options } = this;
    const { piece, field, held } = options;
    supply.held = held;
    raiseStartGarbage(board.addField(field), options);
    const shape = piece && shapeIn(supply.pieces, piece.type, piece.rotation);
    if (shape) this.enter(() => placed(board, shape, piece.row, piece.column));
    else this.bringIn(supply.deal());
    return this;
  }

  get position(): Position {
    const { options, piece, holdIsSpent, wait, pieces, topOuts, elapsed, ending } = this;
    const { dealt, held } = this.supply;
    return {
      options,
      stack: this.board.toStack(),
      piece: piece && {
        type: piece.shape.type,
        rotation: piece.shape.rotation,
        row: piece.row,
        column: piece.column,
        spin: piece.spin,
      },
      dealt,
      held,
      holdIsSpent,
      tally: { ...this.tally },
      garbage: copyGarbage(this.garbage),
      timer: { ...this.timer },
      wait,
      pieces,
      topOuts,
      elapsed,
      ending,
    };
  }

  #load(position: Position): void {
    const { piece } = position;
    this.board.load(position.stack);
    this.supply.dealt = position.dealt;
    this.supply.held = position.held;
    this.tally = { ...position.tally };
    this.garbage = copyGarbage(position.garbage);
    this.timer = { ...position.timer };
    this.piece = piece && {
      shape: shapeIn(this.supply.pieces, piece.type, piece.rotation),
      row: piece.row,
      column: piece.column,
      spin: piece.spin,
    };
    this.wait = position.wait;
    this.holdIsSpent = position.holdIsSpent;
    this.pieces = position.pieces;
    this.topOuts = position.topOuts;
    this.elapsed = position.elapsed;
    this.ending = position.ending;
  }

  override copyFrom(other: this): this {
    if (this.garbage.pending || other.garbage.pending) this.garbage = copyGarbage(other.garbage);
    this.garbage.holesDrawn = other.garbage.holesDrawn;
    this.topOuts = other.topOuts;
    return super.copyFrom(other);
  }

  override get nextDeadline(): number {
    return this.ending ? Infinity : Math.min(super.nextDeadline, this.#timeLimit - this.elapsed);
  }

  override advanceTowards(time: number): void {
    super.advanceTowards(Math.min(time, this.#timeLimit));
    if (this.elapsed === this.#timeLimit) this.end('time');
  }

  /** Lets the wait between two pieces pass, if there is one. */
  finishWait(): void {
    if (this.wait) this.advanceTowards(Infinity);
  }

  protected override topOut(): void {
    if (this.options.topOut) {
      this.topOuts++;
      this.board.empty();
    } else {
      this.end('top-out');
    }
  }

  protected override settle(piece: Piece): 'goal' | 'top-out' | null {
    const { board, tally, garbage } = this;
    const { goal, target } = this.options;
    const hasBuilt = !!target && isBuilt(target, board);
    super.settle(piece);
    const lock = this.lastLock as Lock;
    lock.sent = cancelGarbage(garbage, lock.sent);
    const overflowed = lock.rows.length === 0 && !raiseGarbage(garbage, board);
    if (hasBuilt || (goal && isReached(goal, board, tally, lock.award))) return 'goal';
    return overflowed ? 'top-out' : null;
  }
}
