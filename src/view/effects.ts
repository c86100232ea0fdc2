// Each effect, as what it adds to a batch. Times are milliseconds.
import { eachCell, paintRows, typePart } from '../diagram/parts.js';
import type { LinesClearedDetail, PieceLockDetail } from '../engine/events.js';
import type { AnimationBatch } from './animation-batch.js';

/** Rows by their numbers, top first, and what has gone from each as text. */
export type RemovedCells = Pick<LinesClearedDetail, 'rows' | 'cleared'>;

const SPARKS = 48;
/** That of a callout's fade. The sparks end with it, so that the page wakes only once for both. */
const CALLOUT_TIME = 1000;

/** Cells go from the middle outwards. Where the rules wait, they go in five even steps. */
export function shrinkCells(
  batch: AnimationBatch,
  { rows, cleared }: RemovedCells,
  wait: number,
): void {
  const { columns } = batch;
  const height = rows[rows.length - 1] + 1 - rows[0];
  const bands = Array.from({ length: wait ? 5 : 3 }, (_, band) => {
    const end = wait ? (wait * (band + 1)) / 8 : 130 + 35 * band;
    const start = wait ? end : end - 100;
    return batch.addGroup(
      'cleared tiles',
      rows[0] + height / 2,
      [start, 'none'],
      [end, 'scale(1.1,0)'],
    );
  });
  // Cells with no style of their own share one, which is many times cheaper. So strips place them.
  const strips = Array.from({ length: columns }, (_, column) => {
    const band = Math.floor(Math.abs((2 * column + 1) / columns - 1) * bands.length);
    const strip = batch.addBox(bands[band], '', rows[0], column, height);
    return Array.from({ length: height }, () => strip.appendChild(document.createElement('b')));
  });
  paintRows(
    (row, column, part) => strips[column][rows[row] - rows[0]].setAttribute('part', part),
    cleared,
  );
}

/** What lay above the cleared rows falls into its place. `top` is the stack's highest row now. */
export function dropRows(
  batch: AnimationBatch,
  body: Element,
  rows: number[],
  top: number,
  wait: number,
): void {
  const lowest = rows[rows.length - 1];
  const drop = (element: Element, percent: number): void => {
    if (percent)
      batch.animate(
        element,
        [wait * 0.7 || 140, `translateY(${-percent}%)`],
        [wait * 0.7 || 240, 'none'],
      );
  };
  // Where most of the stack falls, it is cheaper to drop the whole and hold the other rows still.
  const whole = lowest - top >= batch.rows - lowest ? rows.length : 0;
  drop(body, (100 * whole) / batch.rows);
  for (let row = batch.rows, fallen = 0; row-- > Math.max(top, 0);) {
    while (rows.includes(row - fallen)) fallen++;
    drop(body.children[row], 100 * (fallen - whole));
  }
}

/** Something gives way by these pixels and degrees, and springs back. */
export function bounce(batch: AnimationBatch, target: Element, depth: number, twist: number): void {
  const pressed = `translateY(${depth}px) rotate(${twist}deg)`;
  batch.animate(target, [0, 'none'], [20, pressed], [100 + 20 * depth, 'none']);
}

/** A streak over each column of a piece that has dropped so many rows, and a glint on these rows. */
export function streak(
  batch: AnimationBatch,
  { type, cells }: PieceLockDetail,
  drop: number,
  rows: number[],
): void {
  const group = batch.addGroup('glow', 0, [0, 'none', 1, 'ease-out'], [220, 'none', 0]);
  // Cells come top first, so reversing leaves each column its highest.
  const tops = new Map(cells.map(([row, column]) => [column, row] as const).reverse());
  tops.forEach((row, column) => batch.addBox(group, typePart(type), row - drop, column, drop));
  for (const row of rows) batch.addBox(group, '', row, 0, 1, batch.columns);
}

/** Bits of these rows, which rest on the grid line `floor`, are thrown up by about `height` rows. */
export function sparks(batch: AnimationBatch, rows: string[], floor: number, height: number): void {
  const groups = [-1, 1].map((side) => {
    const thrown = (rise: number, spread: number): string =>
      `translateY(${-rise * height * (1 + side / 4)}em) rotate(${side * 16 * spread}deg) scale(${0.6 + spread * 0.6})`;
    return batch.addGroup(
      'sparks',
      floor,
      [0, thrown(0, 0), 1, 'cubic-bezier(.1,.8,.4,1)'],
      [400, thrown(1, 0.6), 1],
      [CALLOUT_TIME, thrown(0.4, 1), 0],
    );
  });
  // All the sparks of one colour are shadows of one box.
  const shadows: Record<string, string[]> = {};
  const perCell = Math.min(SPARKS / rows.join('').replaceAll('.', '').length, 3);
  eachCell(rows, floor, (row, column, letter) => {
    for (let left = perCell; left > Math.random(); left--) {
      const place = `${column + 3 * Math.random() - 1}em ${row + 1 - (height / 2) * Math.random()}em`;
      (shadows[typePart(letter)] ??= []).push(`${place} 0 ${0.08 + Math.random() / 7}em`);
    }
  });
  Object.keys(shadows).forEach((type, index) => {
    batch.addBox(groups[index % 2], type, 0, 0, 0, 0).style.boxShadow = shadows[type].join();
  });
}

/** A band of light passes over the board: upwards for good outcome, and downwards for bad. */
export function sweep(batch: AnimationBatch, outcome: 'good' | 'bad'): void {
  const start = outcome === 'good' ? 100 : -100;
  batch.addGroup(
    outcome,
    0,
    [0, `translateY(${start}%)`, 0.4, 'ease-in-out'],
    [700, `translateY(${-start}%)`, 0.4],
  );
}
