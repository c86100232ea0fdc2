// Which cell has which parts. The element's tables and the SVG picture are both drawn from this.
import type { Bitboard } from '../grid/bitboard.js';
import type { Cell } from '../grid/pieces.js';

/** Gives a cell its parts, such as `cell filled t`. */
export type Paint = (row: number, column: number, parts: string) => void;

/** Cells to draw. Those that came as bare masks have no known type. */
export interface Drawing {
  readonly cells: Bitboard;
  readonly typed: boolean;
}

/** The part that gives a letter its colour. */
export function typePart(letter: string): string {
  return letter === 'X' ? 'garbage' : letter.toLowerCase();
}

function partsByLetter(kind: string): Record<string, string> {
  return Object.fromEntries(
    Array.from('ABCDEFHIJKLMNOPQRSTUVWXYZ', (type) => [type, `cell ${kind} ${typePart(type)}`]),
  );
}

/** Made once, since a large stack has thousands of them to compare. */
const PARTS = { filled: partsByLetter('filled'), ghost: partsByLetter('ghost') };

export function paintDrawing(paint: Paint, { cells, typed }: Drawing): void {
  cells.eachCell((row, column, letter) => {
    paint(row, column, typed ? PARTS.filled[letter] : 'cell filled');
  });
}

/** Leaves out the cells that lie above the board. */
export function paintPiece(
  paint: Paint,
  type: string,
  cells: readonly Readonly<Cell>[],
  kind: keyof typeof PARTS,
): void {
  for (const [row, column] of cells) if (row >= 0) paint(row, column, PARTS[kind][type]);
}
