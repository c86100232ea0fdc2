// Every row that holds a cell must be filled, and perhaps some fresh ones. A clear moves no cell
// sideways, so what is counted by columns stays true when a cleared line joins two regions.
import type { Bitboard } from '../../grid/bitboard.js';
import type { Shape } from '../../grid/pieces.js';
import type { TurningShape } from '../../rules/turning.js';
import { countBits } from '../features.js';
import { commonSize, gapsIn, type Heuristic, type PieceWindow } from './heuristic.js';

const EVEN_BITS = 0x55555555;
/** Beyond this, counting by even and odd columns rules out too little to be worth its time. */
const MOST_LOCKS_TO_BALANCE = 24;

/** How many more cells some pieces can put in the even columns than in the odd ones. */
interface Parity {
  readonly most: number;
  /** A bit for each remainder that it can leave when divided by four. */
  readonly remainders: number;
}

export function perfectClearHeuristic(shapes: readonly TurningShape[]): Heuristic {
  const areSolid = shapes.every(({ turns }) => turns.every(({ shape }) => isSolid(shape)));
  const unit = commonSize(shapes);
  const parityCache = new WeakMap<PieceWindow, (Parity | undefined)[]>();

  function canBalance(coming: PieceWindow, cells: number, imbalance: number): boolean {
    if (coming.locks > MOST_LOCKS_TO_BALANCE) return cells % unit === 0;
    let parities = parityCache.get(coming);
    if (!parities) parityCache.set(coming, (parities = parityByCells(coming)));
    const parity = parities.at(cells);
    return (
      !!parity &&
      Math.abs(imbalance) <= parity.most &&
      !!(parity.remainders & (1 << (imbalance & 3)))
    );
  }

  return {
    hasFewLengths: true,
    distance({ board }, coming) {
      const { columns } = board;
      const gaps = gapsInStack(board);
      const imbalance = imbalanceOfGaps(board);
      for (let fresh = 0; gaps + fresh * columns <= coming.cells; fresh++) {
        const cells = gaps + fresh * columns;
        if (!canBalance(coming, cells, imbalance + fresh * (columns & 1))) continue;
        if (fresh || !areSolid || wallsLeaveWholePieces(board, unit)) return cells;
      }
      return Infinity;
    },
    ceiling: (board, coming) =>
      areSolid
        ? board.top - Math.floor((coming.cells - gapsInStack(board)) / board.columns)
        : -Infinity,
  };
}

/** The empty cells of the rows that hold any cell. */
function gapsInStack(board: Bitboard): number {
  let gaps = 0;
  for (let row = board.top; row < board.rows; row++) gaps += gapsIn(board, row) % board.columns;
  return gaps;
}

/** How many more of those lie in even columns, counted from the right, than in odd ones. */
function imbalanceOfGaps({ bits, words, top, hiddenRows, columns }: Bitboard): number {
  let imbalance = 0;
  for (let start = (top + hiddenRows) * words; start < bits.length; start += words) {
    let any = 0;
    for (let word = start; word < start + words; word++) {
      any |= bits[word];
      imbalance += countBits(bits[word] & ~EVEN_BITS) - countBits(bits[word] & EVEN_BITS);
    }
    if (any) imbalance += columns & 1;
  }
  return imbalance;
}

/**
 * No solid piece crosses between two columns unless some row has both empty, so the gaps to the
 * right of such a wall must add up to whole pieces. Only the last word of a row is looked at.
 */
function wallsLeaveWholePieces(board: Bitboard, unit: number): boolean {
  const { bits, words, top, hiddenRows, columns } = board;
  const first = (top + hiddenRows + 1) * words - 1;
  let walls = -1 >>> (33 - Math.min(columns, 32));
  for (let at = first; at < bits.length; at += words) walls &= bits[at] | (bits[at] >>> 1);
  for (; walls; walls &= walls - 1) {
    const right = walls ^ (walls - 1);
    let gaps = 0;
    for (let at = first; at < bits.length; at += words) gaps += countBits(~bits[at] & right);
    if (gaps % unit) return false;
  }
  return true;
}

/** For each number of cells that the coming pieces can lock, the imbalances that they can make. */
function parityByCells({
  shapes,
  locks,
  hasHold,
  cells: mostCells,
}: PieceWindow): (Parity | undefined)[] {
  const parities = Array<Parity | undefined>(mostCells + 1).fill(undefined);
  const ofShapes = shapes.map(imbalancesOf);
  for (let leftOut = hasHold ? 0 : shapes.length; leftOut <= shapes.length; leftOut++) {
    let [cells, most, remainders, locked] = [0, 0, 1, 0];
    for (const [index, shape] of shapes.entries()) {
      if (index === leftOut || ++locked > locks) continue;
      cells += shape.cells.length;
      most += Math.max(...ofShapes[index]);
      remainders = ofShapes[index].reduce(
        (all, imbalance) => all | shifted(remainders, imbalance),
        0,
      );
      const other = parities[cells] ?? { most, remainders };
      parities[cells] = {
        most: Math.max(most, other.most),
        remainders: remainders | other.remainders,
      };
    }
  }
  return parities;
}

/** The imbalances that one piece can make, in any rotation and column. */
function imbalancesOf({ turns }: TurningShape): number[] {
  return turns.flatMap(({ shape }) => {
    const imbalance = shape.cells.reduce((sum, [, column]) => sum + (column & 1 ? 1 : -1), 0);
    return [imbalance, -imbalance];
  });
}

/** The remainders after adding a number. */
function shifted(remainders: number, added: number): number {
  const moved = remainders << (added & 3);
  return (moved | (moved >> 4)) & 0b1111;
}

/** Whether each column of a shape is joined to the next by two cells side by side. */
function isSolid({ masks, width }: Shape): boolean {
  const joins = masks.reduce((all, mask) => all | (mask & (mask >> 1)), 0);
  return joins === (1 << (width - 1)) - 1 && !masks.includes(0);
}
