/** A grid that a script gave as an array of rows, as the text that an attribute would hold. */
export function joinRows(grid: string | readonly string[]): string {
  const value: unknown = grid;
  const isRows = Array.isArray(value) && value.every((row) => typeof row === 'string');
  // The reader refuses whatever is not text.
  return isRows ? value.join('\n') : (grid as string);
}
