import { nameKey, type MatchReport, type PlayerState, type Report } from './message.js';
import { resultsOf, type Result } from './places.js';
import { HEARTBEAT } from './sender.js';

/** Milliseconds of silence after which a player is asked to speak, and counts as lost. */
const QUIET = 1200;
export const LOST = 4000;
const LONGEST_BREAK = 15_000;

/** Somebody who sends on a channel: their latest state, and how long they have been silent. */
export class Peer {
  readonly id: string;
  state: PlayerState;
  nameKey = '';
  /** Whether a report has told of a newer state than this one. */
  isOutdated = false;
  /** Milliseconds since they were last heard. */
  silence = 0;

  #stateNumber = -1;
  #checkedAt: number;
  /** The longest that it has usually taken to hear again. A hidden tab or a slow line takes longer. */
  #usualGap = HEARTBEAT;

  constructor(now: number, id: string, state: PlayerState) {
    this.id = id;
    this.state = state;
    this.#checkedAt = now;
  }

  get hasLeft(): boolean {
    return this.state.status === 'left';
  }

  get isQuiet(): boolean {
    return this.silence >= QUIET;
  }

  get isLive(): boolean {
    return this.silence < LOST && !this.hasLeft;
  }

  get isGone(): boolean {
    // A break has a gap on either side of it.
    return this.silence > LONGEST_BREAK + 2 * this.#usualGap + HEARTBEAT || this.hasLeft;
  }

  hear(now: number, [, stateNumber, , , , , state]: Report): void {
    this.update(now);
    if (this.silence < LOST / 2) this.#usualGap = Math.max(this.#usualGap, this.silence);
    this.silence = 0;
    if (stateNumber <= this.#stateNumber) return;
    this.isOutdated = !state;
    if (!state) return;
    this.#stateNumber = stateNumber;
    this.state = state;
    this.nameKey = nameKey(state.name);
  }

  update(now: number): void {
    // Two hidden tabs may both have slept, so the time that this page slept is not silence.
    this.silence += Math.min(now - this.#checkedAt, QUIET);
    this.#checkedAt = now;
  }

  /** This page has heard nobody for so long, so that much of the silence may have been its own. */
  excuse(ms: number): void {
    if (this.silence > LOST) this.silence = Math.max(this.silence - ms, LOST);
  }
}

/** A seat's result in a match, once one of the peers has played that match to its end. */
export function resultAmong(
  peers: readonly Peer[],
  { id, seat }: Pick<MatchReport, 'id' | 'seat'>,
): Result | undefined {
  const finished = peers.map(({ state }) => state.match).find((m) => m?.id === id && m.isOver);
  return finished && resultsOf(finished.ends)[seat];
}
