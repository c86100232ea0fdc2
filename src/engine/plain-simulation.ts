import { Bitboard, type Stack } from '../grid/bitboard.js';
import type { RuleSet, Start } from '../rules/rule-set.js';
import type { EndReason } from './events.js';
import {
  deadlineOf,
  IDLE_TIMER,
  notePlace,
  noteSteering,
  passTime,
  restartTimer,
  setLevel,
  takeStep,
  type FallTimer,
} from './fall-timer.js';
import {
  entered,
  isLockedOut,
  isResting,
  landed,
  moved,
  turned,
  type Action,
  type Piece,
} from './movement.js';
import type { ResolvedOptions } from './options.js';
import { Scoring, type Award, type Tally } from './scoring.js';
import { Supply } from './supply.js';

const NO_ROWS: readonly string[] = [];

/** What a lock did, or an edit of the stack, which has no piece. */
export interface Lock {
  readonly piece: Piece | null;
  readonly rows: readonly number[];
  /** Those rows as text. */
  readonly cleared: readonly string[];
  readonly award: Award;
  /** Rows of attack left after cancelling. */
  sent: number;
  readonly levelledUp: boolean;
}

/** All that play changes in a simulation. */
export interface PlainState extends Pick<
  PlainSimulation,
  'tally' | 'timer' | 'piece' | 'wait' | 'holdIsSpent' | 'pieces' | 'elapsed' | 'ending' | 'won'
> {
  readonly board: Stack;
  readonly supply: Pick<Supply, 'dealt' | 'held' | 'inserted'>;
}

/** A rule set at work: what moves and time do to a position. It keeps no history. */
export class PlainSimulation {
  readonly options: ResolvedOptions;
  readonly rules: RuleSet;
  readonly scoring: Scoring;
  readonly board: Bitboard;
  readonly supply: Supply;
  tally: Tally;
  timer: FallTimer;
  /** The moving piece. It is `null` while rows clear or the next enters, and after the end. */
  piece: Piece | null = null;
  /** Milliseconds until the next piece enters, or 0. */
  wait = 0;
  holdIsSpent = false;
  pieces = 0;
  elapsed = 0;
  ending: EndReason | null = null;
  won = false;
  lastLock: Lock | null = null;

  /** A game before it has a stack or a piece. */
  constructor(options: ResolvedOptions, rules: RuleSet) {
    this.options = options;
    this.rules = rules;
    this.scoring = new Scoring(rules, options);
    this.board = new Bitboard(options.columns, options.rows, rules.hiddenRows);
    this.supply = new Supply(rules, options.seed);
    const level = this.scoring.levelAt(0);
    this.tally = { score: 0, lines: 0, level, streak: 0, lastClearWasDifficult: false };
    this.timer = { ...IDLE_TIMER };
    setLevel(this.timer, rules, options.gravity, level);
  }

  /** Lays the starting stack and brings in the first piece. */
  begin(): this {
    this.board.addField(this.options.field);
    this.bringIn(this.supply.deal());
    return this;
  }

  /** Becomes the same as another simulation of its game. A search reuses one in place of making many. */
  copyFrom(other: PlainState): this {
    this.board.copyFrom(other.board);
    this.supply.dealt = other.supply.dealt;
    this.supply.held = other.supply.held;
    this.supply.inserted = other.supply.inserted;
    this.tally = { ...other.tally };
    this.timer = { ...other.timer };
    this.piece = other.piece;
    this.wait = other.wait;
    this.holdIsSpent = other.holdIsSpent;
    this.pieces = other.pieces;
    this.elapsed = other.elapsed;
    this.ending = other.ending;
    this.won = other.won;
    return this;
  }

  get canHold(): boolean {
    return this.options.hold && !this.holdIsSpent && !!this.piece && !!this.supply.spare;
  }

  get nextDeadline(): number {
    return this.ending ? Infinity : this.#phaseLeft;
  }

