import { startOf } from '../../engine/piece-set.js';
import type { Simulation } from '../../engine/simulation.js';
import type { TurningShape } from '../../rules/turning.js';

/** The pieces from which the next few locks must come. */
export class Hand {
  /** In order. With hold there is one more than can lock, and any one may be left out. */
  readonly shapes: TurningShape[];
  readonly locks: number;
  readonly hasHold: boolean;
  /** The most cells that those locks can add. */
  readonly cells: number;

  constructor({ piece, supply, options }: Simulation, locks: number) {
    const shapes = piece ? [piece.shape] : [];
    for (let start; shapes.length <= locks && (start = supply.peek(shapes.length - 1));) {
      shapes.push(start.shape);
    }
    if (supply.held) {
      shapes.splice(options.hold ? 1 : shapes.length, 0, startOf(supply.pieces, supply.held).shape);
    }
    this.shapes = shapes.slice(0, options.hold ? locks + 1 : locks);
    this.locks = locks;
    this.hasHold = options.hold;
    const sizes = this.shapes.map(({ cells }) => cells.length);
    const leftOut = sizes.length > locks ? Math.min(...sizes) : 0;
    this.cells = sizes.reduce((sum, size) => sum + size, 0) - leftOut;
  }
}
