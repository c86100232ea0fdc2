import { Bitboard } from '../grid/bitboard.js';
import type { EndReason } from './events.js';
import { FallTimer } from './fall-timer.js';
import { GarbageQueue } from './garbage.js';
import { isReached } from './goal.js';
import {
  entered,
  isLockedOut,
  isResting,
  landed,
  moved,
  placed,
  turned,
  type Action,
} from './movement.js';
import type { ResolvedOptions } from './options.js';
import { shapeOf, type Piece } from '../grid/pieces.js';
import { lookUp, RULE_SETS, type RuleSet, type Start } from '../rules/rule-sets.js';
import { Tally, type Award } from './scoring.js';
import { Supply } from './supply.js';

/** What the latest lock did. */
export interface Lock {
  readonly piece: Piece;
  readonly rows: readonly number[];
  readonly award: Award;
  /** Rows of attack left after cancelling. */
  readonly sent: number;
  readonly levelledUp: boolean;
}

/** The rules at work: what moves and time do to a position. It keeps no history. */
export class Simulation {
  readonly options: ResolvedOptions;
  readonly rules: RuleSet;
  readonly board: Bitboard;
  readonly supply: Supply;
  readonly tally: Tally;
  readonly garbage: GarbageQueue;
  readonly timer: FallTimer;
  /** The moving piece, which is `null` once the game has ended. */
  piece: Piece | null = null;
  ending: EndReason | null = null;
  lastLock: Lock | null = null;
  holdIsSpent = false;
  pieces = 0;
  elapsed = 0;

  readonly #timeLimit: number;

  constructor(options: ResolvedOptions) {
    const { piece, timeLimit } = options;
    this.options = options;
    this.rules = RULE_SETS[options.rules];
    this.board = new Bitboard(options.columns, options.rows, this.rules.hiddenRows);
    this.board.addField(options.field);
    this.supply = new Supply(options);
    this.tally = new Tally(this.rules, options.startLevel);
    this.garbage = new GarbageQueue(options.seed);
    this.timer = new FallTimer(this.rules.lockDelay);
    this.#timeLimit = timeLimit ? Math.max(1, Math.round(timeLimit * 1000)) : Infinity;

    if (!piece) this.#bringIn(this.supply.deal());
    else
      this.#begin(placed(this.board, shapeOf(piece.type, piece.rotation), piece.row, piece.column));
  }

  clone(): Simulation {
    return Object.assign(new Simulation(this.options), this, {
      board: this.board.clone(),
      supply: this.supply.clone(),
      tally: this.tally.clone(),
      garbage: this.garbage.clone(),
      timer: this.timer.clone(),
    });
  }

  get canHold(): boolean {
    return this.options.hold && !this.holdIsSpent && !this.ending && !!this.supply.spare;
  }

  get nextDeadline(): number {
    return this.ending ? Infinity : Math.min(this.timer.deadline, this.#timeLimit - this.elapsed);
  }

  /** Makes a move, or changes nothing and returns false. */
  act(action: Action): boolean {
    const { board, rules, piece } = this;
    if (!piece) return false;
    switch (action) {
      case 'left':
        return this.#steer(moved(board, piece, 0, -1));
      case 'right':
        return this.#steer(moved(board, piece, 0, 1));
      case 'rotate-cw':
        return this.#steer(turned(board, rules, piece, 1));
      case 'rotate-180':
        return this.#steer(turned(board, rules, piece, 2));
      case 'rotate-ccw':
        return this.#steer(turned(board, rules, piece, 3));
      case 'soft-drop':
        if (!this.#fall()) return false;
        this.timer.counter = 0;
        this.tally.score += rules.score.softDrop;
        return true;
      case 'hard-drop': {
        const landing = landed(board, piece);
        this.tally.score += (landing.row - piece.row) * rules.score.hardDrop;
        this.#lock(landing);
        return true;
      }
      case 'step':
        if (!this.#fall()) this.#lock(piece);
        return true;
      case 'hold':
        if (!this.canHold) return false;
        this.holdIsSpent = true;
        this.#bringIn(this.supply.swap(piece.shape.type));
        return true;
      default:
        return false;
    }
  }

  /** Lets time pass as far as `time` or the next deadline, whichever is first. */
  advanceTowards(time: number): void {
    const { piece, timer } = this;
    if (!piece) return;
    const { deadline } = timer;
    const ms = Math.min(time - this.elapsed, this.#timeLimit - this.elapsed, deadline);
    this.elapsed += ms;
    timer.pass(ms);
    if (ms === deadline && timer.resting) this.#lock(piece);
    else while (timer.takeStep()) this.#fall();
    if (this.elapsed === this.#timeLimit) this.end('time');
  }

  /** The first reason given stands. */
  end(reason: EndReason): void {
    this.ending ??= reason;
    this.piece = null;
  }

  #bringIn(start: Start | undefined): void {
    if (start) this.#begin(entered(this.board, start));
    else this.end('out-of-pieces');
  }

  #begin(piece: Piece | null): void {
    const { gravity } = this.options;
    this.timer.begin(
      gravity === null
        ? lookUp(this.rules.gravity, this.tally.level - 1)
        : Math.round(1_000_000 / gravity),
    );
    if (!this.#moveTo(piece)) this.end('top-out');
  }

  #moveTo(piece: Piece | null): boolean {
    if (!piece) return false;
    this.piece = piece;
    this.timer.track(piece, isResting(this.board, piece));
    return true;
  }

  #steer(piece: Piece | null): boolean {
    if (piece) this.timer.steered();
    return this.#moveTo(piece);
  }

  #fall(): boolean {
    return this.#moveTo(this.piece && moved(this.board, this.piece, 1, 0));
  }

  #lock(piece: Piece): void {
    const { board, tally, garbage, options } = this;
    const { level } = tally;
    board.lock(piece.shape, piece.row, piece.column);
    const bottom = piece.row + piece.shape.height;
    // Only a written stack, before its first lock, can have a full row below the piece.
    const rows = board.clearFullRows(this.pieces ? bottom : board.rows);
    const award = tally.award(rows.length, piece.spin, board.top === board.rows);
    const sent = garbage.cancel(award.attack);
    const overflowed = rows.length === 0 && !garbage.rise(board);

    this.lastLock = { piece, rows, award, sent, levelledUp: tally.level > level };
    this.pieces++;
    this.holdIsSpent = false;

    if (options.goal && isReached(options.goal, tally, award)) this.end('goal');
    else if (overflowed || isLockedOut(board, this.rules, piece)) this.end('top-out');
    else this.#bringIn(this.supply.deal());
  }
}
