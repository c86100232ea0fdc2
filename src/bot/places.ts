import type { Piece } from '../engine/movement.js';
import type { Bitboard } from '../grid/bitboard.js';
import { floodPlaces } from './flood.js';
import { findLandings } from './search.js';

/** Every place where a piece can come to rest, once for each set of cells and spin. */
export function restingPlaces(board: Bitboard, start: Piece): Piece[] {
  if (board.words === 1) return floodPlaces(board, start, true);
  return findLandings(board, start).map(({ piece }) => piece);
}
