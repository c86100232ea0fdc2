export type PieceType = 'I' | 'J' | 'L' | 'O' | 'S' | 'T' | 'Z';
export type Spin = 'none' | 'mini' | 'full';
/** Row 0 is the top visible row, and hidden rows above it are negative. */
export type Cell = [row: number, column: number];

/** One type in one rotation, cropped to its occupied cells. */
export interface Shape {
  /** Numbers the 28 shapes, for tables that hold something about each. */
  readonly index: number;
  readonly type: PieceType;
  readonly rotation: number;
  readonly width: number;
  readonly height: number;
  /** One for each row, with the leftmost cell as bit `width - 1`. */
  readonly masks: readonly number[];
  readonly cells: readonly Cell[];
}

/** A shape on the board, placed by the top and left of its occupied cells. */
export interface Piece {
  readonly shape: Shape;
  readonly row: number;
  readonly column: number;
  /** What a lock on this spot would count as. */
  readonly spin: Spin;
}

export const PIECE_TYPES: readonly PieceType[] = ['I', 'J', 'L', 'O', 'S', 'T', 'Z'];

const FIRST_SHAPES: Record<PieceType, string[]> = {
  I: ['1111'],
  J: ['100', '111'],
  L: ['001', '111'],
  O: ['11', '11'],
  S: ['011', '110'],
  T: ['010', '111'],
  Z: ['110', '011'],
};

function turnClockwise(rows: string[]): string[] {
  return Array.from(rows[0], (_, column) => rows.reduce((row, from) => from[column] + row, ''));
}

function buildShape(index: number): Shape {
  const type = PIECE_TYPES[index >> 2];
  const rotation = index & 3;
  let rows = FIRST_SHAPES[type];
  for (let turn = 0; turn < rotation; turn++) rows = turnClockwise(rows);
  return {
    index,
    type,
    rotation,
    width: rows[0].length,
    height: rows.length,
    masks: rows.map((bits) => parseInt(bits, 2)),
    cells: rows.flatMap((bits, row) =>
      Array.from(bits).flatMap((bit, column): Cell[] => (bit === '1' ? [[row, column]] : [])),
    ),
  };
}

export const SHAPES: readonly Shape[] = Array.from({ length: 28 }, (_, index) => buildShape(index));

export function shapeOf(type: PieceType, rotation = 0): Shape {
  return SHAPES[PIECE_TYPES.indexOf(type) * 4 + rotation];
}

/** The shape after some clockwise quarter turns. */
export function turnedShape({ index }: Shape, quarters: number): Shape {
  return SHAPES[(index & ~3) + ((index + quarters) & 3)];
}

/** The piece's cells on the board, sorted. */
export function cellsOf({ shape, row, column }: Piece): Cell[] {
  return shape.cells.map(([down, across]) => [row + down, column + across]);
}
