import { SHAPES, turnedShape, type Cell, type Shape } from '../grid/pieces.js';

/**
 * For each shape and each number of clockwise quarter turns, the offsets to try in order. They move
 * the top and left of the occupied cells. A turn with no offsets is not allowed.
 */
export type Rotation = readonly (readonly (readonly Cell[])[])[];

function tabulate(offsets: (shape: Shape, quarters: number) => Cell[]): Rotation {
  return SHAPES.map((shape) => [[], offsets(shape, 1), offsets(shape, 2), offsets(shape, 3)]);
}

/** How far a turn moves a shape that stays in its box, given where each rotation sits in that box. */
function driftInBox(seat: (shape: Shape) => Cell, shape: Shape, quarters: number): Cell {
  const [fromRow, fromColumn] = seat(shape);
  const [toRow, toColumn] = seat(turnedShape(shape, quarters));
  return [toRow - fromRow, toColumn - fromColumn];
}

/** The side of the square in which a shape turns. */
export function boxSize({ width, height }: Shape): number {
  return Math.max(width, height);
}

// Kicks by the rotation that a turn starts from, as published: x then y, with +y up.
// prettier-ignore
const KICKS = {
  clockwise: [
    [0, 0,  -1, 0,  -1,  1,  0, -2,  -1, -2],
    [0, 0,   1, 0,   1, -1,  0,  2,   1,  2],
    [0, 0,   1, 0,   1,  1,  0, -2,   1, -2],
    [0, 0,  -1, 0,  -1, -1,  0,  2,  -1,  2],
  ],
  half: [
    [0, 0,   0,  1,   1,  1,  -1,  1,   1, 0,  -1, 0],
    [0, 0,   1,  0,   1,  2,   1,  1,   0, 2,   0, 1],
    [0, 0,   0, -1,  -1, -1,   1, -1,  -1, 0,   1, 0],
    [0, 0,  -1,  0,  -1,  2,  -1,  1,   0, 2,   0, 1],
  ],
};

// prettier-ignore
const I_KICKS = {
  clockwise: [
    [0, 0,  -2, 0,   1, 0,  -2, -1,   1,  2],
    [0, 0,  -1, 0,   2, 0,  -1,  2,   2, -1],
    [0, 0,   2, 0,  -1, 0,   2,  1,  -1, -2],
    [0, 0,   1, 0,  -2, 0,   1, -2,  -2,  1],
  ],
  half: [[0, 0,  0, 1], [0, 0,  1, 0], [0, 0,  0, -1], [0, 0,  -1, 0]],
};

function kicksOf({ type, rotation }: Shape, quarters: number): number[] {
  const { clockwise, half } = type === 'I' ? I_KICKS : KICKS;
  if (quarters === 1) return clockwise[rotation];
  if (quarters === 2) return half[rotation];
  // A counter-clockwise turn mirrors the clockwise turn that it undoes.
  return clockwise[(rotation + 3) & 3].map((step) => -step);
}

function centredSeat(shape: Shape): Cell {
  const box = boxSize(shape);
  const near = box === 4 ? 1 : 0;
  const row = [near, 0, box - near - shape.height, 0];
  const column = [0, box - near - shape.width, 0, near];
  return [row[shape.rotation], column[shape.rotation]];
}

/** The Super Rotation System, with TETR.IO's kicks for half turns. O always fits at the first. */
export const SRS = tabulate((shape, quarters) => {
  const [down, across] = driftInBox(centredSeat, shape, quarters);
  const kicks = kicksOf(shape, quarters);
  return Array.from({ length: kicks.length / 2 }, (_, i) => [
    (down - kicks[2 * i + 1]) | 0,
    (across + kicks[2 * i]) | 0,
  ]);
});

function classicSeat({ type, rotation }: Shape): Cell {
  if (type === 'O') return [0, 0];
  if (rotation & 1) return [0, type === 'I' ? 2 : 1];
  return [type === 'I' || rotation === 0 ? 1 : 0, 0];
}

/** Quarter turns in a fixed box, without kicks. */
export const IN_PLACE = tabulate((shape, quarters) =>
  quarters === 2 ? [] : [driftInBox(classicSeat, shape, quarters)],
);

/** Quarter turns of the 3 × 3 box at the piece's top left, so that pieces drift as they turn. */
export const CORNER_BOX = tabulate(({ width, height }, quarters) =>
  quarters === 2 ? [] : [quarters === 1 ? [0, 3 - height] : [3 - width, 0]],
);
