import { wholeNumber } from '../values/parsers.js';
import type { GameChanges } from './edit.js';
import { garbageRows } from './goal.js';
import type { GameOptions } from './options.js';
import { PlainGame } from './plain-game.js';
import { MOST_GARBAGE_ROWS, Recording } from './recording.js';
import { replayEvents, type ReplayEventOf } from './replay-events.js';
import { resolveOptions } from './resolve-options.js';
import { beginSave, parseSave, replaySave, writeSave, type Save } from './save.js';
import { expectedIn } from './saved-options.js';
import { Simulation, type Position } from './simulation.js';
import type { Totals } from './totals.js';

const parseGarbageRows = wholeNumber(0, MOST_GARBAGE_ROWS);

/** One event of a saved game, and the game at that moment. */
export type ReplayEvent = ReplayEventOf<Game>;

/** @internal A save's game before its first move, under the rules that it was made with. */
export function gameAtStartOf(save: Save): Game {
  return new Game(beginSave(save));
}

/** One game, without a DOM or a clock. The same options and timed moves give the same game. */
export class Game extends PlainGame {
  readonly #recording: Recording;

  /** @internal Goes on with a recording. */
  constructor(recording: Recording);
  /** Starts a game. A bad option throws `ConfigError`. */
  constructor(options?: GameOptions);
  constructor(from: GameOptions | Recording = {}) {
    const recording =
      from instanceof Recording
        ? from
        : new Recording(new Simulation(resolveOptions(from)).begin());
    super(recording);
    this.#recording = recording;
  }

  /**
   * Replays a saved game, or throws `ConfigError`. With `expect`, the game must also have those
   * options, the defaults for all others, no edit, and no opponent, whose garbage can be a help.
   */
  static restore(text: string, checks: { expect?: GameOptions } = {}): Game {
    const expected = expectedIn(checks);
    const save = parseSave(text);
    return new Game(replaySave(save, beginSave(save), expected));
  }

  /** Goes through a saved game's events, in order. Bad text throws here, as in `restore`. */
  static replay(text: string): IterableIterator<ReplayEvent> {
    const save = parseSave(text);
    replaySave(save, beginSave(save).withoutCheckpoints());
    return replayEvents(save, new Game(beginSave(save).withoutCheckpoints()));
  }

  /** Vue and its like wrap only plain objects in a proxy, which could not reach private fields. */
  get [Symbol.toStringTag](): string {
    return 'Game';
  }

  /** @internal What lies behind the game: its log, and the means to play logged moves on it. */
  get recording(): Recording {
    return this.#recording;
  }

  /** @internal What its clears and spins add up to. */
  get totals(): Totals {
    return this.#recording.simulation.totals;
  }

  /** How many locks in a row have cleared lines, which is the `combo` that a clear now would have. */
  get combo(): number {
    return this.#recording.simulation.tally.streak;
  }

  /** Whether a difficult clear now would earn the back-to-back bonus. */
  get backToBack(): boolean {
    return this.#recording.simulation.tally.lastClearWasDifficult;
  }

  override get topOuts(): number {
    return this.#recording.simulation.topOuts;
  }

  override get pendingGarbage(): number {
    return this.#recording.simulation.garbage.pending;
  }

  /** How many rows of the stack hold garbage. */
  get garbageRows(): number {
    return garbageRows(this.#recording.simulation.board).length;
  }

  /** A copy of this instant as plain data, which the bot takes and a worker can be sent. */
  get position(): Position {
    return this.#recording.simulation.position;
  }

  /** Queues incoming rows. Without a `hole` column, the seed picks one. */
  addGarbage(rows: number, hole?: number): void {
    this.#recording.addGarbage(
      parseGarbageRows(rows, 'rows'),
      hole == null ? undefined : wholeNumber(0, this.columns - 1)(hole, 'hole'),
    );
  }

  /** Ends the game because the opponent's has ended. */
  end(won: boolean): void {
    this.#recording.end(won ? 'opponent-out' : 'opponent-won');
  }

  /**
   * Makes all of the changes as one move, or throws `ConfigError` and makes none. Returns false if
   * the game is over.
   */
  edit(changes: GameChanges): boolean {
    return this.#recording.edit(changes);
  }

  /** Takes back the last locked piece, if one has locked. Edits from before its first move stay. */
  undo(): boolean {
    return this.#recording.undo();
  }

  override clone(): Game {
    return new Game(this.#recording.clone());
  }

  /** The game as URL-safe text: both a saved game and a replay. */
  save(): string {
    return writeSave(this.#recording);
  }
}
