import { Bitboard, type Stack } from '../grid/bitboard.js';
import type { Start } from '../rules/rule-set.js';
import { makesTSpins } from '../rules/spins.js';
import type { Edit } from './edit.js';
import type { EndReason } from './events.js';
import { restartTimer } from './fall-timer.js';
import {
  cancelGarbage,
  copyGarbage,
  raiseGarbage,
  raiseStartGarbage,
  type Garbage,
} from './garbage.js';
import { isBuilt, isReached, survivalTime } from './goal.js';
import { enteredUnder, lockInto, placed, type Action, type Piece } from './movement.js';
import type { PiecePosition, ResolvedOptions } from './options.js';
import { shapeIn } from './piece-set.js';
import { PlainSimulation, type Lock, type PlainState } from './plain-simulation.js';
import { ruleSetFor, type Edition } from './rules-in-effect.js';
import type { Award } from './scoring.js';
import { addToTotals, NO_TOTALS } from './totals.js';

/** Microseconds without a row, after which a soft drop counts as let go. */
const SOFT_DROP_GAP = 60_000;

type State = PlainState &
  Pick<Simulation, 'garbage' | 'totals' | 'topOuts' | 'lostItsStart' | 'editedInterval'>;

/** A game at one instant, without its history, as plain data that `structuredClone` can copy. */
export interface Position extends Omit<State, 'board' | 'piece'> {
  readonly options: ResolvedOptions;
  readonly edition: Edition;
  readonly stack: Stack;
  readonly piece: (PiecePosition & Pick<Piece, 'spin' | 'pushed'>) | null;
}

function startingStack(options: ResolvedOptions, hiddenRows: number): Bitboard {
  const board = new Bitboard(options.columns, options.rows, hiddenRows).addField(options.field);
  raiseStartGarbage(board, options);
  return board;
}

/** The simulation with every option: goals, garbage, a time limit, own pieces and edits. */
export class Simulation extends PlainSimulation {
  garbage: Garbage = { pending: 0, batches: [], oldest: 0, holesDrawn: 0 };
  totals = NO_TOTALS;
  topOuts = 0;
  /** Whether a top-out has taken the starting stack away. */
  lostItsStart = false;
  /** Microseconds for each row, where an edit has set the speed. */
  editedInterval: number | null = null;
  readonly edition: Edition;

  /** The milliseconds that the goal asks it to last. */
  readonly #survival: number;
  /** The milliseconds after which it ends, by that goal or by its time limit. */
  readonly #timeLimit: number;
  #start: Bitboard | undefined;

  /** Goes on from a position, and leaves that as it is. With options alone, it has yet to begin. */
  constructor(
    from: Position | ResolvedOptions,
    edition = 'stack' in from ? from.edition : 'current',
  ) {
    const options = 'stack' in from ? from.options : from;
    super(options, ruleSetFor(options, edition));
    this.edition = edition;
    const { timeLimit, goal } = options;
    const limit = timeLimit ? Math.max(1, Math.round(timeLimit * 1000)) : Infinity;
    this.#survival = survivalTime(goal);
    this.#timeLimit = Math.min(limit, this.#survival);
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
    const { options, edition, piece, holdIsSpent, wait, pieces, elapsed, ending, won } = this;
    const { totals, topOuts, lostItsStart, editedInterval } = this;
    const { dealt, inserted, held } = this.supply;
    return {
      options,
      edition,
      stack: this.board.toStack(),
      piece: piece && {
        type: piece.shape.type,
        rotation: piece.shape.rotation,
        row: piece.row,
        column: piece.column,
        spin: piece.spin,
        pushed: piece.pushed,
      },
      supply: { dealt, held, inserted: { ...inserted } },
      holdIsSpent,
      tally: { ...this.tally },
      garbage: copyGarbage(this.garbage),
      timer: { ...this.timer },
      wait,
      pieces,
      totals,
      topOuts,
      lostItsStart,
      editedInterval,
      elapsed,
      ending,
      won,
    };
  }

