// The rules once more, as plainly as they can be put: an array of cells, a millisecond at a time.
// It shares no code with the engine, and takes its pieces from a written queue.
import { cellsIn } from './play.js';
import { BOXES, boxCells, cornerOf, kicks, sorted } from './srs.js';

const STARTS = {
  simple: {
    I: '...XXXX',
    J: '...X/...XXX',
    L: '.....X/...XXX',
    O: '....XX/....XX',
    S: '.....XX/....XX',
    T: '....X/...XXX',
    Z: '....XX/.....XX',
  },
  bitwise: { I: '.XXXX', J: '...X/...XXX', L: '.....X/...XXX', O: '..XX/..XX', T: '..X/.XXX' },
};
const POINTS = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400],
  full: [400, 800, 1200, 1600],
};
const ATTACK = { none: [0, 0, 1, 2, 4], mini: [0, 0, 1], full: [0, 2, 4, 6] };
const COMBO_ATTACK = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const QUARTERS = { 'rotate-cw': 1, 'rotate-180': 2, 'rotate-ccw': 3 };

const entry = (table, index) => table[index] ?? table.at(-1);
const shifted = (cells, down, across) =>
  cells.map(([row, column]) => [row + down, column + across]);

export class Model {
  score = 0;
  lines = 0;
  pieces = 0;
  elapsed = 0;
  combo = -1;
  garbage = [];
  held = null;
  reason = null;
  spins = 0;

  constructor({ rules, columns, rows, field, queue, gravity, hold, startLevel }) {
    Object.assign(this, { rules, columns, rows, gravity, hold, startLevel, queue: [...queue] });
    this.modern = rules === 'guideline';
    this.hidden = this.modern ? 20 : 0;
    this.grid = field.map((row) => [...row]);
    this.pad();
    this.enter(this.queue.shift());
  }

  get level() {
    return this.modern ? Math.max(this.startLevel, 1 + Math.floor(this.lines / 10)) : 1;
  }

  get field() {
    return this.grid.slice(this.hidden).map((row) => row.join(''));
  }

  get rests() {
    return !this.fits(shifted(this.cells, 1, 0));
  }

  pad() {
    while (this.grid.length < this.hidden + this.rows)
      this.grid.unshift(Array(this.columns).fill('.'));
  }

  fits(cells) {
    return cells.every(([row, column]) => this.grid[row + this.hidden]?.[column] === '.');
  }

  enter(type) {
    if (!type) return (this.reason = 'out-of-pieces');
    let cells;
    if (this.modern) {
      cells = boxCells(type, 0, -2, Math.floor((this.columns - BOXES[type].indexOf('/')) / 2));
    } else {
      const usual = this.rules === 'simple' ? 10 : 6;
      cells = cellsIn(STARTS[this.rules][type], 0, Math.floor((this.columns - usual) / 2));
      while (cells.some(([, column]) => column < 0)) cells = shifted(cells, 0, 1);
      while (cells.some(([, column]) => column >= this.columns)) cells = shifted(cells, 0, -1);
    }
    if (!this.fits(cells)) return (this.reason = 'top-out');
    while (cells[0][0] < 0 && this.fits(shifted(cells, 1, 0))) cells = shifted(cells, 1, 0);
    Object.assign(this, { type, rotation: 0, cells: null, counter: 0, lowest: -Infinity });
    this.moveTo(cells);
  }

  moveTo(cells, steered = false) {
    if (!this.fits(cells)) return false;
    const rested = this.cells && this.rests;
    this.cells = sorted(cells);
    this.spin = 'none';
    if (steered && this.touched && this.restarts < 15)
      [this.restarts, this.delay] = [this.restarts + 1, 0];
    const bottom = this.cells[3][0];
    if (bottom > this.lowest)
      Object.assign(this, { lowest: bottom, restarts: 0, delay: 0, touched: false });
    if (this.rests) this.touched = true;
    if (this.rests && !rested) this.counter = 0;
    return true;
  }

  fall() {
    return this.moveTo(shifted(this.cells, 1, 0));
  }

  /** The places that a turn tries, in order. */
  tries(quarters) {
    const { type, rotation, cells } = this;
    const to = (rotation + quarters) % 4;
    const [top, left] = cornerOf(cells);
    if (this.modern) {
      const [down, across] = cornerOf(boxCells(type, rotation, 0, 0));
      const turned = boxCells(type, to, top - down, left - across);
      return kicks(type, rotation, to).map((kick) => shifted(turned, ...kick));
    }
    if (quarters === 2) return [];
    const send = ([r, c]) => (quarters === 1 ? [c, 2 - r] : [2 - c, r]);
    const turned = shifted(shifted(cells, -top, -left).map(send), top, left);
    if (this.rules === 'bitwise') return [turned];
    if (type === 'O') return [cells];
    const seats =
      type === 'I'
        ? [
            [1, 0],
            [0, 2],
            [1, 0],
            [0, 2],
          ]
        : [
            [1, 0],
            [0, 1],
            [0, 0],
            [0, 1],
          ];
    const [row, column] = cornerOf(turned);
    const [from, seat] = [seats[rotation], seats[to]];
    return [shifted(turned, top - from[0] + seat[0] - row, left - from[1] + seat[1] - column)];
  }

