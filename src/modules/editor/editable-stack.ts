import type { Board } from '../../core/api.js';
import type { Size } from '../../diagram/size.js';
import { checkFieldFits, cropField } from '../../grid/stack-values.js';
import { valueOf, type Diagram } from '../diagrams/diagram.js';
import { updateForm } from './form-field.js';
import { flipped, rowsIn, editorValueOf, type Rows, type EditorValue } from './editor-value.js';

export const EMPTY = '.';

/** A cell, counted from 0 at the floor and at the left. */
export interface CellPosition {
  readonly up: number;
  readonly across: number;
}

/** Every cell on the way, since a quick drag reports only a few of them. */
export function line(from: CellPosition, to: CellPosition): CellPosition[] {
  const steps = Math.max(Math.abs(to.up - from.up), Math.abs(to.across - from.across), 1);
  const between = (a: number, b: number, step: number): number =>
    Math.round(a + ((b - a) * step) / steps);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    up: between(from.up, to.up, step),
    across: between(from.across, to.across, step),
  }));
}

/** The nearest cell that is on the board. */
export function within({ up, across }: CellPosition, { columns, rows }: Size): CellPosition {
  const clamp = (value: number, count: number): number => Math.min(Math.max(value, 0), count - 1);
  return { up: clamp(up, rows), across: clamp(across, columns) };
}

/** Every row of the board, from the floor up. */
function upwards(field: Rows, { columns, rows }: Size): string[] {
  return Array.from({ length: rows }, (_, up) => field.at(-1 - up) ?? EMPTY.repeat(columns));
}

/** The stack as the visitor changes it, stroke by stroke, with what can be undone. */
export class EditableStack {
  readonly #board: Board;
  readonly #value: EditorValue;
  readonly #onChange: () => void;
  /** The cells and the value before the stroke that is under way. */
  #beforeStroke: { readonly cells: Rows | undefined; readonly value: string } | undefined;
  /** The cells before each change. */
  #earlier: Rows[] = [];
  /** The cells as the visitor last left them. */
  #latest: Rows | undefined;

  constructor(board: Board, onChange: () => void) {
    this.#board = board;
    this.#onChange = onChange;
    this.#value = editorValueOf(board);
  }

  get size(): Size {
    return this.#diagram.size;
  }

  get ownLetters(): string {
    return this.#diagram.ownLetters;
  }

  /** From the highest cell on show down. */
  get rows(): Rows {
    return rowsIn(this.#diagram.value);
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  get isLocked(): boolean {
    const { host, settings } = this.#board;
    return settings.readOnly || !settings.editable || host.matches(':disabled');
  }

  at({ up, across }: CellPosition): string {
    return this.rows.at(-1 - up)?.[across] ?? EMPTY;
  }

  /** Part of a stroke, which `finish` or `cancel` ends. Cells that are out of view stay. */
  paint(positions: readonly CellPosition[], brush: string): void {
    const diagram = this.#diagram;
    const { columns, rows } = this.size;
    const cells = this.#value.cells ?? flipped(this.rows, diagram);
    const field = upwards(cells, { columns, rows: Math.max(rows, cells.length) });
    const [letter] = flipped([brush], diagram);
    for (const { up, across } of positions) {
      const column = diagram.isMirrored ? columns - 1 - across : across;
      const row = field[up].padEnd(columns, EMPTY);
      field[up] = row.slice(0, column) + letter + row.slice(column + 1);
    }
    this.#change(cropField(field.reverse()));
  }

  /** Makes what was painted since the last time one change, which the page hears of. */
  finish(): void {
    const before = this.#beforeStroke;
    this.#beforeStroke = undefined;
    if (!before || before.value === this.#diagram.value) return;
    // The default is kept as its cells, since a page may hand each change back as the new default.
    this.#earlier.push(before.cells ?? flipped(rowsIn(before.value), this.#diagram));
    this.#announce();
  }

  /** Takes back the stroke that is under way. */
  cancel(): void {
    if (this.#beforeStroke) this.#show(this.#beforeStroke.cells);
    this.#beforeStroke = undefined;
  }

  /** Throws `ConfigError` if the rows do not fit. */
  replace(field: Rows): void {
    checkFieldFits(field, 'field', this.size.columns, this.size.rows);
    if (valueOf(field) !== this.#diagram.value) this.#change(flipped(field, this.#diagram));
    this.finish();
  }

  undo(): void {
    this.finish();
    if (!this.canUndo || this.isLocked) return;
    this.#show(this.#earlier.pop());
    this.#announce();
  }

  /** Where the page has replaced what the visitor painted, Undo brings that back. */
  follow(): void {
    if (!this.#latest || this.#latest === this.#value.cells) return;
    this.#earlier.push(this.#latest);
    this.#latest = this.#beforeStroke = undefined;
  }

  forget(): void {
    this.#earlier = [];
    this.#latest = this.#beforeStroke = undefined;
  }

  /** An editor is made only for a board that has had one. */
  get #diagram(): Diagram {
    return this.#value.diagram as Diagram;
  }

  #change(cells: Rows): void {
    if (this.isLocked) return;
    this.#beforeStroke ??= { cells: this.#value.cells, value: this.#diagram.value };
    this.#show(cells);
  }

  #show(cells: Rows | undefined): void {
    const board = this.#board;
    const { value } = this.#diagram;
    board.run(() => {
      this.#value.keep((this.#latest = cells));
      this.#value.show();
      updateForm(board);
      board.host.requestUpdate();
    });
    if (value === this.#diagram.value) return;
    board.host.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  }

  /** `board.fire` holds a board's first event back, and `change` would overtake it. */
  #announce(): void {
    const { host } = this.#board;
    const detail = { value: this.#diagram.value };
    this.#onChange();
    host.dispatchEvent(new CustomEvent('field-change', { detail, bubbles: true, composed: true }));
    host.dispatchEvent(new Event('change', { bubbles: true }));
  }
}
