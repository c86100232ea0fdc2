// Huge and hostile text, given to each reader in a Node with a small heap.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { timeRow } from './figures.js';

export function benchRefusals() {
  const script = fileURLToPath(new URL('hostile-inputs.js', import.meta.url));
  const cases = JSON.parse(execFileSync(process.execPath, ['--max-old-space-size=128', script]));
  const slowest = (words, most, isOfKind) => {
    const times = cases.filter(isOfKind).map(({ time }) => time);
    const measure = `The slowest of ${times.length} ${words}, in a 128 MB heap`;
    return timeRow(measure, Math.max(...times), most);
  };
  return [
    slowest('refusals of a huge save', 200, ({ name, isRead }) => /save/.test(name) && !isRead),
    slowest('other huge texts, read or refused', 100, ({ name }) => !/save/.test(name)),
  ];
}
