import type { TetrisBoard } from '../src/index.js';
import { lettersOf } from '../src/engine/piece-set.js';
import { PIECE_LETTERS } from '../src/grid/pieces.js';
import { mirrorRows } from '../src/notation/page.js';
import { RULE_SETS } from '../src/rules/index.js';
import { parseShapes } from '../src/notation/shapes.js';
import { attempt } from '../src/values/attempt.js';
import { wholeNumber } from '../src/values/parsers.js';
import type { Values } from './controls.js';

/** A blank row where only the stack gave the width, or clearing it would resize the board. */
function emptyField({ columns, rules, shadowRoot }: TetrisBoard): string {
  const width = shadowRoot?.querySelector<HTMLTableRowElement>('[part~=map] tr')?.cells.length;
  const isKnown = !width || columns || width === RULE_SETS[rules ?? 'guideline'].columns;
  return isKnown ? '' : '.'.repeat(width);
}

/** A single long row would be taken for a map editor's line, so it gets an empty row above it. */
function fieldOf(rows: readonly string[]): string {
  const isLongLine = rows.length === 1 && rows[0].length >= 30;
  return (isLongLine ? ['.'.repeat(rows[0].length), ...rows] : rows).join('/');
}

/** The rows of a `field` as painting or a preset writes it. Any other text is left as it is. */
export function stackIn({ field, columns }: Values): string[] | undefined {
  if (typeof field !== 'string' || !/^[.A-Z]+(\/[.A-Z]+)*$/.test(field)) return undefined;
  const rows = field.split('/');
  const width = Number(columns) || rows[0].length;
  return rows.every(({ length }) => length === width) ? rows : undefined;
}

/** As much of a stack as fits the size and the shapes that the other values give. */
export function fittedField(stack: readonly string[], { columns, rows, shapes }: Values): string {
  const size = (value: unknown): number | undefined =>
    attempt(() => wholeNumber(4, 128)(value, ''));
  const width = size(columns) ?? stack[0].length;
  const own = lettersOf(attempt(() => parseShapes(shapes, 'shapes')));
  const unknown = new RegExp(`[^.${PIECE_LETTERS}${own}]`, 'g');
  const fit = (row: string): string => row.padEnd(width, '.').slice(0, width).replace(unknown, 'X');
  return fieldOf(stack.slice(-(size(rows) ?? stack.length)).map(fit));
}

/** The values that give the stack which has been painted on this board. */
export function paintedValues(board: TetrisBoard): Values {
  const rows = board.value.split('/');
  // The board flips `field` again, so it is written the other way round.
  const field = fieldOf(board.mirror ? mirrorRows(rows) : rows) || emptyField(board);
  // These would take the place of `field`, or show again once it is empty.
  return { field, value: '', replay: '', fumen: '', 'fumen-page': '', 'map-masks': '' };
}
