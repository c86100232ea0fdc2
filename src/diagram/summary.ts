// A diagram in words. Rows are counted from 1 at the floor, and columns from 1 at the left.
import { columnHeights, cropField } from '../grid/stack-values.js';
import { kindOf } from './marks.js';
import { eachCell, UNTYPED } from './parts.js';
import type { Picture } from './size.js';

/** The words that only diagrams have. */
export const OWN_ENGLISH = {
  diagram: 'Board of {columns} columns and {rows} rows',
  'say-gaps': 'Empty columns in each row, from the floor: {gaps}',
  'say-outline': '{type} outline',
  'say-label': 'Label {label}',
  'say-highlight': 'Highlight',
  'say-cross': 'Cross',
  'say-cells': '{count} cells',
};

/** An SVG picture has no element to take words from, so it also needs these of the element's. */
export const ENGLISH = {
  ...OWN_ENGLISH,
  next: 'Next',
  held: 'Held',
  'say-heights': 'Column heights: {heights}',
  'say-piece': '{type} piece',
  'say-columns': 'columns {from} to {to}',
  'say-column': 'column {from}',
  'say-row': 'row {row}',
};

export type Say = (key: keyof typeof ENGLISH, values?: Record<string, string | number>) => string;

/** Listing more cells than this would be no help to anyone. */
const MOST_CELLS_TO_LIST = 100;

/** The board's text alternative. */
export function summaryOf(picture: Picture, say: Say): string {
  const { columns, rows, piece = [], marks = [] } = picture;
  const stack = cropField(picture.field);
  return [
    say('diagram', { columns, rows }),
    say('say-heights', { heights: columnHeights(stack, columns).join(', ') }),
    stack.length * columns <= MOST_CELLS_TO_LIST && gapsPhrase(stack, say),
    piecePhrase(piece, say),
    ...markPhrases(marks, say),
  ]
    .filter(Boolean)
    .join('. ');
}

function gapsPhrase(stack: readonly string[], say: Say): string {
  const gapsIn = (row: string): string =>
    Array.from(row)
      .flatMap((cell, column) => (cell === '.' ? [column + 1] : []))
      .join(', ') || '–';
  return stack.length ? say('say-gaps', { gaps: stack.map(gapsIn).reverse().join('; ') }) : '';
}

function piecePhrase(grid: readonly string[], say: Say): string {
  const columns: number[] = [];
  let [type, lowest] = ['', 0];
  eachCell(grid, 0, (row, column, letter) => {
    columns.push(column + 1);
    [type, lowest] = [letter.replace(UNTYPED, ''), -row];
  });
  if (!columns.length) return '';
  const span = columnsPhrase(Math.min(...columns), Math.max(...columns), say);
  return [say('say-piece', { type }).trim(), span, say('say-row', { row: lowest })].join(', ');
}

function columnsPhrase(from: number, to: number, say: Say): string {
  return say(from === to ? 'say-column' : 'say-columns', { from, to });
}

/** Such as "T outline" or "Label 2". */
export function markName(character: string, say: Say): string {
  return say(`say-${kindOf(character)}`, { type: character, label: character });
}

/** One phrase for each character of the grid, such as "T outline: row 1, column 5; row 2, …". */
export function markPhrases(grid: readonly string[], say: Say, nameOf = markName): string[] {
  const characters = new Set(grid.join('').replaceAll('.', ''));
  return [...characters].sort().map((character) => {
    const count = grid.join('').split(character).length - 1;
    const places =
      count > MOST_CELLS_TO_LIST ? say('say-cells', { count }) : placesPhrase(grid, character, say);
    return `${nameOf(character, say)}: ${places}`;
  });
}

function placesPhrase(grid: readonly string[], character: string, say: Say): string {
  const run = new RegExp(`[${character}]+`, 'g');
  const rows = [...grid].reverse().flatMap((text, index) => {
    const spans = [...text.matchAll(run)].map(({ 0: cells, index: from }) =>
      columnsPhrase(from + 1, from + cells.length, say),
    );
    return spans.length ? [[say('say-row', { row: index + 1 }), ...spans].join(', ')] : [];
  });
  return rows.join('; ');
}
