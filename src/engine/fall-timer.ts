// When gravity next moves the piece, and when the piece locks.
import { lookUp, type RuleSet } from '../rules/rule-set.js';
import type { Piece } from './movement.js';
import type { ResolvedOptions } from './options.js';

const MOST_RESTARTS = 15;
const ABOVE_ALL_ROWS = -1000;

export interface FallTimer {
  resting: boolean;
  /** Microseconds for each row, or `Infinity` without gravity. */
  interval: number;
  /** Microseconds towards the next gravity step. */
  counter: number;
  /** Milliseconds of the lock delay that are used up. */
  rested: number;
  restarts: number;
  touchedDown: boolean;
  /** The row under the lowest that the piece has reached. */
  depth: number;
}

export const IDLE_TIMER: Readonly<FallTimer> = {
  resting: false,
  interval: Infinity,
  counter: 0,
  rested: 0,
  restarts: 0,
  touchedDown: false,
  depth: 0,
};

/** Microseconds for each row on a level, or `Infinity` without gravity. */
export function fallInterval(
  rules: RuleSet,
  gravity: ResolvedOptions['gravity'],
  level: number,
): number {
  const index = level - rules.levels.first;
  if (gravity === null) return lookUp(rules.gravity, index);
  return Math.round(1_000_000 / (typeof gravity === 'number' ? gravity : lookUp(gravity, index)));
}

/** Starts afresh for a new piece. */
export function restartTimer(timer: FallTimer): void {
  timer.counter = 0;
  timer.depth = ABOVE_ALL_ROWS;
}

/** A shift or a turn restarts the lock delay, a limited number of times. */
export function noteSteering(timer: FallTimer): void {
  if (!timer.touchedDown || timer.restarts === MOST_RESTARTS) return;
  timer.restarts++;
  timer.rested = 0;
}

export function notePlace(timer: FallTimer, rules: RuleSet, piece: Piece, resting: boolean): void {
  const depth = piece.row + piece.shape.height;
  if (depth > timer.depth) {
    timer.depth = depth;
    timer.restarts = timer.rested = 0;
    timer.touchedDown = false;
  }
  if (resting && !timer.resting && rules.landingRestartsGravity) timer.counter = 0;
  timer.touchedDown ||= resting;
  timer.resting = resting;
}

/** Whole milliseconds until the piece falls or locks. */
export function deadlineOf(timer: FallTimer, { phases: { locking } }: RuleSet): number {
  if (timer.interval === Infinity) return Infinity;
  if (timer.resting && locking !== null) {
    return timer.restarts === MOST_RESTARTS ? 1 : locking - timer.rested;
  }
  return Math.ceil((timer.interval - timer.counter) / 1000);
}

/** Lets time pass, up to the deadline at most. */
export function passTime(timer: FallTimer, rules: RuleSet, ms: number): void {
  if (timer.interval === Infinity) return;
  if (timer.resting && rules.phases.locking !== null) timer.rested += ms;
  else timer.counter += ms * 1000;
}

/** Takes one gravity step off the counter, if it holds one. */
export function takeStep(timer: FallTimer): boolean {
  if (timer.counter < timer.interval) return false;
  timer.counter -= timer.interval;
  return true;
}
