// The attacking bot: alone, and in matches against the bot that plays to survive.
import { loadSource, playOn } from './bot-source.js';
import { cpuMs, timeRow } from './figures.js';

const SEEDS = 10;
const PIECES = 1000;
const MATCHES = 100;
/** A match that lasts this many pieces is not won. */
const LONGEST_MATCH = 2000;

function alone({ Game }, attack) {
  const rates = [];
  let pieces = 0;
  const time = cpuMs(() => {
    for (let seed = 0; seed < SEEDS; seed++) {
      const game = new Game({ seed: `alone ${seed}` });
      let sent = 0;
      game.on('lines-cleared', (clear) => (sent += clear.attack));
      playOn(game, attack, PIECES);
      pieces += game.pieces;
      rates.push(game.result ? 0 : sent / PIECES);
    }
  });
  const [least, most] = [Math.min(...rates), Math.max(...rates)];
  return [
    {
      measure: `Attacking bot: rows sent for a piece, on ${SEEDS} seeds of ${PIECES} pieces`,
      result: `${least.toFixed(2)} to ${most.toFixed(2)}`,
      target: 'at least 0.5 on each, and no top-out',
      met: least >= 0.5,
    },
    timeRow('Attacking bot: mean time for a piece', time / pieces, 25),
  ];
}

/** The two place a piece in turn, the usual bot first. */
function attackerWins({ Game, bestPlacement }, attack, seed) {
  const [usual, attacker] = [new Game({ seed }), new Game({ seed })];
  usual.on('lines-cleared', (clear) => attacker.addGarbage(clear.attack));
  attacker.on('lines-cleared', (clear) => usual.addGarbage(clear.attack));
  for (let pieces = 1; pieces <= LONGEST_MATCH; pieces++) {
    if (playOn(usual, bestPlacement, pieces).result) return true;
    if (playOn(attacker, attack, pieces).result) return false;
  }
  return false;
}

export async function benchAttack() {
  const source = await loadSource();
  const attack = (game) => source.bestPlacement(game, { style: 'attack' });
  const seeds = Array.from({ length: MATCHES }, (_, match) => `match ${match}`);
  const wins = seeds.filter((seed) => attackerWins(source, attack, seed)).length;
  return [
    ...alone(source, attack),
    {
      measure: 'Attacking bot: matches won against the usual bot, at equal pace',
      result: `${wins} of ${MATCHES}`,
      target: 'at least 90',
      met: wins >= 90,
    },
  ];
}
