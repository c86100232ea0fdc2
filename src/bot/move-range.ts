import type { Turn, TurningShape } from '../rules/turning.js';

/** What the searches need to know of a type, worked out from its shapes and their turns. */
export interface MoveRange {
  /** Away from the stack, how far from the piece's top left cell one move can touch. */
  readonly up: number;
  readonly down: number;
  readonly side: number;
  /** For each rotation, the lowest one that has the same cells. */
  readonly outlines: readonly number[];
  /** False where, as for O, a turn cannot spin, and does nothing that a shift or a fall would not. */
  readonly turnsMatter: boolean;
}

/** By shape, then by the board's columns. */
const cache = new WeakMap<TurningShape, (MoveRange | undefined)[]>();

export function moveRangeOf(shape: TurningShape, columns: number): MoveRange {
  let ranges = cache.get(shape);
  if (!ranges) cache.set(shape, (ranges = []));
  return (ranges[columns] ??= measure(shape, columns));
}

function measure({ turns, spinRule }: TurningShape, columns: number): MoveRange {
  const shapes = turns.map(({ shape }) => shape).sort((a, b) => a.rotation - b.rotation);
  const outlines = shapes.map(({ masks }) =>
    shapes.findIndex((other) => other.masks.join() === masks.join()),
  );
  const turnsMatter =
    !!spinRule ||
    outlines.some(Boolean) ||
    !shapes.every((shape) => shape.turns.every(isPlainStep));
  // These least values cover all seven usual pieces, so that the bot steers them all alike.
  let [up, down, side] = [2, 0, 4];
  for (const from of shapes) {
    down = Math.max(down, from.height - 1);
    side = Math.max(side, from.width);
    for (const { shape, offsets } of turnsMatter ? from.turns : []) {
      for (let left = 0; left + from.width <= columns; left++) {
        const [row, column] = offsets.find(
          ([, across]) => left + across >= 0 && left + across + shape.width <= columns,
        ) ?? [0, 0];
        up = Math.max(up, -row);
        down = Math.max(down, row + shape.height - 1);
        side = Math.max(side, -column, column + shape.width - 1);
      }
    }
  }
  return { up, down, side, outlines, turnsMatter };
}

/** Whether a turn that keeps the outline stays put, or moves one cell without a kick. */
function isPlainStep({ offsets }: Turn): boolean {
  const [row, column] = offsets.at(0) ?? [0, 0];
  const distance = Math.abs(row) + Math.abs(column);
  return distance === 0 || (distance === 1 && row >= 0 && offsets.length === 1);
}
