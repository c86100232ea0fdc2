// The empty cells that a perfect clear of some height must fill, and the ways to tile them.
//
// Full rows are left in, so a cell never moves. A piece that locks after a clear may then lie on
// both sides of the cleared row.
import type { Piece } from '../../engine/movement.js';
import type { Bitboard } from '../../grid/bitboard.js';
import type { Cell, PieceType, Shape } from '../../grid/pieces.js';

/** This bounds the memory. Forgetting costs only time. */
const MOST_REMEMBERED = 2_000_000;

/** A piece on some of the region's cells. */
export interface Tile {
  readonly type: PieceType;
  /** A bit for each of `Region.cells`. */
  readonly cells: bigint;
  /** A bit for each row that it has a cell in, from the region's top. */
  readonly rows: number;
  /** The rows between those, which must clear before it locks. */
  readonly skippedRows: number;
}

export class Region {
  readonly height: number;
  /** Column by column, since a tiling that grows sideways has the shortest edge. */
  readonly cells: Cell[] = [];
  /** The mask of all the cells. */
  readonly all: bigint;

  readonly #board: Bitboard;
  /** The masks of the cells, by their row in the region and then their column. */
  readonly #masks: (bigint | undefined)[][];
  readonly #byFirstCell = new Map<bigint, Tile[]>();
  readonly #byPlace = new Map<number, Tile>();
  readonly #canFill = new Map<bigint, boolean>();

  /** The lowest rows of a board, for some shapes in each of their rotations. */
  constructor(board: Bitboard, height: number, shapes: readonly Shape[]) {
    this.height = height;
    this.#board = board;
    this.#masks = Array.from({ length: height }, () => []);
    const top = board.rows - height;
    for (let column = 0; column < board.columns; column++) {
      for (let row = top; row < board.rows; row++) {
        if (board.isBlocked(row, column)) continue;
        const mask = (this.#masks[row - top][column] = 1n << BigInt(this.cells.length));
        this.#byFirstCell.set(mask, []);
        this.cells.push([row, column]);
      }
    }
    this.all = (1n << BigInt(this.cells.length)) - 1n;
    for (let rows = 1; rows < 1 << height; rows++) {
      const masks = this.#masks.filter((_, row) => rows & (1 << row));
      for (const shape of shapes.filter((each) => each.height === masks.length)) {
        for (let column = 0; column < board.columns; column++)
          this.#add(shape, rows, column, masks);
      }
    }
  }

  /** Adds the tile of a shape on some rows, if it covers only empty cells. `masks` are those rows'. */
  #add(shape: Shape, rows: number, column: number, masks: (bigint | undefined)[][]): void {
    let cells = 0n;
    for (const [down, across] of shape.cells) {
      const mask = masks[down][column + across];
      if (!mask) return;
      cells |= mask;
    }
    const { type } = shape;
    const others = this.#tilesAtFirstOf(cells);
    let tile = others.find((other) => other.cells === cells && other.type === type);
    const span = (1 << (32 - Math.clz32(rows))) - (rows & -rows);
    if (!tile) others.push((tile = { type, cells, rows, skippedRows: span & ~rows }));
    this.#byPlace.set(placeKey(shape, rows, column), tile);
  }

  #tilesAtFirstOf(cells: bigint): Tile[] {
    return this.#byFirstCell.get(cells & -cells) as Tile[];
  }

  /** The tiles of those pieces that lie in the region, on the board once some rows have cleared. */
  tilesOf(pieces: readonly Piece[], cleared: readonly number[]): Tile[] {
    const top = this.#board.rows - this.height;
    const rowsLeft = this.#masks.map((_, row) => row).filter((row) => !cleared.includes(top + row));
    const tiles: Tile[] = [];
    for (const { shape, row, column } of pieces) {
      const first = row - top - cleared.length;
      if (first < 0) continue;
      let rows = 0;
      for (let down = 0; down < shape.height; down++) rows |= 1 << rowsLeft[first + down];
      const tile = this.#byPlace.get(placeKey(shape, rows, column)) as Tile;
      if (!tiles.includes(tile)) tiles.push(tile);
    }
    return tiles;
  }

  /** Whether any tiles at all fill some gaps exactly. */
  canFill(gaps: bigint): boolean {
    let canFill = !gaps || this.#canFill.get(gaps);
    if (canFill === undefined) {
      if (this.#canFill.size > MOST_REMEMBERED) this.#canFill.clear();
      canFill = this.#tilesAtFirstOf(gaps).some(
        ({ cells }) => (gaps & cells) === cells && this.canFill(gaps ^ cells),
      );
      this.#canFill.set(gaps, canFill);
    }
    return canFill;
  }

  /**
   * Visits each way to fill the region with no more of a type than its stock. `advance` is told what
   * share of the whole search has just been done.
   */
  eachTiling(
    stock: Readonly<Record<PieceType, number>>,
    visit: (tiles: readonly Tile[]) => void,
    advance: (share: number) => void,
  ): void {
    const goOn = (chosen: readonly Tile[], gaps: bigint, share: number): void => {
      if (!gaps) visit(chosen);
      const tiles = (gaps ? this.#tilesAtFirstOf(gaps) : []).filter(
        (tile) =>
          (gaps & tile.cells) === tile.cells &&
          chosen.filter(({ type }) => type === tile.type).length < stock[tile.type] &&
          !chosen.some((other) => waitForEachOther(tile, other)) &&
          this.canFill(gaps ^ tile.cells),
      );
      if (!tiles.length) advance(share);
      for (const tile of tiles) goOn([...chosen, tile], gaps ^ tile.cells, share / tiles.length);
    };
    goOn([], this.all, 1);
  }

  /** Writes a letter into some of the region's cells on a board. */
  paint(board: Bitboard, cells: bigint, letter: string): void {
    // A number holds all of a region's bits, and is quicker to take apart.
    for (let index = 0, left = Number(cells); left; index++, left = Math.floor(left / 2)) {
      if (left & 1) board.put(this.cells[index][0], this.cells[index][1], letter);
    }
  }
}

/** Whether each needs a row to clear that the other has a cell in. */
function waitForEachOther(a: Tile, b: Tile): boolean {
  return !!(a.skippedRows & b.rows && b.skippedRows & a.rows);
}

function placeKey({ type, rotation }: Shape, rows: number, column: number): number {
  return ((rows * 128 + column) * 4 + rotation) * 32 + codeOf(type);
}

/** A letter of some text as 1 to 26, and 0 past its end. */
export function codeOf(text: string, index = 0): number {
  return index < text.length ? text.charCodeAt(index) & 31 : 0;
}
