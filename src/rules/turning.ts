import type { Bitboard } from '../grid/bitboard.js';
import type { Cell, Shape, Spin } from '../grid/pieces.js';

/** A shape as a rule set plays it. */
export interface TurningShape extends Shape {
  /** By the number of clockwise quarter turns, from 0 to 3. */
  readonly turns: readonly Turn[];
  /** With `null` it never spins. */
  readonly spinRule: SpinRule | null;
}

/** What a lock counts as after a turn to this spot. */
export type SpinRule = (
  board: Bitboard,
  shape: Shape,
  row: number,
  column: number,
  makesFull: boolean | undefined,
) => Spin;

/** What to add to a piece's top and left, and whether that makes any T-spin a full one. */
export type Offset = readonly [down: number, across: number, makesFull?: boolean | undefined];

export interface Turn {
  readonly shape: TurningShape;
  /** To be tried in order. With none it cannot turn so. */
  readonly offsets: readonly Offset[];
}

export type Offsets = (from: Shape, to: Shape, quarters: number) => readonly Offset[];

/** Links the four rotations of a type to each other by their turns. */
export function withTurns(
  rotations: readonly Shape[],
  offsets: Offsets,
  spinRule: SpinRule | null = null,
): TurningShape[] {
  // Spelt out, since spreading would give each shape a layout of its own and slow every move.
  const shapes = rotations.map(({ type, rotation, width, height, masks, cells, box, seat }) => {
    const turns: Turn[] = [];
    return { type, rotation, width, height, masks, cells, box, seat, turns, spinRule };
  });
  for (const from of shapes) {
    for (let quarters = 0; quarters < 4; quarters++) {
      const shape = shapes[(from.rotation + quarters) % 4];
      from.turns.push({ shape, offsets: quarters ? offsets(from, shape, quarters) : [] });
    }
  }
  return shapes;
}

/** How far a turn moves a shape whose square stays where it is. */
export function driftInBox(from: Shape, to: Shape): Cell {
  return [to.seat[0] - from.seat[0], to.seat[1] - from.seat[1]];
}

/** Quarter turns in a square that stays where it is, without kicks. */
export const inPlace: Offsets = (from, to, quarters) =>
  quarters === 2 ? [] : [driftInBox(from, to)];

/** The same type in another rotation. */
export function inRotation(shape: TurningShape, rotation: number): TurningShape {
  return shape.turns[(rotation - shape.rotation) & 3].shape;
}
