import { Bitboard } from '../grid/bitboard.js';
import { RULE_SETS } from '../rules/index.js';
import type { RuleSet, Start } from '../rules/rule-set.js';
import type { EndReason } from './events.js';
import {
  deadlineOf,
  fallInterval,
  notePlace,
  noteSteering,
  passTime,
  restartTimer,
  takeStep,
  type FallTimer,
} from './fall-timer.js';
import {
  cancelGarbage,
  copyGarbage,
  raiseGarbage,
  raiseStartGarbage,
  type Garbage,
} from './garbage.js';
import { isBuilt, isReached } from './goal.js';
import {
  entered,
  isLockedOut,
  isResting,
  landed,
  moved,
  placed,
  turned,
  type Action,
  type Piece,
} from './movement.js';
import type { ResolvedOptions } from './options.js';
import { shapeIn } from './piece-set.js';
import { openingPosition, type Position } from './position.js';
import { Scoring, type Award, type Tally } from './scoring.js';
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
  readonly scoring: Scoring;
  readonly board: Bitboard;
  readonly supply: Supply;
  tally: Tally;
  garbage: Garbage;
  timer: FallTimer;
  /** The moving piece. It is `null` while rows clear or the next enters, and after the end. */
  piece: Piece | null;
  wait: number;
  holdIsSpent: boolean;
  pieces: number;
  topOuts: number;
  elapsed: number;
  ending: EndReason | null;
  lastLock: Lock | null = null;

  readonly #timeLimit: number;

  /** Goes on from a position, and leaves that as it is. */
  constructor(position: Position) {
    const { options, piece } = position;
    this.options = options;
    this.rules = RULE_SETS[options.rules];
    this.scoring = new Scoring(options);
    this.board = Bitboard.from(position.stack);
    this.supply = new Supply(options, position.dealt, position.held);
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
    const { timeLimit } = options;
    this.#timeLimit = timeLimit ? Math.max(1, Math.round(timeLimit * 1000)) : Infinity;
  }

  static begin(options: ResolvedOptions): Simulation {
    const simulation = new Simulation(openingPosition(options));
    const { board, supply } = simulation;
    const { piece, field } = options;
    raiseStartGarbage(board.addField(field), options);
    const shape = piece && shapeIn(supply.pieces, piece.type, piece.rotation);
    if (shape) simulation.#enter(() => placed(board, shape, piece.row, piece.column));
    else simulation.#bringIn(supply.deal());
    return simulation;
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

  /** Becomes the same as another simulation of its game. A search reuses one in place of making many. */
  copyFrom(other: Simulation): void {
    this.board.copyFrom(other.board);
    this.supply.dealt = other.supply.dealt;
    this.supply.held = other.supply.held;
    this.tally = { ...other.tally };
    if (this.garbage.pending || other.garbage.pending) this.garbage = copyGarbage(other.garbage);
    this.timer = { ...other.timer };
    this.piece = other.piece;
    this.wait = other.wait;
    this.holdIsSpent = other.holdIsSpent;
    this.pieces = other.pieces;
    this.topOuts = other.topOuts;
    this.elapsed = other.elapsed;
    this.ending = other.ending;
  }

  get canHold(): boolean {
    return this.options.hold && !this.holdIsSpent && !!this.piece && !!this.supply.spare;
  }

  get nextDeadline(): number {
    return this.ending ? Infinity : Math.min(this.#phaseLeft, this.#timeLimit - this.elapsed);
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
        this.#bringIn(this.supply.swap(piece.shape.type));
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
    const ms = Math.min(time - this.elapsed, this.#timeLimit - this.elapsed, left);
    this.elapsed += ms;
    if (piece) {
      passTime(timer, this.rules, ms);
      if (ms === left && timer.resting) this.#lock(piece);
      else while (takeStep(timer)) this.#fall();
    } else if ((this.wait -= ms) === 0) {
      this.#bringIn(this.supply.deal());
    }
    if (this.elapsed === this.#timeLimit) this.end('time');
  }

  /** Lets the wait between two pieces pass, if there is one. */
  finishWait(): void {
    if (this.wait) this.advanceTowards(Infinity);
  }

  /** The first reason given stands. */
  end(reason: EndReason): void {
    this.ending ??= reason;
    this.piece = null;
    this.wait = 0;
  }

  /** Milliseconds until the piece falls or locks, or the next one enters. */
  get #phaseLeft(): number {
    return this.wait || deadlineOf(this.timer, this.rules);
  }

  #bringIn(start: Start | undefined): void {
    if (start) this.#enter((board) => entered(board, start));
    else this.end('out-of-pieces');
  }

  /** A piece that has no room tops out, and then tries again if the game goes on. */
  #enter(place: (board: Bitboard) => Piece | null): void {
    restartTimer(this.timer);
    if (this.#moveTo(place(this.board))) return;
    this.#topOut();
    if (!this.ending) this.#moveTo(place(this.board));
  }

  #topOut(): void {
    if (this.options.topOut) {
      this.topOuts++;
      this.board.empty();
    } else {
      this.end('top-out');
    }
  }

  #moveTo(piece: Piece | null): boolean {
    if (!piece) return false;
    this.piece = piece;
    notePlace(this.timer, this.rules, piece, isResting(this.board, piece));
    return true;
  }

  #steer(piece: Piece | null): boolean {
    if (piece) noteSteering(this.timer);
    return this.#moveTo(piece);
  }

  #fall(): boolean {
    return this.#moveTo(this.piece && moved(this.board, this.piece, 1, 0));
  }

  #lock(piece: Piece): void {
    const { board, rules, tally, garbage } = this;
    const { goal, target } = this.options;
    const { level } = tally;
    board.lock(piece.shape, piece.row, piece.column);
    const hasBuilt = !!target && isBuilt(target, board);
    const bottom = piece.row + piece.shape.height;
    // Only a written stack, before its first lock, can have a full row away from the piece.
    const rows = this.pieces ? board.clearFullRows(bottom, piece.row) : board.clearFullRows();
    const award = this.scoring.award(tally, rows.length, piece.spin, board.top === board.rows);
    const sent = cancelGarbage(garbage, award.attack);
    const overflowed = rows.length === 0 && !raiseGarbage(garbage, board);

    this.lastLock = { piece, rows, award, sent, levelledUp: tally.level > level };
    if (tally.level > level) this.timer.interval = fallInterval(this.options, tally.level);
    this.pieces++;
    this.holdIsSpent = false;
    this.piece = null;

    if (hasBuilt || (goal && isReached(goal, board, tally, award))) this.end('goal');
    else if (overflowed || isLockedOut(board, rules, piece)) this.#topOut();
    if (this.ending) return;
    // Where time does not move a piece, nobody waits for one either.
    const { clearing, entering } = rules.phases;
    const wait = (rows.length ? clearing : 0) + entering(board.rows - bottom);
    if (wait && this.timer.interval < Infinity) this.wait = Math.ceil(wait);
    else this.#bringIn(this.supply.deal());
  }
}
