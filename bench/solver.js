// The solver against a plain search, on perfect clears like those that solution-finder tests.
import { loadSource } from './bot-source.js';
import { cpuMs, median, ms, timeRow } from './figures.js';

const PUZZLES = 60;
const COLUMNS = 10;
const FEWEST_PIECES = 5;
const MOST_PIECES = 9;

/** Rows with cells at both walls, and as many random pieces as fill the gap between. */
function generate({ draw, hash }) {
  const key = hash('perfect clears');
  let drawn = 0;
  const below = (limit) => draw(key, drawn++, limit);
  const puzzles = [];
  while (puzzles.length < PUZZLES) {
    const rows = 3 + below(6);
    const pieces = FEWEST_PIECES + below(MOST_PIECES - FEWEST_PIECES + 1);
    const gaps = Array.from({ length: rows }, () => 1 + below(COLUMNS - 1));
    if (gaps.reduce((sum, count) => sum + count) !== 4 * pieces) continue;
    const field = gaps.map((count) => {
      const left = below(Math.min((COLUMNS - count) >> 1, 3) + 1);
      return ('X'.repeat(left) + '.'.repeat(count)).padEnd(COLUMNS, 'X');
    });
    const hold = below(2) === 1;
    const queue = Array.from({ length: pieces + Number(hold) }, () => 'IJLOSTZ'[below(7)]).join('');
    puzzles.push({ field, queue, hold, gravity: 0, goal: 'perfect-clear' });
  }
  return puzzles;
}

/** Depth first on bit rows. It stays within the rows to clear, and tries no position twice. */
function plainSearch({ Simulation, findLandings, finish }, game) {
  const { field, rows, queue } = game.options;
  const levels = Array.from({ length: queue.length + 1 }, () => new Simulation(game.position));
  const tried = new Set();

  function canWin(depth) {
    const [here, next] = levels.slice(depth);
    if (here.ending) return here.ending === 'goal';
    const ceiling = rows - field.length + here.tally.lines;
    const stack = here.board.bits.subarray(here.board.hiddenRows + ceiling).join();
    const key = `${stack} ${here.supply.dealt} ${here.supply.held} ${here.piece.shape.type}`;
    if (tried.has(key)) return false;
    tried.add(key);
    do {
      for (const { piece } of finish(findLandings(here.board, here.piece, false))) {
        if (piece.row < ceiling) continue;
        next.copyFrom(here);
        next.piece = piece;
        next.act('hard-drop');
        if (canWin(depth + 1)) return true;
      }
    } while (here.act('hold'));
    return false;
  }
  return canWin(0);
}

function race(source) {
  const { Game, solve } = source;
  const runs = generate(source).map((options) => {
    const game = new Game(options);
    let outcome, isWinnable;
    const ours = cpuMs(() => ({ outcome } = solve(game, { halfTurns: false })));
    const plain = cpuMs(() => (isWinnable = plainSearch(source, game)));
    if (outcome !== (isWinnable ? 'solved' : 'impossible')) {
      throw new Error(`solve says ${outcome} of ${JSON.stringify(options)}`);
    }
    return { ours, plain, isWinnable };
  });
  const times = runs.map(({ ours }) => ours);
  const [ours, plain] = ['ours', 'plain'].map((name) =>
    runs.reduce((sum, run) => sum + run[name], 0),
  );
  const winnable = runs.filter(({ isWinnable }) => isWinnable).length;
  return [
    {
      measure: `Solver: ${PUZZLES} perfect clears, ${winnable} of them possible, against a plain search`,
      result: `${(plain / ours).toFixed(1)} times as fast (${ms(ours)} against ${ms(plain)})`,
      target: 'at least 10',
      met: plain / ours >= 10,
    },
    timeRow('Solver: the median of those', median(times), 10),
    timeRow('Solver: the slowest of those', Math.max(...times), 2000),
  ];
}

function hopeless({ Game, solve }, columns, rows) {
  const game = new Game({ columns, rows, queue: 'SZTO'.repeat(2500), goal: 'score:999999999' });
  const time = cpuMs(() => {
    if (solve(game).outcome !== 'unknown') throw new Error('The search was not hopeless');
  });
  return timeRow(`Solver: giving up on 10,000 pieces on ${columns} × ${rows}`, time, 5000);
}

export async function benchSolver() {
  const source = await loadSource('bot/search', 'engine/simulation', 'values/random');
  return [...race(source), hopeless(source, 10, 20), hopeless(source, 128, 128)];
}
