import type { GameClock } from './board.js';
import { Scheduler, type Timed, type TimedBoard } from './scheduler.js';

/** One board's time. The scheduler that turns real time into it is shared by linked boards. */
export class Clock implements GameClock, Timed {
  rate = 1;
  readonly board: TimedBoard;

  #scheduler = new Scheduler([this]);
  readonly #suspensions = new Set<string>();

  constructor(board: TimedBoard) {
    this.board = board;
  }

  /** Gives these clocks one scheduler, and takes them from those that they had. */
  static share(clocks: readonly Clock[]): void {
    const scheduler = new Scheduler(clocks);
    for (const clock of clocks) clock.catchUp();
    for (const clock of clocks) {
      clock.#scheduler.remove(clock);
      clock.#scheduler = scheduler;
    }
    scheduler.setTimer();
  }

  get isSuspended(): boolean {
    return this.#suspensions.size > 0;
  }

  /** Brings the game up to the present, and then does some work, for which no time passes. */
  atPresent<Result>(work: () => Result): Result {
    return this.#scheduler.atPresent(work);
  }

  /** The board has changed, so its tickers may have something to do. */
  noteChange(): void {
    this.#scheduler.noteChange();
  }

  setRate(rate: number): void {
    this.atPresent(() => (this.rate = rate));
  }

  suspend(reason: string, isOn: boolean): void {
    if (isOn === this.#suspensions.has(reason)) return;
    this.atPresent(() => (isOn ? this.#suspensions.add(reason) : this.#suspensions.delete(reason)));
  }

  catchUp(): void {
    this.#scheduler.catchUp();
  }

  makeUp(missedMs: number): void {
    this.#scheduler.makeUp(this, missedMs);
  }

  /** For a getter, which should fire no event: what is due is left to the timer, if that is reliable. */
  catchUpQuietly(): void {
    if (!this.#scheduler.isDue || this.board.followsRealTime()) this.catchUp();
  }
}
