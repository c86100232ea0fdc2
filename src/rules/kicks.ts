// The kicks that a game can choose in place of the Super Rotation System's.
import type { Cell, Shape } from '../grid/pieces.js';
import { srsKicks } from './guideline.js';
import { driftInBox, type Offsets } from './turning.js';

/** TETR.IO's clockwise kicks of I, after the turn in place: x then y, with +y up. */
// prettier-ignore
const PLUS_KICKS = [
  [[ 1, 0], [-2, 0], [-2, -1], [ 1,  2]],
  [[-1, 0], [ 2, 0], [-1,  2], [ 2, -1]],
  [[ 2, 0], [-1, 0], [ 2,  1], [-1, -2]],
  [[ 1, 0], [-2, 0], [ 1, -2], [-2,  1]],
];

const srsPlusKicks: Offsets = (from, to, quarters) => {
  if (from.box <= 3 || quarters === 2) return srsKicks(from, to, quarters);
  const [down, across] = driftInBox(from, to);
  // A counter-clockwise turn is the mirror image of a clockwise one.
  const side = 2 - quarters;
  const kicks = [[0, 0], ...PLUS_KICKS[(side * from.rotation) & 3]];
  return kicks.map(([x, y]) => [down - y, across + side * x]);
};

export const NAMED_KICKS = {
  srs: srsKicks,
  'srs-plus': srsPlusKicks,
  none: (from, to) => [driftInBox(from, to)],
} satisfies Record<string, Offsets>;

/** Where the cell that a table calls the centre lies in the piece's square, for each rotation. */
// prettier-ignore
const CENTRES: Partial<Record<string, Cell[]>> = {
  I: [[1, 1], [1, 2], [2, 2], [2, 1]],
  O: [[1, 0], [0, 0], [0, 1], [1, 1]],
};

/** How a table moves the centre of a type for a turn: x, y, and whether it makes a T-spin full. */
type LookUp = (
  type: string,
  rotation: number,
  quarters: number,
) => readonly (readonly [number, number, boolean])[] | undefined;

/** A drawn shape has no lines of its own, so it takes J's or I's by its size. */
export function tableKicks(lookUp: LookUp, isDrawn: boolean): Offsets {
  return (from, to, quarters) => {
    const type = isDrawn ? (from.box > 3 ? 'I' : 'J') : from.type;
    const centreOf = ({ rotation }: Shape): Cell => CENTRES[type]?.[rotation] ?? [1, 1];
    const [down, across] = driftInBox(from, to).map(
      (drift, axis) => drift + centreOf(from)[axis] - centreOf(to)[axis],
    );
    const kicks = lookUp(type, from.rotation, quarters) ?? [];
    return kicks.map(([x, y, makesFull]) => [down - y, across + x, makesFull]);
  };
}