  /** Makes a move, or changes nothing and returns false. */
  act(action: Action): boolean {
    const { board, piece } = this;
    if (!piece) return false;
    switch (action) {
      case 'left':
        return this.#steer(moved(board, piece, 0, -1));
      case 'right':
        return this.#steer(moved(board, piece, 0, 1));
      case 'rotate-cw':
        return this.#steer(turned(board, piece, 1));
      case 'rotate-180':
        return this.#steer(turned(board, piece, 2));
      case 'rotate-ccw':
        return this.#steer(turned(board, piece, 3));
      case 'soft-drop':
        if (!this.#fall()) return false;
        this.timer.counter = 0;
        this.tally.score += this.scoring.table.softDrop;
        return true;
      case 'hard-drop': {
        const landing = landed(board, piece);
        this.tally.score += (landing.row - piece.row) * this.scoring.table.hardDrop;
        this.#lock(landing);
        return true;
      }
      case 'step':
        if (!this.#fall()) this.#lock(piece);
        return true;
      case 'hold':
        if (!this.canHold) return false;
        this.holdIsSpent = true;
        this.bringIn(this.supply.swap(piece.shape.type));
        return true;
      default:
        return false;
    }
  }

  /** Lets time pass as far as `time` or the next deadline, whichever is first. */
  advanceTowards(time: number): void {
    const { piece, timer } = this;
    if (this.ending) return;
    const left = this.#phaseLeft;
    const ms = Math.min(time - this.elapsed, left);
    this.elapsed += ms;
    if (piece) {
      passTime(timer, ms);
      if (ms === left && timer.resting) this.#lock(piece);
      else while (takeStep(timer)) this.#fall();
    } else if ((this.wait -= ms) === 0) {
      this.bringIn(this.supply.deal());
    }
  }

  /** The first reason given stands. */
  end(reason: EndReason, won = reason === 'goal' || reason === 'opponent-out'): void {
    if (this.ending) return;
    this.ending = reason;
    this.won = won;
    this.piece = null;
    this.wait = 0;
  }

  /** Milliseconds until the piece falls or locks, or the next one enters. */
  get #phaseLeft(): number {
    return this.wait || deadlineOf(this.timer, this.rules);
  }

  protected bringIn(start: Start | undefined): void {
    if (start) this.enter((board) => entered(board, start));
    else this.end('out-of-pieces');
  }

  /** A piece that has no room tops out, and then tries again if the game goes on. */
  protected enter(place: (board: Bitboard) => Piece | null): void {
    restartTimer(this.timer);
    if (this.moveTo(place(this.board))) return;
    this.topOut();
    if (!this.ending) this.moveTo(place(this.board));
  }

  protected topOut(): void {
    this.end('top-out');
  }

  protected moveTo(piece: Piece | null): boolean {
    if (!piece) return false;
    this.piece = piece;
    notePlace(this.timer, this.rules, piece, isResting(this.board, piece));
    return true;
  }

  #steer(piece: Piece | null): boolean {
    if (piece) noteSteering(this.timer, this.rules);
    return this.moveTo(piece);
  }

  #fall(): boolean {
    return this.moveTo(this.piece && moved(this.board, this.piece, 1, 0));
  }

  #lock(piece: Piece): void {
    const { board, rules } = this;
    const ending = this.settle(piece);
    this.pieces++;
    this.holdIsSpent = false;
    this.piece = null;

    if (ending === 'goal') this.end(ending);
    else if (ending || isLockedOut(board, rules, piece)) this.topOut();
    if (this.ending) return;
    // Where time does not move a piece, nobody waits for one either.
    const { clearing, entering } = rules.phases;
    const height = board.rows - piece.row - piece.shape.height;
    const wait = (this.lastLock?.rows.length ? clearing : 0) + entering(height, piece.shape);
    if (wait && this.timer.interval < Infinity) this.wait = Math.ceil(wait);
    else this.bringIn(this.supply.deal());
  }

  /** Makes a piece part of the stack, and tells if that ends the game. */
  protected settle(piece: Piece): 'goal' | 'top-out' | null {
    this.board.lock(piece.shape, piece.row, piece.column);
    this.clear(piece, this.rowsFilledBy(piece));
    return null;
  }

  protected rowsFilledBy({ row, shape }: Piece): number[] {
    // Only a written stack, before its first lock, can have a full row away from the piece.
    return this.pieces ? this.board.fullRows(row, row + shape.height) : this.board.fullRows();
  }

  /** Removes full rows and scores them. */
  protected clear(piece: Piece | null, rows: number[]): Lock {
    const { board, tally } = this;
    const { level } = tally;
    const cleared = rows.length ? rows.map((row) => board.rowText(row)) : NO_ROWS;
    if (rows.length) board.clearFullRows(rows);
    const award = this.scoring.award(
      tally,
      rows.length,
      piece?.spin ?? 'none',
      board.top === board.rows,
    );
    const levelledUp = tally.level > level;
    if (levelledUp) this.setSpeed();
    return (this.lastLock = { piece, rows, cleared, award, sent: award.attack, levelledUp });
  }

  protected setSpeed(): void {
    setLevel(this.timer, this.rules, this.options.gravity, this.tally.level);
  }
}
