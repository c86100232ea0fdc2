/** The `part` of each cell that is not empty, by `row × columns + column`. */
export type Layer = ReadonlyMap<number, string>;

const EMPTY = 'cell';
/** On a smaller board, moving rows costs more than rewriting their cells. */
const FEWEST_CELLS_TO_LIFT = 32 * 40;

/** A full-size table that writes only the cells that differ from what it shows. */
export class CellTable {
  readonly element = document.createElement('table');

  #columns = 0;
  #cells: Element[] = [];
  #shown = new Map<Element, string>();

  constructor(part: 'map' | 'piece') {
    this.element.part.add(part);
    this.element.setAttribute('aria-hidden', 'true');
  }

  resize(columns: number, rows: number): void {
    if (columns === this.#columns && columns * rows === this.#cells.length) return;
    const row = document.createElement('tr');
    for (let i = 0; i < columns; i++) row.insertCell().setAttribute('part', EMPTY);
    const body = document.createElement('tbody');
    for (let i = 0; i < rows; i++) body.append(row.cloneNode(true));

    this.element.replaceChildren(body);
    this.#columns = columns;
    this.#cells = Array.from(body.querySelectorAll('td'));
    this.#shown = new Map();
  }

  /** Moves rows to the top, so that those above them fall without a write to their cells. */
  lift(rows: readonly number[]): void {
    if (this.#cells.length < FEWEST_CELLS_TO_LIFT) return;
    const [body] = this.element.tBodies;
    for (const row of rows) if (row > 0) body.prepend(body.rows[row]);
    this.#cells = Array.from(body.querySelectorAll('td'));
  }

  draw(layer: Layer): void {
    const shown = new Map<Element, string>();
    layer.forEach((part, index) => shown.set(this.#cells[index], part));
    this.#shown.forEach((_, cell) => {
      if (!shown.has(cell)) cell.setAttribute('part', EMPTY);
    });
    shown.forEach((part, cell) => {
      if (this.#shown.get(cell) !== part) cell.setAttribute('part', part);
    });
    this.#shown = shown;
  }
}
