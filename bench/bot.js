// The bot's benchmarks: how fast and how long it plays, and whether its features are the published
// ones. Run it alone with `node bench/bot.js`.
import { fileURLToPath } from 'node:url';
import { loadSource, playOn } from './bot-source.js';
import { cpuMs, whole } from './figures.js';

const SEEDS = ['one', 'two', 'three', 'four', 'five'];
const LINES = 10_000;
const PIECES_A_SECOND = 3000;
const LONGEST_CALL_MS = 50;

const PENTOMINO_SEEDS = 100;
const PENTOMINOES = `F: .XX/XX./.X.; E: XX./.XX/.X.; I: XXXXX; L: ...X/XXXX; J: X.../XXXX;
  N: XX../.XXX; H: ..XX/XXX.; P: XX./XXX; Q: .XX/XXX; T: XXX/.X./.X.; U: X.X/XXX; V: X../X../XXX;
  W: X../XX./.XX; K: .X./XXX/.X.; Y: ..X./XXXX; R: .X../XXXX; Z: XX./.X./.XX; S: .XX/.X./XX.`;

const GAMES = 300;
const TOLERANCE = 0.15;
/** Weights and mean lines on 10 × 10, from Scherrer, Ghavamzadeh, Gabillon, Lesner and Geist. */
const PUBLISHED = [
  ['BCTS', 3800, [-12.63, 6.6, -9.22, -19.77, -13.08, -10.49, -1.61, -24.04, 0]],
  ['DT-10', 5000, [-2.18, 2.42, -2.17, -3.31, 0.95, -2.22, -0.81, -9.65, 1.27]],
  ['DT-20', 4300, [-2.68, 1.38, -2.41, -6.32, 2.03, -2.71, -0.43, -9.48, 0.89]],
];

function marathon({ Game, bestPlacement }) {
  const games = SEEDS.map((seed) => new Game({ seed, goal: `lines:${LINES}` }));
  const ms = cpuMs(() => {
    for (const game of games) playOn(game, bestPlacement);
  });
  const won = games.filter((game) => game.result.won).length;
  const speed = (1000 * games.reduce((sum, game) => sum + game.pieces, 0)) / ms;
  return [
    {
      measure: `Bot: seeds on which it clears ${whole(LINES)} lines on 10 × 20`,
      result: `${won} of ${SEEDS.length}`,
      target: `${SEEDS.length} of ${SEEDS.length}`,
      met: won === SEEDS.length,
    },
    {
      measure: 'Bot: pieces a second in those games',
      result: whole(speed),
      target: `${whole(PIECES_A_SECOND)} or more`,
      met: speed >= PIECES_A_SECOND,
    },
  ];
}

function pentominoes({ Game, bestPlacement }) {
  const options = { shapes: PENTOMINOES, columns: 12, rows: 24, goal: 'lines:100' };
  const games = Array.from(
    { length: PENTOMINO_SEEDS },
    (_, seed) => new Game({ ...options, seed: `five ${seed}` }),
  );
  const won = games.filter((game) => playOn(game, bestPlacement).result.won).length;
  return {
    measure: 'Bot: seeds on which it clears 100 lines of pentominoes on 12 × 24',
    result: `${won} of ${PENTOMINO_SEEDS}`,
    target: 'most',
    met: won > PENTOMINO_SEEDS / 2,
  };
}

function thinkingTime({ Game, bestPlacement }, name, options, pieces) {
  const game = new Game({ seed: 'large', ...options });
  const ms = cpuMs(() => playOn(game, bestPlacement, pieces));
  const mean = ms / game.pieces;
  return {
    measure: `Bot: mean time for a piece on ${name}`,
    result: `${mean.toFixed(1)} ms`,
    target: `under ${LONGEST_CALL_MS} ms`,
    met: mean < LONGEST_CALL_MS,
  };
}

/**
 * Lines in one game under the published protocol: uniform pieces, no preview or hold, straight
 * drops, and an end as soon as a piece sticks out of the top, before any line clears.
 */
function publishedGame(source, weights, seed) {
  const { Bitboard, SurvivalEvaluator, rotationsOf, PIECE_TYPES, draw, hash, landed, weigh } =
    source;
  const outlines = PIECE_TYPES.map((type) => {
    const shapes = rotationsOf(type);
    return [...new Map(shapes.map((shape) => [`${shape.masks}`, shape])).values()];
  });
  const board = new Bitboard(10, 10, 4);
  const trial = new SurvivalEvaluator(board);
  const key = hash(seed);

  for (let lines = 0, dealt = 0; ; dealt++) {
    let best = null;
    let bestScore = -Infinity;
    for (const shape of outlines[draw(key, dealt, outlines.length)]) {
      for (let column = 0; column + shape.width <= board.columns; column++) {
        const piece = landed(board, { shape, row: -shape.height, column, spin: 'none' });
        if (piece.row < 0) continue;
        const score = weigh(trial.measure(piece), weights);
        if (score > bestScore) [best, bestScore] = [piece, score];
      }
    }
    if (!best) return lines;
    board.lock(best.shape, best.row, best.column);
    lines += board.clearFullRows().length;
  }
}

function reproduction(source, [name, published, weights]) {
  const lines = Array.from({ length: GAMES }, (_, game) =>
    publishedGame(source, weights, `${name} ${game}`),
  );
  const mean = lines.reduce((sum, count) => sum + count) / GAMES;
  const variance = lines.reduce((sum, count) => sum + (count - mean) ** 2, 0) / (GAMES - 1);
  const margin = 1.96 * Math.sqrt(variance / GAMES);
  return {
    measure: `Bot features: mean lines of ${name} on 10 × 10, ${GAMES} games`,
    result: `${whole(mean)} (95% interval ${whole(mean - margin)} to ${whole(mean + margin)})`,
    target: `within ${TOLERANCE * 100}% of ${whole(published)}`,
    met: Math.abs(mean / published - 1) <= TOLERANCE,
  };
}

/** Runs the benchmarks, and returns their rows as `{ measure, result, target, met }`. */
export async function benchBot() {
  const source = await loadSource(
    'bot/features',
    'grid/bitboard',
    'grid/pieces',
    'engine/movement',
    'values/random',
  );
  return [
    ...marathon(source),
    pentominoes(source),
    thinkingTime(source, '60 × 20', { columns: 60 }, 500),
    thinkingTime(source, '128 × 128', { columns: 128, rows: 128 }, 200),
    ...PUBLISHED.map((controller) => reproduction(source, controller)),
  ];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const rows = await benchBot();
  console.table(rows);
  if (!rows.every((row) => row.met)) process.exitCode = 1;
}
