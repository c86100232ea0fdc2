// When gravity next moves the piece, and when the piece locks.
import { lookUp, type RuleSet } from '../rules/rule-set.js';
import type { Piece } from './movement.js';
import type { ResolvedOptions } from './options.js';

export const USUAL_RESETS = 15;
const ABOVE_ALL_ROWS = -1000;

export interface FallTimer {
  resting: boolean;
  /** Microseconds for each row, or `Infinity` without gravity. */
  interval: number;
  /** Microseconds towards the next gravity step. */
  counter: number;
  /** Milliseconds, or 0 where the gravity step that finds a piece resting locks it. */
  lockDelay: number;
  /** Milliseconds of the lock delay that are used up. */
  rested: number;
  resets: number;
  touchedDown: boolean;
  /** The row under the lowest that the piece has reached. */
  depth: number;
}

export const IDLE_TIMER: Readonly<FallTimer> = {
  resting: false,
  interval: Infinity,
  counter: 0,
  lockDelay: 0,
  rested: 0,
  resets: 0,
  touchedDown: false,
  depth: 0,
};

/** Sets the speed and the lock delay of a level. */
export function setLevel(
  timer: FallTimer,
  rules: RuleSet,
  gravity: ResolvedOptions['gravity'],
  level: number,
): void {
  const index = level - rules.levels.first;
  timer.lockDelay = lookUp(rules.phases.locking, index);
  timer.interval =
    gravity === null
      ? lookUp(rules.gravity, index)
      : Math.round(1_000_000 / (typeof gravity === 'number' ? gravity : lookUp(gravity, index)));
}

/** Starts afresh for a new piece. */
export function restartTimer(timer: FallTimer): void {
  timer.counter = 0;
  timer.depth = ABOVE_ALL_ROWS;
}

/** A shift or a turn restarts the lock delay, a limited number of times. */
export function noteSteering(timer: FallTimer, { lockResets = USUAL_RESETS }: RuleSet): void {
  if (!timer.touchedDown || timer.resets === lockResets) return;
  timer.resets++;
  timer.rested = 0;
}

export function notePlace(timer: FallTimer, rules: RuleSet, piece: Piece, resting: boolean): void {
  const depth = piece.row + piece.shape.height;
  if (depth > timer.depth) {
    timer.depth = depth;
    timer.resets = timer.rested = 0;
    timer.touchedDown = false;
  }
  if (resting && !timer.resting && rules.landingRestartsGravity) timer.counter = 0;
  timer.touchedDown ||= resting;
  timer.resting = resting;
}

/** Whole milliseconds until the piece falls or locks. */
export function deadlineOf(timer: FallTimer, rules: RuleSet): number {
  if (timer.interval === Infinity) return Infinity;
  if (timer.resting && timer.lockDelay) {
    const isSpent = timer.resets === USUAL_RESETS && !rules.lockResets;
    // An edit's clear can bring a level whose delay is used up already.
    return isSpent ? 1 : Math.max(timer.lockDelay - timer.rested, 1);
  }
  return Math.ceil((timer.interval - timer.counter) / 1000);
}

/** Lets time pass, up to the deadline at most. */
export function passTime(timer: FallTimer, ms: number): void {
  if (timer.interval === Infinity) return;
  if (timer.resting && timer.lockDelay) timer.rested += ms;
  else timer.counter += ms * 1000;
}

/** Takes one gravity step off the counter, if it holds one. */
export function takeStep(timer: FallTimer): boolean {
  if (timer.counter < timer.interval) return false;
  timer.counter -= timer.interval;
  return true;
}
