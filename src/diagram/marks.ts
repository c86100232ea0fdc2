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

/** The marks of a grid that rests on the floor of a board of this height, or all of one kind. */
export function marksOf(grid: readonly string[], height: number, only?: MarkKind): Mark[] {
  const marks: Mark[] = [];
  eachCell(grid, height, (row, column, character) => {
    const kind = only ?? kindOf(character);
    const parts = `mark ${kind}${kind === 'outline' ? ` ${typePart(character)}` : ''}`;
    marks.push({ row, column, parts, ...(kind === 'label' && { label: character }) });
  });
  return marks;
}
