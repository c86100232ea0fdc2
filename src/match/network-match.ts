import type { Game } from '../engine/game.js';
import type { Lineup } from './lobby.js';
import { MatchState, stopGame } from './match-state.js';
import type { MatchReport } from './message.js';
import { LOST } from './peer.js';
import { endOf, endTime, resultsOf, type End, type Ends, type Result } from './places.js';
import { Rival } from './rival.js';
import type { Sender } from './sender.js';

/** Milliseconds for which a match that has ended waits for a rival. No honest one is so far behind. */
const PATIENCE = 40_000;

/** What a match needs of the board on which this page plays. */
export interface MatchHost {
  readonly game: Game | null;
  start(): void;
  /** Runs a change to the game on the board. */
  play(change: () => void): void;
  finish(result: Result): void;
}

/**
 * This page's side of a match over a network. No message commands anything: each player tells its
 * state again and again, and `update` draws the same conclusions however often that has come.
 *
 * A game's own end is the same for all who see it. But those who lose sight of a player may have
 * seen more or less of that game, so that seat is disputed: each tells the end that it has, takes
 * any better one from the others, and relies on it only once all of them tell the same.
 */
export class NetworkMatch extends MatchState {
  readonly id: string;
  readonly seat: number;
  readonly game: Game;
  readonly rivals: readonly Rival[];
  /** When the countdown ends, until it has. */
  startAt: number | undefined;

  readonly #host: MatchHost;
  readonly #sender: Sender;
  readonly #gameNumber: number;
  readonly #disputed = new Set<number>();
  #hasGivenUp = false;
  #deadline = Infinity;

