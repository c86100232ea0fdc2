const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
/** A run of cells changes their colours by -8 to 8. */
const RUN_KINDS = 17;
/** The row of garbage under the floor, which is never shown. */
const FLOOR_CELLS = 10;

/**
 * Counts a fumen's pages from its framing alone, or gives `null` if the framing is broken.
 * The decoder does not notice pages that are promised but missing, and cannot be stopped once it
 * has begun on thousands of pages.
 *
 * @param cells The cells in one field of this version, its garbage row included.
 */
export function countPages(data: string, cells: number): number | null {
  let position = 0;
  const read = (digits: number): number => {
    let value = 0;
    for (let i = 0; i < digits; i++) value += DIGITS.indexOf(data.charAt(position++)) * 64 ** i;
    return value;
  };
  const unchangedField = 9 * cells - 1;
  // An action is a type (8), a rotation (4), a cell, and flags of which this is the fourth.
  const hasComment = (action: number): boolean => ((action / (8 * 4 * cells)) & 8) !== 0;

  let pages = 0;
  while (position < data.length) {
    let covered = 0;
    let repeats = 0;
    while (covered < cells) {
      const run = read(2);
      if (run >= RUN_KINDS * cells && covered < cells - FLOOR_CELLS) return null;
      // The last run may go past the field's end, which other readers ignore too.
      covered += (run % cells) + 1;
      if (run === unchangedField) repeats = read(1);
    }
    for (let i = 0; i <= repeats; i++, pages++) {
      if (!hasComment(read(3))) continue;
      const characters = read(2);
      position += 5 * Math.ceil(characters / 4);
    }
  }
  return position === data.length ? pages : null;
}
