// Runs the benchmark, or the sections named on the command line, and prints one Markdown table.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import os from 'node:os';
import { launchChromium } from '../scripts/chromium.js';
import { markdownTable } from './figures.js';

/** Each section's module and function. They load late, since some need the peer installed. */
const SECTIONS = {
  sizes: ['./sizes.js', 'benchSizes'],
  move: ['./move.js', 'benchMove'],
  looks: ['./looks.js', 'benchLooks'],
  writes: ['./writes.js', 'benchWrites'],
  lock: ['./lock.js', 'benchLock'],
  effects: ['./effects.js', 'benchEffects'],
  idle: ['./idle.js', 'benchIdle'],
  diagrams: ['./diagrams.js', 'benchDiagrams'],
  engine: ['./engine.js', 'benchEngine'],
  saves: ['./engine.js', 'benchSaves'],
  events: ['./engine.js', 'benchReplay'],
  edits: ['./engine.js', 'benchEdits'],
  storage: ['./storage.js', 'benchStorage'],
  refusals: ['./refusals.js', 'benchRefusals'],
  seek: ['./seek.js', 'benchSeek'],
  stats: ['./stats.js', 'benchStats'],
  memory: ['./memory.js', 'benchMemory'],
  banner: ['./memory.js', 'benchBanner'],
  bot: ['./bot.js', 'benchBot'],
  solver: ['./solver.js', 'benchSolver'],
  chance: ['./chance.js', 'benchChance'],
  'large-chance': ['./chance.js', 'benchLargeChance'],
  attack: ['./attack.js', 'benchAttack'],
  stalls: ['./bot-stalls.js', 'benchStalls'],
  online: ['./online.js', 'benchOnline'],
  matches: ['./matches.js', 'benchMatches'],
};

const here = (path) => new URL(path, import.meta.url);

function stop(message) {
  console.error(message);
  process.exit(1);
}

const known = Object.keys(SECTIONS);
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = names.find((name) => !known.includes(name));
if (unknown) stop(`There is no section "${unknown}". Choose from: ${known.join(', ')}.`);
if (!existsSync(here('../dist/tetris-board.min.js'))) stop('Run `npm run build` first.');
if (!existsSync(here('node_modules/react-tetris'))) {
  // Its report goes to stderr, so that stdout is only the table.
  execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: here('.'), stdio: [0, 2, 2] });
}

// All load before any runs, so that a build in the meantime cannot change what is measured.
const sections = await Promise.all(
  names.map(async (name) => {
    const [module, entry] = SECTIONS[name];
    return [name, (await import(module))[entry]];
  }),
);

const browser = await launchChromium();
try {
  const rows = [];
  for (const [name, measure] of sections) {
    const start = performance.now();
    try {
      rows.push(...(await measure(browser)));
    } catch (error) {
      // The other sections took minutes, and their figures still stand.
      console.error(error);
      rows.push({ measure: name, result: 'failed to run', target: '', met: false });
      process.exitCode = 1;
    }
    console.error(`Measured ${name} in ${Math.round((performance.now() - start) / 1000)} s.`);
  }
  const machine = [
    `${os.cpus()[0].model.trim()}, ${os.availableParallelism()} cores`,
    `${Math.round(os.totalmem() / 2 ** 30)} GB`,
    `${os.type()} ${os.arch()}`,
    `headless ${(await browser.version()).replace('/', ' ')}`,
    `Node ${process.versions.node}`,
  ];
  console.log(`\n${markdownTable(rows)}\n\nMeasured on: ${machine.join('; ')}.`);
} finally {
  await browser.close();
}
