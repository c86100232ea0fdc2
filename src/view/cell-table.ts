import { paintPiece, paintRows, type Mark, type Paint } from '../diagram/parts.js';
import type { PlainGame } from '../engine/plain-game.js';

interface TableCell {
  readonly element: Element;
  part: string;
  label: string;
  shownPart: string;
  shownLabel: string;
}

interface TableRow {
  readonly element: Element;
  /** Only those that have ever been painted, since most cells of a diagram never are. */
  readonly cells: (TableCell | undefined)[];
}

const EMPTY = 'cell';
/** The part that gives a cell its colour. */
const TYPE = /(^| )[a-z](?= |$)/;
/** On a smaller board, moving rows costs more than rewriting their cells. */
const FEWEST_CELLS_TO_LIFT = 32 * 40;

function write(cell: TableCell): void {
  const { element, part, label } = cell;
  if (part !== cell.shownPart) element.setAttribute('part', (cell.shownPart = part));
  if (label !== cell.shownLabel) element.textContent = cell.shownLabel = label;
}

/** A full-size table that writes only the cells that differ from what it shows. */
export class CellTable {
  readonly element = document.createElement('table');

  #columns = 0;
  #rows: TableRow[] = [];
  #painted: TableCell[] = [];

  constructor(part: 'map' | 'piece') {
    this.element.setAttribute('part', part);
    this.element.setAttribute('aria-hidden', 'true');
  }

  resize(columns: number, rows: number): void {
    if (rows === this.#rows.length && columns === this.#columns) return;
    const row = document.createElement('tr');
    for (let i = 0; i < columns; i++) row.insertCell().setAttribute('part', EMPTY);
    const body = document.createElement('tbody');
    this.#columns = columns;
    this.#rows = Array.from({ length: rows }, () => ({
      element: body.appendChild(row.cloneNode(true) as Element),
      cells: [],
    }));
    this.#painted = [];
    this.element.replaceChildren(body);
  }

  /** Moves rows to the top, so that those above them fall without a write to their cells. */
  lift(lifted: readonly number[]): void {
    const rows = this.#rows;
    if (rows.length * this.#columns < FEWEST_CELLS_TO_LIFT) return;
    for (const row of lifted.filter((row) => row > 0 && row < rows.length)) {
      rows[0].element.before(rows[row].element);
      rows.unshift(...rows.splice(row, 1));
    }
  }

  /** Shows what `picture` last paints on each cell, with the marks added, and empties all others. */
  draw(picture: (paint: Paint) => void, marks: readonly Mark[] = []): void {
    const before = this.#painted;
    this.#painted = [];
    for (const cell of before) {
      cell.part = EMPTY;
      cell.label = '';
    }
    picture((row, column, part) => {
      const cell = this.#take(row, column);
      if (cell) cell.part = part;
    });
    for (const { row, column, parts, label } of marks) {
      const cell = this.#take(row, column);
      if (!cell) continue;
      // A piece keeps its own colour as it passes over a mark.
      cell.part += ` ${TYPE.test(cell.part) ? parts.replace(TYPE, '') : parts}`;
      cell.label ||= label ?? '';
    }
    before.forEach(write);
    this.#painted.forEach(write);
  }

  /** The cell, noted as painted, unless it lies outside the table. */
  #take(row: number, column: number): TableCell | undefined {
    if (!(row in this.#rows) || column < 0 || column >= this.#columns) return undefined;
    const { element, cells } = this.#rows[row];
    const cell = (cells[column] ??= {
      element: element.children[column],
      part: EMPTY,
      label: '',
      shownPart: EMPTY,
      shownLabel: '',
    });
    this.#painted.push(cell);
    return cell;
  }
}

/** A game's two stacked tables: the fixed map, and over it the transparent piece with any marks. */
export class Tables {
  readonly map = new CellTable('map');
  readonly piece = new CellTable('piece');

  /** The game whose present stack the map shows. */
  #mapped: PlainGame | undefined;

  invalidateMap(): void {
    this.#mapped = undefined;
  }

  /** A move leaves the stack as it was, and so never visits the map. */
  draw(game: PlainGame, withGhost: boolean, marks: readonly Mark[]): void {
    const { columns, rows, piece } = game;
    if (game !== this.#mapped) {
      this.#mapped = game;
      this.map.resize(columns, rows);
      this.piece.resize(columns, rows);
      this.map.draw((paint) => paintRows(paint, game.field));
    }
    this.piece.draw((paint) => {
      if (piece && withGhost) paintPiece(paint, piece.type, game.ghost, 'ghost');
      if (piece) paintPiece(paint, piece.type, piece.cells, 'filled');
    }, marks);
  }
}
