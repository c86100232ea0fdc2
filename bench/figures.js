// Taking medians side by side, and writing the table's rows: `{ measure, result, target, met }`.

export const whole = (number) => Math.round(number).toLocaleString('en');
export const ms = (number) => `${number.toFixed(number < 2 ? 2 : 1)} ms`;

/** Processor time, which other work on the machine disturbs less than it does the clock. */
export function cpuMs(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/**
 * Runs each trial once a round, in an order that rotates, after rounds that only warm up.
 * Gives each trial's `median`, and the `ratio` of two as the median of their ratios in each round.
 */
export async function alternate(trials, { rounds, warmUp = 1 }) {
  const names = Object.keys(trials);
  const samples = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < warmUp + rounds; round++) {
    for (const turn of names.keys()) {
      const name = names[(round + turn) % names.length];
      const sample = await trials[name]();
      if (round >= warmUp) samples[name].push(sample);
    }
  }
  return {
    median: (name) => median(samples[name]),
    ratio: (a, b) => median(samples[a].map((sample, round) => sample / samples[b][round])),
  };
}

export function ratioRow(measure, ratio, most, detail) {
  const result = `${ratio.toFixed(2)} times (${detail})`;
  return { measure, result, target: `at most ${most}`, met: ratio <= most };
}

export function timeRow(measure, time, most) {
  return { measure, result: ms(time), target: `at most ${most} ms`, met: time <= most };
}

export function noneRow(measure, count, detail) {
  return { measure, result: `${whole(count)} ${detail}`, target: 'none', met: count === 0 };
}

export function markdownTable(rows) {
  const cells = rows.map((row) => [
    row.measure,
    row.result,
    row.target,
    row.met ? 'yes' : '**no**',
  ]);
  const head = ['Measure', 'Result', 'Target', 'Met'];
  const lines = [head, head.map(() => '---'), ...cells];
  return lines.map((line) => `| ${line.join(' | ')} |`).join('\n');
}
