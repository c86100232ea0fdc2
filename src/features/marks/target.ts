import type { Game } from '../../engine/game.js';

/** Grids that rest on the floor. */
interface Shortfall {
  /** The target's letter for each of its cells that is still empty. */
  readonly missing: readonly string[];
  /** `X` for each cell that lies outside the target, or has another type than it asks for. */
  readonly astray: readonly string[];
}

/** How a game's stack differs from its target. */
export function compareWithTarget({ options: { target }, field, result }: Game): Shortfall {
  // The winning lock may have cleared rows, and moved the others out of place.
  if (!target || result?.reason === 'goal') return { missing: [], astray: [] };
  const grid = (cell: (found: string, wanted: string) => string): string[] =>
    field.map((row, index) => {
      const wanted = target.at(index - field.length);
      return Array.from(row, (found, column) => cell(found, wanted?.[column] ?? '.')).join('');
    });
  return {
    missing: grid((found, wanted) => (found === '.' ? wanted : '.')),
    astray: grid((found, wanted) => ([found, 'X'].includes(wanted) || found === '.' ? '.' : 'X')),
  };
}
