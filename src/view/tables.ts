import type { Bitboard } from '../engine/bitboard.js';
import { landed } from '../engine/movement.js';
import type { Piece } from '../engine/pieces.js';
import type { Simulation } from '../engine/simulation.js';
import { CellTable, type Layer } from './cell-table.js';

/** Cells to draw. Those that came as bare masks have no known type. */
export interface Drawing {
  readonly cells: Bitboard;
  readonly typed: boolean;
}

function typePart(letter: string): string {
  return letter === 'X' ? ' garbage' : ` ${letter.toLowerCase()}`;
}

/** Made once, since a large stack has thousands of cells to name and compare. */
const FILLED = Object.fromEntries(
  Array.from('IJLOSTZX', (letter) => [letter, `cell filled${typePart(letter)}`]),
);

function layerOf({ cells, typed }: Drawing): Layer {
  const layer = new Map<number, string>();
  cells.eachCell((row, column, letter) =>
    layer.set(row * cells.columns + column, typed ? FILLED[letter] : 'cell filled'),
  );
  return layer;
}

/** The two stacked tables: the fixed map, and over it the transparent piece. */
export class Tables {
  readonly map = new CellTable('map');
  readonly piece = new CellTable('piece');

  #stack: Bitboard | null = null;
  #revision = 0;

  /** Draws a game's position. A move leaves the stack as it was, and so never visits the map. */
  drawGame({ board: stack, piece, lastLock }: Simulation, withGhost: boolean): void {
    const hasLocked = stack === this.#stack && stack.revision !== this.#revision;
    if (hasLocked && lastLock?.rows.length) this.map.lift(lastLock.rows);
    this.#drawStack({ cells: stack, typed: true });
    const layer = new Map<number, string>();
    const add = ({ shape, row, column }: Piece, kind: string): void => {
      const part = `cell ${kind}${typePart(shape.type)}`;
      for (const [down, across] of shape.cells) {
        if (row + down >= 0) layer.set((row + down) * stack.columns + column + across, part);
      }
    };
    if (piece && withGhost) add(landed(stack, piece), 'ghost');
    if (piece) add(piece, 'filled');
    this.piece.draw(layer);
  }

  drawLayers(stack: Drawing, piece: Drawing): void {
    this.#drawStack(stack);
    this.piece.draw(layerOf(piece));
  }

  #drawStack(drawing: Drawing): void {
    const stack = drawing.cells;
    if (stack === this.#stack && stack.revision === this.#revision) return;
    this.#stack = stack;
    this.#revision = stack.revision;
    this.map.resize(stack.columns, stack.rows);
    this.piece.resize(stack.columns, stack.rows);
    this.map.draw(layerOf(drawing));
  }
}
