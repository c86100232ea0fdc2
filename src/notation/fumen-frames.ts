// Walks through a fumen's data. tetris-fumen's own walk takes a second on a long code, cannot be
// stopped early, and does not notice missing pages. Its parts still decode actions and comments.
import { createActionDecoder } from 'tetris-fumen/lib/action.js';
import { parsePieceName, parseRotationName, type Piece } from 'tetris-fumen/lib/defines.js';
import { Mino } from 'tetris-fumen/lib/field.js';
import type { PlacedPiece } from './page-pieces.js';

export const COLUMNS = 10;
export const ROWS = 23;
/** A page can take as few as three characters, so the limit on length is not enough. */
export const MAX_PAGES = 5000;

/** A page as the code holds it. */
export interface Frame {
  /** The colour of each cell, from the top left. */
  readonly cells: readonly number[];
  readonly piece: PlacedPiece | null;
  /** The type that goes into the stack after this page: 0 for none, `undefined` without a lock. */
  readonly locks: Piece | undefined;
  /** A comment of its own, packed in fours. */
  readonly comment?: { readonly length: number; readonly packs: readonly number[] } | undefined;
}

/** The letter for each of a fumen's colour numbers. */
export const LETTERS = '.ILOZTJSX';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const CELLS = ROWS * COLUMNS;
/** A run of cells adds a number to their colours. It is stored plus this, so as not to be negative. */
const NO_CHANGE = 8;

const blank = (count: number): number[] => Array<number>(count).fill(0);

/**
 * @param height The rows of this version's field. One more lies under the floor, and may rise.
 * @param fail Throws, with the cause.
 */
export function readFrames(data: string, height: number, fail: (cause: string) => never): Frame[] {
  const frames: Frame[] = [];
  const actions = createActionDecoder(COLUMNS, height, 1);
  const written = (height + 1) * COLUMNS;
  let cells = blank(CELLS + COLUMNS);
  let position = 0;

  const damaged = (cause: string): never =>
    fail(`the code is cut short or damaged: page ${frames.length + 1} ${cause}`);

  function read(digits: number): number {
    if (position + digits > data.length) damaged('is not whole');
    let value = 0;
    for (let i = 0; i < digits; i++) value += DIGITS.indexOf(data[position++]) << (6 * i);
    return value;
  }

  /** Gives how many further pages bring no changes of their own. */
  function readChanges(): number {
    let isUnchanged = false;
    for (let index = cells.length - written; index < cells.length;) {
      const run = read(2);
      const [change, count] = [Math.floor(run / written) - NO_CHANGE, (run % written) + 1];
      isUnchanged = !change && count === written;
      // The last run may go past the field's end, which other readers ignore too.
      const end = Math.min(index + count, cells.length);
      for (; index < end; index++) cells[index] += change;
    }
    return isUnchanged ? read(1) : 0;
  }

  function readComment(): Frame['comment'] {
    const length = read(2);
    return { length, packs: Array.from({ length: Math.ceil(length / 4) }, () => read(5)) };
  }

  for (let repeats = 0; repeats || position < data.length;) {
    if (frames.length === MAX_PAGES) fail('the code has over 5,000 pages');
    repeats = repeats ? repeats - 1 : readChanges();
    const shown = cells.slice(0, CELLS);
    if (shown.some((colour) => colour < 0 || colour >= LETTERS.length)) {
      damaged('has a cell of no known colour');
    }
    const action = actions.decode(read(3));
    const { type, rotation, x, y } = action.piece;
    const mino = new Mino(parsePieceName(type), parseRotationName(rotation), x, y);
    const places = mino.type === '_' ? [] : mino.positions();
    if (places.some(({ x, y }) => x < 0 || x >= COLUMNS || y < 0 || y >= ROWS)) {
      damaged('has its piece off the board');
    }
    frames.push({
      cells: shown,
      piece: places.length ? placed(mino.type, rotation, places) : null,
      locks: action.lock ? type : undefined,
      comment: action.comment ? readComment() : undefined,
    });
    if (!action.lock) continue;
    for (const { x, y } of places) cells[(ROWS - 1 - y) * COLUMNS + x] = type;
    cells = afterLock(cells, action);
  }
  return frames;
}

function placed(type: string, rotation: number, places: { x: number; y: number }[]): PlacedPiece {
  const row = ROWS - 1 - Math.max(...places.map(({ y }) => y));
  return { type, rotation, row, column: Math.min(...places.map(({ x }) => x)) } as PlacedPiece;
}

/** Clears full rows, and then lifts the row under the floor and flips the stack, if the page asks. */
function afterLock(
  cells: number[],
  { rise, mirror }: Record<'rise' | 'mirror', boolean>,
): number[] {
  for (let start = 0; start < CELLS; start += COLUMNS) {
    const gap = cells.indexOf(0, start);
    if (gap < 0 || gap >= start + COLUMNS) cells.copyWithin(COLUMNS, 0, start).fill(0, 0, COLUMNS);
  }
  const risen = rise ? cells.slice(COLUMNS).concat(blank(COLUMNS)) : cells;
  const opposite = (index: number): number => index + COLUMNS - 1 - 2 * (index % COLUMNS);
  return mirror ? risen.map((colour, i) => (i < CELLS ? risen[opposite(i)] : colour)) : risen;
}
