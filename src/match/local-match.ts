import type { Game } from '../engine/game.js';
import { MatchState, stopGame } from './match-state.js';
import { endOf, endTime, type Result } from './places.js';

/** A match whose games are all played in one place, so that each hears of the others at once. */
export class LocalMatch extends MatchState {
  readonly #games: readonly Game[];

  constructor(games: readonly Game[]) {
    super(games.length);
    this.#games = games;
    this.#noteEnds();
  }

  isOf(games: readonly Game[]): boolean {
    return games.length === this.#games.length && games.every((each, i) => each === this.#games[i]);
  }

  attack(from: number, rows: number): void {
    this.#noteEnds();
    const target = this.takeTarget(from);
    if (target !== from) this.deliver({ from, rows }, target, this.#games[target]);
  }

  /** If the match is decided, this ends the games that are left, and gives the results. */
  settle(): readonly Result[] | undefined {
    this.#evenOutTimeLimits();
    this.#noteEnds();
    if (endTime(this.ends) === Infinity) return undefined;
    const results = this.finish();
    this.#games.forEach((game, seat) => stopGame(game, results[seat]));
    return results;
  }

  /** A game that began a moment later must not win a match with one time limit by that. */
  #evenOutTimeLimits(): void {
    const timedOut = this.#games.find(({ result }) => result?.reason === 'time');
    for (const game of this.#games) {
      if (!timedOut || game.options.timeLimit !== timedOut.options.timeLimit) continue;
      game.advance(Math.max(timedOut.elapsed - game.elapsed, 0));
    }
  }

  /** Here the order of the ends is known, and it counts even where no time has passed between them. */
  #noteEnds(): void {
    const earliest = 1 + Math.max(...this.ends.map((end) => end?.[1] ?? -1));
    this.#games.forEach(({ result }, seat) => {
      if (!result) return;
      const [kind, time] = endOf(result);
      this.ends[seat] ??= [kind, Math.max(time, earliest)];
    });
  }
}
