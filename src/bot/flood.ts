// Finds where a piece can rest by flooding rows of bits, so that one step moves it in every column.
import { spinAt, type Piece } from '../engine/movement.js';
import type { Bitboard } from '../grid/bitboard.js';
import type { TurningShape as Shape } from '../rules/turning.js';
import { lowestBit } from './features.js';
import { moveRangeOf, type MoveRange } from './move-range.js';
import { findLandings, type Work } from './search.js';

/** Unused lines above and below the board, so that no kick needs a bounds check. */
const MARGIN = 16;

/** One offset of a turn. A mask moves by `(mask << left) >>> right`. */
interface Kick {
  readonly down: number;
  readonly left: number;
  readonly right: number;
  readonly makesFull: boolean;
}

/**
 * The spots of one rotation: a mask for each line, in which a bit stands for the piece with its
 * top on that line and its right edge on that bit.
 */
class Layer {
  readonly shape: Shape;
  readonly turns: { readonly to: Layer; readonly kicks: readonly Kick[] }[] = [];
  /** The first rotation with the same cells, as in S, Z and I. A place is listed for only one. */
  sameCells: Layer = this;
  readonly free: Int32Array;
  readonly reached: Int32Array;
  /** Reached by a turn, and by one whose kick makes any T-spin a full one. */
  readonly turnedInto: Int32Array;
  readonly kickedInto: Int32Array;
  /** The first and last line on which a turn has reached a spot that is still to be flooded from. */
  firstNew = Infinity;
  lastNew = 0;

  constructor(shape: Shape, lines: number) {
    this.shape = shape;
    [this.free, this.reached, this.turnedInto, this.kickedInto] = [0, 1, 2, 3].map(
      () => new Int32Array(lines + 2 * MARGIN),
    );
  }

  reset({ bits, columns, top, hiddenRows }: Bitboard): void {
    const { free, reached, turnedInto, kickedInto } = this;
    const { cells, width, height } = this.shape;
    const inside = width > columns ? 0 : (-1 >>> (31 - columns + width)) | 0;
    for (let line = 0; line + height <= bits.length; line++) {
      let blocked = 0;
      if (line + height > top + hiddenRows) {
        for (const cell of cells) blocked |= bits[line + cell[0]] >>> (width - 1 - cell[1]);
      }
      const at = line + MARGIN;
      free[at] = inside & ~blocked;
      reached[at] = turnedInto[at] = kickedInto[at] = 0;
    }
  }
}

/** The flood for one type of piece on boards of one size, up to 32 columns wide. */
class Flood {
  readonly #layers: Layer[];
  readonly #range: MoveRange;

  constructor(first: Shape, board: Bitboard, halfTurns: boolean) {
    const { outlines, turnsMatter } = (this.#range = moveRangeOf(first, board.columns));
    const lines = board.bits.length;
    const layers = (this.#layers = [new Layer(first, lines)]);
    if (!turnsMatter) return;
    for (const layer of layers) {
      const { rotation, width, turns } = layer.shape;
      layer.sameCells =
        layers.find(({ shape }) => outlines[shape.rotation] === outlines[rotation]) ?? layer;
      for (const quarters of halfTurns ? [1, 2, 3] : [1, 3]) {
        const { shape, offsets } = turns[quarters];
        if (!offsets.length) continue;
        let to = layers.find((other) => other.shape === shape);
        if (!to) layers.push((to = new Layer(shape, lines)));
        const kicks = offsets.map(([down, across, makesFull = false]) => {
          const shift = width - shape.width - across;
          return { down, left: Math.max(shift, 0), right: Math.max(-shift, 0), makesFull };
        });
        layer.turns.push({ to, kicks });
      }
    }
  }

  /** Every place where `start`, which has this flood's first shape, can rest. */
  places(board: Bitboard, start: Piece): Piece[] {
    const layers = this.#layers;
    for (const layer of layers) layer.reset(board);
    const line = start.row + board.hiddenRows + MARGIN;
    const bit = 1 << (board.columns - start.column - start.shape.width);
    const lastAirLine = board.top + board.hiddenRows + MARGIN - this.#range.down - 1;

    this.#spread(layers[0], line, bit, lastAirLine);
    for (let isDone = false; !isDone;) {
      isDone = true;
      for (const layer of layers) {
        if (layer.firstNew === Infinity) continue;
        this.#spread(layer, layer.firstNew, 0, lastAirLine);
        isDone = false;
      }
    }
    return start.shape.spinRule ? this.#listWithSpins(board, start) : this.#list(board);
  }

  /** Shifts, turns and drops whatever is new in a layer, from a line downwards. */
  #spread(layer: Layer, line: number, falling: number, lastAirLine: number): void {
    const { free, reached, turnedInto, kickedInto, lastNew } = layer;
    layer.firstNew = Infinity;
    layer.lastNew = 0;
    for (; falling || line <= lastNew; line++) {
      const open = free[line] & ~reached[line];
      falling = (falling | turnedInto[line] | kickedInto[line]) & open;
      if (!falling) continue;
      for (let before = 0; falling !== before;) {
        before = falling;
        falling |= ((falling << 1) | (falling >>> 1)) & open;
      }
      reached[line] |= falling;
      turn(layer, line, falling);
      // In open air a turn does the same on every line, so the highest one stands for the rest.
      if (line >= MARGIN + this.#range.up) while (line < lastAirLine) reached[++line] = falling;
    }
  }

  #list(board: Bitboard): Piece[] {
    const places: Piece[] = [];
    const end = board.bits.length + MARGIN;
    const top = board.top + board.hiddenRows + MARGIN;
    for (const { shape, sameCells, free, reached } of this.#layers) {
      for (let line = Math.max(top - shape.height, MARGIN); line < end; line++) {
        let resting = reached[line] & ~free[line + 1];
        if (sameCells.shape !== shape) {
          resting &= ~sameCells.reached[line];
          sameCells.reached[line] |= resting;
        }
        const row = line - MARGIN - board.hiddenRows;
        for (; resting; resting &= resting - 1) {
          places.push({ shape, row, column: columnOf(board, shape, resting), spin: 'none' });
        }
      }
    }
    return places;
  }

  /** A spot is listed once for each spin that some last move gives it. */
  #listWithSpins(board: Bitboard, start: Piece): Piece[] {
    const places: Piece[] = [];
    const end = board.bits.length + MARGIN;
    const top = board.top + board.hiddenRows + MARGIN;
    for (const { shape, sameCells, free, reached, turnedInto, kickedInto } of this.#layers) {
      const first = places.length;
      for (let line = Math.max(top - shape.height, MARGIN); line < end; line++) {
        const row = line - MARGIN - board.hiddenRows;
        const slidInto = reached[line - 1] | (reached[line] << 1) | (reached[line] >>> 1);
        for (let resting = reached[line] & ~free[line + 1]; resting; resting &= resting - 1) {
          const bit = resting & -resting;
          const column = columnOf(board, shape, bit);
          const isStart = shape === start.shape && row === start.row && column === start.column;
          const slid = slidInto & bit ? 'none' : null;
          const turned = turnedInto[line] & bit ? spinAt(board, shape, row, column, false) : null;
          const kicked = kickedInto[line] & bit ? spinAt(board, shape, row, column, true) : null;
          const kept = isStart ? start.spin : null;
          if (slid) places.push({ shape, row, column, spin: slid });
          if (turned && turned !== slid) places.push({ shape, row, column, spin: turned });
          if (kicked && kicked !== slid && kicked !== turned)
            places.push({ shape, row, column, spin: kicked });
          if (kept && kept !== slid && kept !== turned && kept !== kicked) places.push(start);
        }
      }
      if (sameCells.shape !== shape) this.#dropRepeats(places, first);
    }
    return places;
  }

