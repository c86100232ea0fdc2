import type { Board } from '../../board/board.js';
import type { Diagram } from '../../board/diagram.js';
import { UNTYPED } from '../../diagram/parts.js';
import { checkFieldFits, cropField } from '../../grid/stack-values.js';
import { mirrorRows } from '../../notation/page.js';
import type { Spot } from './spot.js';

type Rows = readonly string[];

export const EMPTY = '.';

/** From the highest cell down, and with garbage for a mask's cells. */
function clean(field: Rows): Rows {
  return cropField(field).map((row) => row.replaceAll(UNTYPED, 'X'));
}

function areSame(a: Rows, b: Rows): boolean {
  return clean(a).join() === clean(b).join();
}

/** The stack that the visitor paints, with what can be undone. The board's diagram holds the cells. */
export class Canvas {
  readonly #board: Board;
  /** The diagram that was last painted on. */
  #diagram: Diagram;
  #isMirrored: boolean;
  /** The stack before the stroke that is under way. */
  #beforeStroke: Rows | undefined;
  /** The stack before each change. */
  #earlier: Rows[] = [];

  constructor(board: Board, diagram: Diagram) {
    this.#board = board;
    this.#diagram = diagram;
    this.#isMirrored = board.settings.mirror;
  }

  get size(): Diagram['size'] {
    return this.#diagram.size;
  }

  get rows(): Rows {
    return clean(this.#diagram.drawn.field);
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  at({ up, across }: Spot): string {
    return this.rows.at(-1 - up)?.[across] ?? EMPTY;
  }

  /** Part of a stroke, which `finish` ends. */
  paint(spots: readonly Spot[], brush: string): void {
    const { columns, rows } = this.size;
    this.#beforeStroke ??= this.rows;
    const blank = EMPTY.repeat(columns);
    const field = [...Array<string>(rows).fill(blank), ...this.rows].slice(-rows);
    for (const { up, across } of spots) {
      const row = field[rows - 1 - up];
      field[rows - 1 - up] = row.slice(0, across) + brush + row.slice(across + 1);
    }
    this.#board.paint(field);
  }

  /** Makes what was painted since the last time one change, which the page hears of. */
  finish(): void {
    const before = this.#beforeStroke;
    this.#beforeStroke = undefined;
    if (!before || areSame(this.rows, before)) return;
    this.#earlier.push(before);
    this.#announce();
  }

  /** Throws `ConfigError` if the rows do not fit. */
  replace(field: Rows): void {
    checkFieldFits(field, 'field', this.size.columns, this.size.rows);
    this.#beforeStroke ??= this.rows;
    this.#board.paint(field);
    this.finish();
  }

  undo(): void {
    this.finish();
    const field = this.#earlier.pop();
    if (!field) return;
    this.#board.paint(field);
    this.#announce();
  }

  /** Back to the stack that the page gave, in silence, as a form's other fields do it. */
  reset(): void {
    this.#earlier = [];
    this.#beforeStroke = undefined;
    this.#board.paint(this.#diagram.given[0].field);
  }

  /**
   * Any new setting gives the board a new diagram. The visitor's work moves over to it, unless the
   * page has given another stack or `value`.
   */
  moveTo(diagram: Diagram): void {
    if (diagram === this.#diagram) return;
    const { mirror } = this.#board.settings;
    const flip = mirror === this.#isMirrored ? (rows: Rows): Rows => rows : mirrorRows;
    const [work, formerlyGiven] = [this.rows, this.#diagram.given[0].field].map(flip);
    const [{ field: given }] = diagram.given;
    const fits = (field: Rows): boolean =>
      cropField(field).length <= diagram.size.rows &&
      field.every((row) => row.length === diagram.size.columns);

    this.#diagram = diagram;
    this.#isMirrored = mirror;
    this.#beforeStroke = undefined;
    this.#earlier = this.#earlier.map(flip).filter(fits);
    if (diagram.drawn !== diagram.given[0]) return;
    const isSameTask = areSame(given, formerlyGiven) || areSame(given, work);
    if (isSameTask && fits(work)) this.#board.paint(work);
    else this.reset();
  }

  #announce(): void {
    this.#board.tell('field-change', { value: this.#diagram.value });
  }
}
