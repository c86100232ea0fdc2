/** A millisecond, the style that is reached by then, and the easing on the way to the next. */
export type Keyframe = [time: number, transform: string, opacity?: number, easing?: string];

const MOST_OLD_GROUPS = 12;

/**
 * The animations of one moment. Each thing that moves costs the page a layer, so cells move in
 * groups. Each end of an animation costs it frames, so all of them end together.
 */
export class AnimationBatch {
  readonly rows: number;
  readonly columns: number;
  /** Where the groups go that are added from now on. */
  container: Element;
  /** Milliseconds by which the animations wait that are added from now on. */
  delay = 0;

  readonly #groups: Element[] = [];
  readonly #animations: [Element, Keyframe[]][] = [];

  constructor({ rows, columns }: { rows: number; columns: number }, container: Element) {
    this.rows = rows;
    this.columns = columns;
    this.container = container;
    // A frame that the browser has stopped drawing ends no animations.
    while (container.childElementCount > MOST_OLD_GROUPS) container.firstChild?.remove();
  }

  /** A group is as large as the board, and turns and shrinks about the middle of a grid line. */
  addGroup(kind: string, line: number, ...keyframes: Keyframe[]): Element {
    const group = this.container.appendChild(document.createElement('div'));
    group.className = kind;
    group.style.transformOrigin = `50% ${(100 * line) / this.rows}%`;
    this.#groups.push(group);
    this.animate(group, ...keyframes);
    return group;
  }

  /** A box in a group, measured in cells. */
  addBox(
    group: Element,
    part: string,
    row: number,
    column: number,
    height = 0,
    width = 1,
  ): HTMLElement {
    const { rows, columns } = this;
    const box = group.appendChild(document.createElement('i'));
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

  /** The element holds its first keyframe until that is due, and its last until the batch ends. */
  animate(element: Element, ...keyframes: Keyframe[]): void {
    for (const keyframe of keyframes) keyframe[0] += this.delay;
    this.#animations.push([element, keyframes]);
  }

  /** Gives the animations of the board's own elements. The groups remove themselves. */
  play(): Animation[] {
    const duration = Math.max(...this.#animations.map(([, all]) => all[all.length - 1][0]));
    return this.#animations.flatMap(([element, given]) => {
      const keyframes = given.map(([time, transform, opacity, easing = 'ease-in']) => ({
        ...{ transform, easing, offset: time / duration },
        ...(opacity !== undefined && { opacity }),
      }));
      const held = [
        { ...keyframes[0], offset: 0 },
        ...keyframes,
        { ...keyframes.at(-1), offset: 1 },
      ];
      if (!this.#groups.includes(element)) return element.animate(held, duration);
      // The fill keeps a group from showing again in the frame before it is removed.
      const remove = (): void => element.remove();
      element.animate(held, { duration, fill: 'forwards' }).finished.then(remove, remove);
      return [];
    });
  }
}