  constructor(now: number, lineup: Lineup, game: Game, sender: Sender, host: MatchHost) {
    const { offerIds, receivers, countdown } = lineup;
    super(offerIds.length);
    this.id = offerIds[0];
    this.seat = receivers.indexOf(undefined);
    this.game = game;
    this.rivals = receivers.flatMap((receiver, seat) =>
      receiver?.peer ? new Rival(seat, offerIds[seat], receiver, receiver.peer) : [],
    );
    this.startAt = now + 1000 * countdown;
    this.#host = host;
    this.#sender = sender;
    this.#gameNumber = sender.follow(game);
    game.on('lines-cleared', ({ attack }) => attack && this.#send(attack));
  }

  /** Whether this page's player is still in the running. */
  get isPlaying(): boolean {
    return !this.results && !this.ends[this.seat] && !this.game.result;
  }

  /** Whether all who are still there have the results, so that this page may go on to other games. */
  get isClosed(): boolean {
    if (!this.results) return false;
    return this.#hasLeft || this.#remaining.every(({ report }) => report?.isOver);
  }

  /** Whether the start or the stop is near, for which the clock has to be watched closely. */
  get isUrgent(): boolean {
    return this.isPlaying && (this.startAt !== undefined || endTime(this.ends) < Infinity);
  }

  /** A player who has left says nothing of the match, which tells the others so. */
  get report(): MatchReport | undefined {
    if (this.#hasLeft) return undefined;
    const { id, seat } = this;
    const isOver = !!this.results;
    const ends = this.ends.map((end, each) => (isOver || this.#disputed.has(each) ? end : null));
    return { id, seat, gameNumber: this.#gameNumber, ends, isOver };
  }

  get #hasLeft(): boolean {
    return this.#hasGivenUp || this.ends[this.seat]?.[0] === 'left';
  }

  /** The rivals whose word counts. */
  get #remaining(): Rival[] {
    return this.rivals.filter(({ isGone }) => !isGone);
  }

  update(now: number): void {
    const remaining = this.#remaining;
    for (const rival of remaining) rival.update(this.id, this.ends.length, this.game);
    const isCutOff = this.#dropSilent(now);
    if (this.results) return;

    if (this.#host.game !== this.game && !this.game.result) this.#giveUp();
    for (const { seat, game } of remaining)
      if (game?.result) this.ends[seat] ??= endOf(game.result);
    if (isCutOff || (this.#hasLeft && !remaining.some(({ isGone }) => !isGone))) {
      this.leave();
      return;
    }
    if (now >= (this.startAt ?? Infinity) && this.isPlaying) {
      this.startAt = undefined;
      this.#host.start();
    }
    if (this.startAt === undefined) for (const rival of remaining) this.#takeAttacks(rival);
    this.#compareEnds(remaining);
    this.#conclude(now);
  }

  /** Ends the match for this page alone. It has left, and whoever was playing has done better. */
  leave(): void {
    if (this.results) return;
    this.#giveUp();
    const latest = Math.max(...this.ends.map((end) => end?.[1] ?? 0));
    this.ends.forEach((end, seat) => (this.ends[seat] = end ?? ['left', latest + 1]));
    this.#finish();
  }

  /** Returns whether all fell silent at once, which is more likely this page's fault than theirs. */
  #dropSilent(now: number): boolean {
    const remaining = this.#remaining;
    const shortest = Math.min(...remaining.map(({ peer }) => peer.silence));
    const silent = remaining.filter(({ peer }) => peer.isGone);
    const isAllSilent = silent.length === remaining.length;
    for (const rival of silent) rival.isGone = isAllSilent || rival.peer.silence > shortest + LOST;
    if (now > this.#deadline) for (const rival of remaining) rival.isGone = true;
    return isAllSilent && silent.length > 1;
  }

  #giveUp(): void {
    const { result, elapsed } = this.game;
    this.#hasGivenUp = true;
    this.ends[this.seat] ??= result ? endOf(result) : ['left', elapsed];
  }

  #send(rows: number): void {
    if (this.#hasLeft) return;
    const target = this.takeTarget(this.seat);
    this.rivals.find(({ seat }) => seat === target)?.crossing.send(rows);
    this.#sender.note('>', target);
  }

  #takeAttacks(rival: Rival): void {
    if (!this.isPlaying || !rival.hasNews) return;
    // The board first catches up with its clock, so an attack that it makes then has crossed these.
    this.#host.play(() => {
      for (const rows of rival.newAttacksOn(this.seat)) {
        this.#sender.note('<', rival.seat);
        if (rows) this.deliver({ from: rival.seat, rows }, this.seat, this.game);
      }
    });
  }

  /** Somebody has lost sight of a seat, so this page tells how much it has seen of that game. */
  #dispute(seat: number): void {
    if (this.#disputed.has(seat)) return;
    this.#disputed.add(seat);
    const { game } = this.rivals.find((rival) => rival.seat === seat) ?? {};
    // Nobody listens to one whom they have lost sight of, so its own word must yield to any other.
    if (seat === this.seat) this.ends[seat] = null;
    else this.ends[seat] ??= ['left', this.#hasLeft ? 0 : (game?.elapsed ?? 0)];
  }

  #compareEnds(remaining: readonly Rival[]): void {
    const { ends, game } = this;
    if (game.result) ends[this.seat] ??= endOf(game.result);
    for (const { seat, isGone } of this.rivals) if (isGone && !ends[seat]) this.#dispute(seat);
    for (const rival of remaining) {
      rival.report?.ends.forEach((told, seat) => {
        if (!told || seat === rival.seat || ends[rival.seat]?.[0] === 'left') return;
        if (told[0] === 'left') this.#dispute(seat);
        if (this.#disputed.has(seat) && isBetter(told, ends[seat])) ends[seat] = told;
      });
    }
    for (const rival of this.rivals) {
      if (ends[rival.seat]?.[0] !== 'left') continue;
      rival.isGone = true;
      rival.receiver.disconnect();
    }
  }

  #conclude(now: number): void {
    const { game, seat, ends } = this;
    const remaining = this.#remaining;
    const agreed: Ends = ends.map((end, each) => {
      const tellsIt = ({ report }: Rival): boolean => String(report?.ends[each]) === String(end);
      return end?.[0] !== 'left' || remaining.every(tellsIt) ? end : null;
    });
    // A player who started later has their full time.
    if (this.#hasLeft) this.#stop('disconnected');
    else if (game.elapsed >= endTime(agreed)) this.#stop(resultsOf(agreed)[seat].outcome);

    if (game.result && !ends[seat]) this.update(now);
    else if (agreed.every(Boolean)) this.#finish();
    if (ends[seat] && endTime(ends) < Infinity)
      this.#deadline = Math.min(this.#deadline, now + PATIENCE);
  }

  #stop(outcome: Result['outcome']): void {
    const { game } = this;
    if (game.result || game !== this.#host.game) return;
    if (this.startAt !== undefined) this.#host.start();
    this.startAt = undefined;
    this.#host.play(() => stopGame(game, { outcome }));
  }

  #finish(): void {
    const results = this.finish();
    this.#stop('disconnected');
    this.startAt = undefined;
    this.#host.finish(results[this.seat]);
    for (const { receiver, seat } of this.rivals) receiver.finish(results[seat]);
  }
}

/** A game's own end beats having left, and having left later beats having left earlier. */
function isBetter(told: End, own: End | null): boolean {
  return !own || (own[0] === 'left' && (told[0] !== 'left' || told[1] > own[1]));
}
