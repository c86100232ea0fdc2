// The simple rules on a small board, with turns that are easy to follow in the bits.
import { rotationsOf, type PieceType } from '../grid/pieces.js';
import type { RuleSet, Start } from './rule-set.js';
import { simple } from './simple.js';
import { withTurns, type Offsets } from './turning.js';

/** Quarter turns of the 3 × 3 square at the piece's top left, so that pieces drift as they turn. */
const aboutCorner: Offsets = ({ width, height }, _to, quarters) =>
  quarters === 2 ? [] : [quarters === 1 ? [0, 3 - height] : [3 - width, 0]];

function start(type: PieceType, column: number, rotation = 0): Start {
  return { shape: withTurns(rotationsOf(type), aboutCorner)[rotation], span: 6, column, row: 0 };
}

export const bitwise: RuleSet = {
  ...simple,
  columns: 6,
  rows: 12,
  starts: [
    start('T', 1),
    start('T', 2, 1),
    start('T', 1, 2),
    start('T', 1, 3),
    start('L', 3),
    start('O', 2),
    start('J', 3),
    start('I', 1),
  ],
  gravity: [1_000_000],
  lockOut: null,
  defaults: { previews: 0, ghost: 'off', controls: 'on', theme: 'paper' },
};
