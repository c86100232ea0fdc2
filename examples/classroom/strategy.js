// Called once for each piece. Returns one of the placements.
export function choose({ rows, columns, placements }) {
  const full = 2 ** columns - 1;
  const countOnes = (bits) => bits.toString(2).replaceAll('0', '').length;

  function cost({ cells }) {
    const stack = [...rows];
    for (const [row, column] of cells) stack[row] |= 1 << (columns - 1 - column);

    let total = -cells[0][0]; // A higher landing costs more.
    let roof = 0; // The columns that are covered so far.
    for (const row of stack.filter((row) => row !== full)) {
      const holes = roof & ~row;
      const edges = ((row << 1) | 1) ^ (row | (full + 1)); // Where filled meets empty.
      total += 5 * countOnes(holes) + countOnes(edges);
      roof |= row;
    }
    return total;
  }

  return placements.reduce((best, each) => (cost(each) < cost(best) ? each : best));
}
