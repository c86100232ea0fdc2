/** A millisecond, the style that is reached by then, and the easing on the way to the next. */
export type Frame = [time: number, transform: string, opacity?: number, easing?: string];

const MOST_OLD_SHEETS = 12;

/**
 * The effects of one moment. Each thing that moves costs the page a layer, so cells move in sheets.
 * Each end of an animation costs it frames, so all of them end together.
 */
export class Show {
  readonly rows: number;
  readonly columns: number;

  readonly #sheets: Element[] = [];
  readonly #moves: [Element, Frame[]][] = [];

  constructor({ rows, columns }: { rows: number; columns: number }) {
    this.rows = rows;
    this.columns = columns;
  }

  /** A sheet as large as the board, which turns and shrinks about the middle of a grid line. */
  sheet(kind: string, line: number, ...frames: Frame[]): Element {
    const sheet = document.createElement('div');
    sheet.className = kind;
    sheet.style.transformOrigin = `50% ${(100 * line) / this.rows}%`;
    this.#sheets.push(sheet);
    this.move(sheet, ...frames);
    return sheet;
  }

  /** A box on a sheet, measured in cells. */
  box(
    sheet: Element,
    part: string,
    row: number,
    column: number,
    height = 0,
    width = 1,
  ): HTMLElement {
    const { rows, columns } = this;
    const box = sheet.appendChild(document.createElement('i'));
    const edges = [
      row / rows,
      1 - (column + width) / columns,
      1 - (row + height) / rows,
      column / columns,
    ];
    box.setAttribute('part', part);
    box.style.inset = edges.map((share) => `${100 * share}%`).join(' ');
    return box;
  }

  /** The element holds its first frame until that is due, and its last until the show ends. */
  move(element: Element, ...frames: Frame[]): void {
    this.#moves.push([element, frames]);
  }

  /** Gives the animations of the board's own elements. The sheets leave the layer by themselves. */
  play(layer: Element): Animation[] {
    const duration = Math.max(...this.#moves.map(([, frames]) => frames[frames.length - 1][0]));
    // A frame that the browser has stopped drawing ends no animations.
    while (layer.childElementCount > MOST_OLD_SHEETS) layer.firstChild?.remove();
    layer.append(...this.#sheets);
    return this.#moves.flatMap(([element, frames]) => {
      const keyframes = frames.map(([time, transform, opacity, easing = 'ease-in']) => ({
        ...{ transform, easing, offset: time / duration },
        ...(opacity !== undefined && { opacity }),
      }));
      const held = [
        { ...keyframes[0], offset: 0 },
        ...keyframes,
        { ...keyframes.at(-1), offset: 1 },
      ];
      if (element.parentNode !== layer) return element.animate(held, duration);
      // The fill keeps a sheet from showing again in the frame before it is removed.
      const remove = (): void => element.remove();
      element.animate(held, { duration, fill: 'forwards' }).finished.then(remove, remove);
      return [];
    });
  }
}
