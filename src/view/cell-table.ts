/** The `part` of each cell that is not empty, by `row × columns + column`. */
export type Layer = ReadonlyMap<number, string>;

const EMPTY = 'cell';

/** A full-size table that writes only the cells that differ from what it shows. */
export class CellTable {
  readonly element = document.createElement('table');

  #columns = 0;
  #cells: Element[] = [];
  #shown: Layer = new Map();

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

  draw(layer: Layer): void {
    for (const index of this.#shown.keys()) {
      if (!layer.has(index)) this.#cells[index].setAttribute('part', EMPTY);
    }
    for (const [index, part] of layer) {
      if (this.#shown.get(index) !== part) this.#cells[index].setAttribute('part', part);
    }
    this.#shown = layer;
  }
}
