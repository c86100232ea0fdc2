// The one place where a painting is kept. It is in the first load, so that `value` answers at once.
import type { Board } from '../../core/api.js';
import { PIECE_LETTERS } from '../../grid/pieces.js';
import { mirrorRows } from '../../notation/page.js';
import type { ConfigError } from '../../values/config-error.js';
import { valueOf, type Diagram } from '../diagrams/diagram.js';

export type Rows = readonly string[];

const values = new WeakMap<Board, EditorValue>();

export function editorValueOf(board: Board): EditorValue {
  const value = values.get(board) ?? new EditorValue(board);
  values.set(board, value);
  return value;
}

export function rowsIn(value: string): Rows {
  return value.match(/[^/]+/g) ?? [];
}

/** From the kept cells to those on show, or back. */
export function flipped(rows: Rows, { isMirrored }: Diagram): Rows {
  return isMirrored ? mirrorRows(rows) : rows;
}

/** As much of a painting as a diagram can show. A shape that it lacks is drawn as garbage. */
function viewOf(cells: Rows, diagram: Diagram): Rows {
  const { columns, rows } = diagram.size;
  const unknown = RegExp(`[^.${PIECE_LETTERS}${diagram.ownLetters}]`, 'g');
  const fit = (row: string): string =>
    row.padEnd(columns, '.').slice(0, columns).replace(unknown, 'X');
  return flipped(cells.slice(-rows).map(fit), diagram);
}

/**
 * What the visitor or a script has put in place of the given stack. No change of size, shapes or
 * mirror alters it: the board only shows the part that fits. Another given stack replaces it.
 */
export class EditorValue {
  /** Unmirrored, and of any size. There are none while the board shows its default. */
  cells: Rows | undefined;
  /** The latest diagram that could be painted. It stays through an error, and so does `value`. */
  diagram: Diagram | undefined;
  /** All that `restore` needs. */
  state = '';

  readonly #board: Board;
  /** The given stack that the cells took the place of. */
  #source: string | undefined;
  /** A script's `value`, which is judged together with the other changes of its batch. */
  #assigned: { readonly text: string | null | undefined } | undefined;

  constructor(board: Board) {
    this.#board = board;
  }

  /** Nothing brings back the default. */
  assign(text: string | null | undefined): void {
    this.#assigned = { text };
  }

  /** The visitor's change, which outdates whatever a script has asked for. */
  keep(cells: Rows | undefined): void {
    this.cells = cells;
    this.#source = this.diagram?.source;
    this.#assigned = undefined;
  }

  restore(state: string): void {
    const [cells, source] = state.split('\n');
    this.keep(state ? rowsIn(cells) : undefined);
    this.#source = source;
  }

  /** Paints the board's diagram. */
  show(): void {
    const { plan, attributes } = this.#board;
    const diagram = (this.diagram = plan.diagram?.isEditable ? plan.diagram : this.diagram);
    if (!diagram) return;
    const { source, given, defaultField } = diagram;
    let { cells } = this;
    let fault: ConfigError | undefined;
    const shows = (rows: Rows): unknown =>
      cells && valueOf(viewOf(cells, diagram)) === valueOf(rows);

    // A page may hand the visitor's own stack back, and that must not cost the cells out of view.
    if ((this.#source ?? source) !== source && !shows(given[0].field)) cells = undefined;
    try {
      const text = this.#assigned?.text;
      const rows = text == null ? undefined : diagram.read(text);
      if (this.#assigned && !(rows && shows(rows))) cells = rows && flipped(rows, diagram);
    } catch (error) {
      fault = error as ConfigError;
    }
    diagram.paint(cells ? viewOf(cells, diagram) : defaultField);
    this.state = cells ? `${cells.join('/')}\n${source}` : '';

    // Nothing is given up while more changes may come.
    if (attributes.isPending || diagram !== plan.diagram) return;
    this.keep(cells);
    if (fault) this.#board.report(fault);
  }
}
