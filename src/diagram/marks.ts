import { eachCell, typePart, type Mark } from './parts.js';

export type MarkKind = 'outline' | 'label' | 'highlight' | 'cross';

/** The same in every theme. */
export const HIGHLIGHT = { wash: '#ffe45c', star: '#1b2030' };

/** What a character of the `marks` grid stands for. */
export function kindOf(character: string): MarkKind {
  if (character === '*') return 'highlight';
  if (character === 'X') return 'cross';
  return /\d/.test(character) ? 'label' : 'outline';
}

export function markAt(
  row: number,
  column: number,
  character: string,
  kind = kindOf(character),
): Mark {
  if (kind === 'label') return { row, column, parts: 'mark label', label: character };
  return {
    row,
    column,
    parts: `mark ${kind}${kind === 'outline' ? ` ${typePart(character)}` : ''}`,
  };
}

/** The marks of a grid that rests on the floor of a board of this height. */
export function marksOf(grid: readonly string[], height: number): Mark[] {
  const marks: Mark[] = [];
  eachCell(grid, height, (row, column, character) => marks.push(markAt(row, column, character)));
  return marks;
}
