import { ConfigError } from '../values/config-error.js';

/** One of the seven usual letters, or a letter of the game's own `shapes`. */
export type PieceType = 'I' | 'J' | 'L' | 'O' | 'S' | 'T' | 'Z' | (string & Record<never, never>);
export type Spin = 'none' | 'mini' | 'full';
/** Row 0 is the top visible row, and hidden rows above it are negative. */
export type Cell = [row: number, column: number];

/** One type in one rotation, cropped to its occupied cells. */
export interface Shape {
  readonly type: PieceType;
  /** Clockwise quarter turns from the way it was drawn. */
  readonly rotation: number;
  readonly width: number;
  readonly height: number;
  /** One for each row, with the leftmost cell as bit `width - 1`. */
  readonly masks: readonly number[];
  readonly cells: readonly Cell[];
  /** The side of the square in which it turns. */
  readonly box: number;
  /** Where the top and left of its cells lie in that square. */
  readonly seat: Cell;
}

const TETROMINOES: Record<string, string> = {
  I: 'XXXX',
  J: 'X../XXX',
  L: '..X/XXX',
  O: 'XX/XX',
  S: '.XX/XX.',
  T: '.X./XXX',
  Z: 'XX./.XX',
};

export const PIECE_TYPES: readonly PieceType[] = Object.keys(TETROMINOES);
export const PIECE_LETTERS = PIECE_TYPES.join('');

/** The four rotations of a drawing such as `.X./XXX`, centred in the smallest square that holds it. */
export function rotationsOf(type: PieceType, drawing = TETROMINOES[type]): Shape[] {
  const rows = drawing.split('/');
  const box = Math.max(rows.length, rows[0].length);
  const [top, left] = [(box - rows.length) >> 1, (box - rows[0].length) >> 1];
  let cells = rows.flatMap((text, row) =>
    Array.from(text).flatMap((mark, column): Cell[] =>
      mark === '.' ? [] : [[top + row, left + column]],
    ),
  );
  return [0, 1, 2, 3].map((rotation) => {
    if (rotation) cells = cells.map(([row, column]) => [column, box - 1 - row]);
    return crop(type, rotation, box, cells);
  });
}

function crop(type: PieceType, rotation: number, box: number, inBox: Cell[]): Shape {
  const [rows, columns] = [0, 1].map((axis) => inBox.map((cell) => cell[axis]));
  const [top, left] = [Math.min(...rows), Math.min(...columns)];
  const [height, width] = [Math.max(...rows) - top + 1, Math.max(...columns) - left + 1];
  const cells = inBox
    .map(([row, column]): Cell => [row - top, column - left])
    .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const masks = Array.from({ length: height }, () => 0);
  for (const [row, column] of cells) masks[row] |= 1 << (width - 1 - column);
  return { type, rotation, width, height, masks, cells, box, seat: [top, left] };
}

/** One of the seven usual pieces, as diagrams and fumens know them. A game has its own set. */
export function shapeOf(type: PieceType, rotation = 0): Shape {
  return rotationsOf(type)[rotation];
}

/** The cells of a shape on the board, sorted. */
export function cellsOf(piece: { shape: Shape; row: number; column: number }): Cell[] {
  return piece.shape.cells.map((cell) => [piece.row + cell[0], piece.column + cell[1]]);
}

/** The inverse of `cellsOf`. Throws `ConfigError` if the cells are not those of this shape. */
export function placeOf(shape: Shape, cells: unknown): { row: number; column: number } {
  const isList = Array.isArray(cells) && cells.length === shape.cells.length;
  const [[down, across], first] = [
    shape.cells[0],
    isList ? (cells as (Cell | undefined)[])[0] : undefined,
  ];
  const place = { row: Number(first?.[0]) - down, column: Number(first?.[1]) - across };
  if (isList && String(cellsOf({ shape, ...place })) === String(cells)) return place;
  throw new ConfigError(
    'piece',
    shape.type,
    "its cells are a shape of one's own, which only a game with those shapes has",
  );
}