  /** Removes those places from `first` on that an earlier rotation has with the same cells and spin. */
  #dropRepeats(places: Piece[], first: number): void {
    const { outlines } = this.#range;
    for (const place of places.splice(first)) {
      const isRepeat = places.some(
        ({ shape, row, column, spin }) =>
          row === place.row &&
          column === place.column &&
          spin === place.spin &&
          outlines[shape.rotation] === outlines[place.shape.rotation],
      );
      if (!isRepeat) places.push(place);
    }
  }
}

/** A cache by shape and size of board, since a flood is slow to set up. */
const floods = new WeakMap<Shape, Map<number, Flood>>();

/** A flood needs rows of one word, and cannot start from a piece that has entered over the stack. */
export function canFlood(board: Bitboard, { shape, row, column }: Piece): boolean {
  return board.words === 1 && board.fits(shape, row, column);
}

/** Every place where a piece can rest, once for each set of cells and spin. */
export function floodPlaces(board: Bitboard, start: Piece, halfTurns: boolean): Piece[] {
  const key = (board.bits.length * 64 + board.columns) * 2 + Number(halfTurns);
  let ofShape = floods.get(start.shape);
  if (!ofShape) floods.set(start.shape, (ofShape = new Map<number, Flood>()));
  let flood = ofShape.get(key);
  if (!flood) ofShape.set(key, (flood = new Flood(start.shape, board, halfTurns)));
  return flood.places(board, start);
}

/** Turns all the spots of a mask at once. Each takes the first kick that fits it. */
function turn({ turns }: Layer, line: number, spots: number): void {
  for (const { to, kicks } of turns) {
    for (let index = 0, left = spots; left && index < kicks.length; index++) {
      const kick = kicks[index];
      const target = line + kick.down;
      const arrived = ((left << kick.left) >>> kick.right) & to.free[target];
      if (!arrived) continue;
      left &= ~((arrived << kick.right) >>> kick.left);
      (kick.makesFull ? to.kickedInto : to.turnedInto)[target] |= arrived;
      if (arrived & ~to.reached[target]) {
        to.firstNew = Math.min(to.firstNew, target);
        to.lastNew = Math.max(to.lastNew, target);
      }
    }
  }
}

/** The column of the spot that the lowest bit of a mask stands for. */
function columnOf({ columns }: Bitboard, { width }: Shape, mask: number): number {
  return columns - width - lowestBit(mask);
}

/** Every place where a piece can come to rest, once for each set of cells and spin. */
export function* restingPlaces(board: Bitboard, start: Piece, halfTurns = true): Work<Piece[]> {
  if (canFlood(board, start)) return floodPlaces(board, start, halfTurns);
  return (yield* findLandings(board, start, halfTurns)).map(({ piece }) => piece);
}