  #load(position: Position): void {
    const { piece: place, stack } = position;
    const piece = place && {
      shape: shapeIn(this.supply.pieces, place.type, place.rotation),
      row: place.row,
      column: place.column,
      spin: place.spin,
      ...(place.pushed && { pushed: place.pushed }),
    };
    this.copyFrom({ ...position, board: stack, piece });
  }

  override copyFrom(other: State): this {
    if (this.garbage.pending || other.garbage.pending) this.garbage = copyGarbage(other.garbage);
    this.garbage.holesDrawn = other.garbage.holesDrawn;
    this.totals = other.totals;
    this.topOuts = other.topOuts;
    this.lostItsStart = other.lostItsStart;
    this.editedInterval = other.editedInterval;
    return super.copyFrom(other);
  }

  override get nextDeadline(): number {
    return this.ending ? Infinity : Math.min(super.nextDeadline, this.#timeLimit - this.elapsed);
  }

  override act(action: Action): boolean {
    return this.scoring.table.heldDrop ? this.#actAndCountRows(action) : super.act(action);
  }

  #actAndCountRows(action: Action): boolean {
    const { piece: before } = this;
    const wasLetGo = this.timer.counter > SOFT_DROP_GAP;
    if (!super.act(action)) return false;
    if (!before || !this.piece) return true;
    // A turn carries a soft drop's rows along. Any other move makes a piece that has none.
    const { pushed = 0 } = before;
    if (action === 'soft-drop') this.piece = { ...this.piece, pushed: wasLetGo ? 1 : pushed + 1 };
    else if (pushed && action.startsWith('rotate')) this.piece = { ...this.piece, pushed };
    return true;
  }

  override advanceTowards(time: number): void {
    super.advanceTowards(Math.min(time, this.#timeLimit));
    if (this.elapsed === this.#timeLimit) this.end('time');
  }

  /** Having lasted outranks any other end in the same instant, as every goal does. */
  override end(reason: EndReason, won?: boolean): void {
    super.end(this.elapsed === this.#survival ? 'goal' : reason, won);
  }

  /** Lets the wait between two pieces pass, if there is one. */
  finishWait(): void {
    if (this.wait) this.advanceTowards(Infinity);
  }

  /** Makes a valid edit to a game that is not over. */
  edit({ cells, score, interval, next, piece: place, held, won }: Edit): void {
    const { board, supply } = this;
    if (place) this.#replacePiece(place);
    if (held !== undefined) supply.held = held;
    const { piece } = this;
    const mustFit = piece && (!!place || board.fits(piece.shape, piece.row, piece.column));
    for (const [row, column, letter] of cells ?? []) board.put(row, column, letter);
    const hasBuilt = !!cells?.length && this.#isBuilt;
    const award = cells && this.#clearEditedRows();
    if (score !== undefined) this.tally.score = score;
    if (interval !== undefined) {
      this.editedInterval = interval;
      this.setSpeed();
    }
    if (next) {
      const { types, start, total } = supply.inserted;
      const waiting = types.slice(supply.dealt - start);
      supply.inserted = { types: next + waiting, start: supply.dealt, total: total + next.length };
    }

    if (won !== undefined) this.end('script', won);
    else if ((cells || score !== undefined) && this.#wins(hasBuilt, award)) this.end('goal');
    else if (piece && mustFit) this.#lift(piece);
    else this.moveTo(piece);
  }

  /** Where there is no piece just now, this one ends the wait, and the coming ones follow it. */
  #replacePiece({ type, rotation, row, column }: PiecePosition): void {
    // A page that moves the piece often must not stop its fall.
    const counter = this.piece ? this.timer.counter : 0;
    restartTimer(this.timer);
    this.timer.counter = counter;
    this.wait = 0;
    this.piece = { shape: shapeIn(this.supply.pieces, type, rotation), row, column, spin: 'none' };
  }

  protected override bringIn(start: Start | undefined): void {
    if (start) this.enter((board) => enteredUnder(this.rules, board, start));
    else super.bringIn(start);
  }

  protected override topOut(): void {
    const { topOut, field, startGarbage } = this.options;
    if (topOut) {
      this.topOuts++;
      this.lostItsStart = field.length > 0 || !!startGarbage;
      this.board.empty();
    } else this.end('top-out');
  }

  protected override settle(piece: Piece): 'goal' | 'top-out' | null {
    const { board, rules, garbage } = this;
    const { shape, row, column, pushed = 0 } = piece;
    const overlaps = rules.lockOut === 'overlap' && !board.fits(shape, row, column);
    lockInto(board, rules, piece);
    if (overlaps) {
      this.clear(piece, []);
      return 'top-out';
    }
    this.tally.score += pushed * (this.scoring.table.heldDrop ?? 0);
    const hasBuilt = this.#isBuilt;
    const lock = this.clear(piece, this.rowsFilledBy(piece));
    lock.sent = cancelGarbage(garbage, lock.sent);
    const overflowed = lock.rows.length === 0 && !raiseGarbage(garbage, board);
    if (this.#wins(hasBuilt, lock.award, piece.spin === 'full' && makesTSpins(shape)))
      return 'goal';
    return overflowed ? 'top-out' : null;
  }

  protected override clear(piece: Piece | null, rows: number[]): Lock {
    const lock = super.clear(piece, rows);
    this.totals = addToTotals(this.totals, lock.award);
    return lock;
  }

  /** A piece that is in the air keeps the part of a row that it has fallen. */
  protected override setSpeed(): void {
    const { timer } = this;
    const before = timer.interval;
    super.setSpeed();
    timer.interval = this.editedInterval ?? timer.interval;
    const { counter, interval } = timer;
    timer.counter =
      interval === Infinity ? 0 : Math.min(Math.floor(counter * (interval / before)), interval - 1);
  }

  get #isBuilt(): boolean {
    const { target } = this.options;
    return !!target && isBuilt(target, this.board);
  }

  /** A top-out is no way to be rid of a stack: in place of such a win, the stack comes back. */
  #wins(hasBuilt: boolean, award: Award | undefined, isFullTSpin = false): boolean {
    const { goal } = this.options;
    if (!hasBuilt && !(goal && isReached(goal, this.board, this.tally, award, isFullTSpin)))
      return false;
    if (!this.lostItsStart || !(hasBuilt || goal === 'dig' || goal === 'perfect-clear'))
      return true;
    this.#start ??= startingStack(this.options, this.rules.hiddenRows);
    this.board.copyFrom(this.#start);
    this.lostItsStart = false;
    return false;
  }

  /** An edit's clear is no part of a combo or a back-to-back chain, and breaks neither. */
  #clearEditedRows(): Award | undefined {
    const { tally } = this;
    const rows = this.board.fullRows();
    if (!rows.length) return undefined;
    const { streak, lastClearWasDifficult } = tally;
    Object.assign(tally, { streak: 0, lastClearWasDifficult: false });
    const lock = this.clear(null, rows);
    Object.assign(tally, { streak, lastClearWasDifficult });
    lock.sent = cancelGarbage(this.garbage, lock.sent);
    return lock.award;
  }

  /** Raises the moving piece until it fits. Without room it tops out, and then has room where it is. */
  #lift(piece: Piece): void {
    const { board } = this;
    const { shape, column } = piece;
    for (let { row } = piece; row >= -board.hiddenRows; row--) {
      if (!board.fits(shape, row, column)) continue;
      this.moveTo(row === piece.row ? piece : placed(board, shape, row, column));
      return;
    }
    this.topOut();
    this.moveTo(this.piece);
  }
}
