// `chance` and `solutions` against a loop over `solve`, and both on a large case.
import { execFileSync } from 'node:child_process';
import { loadSource } from './bot-source.js';
import { cpuMs, ms, whole } from './figures.js';

const NO_HALF_TURNS = { halfTurns: false };

/** Each leaves room for one piece fewer than its pattern has. */
const STACKS = {
  '*p4': 'XXXX....XX/XXXX...XXX/XXXX..XXXX/XXXX...XXX',
  '*p5': 'XXX.....XX/XXX....XXX/XXX...XXXX/XXX....XXX',
  '*p6': 'XXXX....../XXXX.....X/XXXX....XX/XXXX.....X',
  '*p7': 'XXXX....../XXXX....../XXXX....../XXXX......',
};
const LARGE = { field: 'X........./X........./XX......../XXXX......', queue: '[IJLST]p5,*p4' };

const optionsOf = ({ field, queue }) => ({ field: field.split('/'), queue, goal: 'perfect-clear' });
const seconds = (time) => `${(time / 1000).toFixed(1)} s`;

export async function benchChance() {
  const source = await loadSource('bot/chance/queues', 'notation/queue');
  const { chance, solutions, solve, Game, eachQueue, parsePattern } = source;
  const times = { chance: 0, solutions: 0, loop: 0 };
  for (const [queue, field] of Object.entries(STACKS)) {
    const options = optionsOf({ field, queue });
    const wins = (queue) =>
      solve(new Game({ ...options, queue }), NO_HALF_TURNS).outcome === 'solved';
    const solved = [];
    times.chance += cpuMs(() => solved.push(chance(options, NO_HALF_TURNS).solved));
    times.solutions += cpuMs(() => {
      solved.push(new Set(solutions(options, NO_HALF_TURNS).flatMap(({ queues }) => queues)).size);
    });
    const queues = [...eachQueue(parsePattern(queue, 'IJLOSTZ'))];
    times.loop += cpuMs(() => solved.push(queues.filter(wins).length));
    if (new Set(solved).size > 1) throw new Error(`They disagree on ${queue}: ${solved}`);
  }
  return Object.entries({ chance: 25, solutions: 5 }).map(([name, least]) => ({
    measure: `\`${name}\`: four-row stacks with \`*p4\` to \`*p7\`, against a loop over \`solve\``,
    result: `${whole(times.loop / times[name])} times as fast (${ms(times[name])} against ${seconds(times.loop)})`,
    target: `at least ${least}`,
    met: times.loop / times[name] >= least,
  }));
}

/** In a process of its own, so that the peak of memory is this search's. */
function runAlone(name, summary) {
  const code = `
    import { ${name} } from ${JSON.stringify(new URL('../dist/browser/library.js', import.meta.url))};
    const found = ${name}(${JSON.stringify(optionsOf(LARGE))}, { halfTurns: false });
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    console.log(JSON.stringify([${summary}, (userCPUTime + systemCPUTime) / 1000, maxRSS / 1024]));`;
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module', '--eval', code]));
}

export function benchLargeChance() {
  return [
    ['chance', 'found.solved', 'can win'],
    ['solutions', 'found.length', 'ways'],
  ].map(([name, summary, unit]) => {
    const [count, time, megabytes] = runAlone(name, summary);
    return {
      measure: `\`${name}\`: eight pieces, with the 100,800 queues of \`${LARGE.queue}\``,
      result: `${seconds(time)} and ${whole(megabytes)} MB (${whole(count)} ${unit})`,
      target: 'under 1,000 MB',
      met: megabytes < 1000,
    };
  });
}
