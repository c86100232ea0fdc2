// The Super Rotation System as it is published, written out apart from the engine's own tables.
import { cellsIn } from './play.js';

export const BOXES = {
  I: '..../XXXX/..../....',
  J: 'X../XXX/...',
  L: '..X/XXX/...',
  O: 'XX/XX',
  S: '.XX/XX./...',
  T: '.X./XXX/...',
  Z: 'XX./.XX/...',
};

// From one rotation to another: x,y offsets with +y up, after 0,0. Half turns are TETR.IO's.
const KICKS = {
  '0>1': '-1,0 -1,1 0,-2 -1,-2',
  '1>0': '1,0 1,-1 0,2 1,2',
  '1>2': '1,0 1,-1 0,2 1,2',
  '2>1': '-1,0 -1,1 0,-2 -1,-2',
  '2>3': '1,0 1,1 0,-2 1,-2',
  '3>2': '-1,0 -1,-1 0,2 -1,2',
  '3>0': '-1,0 -1,-1 0,2 -1,2',
  '0>3': '1,0 1,1 0,-2 1,-2',
  '0>2': '0,1 1,1 -1,1 1,0 -1,0',
  '2>0': '0,-1 -1,-1 1,-1 -1,0 1,0',
  '1>3': '1,0 1,2 1,1 0,2 0,1',
  '3>1': '-1,0 -1,2 -1,1 0,2 0,1',
};

const I_KICKS = {
  '0>1': '-2,0 1,0 -2,-1 1,2',
  '1>0': '2,0 -1,0 2,1 -1,-2',
  '1>2': '-1,0 2,0 -1,2 2,-1',
  '2>1': '1,0 -2,0 1,-2 -2,1',
  '2>3': '2,0 -1,0 2,1 -1,-2',
  '3>2': '-2,0 1,0 -2,-1 1,2',
  '3>0': '1,0 -2,0 1,-2 -2,1',
  '0>3': '-1,0 2,0 -1,2 2,-1',
  '0>2': '0,1',
  '2>0': '0,-1',
  '1>3': '1,0',
  '3>1': '-1,0',
};

/** The offsets to try, as `[down, across]`. */
export function kicks(type, from, to) {
  return `0,0 ${(type === 'I' ? I_KICKS : KICKS)[`${from}>${to}`]}`.split(' ').map((pair) => {
    const [x, y] = pair.split(',').map(Number);
    return [0 - y, x];
  });
}

export function sorted(cells) {
  return [...cells].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

/** The cells of a piece whose box has its corner at `top` and `left`. */
export function boxCells(type, rotation, top, left) {
  const last = BOXES[type].indexOf('/') - 1;
  let cells = cellsIn(BOXES[type]);
  for (let i = 0; i < rotation; i++) cells = cells.map(([row, column]) => [column, last - row]);
  return sorted(cells.map(([row, column]) => [top + row, left + column]));
}

/** The top and left of some cells. */
export function cornerOf(cells) {
  return [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
}
