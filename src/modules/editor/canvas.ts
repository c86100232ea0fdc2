import type { Board } from '../../core/board.js';
import { UNTYPED } from '../../diagram/parts.js';
import type { Size } from '../../diagram/size.js';
import { checkFieldFits, cropField } from '../../grid/stack-values.js';
import { mirrorRows } from '../../notation/page.js';
import type { Diagram } from '../diagrams/diagram.js';

type Rows = readonly string[];

export const EMPTY = '.';

/** A cell, counted from 0 at the floor and at the left. */
export interface Spot {
  readonly up: number;
  readonly across: number;
}

/** Every cell on the way, since a quick drag reports only a few of them. */
export function line(from: Spot, to: Spot): Spot[] {
  const steps = Math.max(Math.abs(to.up - from.up), Math.abs(to.across - from.across), 1);
  const between = (a: number, b: number, step: number): number =>
    Math.round(a + ((b - a) * step) / steps);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    up: between(from.up, to.up, step),
    across: between(from.across, to.across, step),
  }));
}

/** The nearest cell that is on the board. */
export function within({ up, across }: Spot, { columns, rows }: Size): Spot {
  const clamp = (value: number, count: number): number => Math.min(Math.max(value, 0), count - 1);
  return { up: clamp(up, rows), across: clamp(across, columns) };
}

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

  get ownLetters(): string {
    return this.#diagram.ownLetters;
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
    this.#show(field);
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
    this.#show(field);
    this.finish();
  }

  undo(): void {
    this.finish();
    const field = this.#earlier.pop();
    if (!field) return;
    this.#show(field);
    this.#announce();
  }

  /** Back to the stack that the page gave, in silence, as a form's other fields do it. */
  reset(): void {
    this.#earlier = [];
    this.#beforeStroke = undefined;
    this.#show(this.#diagram.given[0].field);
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
    if (isSameTask && fits(work)) this.#show(work);
    else this.reset();
  }

  #show(field: Rows): void {
    this.#board.run(() => this.#diagram.paint(field));
  }

  #announce(): void {
    this.#board.fire('field-change', { value: this.#diagram.value });
  }
}
