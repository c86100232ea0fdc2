/** Gives a cell its `part`. Where a cell is painted twice, the first time counts. */
export type Paint = (row: number, column: number, part: string) => void;

interface TableCell {
  readonly element: Element;
  part: string;
  /** The number of the latest drawing that painted it. */
  drawing: number;
}

const EMPTY = 'cell';
/** On a smaller board, moving rows costs more than rewriting their cells. */
const FEWEST_CELLS_TO_LIFT = 32 * 40;

function write(cell: TableCell, part: string): void {
  if (cell.part !== part) cell.element.setAttribute('part', (cell.part = part));
}

/** A full-size table that writes only the cells that differ from what it shows. */
export class CellTable {
  readonly element = document.createElement('table');

  #rows: TableCell[][] = [];
  #painted: TableCell[] = [];
  #drawings = 0;

  constructor(part: 'map' | 'piece') {
    this.element.setAttribute('part', part);
    this.element.setAttribute('aria-hidden', 'true');
  }

  resize(columns: number, rows: number): void {
    if (rows === this.#rows.length && columns === this.#rows[0].length) return;
    const row = document.createElement('tr');
    for (let i = 0; i < columns; i++) row.insertCell().setAttribute('part', EMPTY);
    const body = document.createElement('tbody');
    this.#rows = Array.from({ length: rows }, () => {
      const copy = body.appendChild(row.cloneNode(true) as Element);
      return Array.from(copy.children, (element) => ({ element, part: EMPTY, drawing: 0 }));
    });
    this.#painted = [];
    this.element.replaceChildren(body);
  }

  /** Moves rows to the top, so that those above them fall without a write to their cells. */
  lift(lifted: readonly number[]): void {
    const rows = this.#rows;
    if (rows.length * rows[0].length < FEWEST_CELLS_TO_LIFT) return;
    const [body] = this.element.tBodies;
    for (const row of lifted.filter((row) => row > 0)) {
      body.prepend(body.rows[row]);
      rows.unshift(...rows.splice(row, 1));
    }
  }

  /** Shows the cells that `picture` paints, and empties all others. */
  draw(picture: (paint: Paint) => void): void {
    const drawing = ++this.#drawings;
    const before = this.#painted;
    this.#painted = [];
    picture((row, column, part) => {
      const cell = this.#rows[row][column];
      if (cell.drawing === drawing) return;
      cell.drawing = drawing;
      this.#painted.push(cell);
      write(cell, part);
    });
    for (const cell of before) if (cell.drawing !== drawing) write(cell, EMPTY);
  }
}
