// Kick tables for tests, as text.
import { kicks } from './srs.js';

const STATES = 'NESW';

/** A table's lines. `offsetsOf(type, from, to)` gives the text after each `=`. */
export function tableLines(offsetsOf, turns = [1, 3]) {
  return [...'IJLOSTZ'].flatMap((type) =>
    turns.flatMap((quarters) =>
      [0, 1, 2, 3].map((from) => {
        const to = (from + quarters) % 4;
        return `${type}.${STATES[from]}${STATES[to]}=${offsetsOf(type, from, to)}`;
      }),
    ),
  );
}

/** The x and y of the centre of I and of O in each state, where the piece keeps its place. */
// prettier-ignore
const CENTRES = { I: [[0, 0], [1, 0], [1, -1], [0, -1]], O: [[0, 0], [0, 1], [1, 1], [1, 0]] };

/** Offsets as a table writes them, from those by which the piece's square moves. */
export function written(type, from, to, moves) {
  const [x, y] = [0, 1].map((axis) =>
    CENTRES[type] ? CENTRES[type][to][axis] - CENTRES[type][from][axis] : 0,
  );
  return moves.map(([down, across, at = '']) => `(${at}${x + across},${y - down})`).join('');
}

/** The game's own kicks, half turns included. */
export const SRS_TABLE = tableLines(
  (type, from, to) => {
    const isQuarter = (from + to) % 2;
    const moves = type === 'O' ? [[0, 0]] : kicks(type, from, to);
    return written(
      type,
      from,
      to,
      moves.map((move, i) => (isQuarter && i === 4 ? [...move, '@'] : move)),
    );
  },
  [1, 2, 3],
).join('\n');

/** Quarter turns in place, but for the lines that are given. */
export function tableWith(lines = {}) {
  return tableLines(
    (type, from, to) =>
      lines[`${type}.${STATES[from]}${STATES[to]}`] ?? written(type, from, to, [[0, 0]]),
  ).join('\n');
}
