import type { Turn, TurningShape } from '../rules/turning.js';

/** What the searches need to know of a type, worked out from its shapes and their turns. */
export interface Reach {
  /** No move looks at a cell further than these from the piece's top left one. */
  readonly up: number;
  readonly down: number;
  readonly left: number;
  readonly right: number;
  /** For each rotation, the lowest one that has the same cells. */
  readonly outlines: readonly number[];
  /** False where, as for O, a turn does nothing that a shift or a fall would not. */
  readonly turnsMatter: boolean;
}

const workedOut = new WeakMap<TurningShape, Reach>();

export function reachOf(shape: TurningShape): Reach {
  let reach = workedOut.get(shape);
  if (!reach) workedOut.set(shape, (reach = workOut(shape)));
  return reach;
}

function workOut({ turns }: TurningShape): Reach {
  const shapes = turns.map(({ shape }) => shape).sort((a, b) => a.rotation - b.rotation);
  const outlines = shapes.map(({ masks }) =>
    shapes.findIndex((other) => other.masks.join() === masks.join()),
  );
  const allTurns = shapes.flatMap(({ turns }) => turns);
  let [up, down, left, right] = [0, 0, 1, 0];
  for (const { shape, offsets } of allTurns) {
    // The first of these stands for a shift and a fall.
    for (const [row, column] of [[1, 1], ...offsets]) {
      up = Math.max(up, -row);
      down = Math.max(down, row + shape.height - 1);
      left = Math.max(left, -column);
      right = Math.max(right, column + shape.width - 1);
    }
  }
  const turnsMatter = outlines.some(Boolean) || !allTurns.every(isPlainStep);
  return { up, down, left, right, outlines, turnsMatter };
}

/** Whether a turn that keeps the outline stays put, or moves one cell without a kick. */
function isPlainStep({ offsets }: Turn): boolean {
  const [row, column] = offsets.at(0) ?? [0, 0];
  const distance = Math.abs(row) + Math.abs(column);
  return distance === 0 || (distance === 1 && row >= 0 && offsets.length === 1);
}
