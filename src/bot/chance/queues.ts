// The queues that a pattern stands for.
import type { Pattern, PatternStep } from '../../notation/queue.js';

export const MOST_QUEUES = 1_000_000;

/** A queue that several alternatives have is counted for each. */
export function countQueues({ alternatives }: Pattern): number {
  return alternatives.reduce((total, steps) => total + countOf(steps), 0);
}

function countOf(steps: readonly PatternStep[]): number {
  let total = 1;
  for (const { choice, count } of steps) {
    for (let taken = 0; taken < count; taken++) total *= choice.length - taken;
  }
  return total;
}

/** Gives each queue once. */
export function* eachQueue({ alternatives, ending }: Pattern): Generator<string, void> {
  const seen = new Set<string>();
  for (const steps of alternatives) {
    const total = countOf(steps);
    for (let index = 0; index < total; index++) {
      const queue = queueAt(steps, index, total) + ending;
      if (seen.has(queue)) continue;
      if (alternatives.length > 1) seen.add(queue);
      yield queue;
    }
  }
}

/** Reads the index as a number with a digit for each piece, which picks among the types left. */
function queueAt(steps: readonly PatternStep[], index: number, total: number): string {
  const letters: string[] = [];
  for (const { choice, count } of steps) {
    for (let left = choice; left.length > choice.length - count;) {
      total /= left.length;
      const pick = Math.floor(index / total) % left.length;
      letters.push(left[pick]);
      left = left.slice(0, pick) + left.slice(pick + 1);
    }
  }
  return letters.join('');
}

/** The most pieces of a type that any one queue has. */
export function mostOfType({ alternatives }: Pattern, type: string): number {
  return alternatives.reduce(
    (most, steps) => Math.max(most, steps.filter(({ choice }) => choice.includes(type)).length),
    0,
  );
}
