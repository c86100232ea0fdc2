// Looks for better weights for the attacking bot, by the cross-entropy method, and prints them:
// `node bench/attack-tuning.js [generations]`. It starts from the present ones.
import { loadSource, playOn } from './bot-source.js';

const GENERATIONS = Number(process.argv[2] ?? 10);
const CANDIDATES = 24;
const KEPT = 6;
const PIECES = 300;
/** A fast pace narrows the look-ahead, which makes trials quick. */
const PACE = 40;
/** Rows of garbage for each piece, in one game each. */
const PRESSURES = [0, 0.3, 0.6];
const BATCH = 3;

const { Game, Simulation, WEIGHTS, attacking, finish, draw, hash } = await loadSource(
  'bot/attack/index',
  'bot/attack/evaluation',
  'bot/search',
  'engine/simulation',
  'values/random',
);

/** Rows sent or cancelled for each piece. A top-out forfeits the pieces that were left. */
function fitness(weights, seed) {
  let rows = 0;
  for (const pressure of PRESSURES) {
    const game = new Game({ seed: `${seed} ${pressure}` });
    const choose = () => finish(attacking(new Simulation(game.position), PACE, weights));
    game.on('lines-cleared', ({ attack }) => (rows += attack));
    for (let received = 0; !game.result && game.pieces < PIECES;) {
      if (received + BATCH <= pressure * game.pieces) {
        game.addGarbage(BATCH);
        received += BATCH;
      }
      const before = game.pendingGarbage;
      const { lines } = game;
      playOn(game, choose, game.pieces + 1);
      if (game.lines > lines) rows += before - game.pendingGarbage;
    }
  }
  return rows / (PIECES * PRESSURES.length);
}

const key = hash(JSON.stringify(WEIGHTS));
let drawn = 0;
const uniform = () => (draw(key, drawn++, 1e6) + 1) / 1e6;
const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;
/** `rowSent` is the unit, and stays. */
const eachWeight = (valueOf) =>
  Object.fromEntries(
    Object.keys(WEIGHTS).map((name) => [name, name === 'rowSent' ? WEIGHTS[name] : valueOf(name)]),
  );

let centre = WEIGHTS;
for (let generation = 0; generation < GENERATIONS; generation++) {
  const seed = `tuning ${uniform()}`;
  const trials = Array.from({ length: CANDIDATES }, () => {
    const weights = eachWeight(
      (name) => centre[name] + normal() * (2 + Math.abs(centre[name]) / 3),
    );
    return { weights, rows: fitness(weights, seed) };
  });
  const best = trials.toSorted((a, b) => b.rows - a.rows).slice(0, KEPT);
  centre = eachWeight(
    (name) => Math.round(10 * mean(best.map(({ weights }) => weights[name]))) / 10,
  );
  console.log(mean(trials.map(({ rows }) => rows)).toFixed(3), JSON.stringify(centre));
}