  turn(quarters) {
    const kick = this.tries(quarters).findIndex((cells) => this.moveTo(cells, true));
    if (kick < 0) return false;
    this.rotation = (this.rotation + quarters) % 4;
    if (!this.modern || this.type !== 'T') return true;

    const touches = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;
    const centre = this.cells.find((a) => this.cells.filter((b) => touches(a, b)).length === 3);
    const [stub] = shifted(
      [
        [
          [-1, 0],
          [0, 1],
          [1, 0],
          [0, -1],
        ][this.rotation],
      ],
      ...centre,
    );
    const corners = shifted(
      [
        [-1, -1],
        [-1, 1],
        [1, -1],
        [1, 1],
      ],
      ...centre,
    ).filter((cell) => !this.fits([cell]));
    const beside = corners.filter((corner) => touches(corner, stub)).length;
    if (corners.length >= 3)
      this.spin = beside === 2 || (kick === 4 && quarters !== 2) ? 'full' : 'mini';
    return true;
  }

  act(action) {
    if (this.reason) return false;
    if (action in QUARTERS) return this.turn(QUARTERS[action]);
    if (action === 'left' || action === 'right') {
      return this.moveTo(shifted(this.cells, 0, action === 'left' ? -1 : 1), true);
    }
    if (action === 'soft-drop') {
      if (!this.fall()) return false;
      this.counter = 0;
      if (this.modern) this.score++;
    } else if (action === 'hard-drop') {
      while (this.fall()) if (this.modern) this.score += 2;
      this.lock();
    } else if (action === 'step') {
      if (!this.fall()) this.lock();
    } else {
      if (!this.hold || this.holdUsed || !(this.held ?? this.queue[0])) return false;
      const incoming = this.held ?? this.queue.shift();
      [this.held, this.holdUsed] = [this.type, true];
      this.enter(incoming);
    }
    return true;
  }

  advance(ms) {
    const interval = Math.round(1e6 / this.gravity);
    for (; ms > 0 && !this.reason; ms--) {
      this.elapsed++;
      if (!this.gravity) continue;
      if (this.modern && this.rests) {
        if (++this.delay >= 500 || this.restarts === 15) this.lock();
        continue;
      }
      for (this.counter += 1000; this.counter >= interval;) {
        this.counter -= interval;
        if (this.fall()) continue;
        this.lock();
        break;
      }
    }
  }

  addGarbage(rows, hole) {
    if (!this.reason) this.garbage.push(...Array(rows).fill(hole));
  }

  lock() {
    for (const [row, column] of this.cells) this.grid[row + this.hidden][column] = this.type;
    this.grid = this.grid.filter((row) => row.includes('.'));
    const count = this.hidden + this.rows - this.grid.length;
    this.pad();
    this.garbage.splice(0, this.award(count));
    this.pieces++;
    this.holdUsed = false;

    const holdsCell = (row) => row.some((cell) => cell !== '.');
    for (let risen = 0; !count && risen < 8 && this.garbage.length; risen++) {
      const hole = this.garbage.shift();
      if (holdsCell(this.grid[0])) return (this.reason = 'top-out');
      this.grid.push(this.grid.shift().map((_, column) => (column === hole ? '.' : 'X')));
    }
    if (this.cells[3][0] < 0 || (this.rules === 'simple' && holdsCell(this.grid[0]))) {
      return (this.reason = 'top-out');
    }
    if (this.queue.length) return this.enter(this.queue.shift());
    const last = this.held;
    this.held = null;
    this.enter(last);
  }

  /** Scores a lock, and returns its attack. */
  award(count) {
    const { spin, level } = this;
    const difficult = count >= 4 || (count > 0 && spin !== 'none');
    const again = difficult && this.wasDifficult;
    const perfect = this.grid.flat().every((cell) => cell === '.');
    this.combo = count ? this.combo + 1 : -1;
    const combo = Math.max(this.combo, 0);
    const bonus = again && count >= 4 ? 3200 : entry([0, 800, 1200, 1800, 2000], count);
    const base = entry(POINTS[spin], count);
    this.score += this.modern
      ? (base * (again ? 1.5 : 1) + (perfect ? bonus : 0) + 50 * combo) * level
      : base;
    this.lines += count;
    if (spin !== 'none') this.spins++;
    if (count) this.wasDifficult = difficult;
    return (
      entry(ATTACK[spin], count) + entry(COMBO_ATTACK, combo) + (again ? 1 : 0) + (perfect ? 10 : 0)
    );
  }
}
