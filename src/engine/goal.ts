import { ConfigError } from '../values/config-error.js';
import type { Award, Tally } from './scoring.js';

type CountedGoal = 'lines' | 'score' | 'clear' | 't-spin';

export type Goal = `${CountedGoal}:${number}` | 'perfect-clear';

export function parseGoal(value: unknown, name: string): Goal {
  const text = typeof value === 'string' ? value.trim().toLowerCase() : '';
  if (text === 'perfect-clear') return text;
  const [, kind, digits] = /^(lines|score|clear|t-spin) *: *(\d{1,12})$/.exec(text) ?? [];
  const target = Number(digits);
  if (target > 0 || kind === 't-spin') return `${kind as CountedGoal}:${target}`;
  throw new ConfigError(
    name,
    value,
    'use lines:N, score:N, clear:N or t-spin:N with a whole number N, or perfect-clear',
  );
}

export function splitGoal(goal: Goal): [kind: CountedGoal | 'perfect-clear', target: number] {
  const [kind, target] = goal.split(':');
  return [kind as CountedGoal, Number(target)];
}

/** Judges a goal at a lock. */
export function isReached(goal: Goal, tally: Tally, award: Award): boolean {
  const [kind, target] = splitGoal(goal);
  switch (kind) {
    case 'clear':
      return award.count >= target;
    case 't-spin':
      return award.spin === 'full' && award.count >= target;
    case 'perfect-clear':
      return award.perfectClear;
    default:
      return tally[kind] >= target;
  }
}
