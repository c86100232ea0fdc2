// What a stack promises an attacker: slots for T-spins, a well for four lines, and nothing buried.
import { countBits, lowestBit } from '../features.js';
import type { MaskStack } from './mask-stack.js';

/** What each thing is worth, where a row sent is 100. `node bench/attack-tuning.js` searches for these. */
export const WEIGHTS = {
  // A lock
  rowSent: 100,
  /** For each line of a clear that is neither four lines nor a spin. */
  lineBurnt: -47.6,
  spinSingle: -62.7,
  /** A T that clears nothing with a spin. */
  spinnerWasted: -37.8,

  // What is in hand
  backToBack: 69.4,
  spinnerHeld: 22.7,

  // The stack
  height: -7.6,
  /** For the square of the rows above half of the board. */
  danger: -12.9,
  step: -5.8,
  stepSquared: -4.8,
  rowTransition: -24.1,
  hole: -23.2,
  rowWithHoles: -53.7,
  /** For each cell above a hole. */
  cover: -2.6,
  /** For each row, up to four, that only the lowest column keeps from clearing. */
  wellRow: 22.3,
  wellAtWall: -19.6,
  slotForNone: 8.2,
  slotForOne: 46.2,
  slotForTwo: 212.8,
};

export type Weights = typeof WEIGHTS;

const MOST_SLOTS = 2;
const DEEPEST_WELL = 4;

export class AttackEvaluator {
  readonly #weights: Weights;
  readonly #safeHeight: number;
  readonly #seeksSlots: boolean;
  /** Of each column, by its bit. */
  readonly #heights = new Int32Array(32);

  constructor(weights: Weights, rows: number, seeksSlots: boolean) {
    this.#weights = weights;
    this.#safeHeight = rows >> 1;
    this.#seeksSlots = seeksSlots;
  }

  /** The value of a stack that stands on `garbage` more rows. It changes the stack. */
  evaluate(stack: MaskStack, garbage: number): number {
    const weights = this.#weights;
    const height = stack.height + garbage;
    const excess = Math.max(height - this.#safeHeight, 0);
    let value = weights.height * height + weights.danger * excess * excess;
    // A slot's lid covers a hole, so the rest is judged as the spin will leave it.
    for (let slots = 0; this.#seeksSlots && slots < MOST_SLOTS; slots++) {
      const lines = stack.spinIntoSlot();
      if (lines < 0) break;
      value += lines > 1 ? weights.slotForTwo : lines ? weights.slotForOne : weights.slotForNone;
      if (lines < 2) break;
    }
    return value + this.#inside(stack) + this.#surface(stack);
  }

  /** Also finds the height of each column. */
  #inside({ rows, height, full, columns }: MaskStack): number {
    const weights = this.#weights;
    const heights = this.#heights;
    const leftWall = 1 << (columns - 1);
    let covered = 0;
    let transitions = 0;
    let value = 0;
    for (let bit = 0; bit < columns; bit++) heights[bit] = 0;
    for (let y = height - 1; y >= 0; y--) {
      const row = rows[y];
      transitions += countBits((row ^ ((row >>> 1) | leftWall)) & full) + (~row & 1) - 2;
      for (let peaks = row & ~covered; peaks; peaks &= peaks - 1) heights[lowestBit(peaks)] = y + 1;
      let holes = covered & ~row;
      if (holes) value += weights.rowWithHoles;
      for (; holes; holes &= holes - 1) {
        value += weights.hole + weights.cover * Math.min(heights[lowestBit(holes)] - y - 1, 6);
      }
      covered |= row;
    }
    return value + weights.rowTransition * transitions;
  }

  /** The lowest column is the well, and its sides are not counted as steps. */
  #surface({ rows, height, full, columns }: MaskStack): number {
    const weights = this.#weights;
    const heights = this.#heights;
    let well = 0;
    for (let bit = 1; bit < columns; bit++) if (heights[bit] < heights[well]) well = bit;

    let steps = 0;
    let squares = 0;
    let before = heights[well ? 0 : 1];
    for (let bit = 1; bit < columns; bit++) {
      if (bit === well) continue;
      const step = Math.abs(heights[bit] - before);
      steps += step;
      squares += step * step;
      before = heights[bit];
    }

    const floor = heights[well];
    const end = Math.min(floor + DEEPEST_WELL, height);
    let y = floor;
    while (y < end && (rows[y] | (1 << well)) === full) y++;
    return (
      weights.step * steps +
      weights.stepSquared * squares +
      weights.wellRow * (y - floor) +
      (well === 0 || well === columns - 1 ? weights.wellAtWall : 0)
    );
  }
}
