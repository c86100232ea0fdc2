import { emptyStack, type Stack } from '../grid/bitboard.js';
import type { PieceType, Spin } from '../grid/pieces.js';
import { RULE_SETS } from '../rules/index.js';
import type { EndReason } from './events.js';
import { fallInterval, IDLE_TIMER, type FallTimer } from './fall-timer.js';
import { NO_GARBAGE, type Garbage } from './garbage.js';
import type { PiecePosition, ResolvedOptions } from './options.js';
import { Scoring, type Tally } from './scoring.js';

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

/** A game before it has a stack or a piece. */
export function openingPosition(options: ResolvedOptions): Position {
  const { columns, rows, rules, held } = options;
  const level = new Scoring(options).levelAt(0);
  return {
    options,
    stack: emptyStack(columns, rows, RULE_SETS[rules].hiddenRows),
    piece: null,
    dealt: 0,
    held,
    holdIsSpent: false,
    tally: { score: 0, lines: 0, level, streak: 0, lastClearWasDifficult: false },
    garbage: NO_GARBAGE,
    timer: { ...IDLE_TIMER, interval: fallInterval(options, level) },
    wait: 0,
    pieces: 0,
    topOuts: 0,
    elapsed: 0,
    ending: null,
  };
}
