// Which cell has which parts. The element's tables and the SVG picture are both drawn from this.
import type { Cell } from '../grid/pieces.js';

/** Gives a cell its parts, such as `cell filled t`. */
export type Paint = (row: number, column: number, parts: string) => void;

/** Parts that are added to one cell of the piece table. */
export interface Mark {
  readonly row: number;
  readonly column: number;
  /** Such as `mark outline t`. */
  readonly parts: string;
  /** Text to show in the cell. */
  readonly label?: string;
}

/** Stands in a row for a cell that came as a bare mask, and so has no known type. */
export const UNTYPED = '#';

/** The part that gives a letter its colour. */
export function typePart(letter: string): string {
  return letter === 'X' ? 'garbage' : letter.toLowerCase();
}

function partsByLetter(kind: string): Record<string, string> {
  const parts: Record<string, string> = { [UNTYPED]: `cell ${kind}` };
  for (const type of 'ABCDEFHIJKLMNOPQRSTUVWXYZ') parts[type] = `cell ${kind} ${typePart(type)}`;
  return parts;
}

/** Made in advance, so that drawing a large stack builds no strings. */
const PARTS = { filled: partsByLetter('filled'), ghost: partsByLetter('ghost') };

/** Visits each character but `.` of rows that rest on the floor of a board of this height. */
export function eachCell(
  rows: readonly string[],
  height: number,
  visit: (row: number, column: number, character: string) => void,
): void {
  rows.forEach((text, index) => {
    for (let column = 0; column < text.length; column++) {
      if (text[column] !== '.') visit(height - rows.length + index, column, text[column]);
    }
  });
}

export function paintRows(paint: Paint, rows: readonly string[], height = rows.length): void {
  eachCell(rows, height, (row, column, letter) => paint(row, column, PARTS.filled[letter]));
}

export function paintPiece(
  paint: Paint,
  type: string,
  cells: readonly Readonly<Cell>[],
  kind: keyof typeof PARTS,
): void {
  for (const [row, column] of cells) paint(row, column, PARTS[kind][type]);
}
