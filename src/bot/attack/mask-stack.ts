import type { Piece } from '../../engine/movement.js';
import type { Bitboard } from '../../grid/bitboard.js';

/** A stack of up to 32 columns as bare masks from the floor up, which is quick to redraw. */
export class MaskStack {
  readonly columns: number;
  readonly full: number;
  /** Those from `height` up are stale. */
  readonly rows: Int32Array;
  height = 0;

  constructor({ columns, bits }: Bitboard) {
    this.columns = columns;
    this.full = (-1 >>> (32 - columns)) | 0;
    this.rows = new Int32Array(bits.length);
  }

  /** Becomes the board with the piece locked. Returns how many lines that clears. */
  draw(board: Bitboard, { shape, row, column }: Piece): number {
    const { rows } = this;
    const { bits } = board;
    const top = board.rows - row;
    const shift = board.columns - column - shape.width;
    this.height = Math.max(board.rows - board.top, top);
    for (let y = 0; y < this.height; y++) rows[y] = bits[bits.length - 1 - y];
    for (let i = 0; i < shape.height; i++) rows[top - 1 - i] |= shape.masks[i] << shift;
    return this.#clear(top - shape.height);
  }

  /**
   * Fills the highest open slot for a T-spin, and returns how many lines that clears, or −1 if there
   * is none. A slot has both lower corners, and a lid on one side with open sky beside it.
   */
  spinIntoSlot(): number {
    const { rows, full } = this;
    let sky = full;
    for (let y = this.height - 3; y >= 0; y--) {
      const stem = rows[y];
      const bar = rows[y + 1];
      const lid = rows[y + 2];
      sky &= ~lid;
      const slots =
        ~stem &
        (stem << 1) &
        (stem >>> 1) &
        ~(bar | (bar << 1) | (bar >>> 1)) &
        sky &
        (((lid << 1) & (sky >>> 1)) | ((lid >>> 1) & (sky << 1)));
      if (!slots) continue;
      const centre = slots & -slots;
      rows[y] |= centre;
      rows[y + 1] |= centre | (centre << 1) | (centre >>> 1);
      return this.#clear(y);
    }
    return -1;
  }

  /** Equal stacks give equal numbers, and others hardly ever. */
  toHash(): number {
    let hash = 0;
    for (let y = 0; y < this.height; y++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ this.rows[y], 0x9e3779b1);
    }
    return hash;
  }

  #clear(lowest: number): number {
    const { rows, full, height } = this;
    let kept = lowest;
    for (let y = lowest; y < height; y++) if (rows[y] !== full) rows[kept++] = rows[y];
    this.height = kept;
    return height - kept;
  }
}
