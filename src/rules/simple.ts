// Seven pieces at a steady pace, with no hold and no kicks.
import { PIECE_TYPES, rotationsOf, type Cell, type PieceType, type Shape } from '../grid/pieces.js';
import { atRandom } from './dealers.js';
import { pointsForLines, USUAL_ATTACK, type RuleSet, type Start } from './rule-set.js';
import { inPlace, withTurns } from './turning.js';

function seatOf({ type, rotation }: Shape): Cell {
  if (type === 'O') return [0, 0];
  if (rotation & 1) return [0, type === 'I' ? 2 : 1];
  return [type === 'I' || rotation === 0 ? 1 : 0, 0];
}

function start(type: PieceType): Start {
  const rotations = rotationsOf(type).map((shape) => ({ ...shape, seat: seatOf(shape) }));
  const [shape] = withTurns(rotations, inPlace);
  return { shape, span: 10, column: 'OSZ'.includes(type) ? 4 : 3, row: 0 };
}

export const simple: RuleSet = {
  columns: 10,
  rows: 20,
  hiddenRows: 0,
  starts: PIECE_TYPES.map(start),
  drawnStart(rotations) {
    const [shape] = withTurns(rotations, inPlace);
    return { shape, span: shape.box, column: shape.seat[1], row: 0 };
  },
  dealer: atRandom,
  hold: false,
  levels: { first: 1, highestStart: 20, lines: 0, firstRise: (level) => level },
  gravity: [200_000],
  landingRestartsGravity: true,
  phases: { locking: [0], clearing: 0, entering: () => 0 },
  lockOut: 'top-row',
  score: { ...pointsForLines([0, 100, 300, 500, 800]), levelFactor: (levelBefore) => levelBefore },
  attack: USUAL_ATTACK,
  defaults: { previews: 0, ghost: 'off', theme: 'slate' },
};
