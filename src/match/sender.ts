import type { Game } from '../engine/game.js';
import type { MoveLog } from '../engine/move-log.js';
import { randomSeed } from '../values/random.js';
import { LONGEST_MESSAGE, type PlayerState, type Report, type Request } from './message.js';

/** Milliseconds between two reports, at least. Moves that come faster share one. */
const MOVE_GAP = 60;
/** The gap before an attack or a new state, for which others are waiting. */
const URGENT_GAP = 20;
/** The longest gap, so that silence means a break. */
export const HEARTBEAT = 500;
/** The state is repeated this often, for those who have just come. */
const STATE_GAP = 2000;
/** It leaves room for the largest state. */
const LONGEST_TEXT = LONGEST_MESSAGE - 5000;

function deadlineOf(game: Game): number {
  return game.elapsed + game.nextDeadline;
}

/** Turns one board's games into reports. It knows nothing of who listens, and waits for nobody. */
export class Sender {
  readonly id = randomSeed().slice(0, 6);

  #gameNumber = 0;
  /** An undo or another game brings another log. */
  #log: MoveLog | undefined;
  #text = '';
  /** How much of the log is in the text. */
  #logLength = 0;

  #sentLength = 0;
  #sentElapsed: number | null = null;
  #sentDeadline = 0;
  #sentAt = -Infinity;
  #state = '';
  #stateNumber = 0;
  #stateSentAt = -Infinity;
  /** Where the text is wanted again from. */
  #wantedFrom = Infinity;
  #gap = HEARTBEAT;
  /**
   * In a large match each report goes to many, so the gap grows by this for each player. It differs
   * between senders: all start at once, and a page that had to draw them at once would drop frames.
   */
  readonly #gapPerPlayer = 5 + 2 * Math.random();

  /** When `report` should next be called, if nothing happens until then. */
  get dueAt(): number {
    return this.#sentAt + this.#gap;
  }

  /** Makes this the game that is sent, and gives its number. */
  follow(game: Game): number {
    const { log, isTooLong } = game.recording;
    if (log !== this.#log && !isTooLong) {
      this.#log = log;
      this.#gameNumber++;
      this.#text = `${game.save()} `;
      this.#logLength = log.length;
      this.#sentLength = this.#sentElapsed = 0;
    }
    return this.#gameNumber;
  }

  /** Adds a note of an attack to the text, so that it arrives once and in order as moves do. */
  note(kind: '>' | '<', seat: number): void {
    this.#text += kind + seat.toString(36);
    if (kind === '>') this.#gap = URGENT_GAP;
  }

  hear([, wanted]: Request): void {
    const own = wanted.find(([id]) => id === this.id);
    if (wanted.length && !own) return;
    this.#stateSentAt = -Infinity;
    if (own)
      this.#wantedFrom = Math.min(this.#wantedFrom, own[1] === this.#gameNumber ? own[2] : 0);
  }

  /** What is to be sent now, if anything. `players` is the size of the match that is under way. */
  report(
    now: number,
    game: Game,
    facts: Omit<PlayerState, 'gameNumber'>,
    players = 1,
  ): Report | undefined {
    const state = { ...facts, gameNumber: this.follow(game) };
    const { log, isTooLong } = game.recording;
    // A game that no save can hold has stopped logging its moves.
    if (isTooLong) {
      this.#sentAt = now;
      return undefined;
    }
    this.#text += log.text.slice(this.#logLength);
    this.#logLength = log.length;

    const stateText = JSON.stringify(state);
    const isNewState = stateText !== this.#state;
    const isAsked = this.#stateSentAt === -Infinity || this.#wantedFrom < Infinity;
    // Time alone is news only once it has done something, and so has set another deadline.
    const hasMoved =
      this.#text.length > this.#sentLength || deadlineOf(game) !== this.#sentDeadline;
    if (isNewState) this.#gap = URGENT_GAP;
    else if (isAsked || hasMoved) {
      this.#gap = Math.min(this.#gap, Math.max(MOVE_GAP, players * this.#gapPerPlayer));
    }
    // An end goes out at once, since a listener may be about to begin the next game.
    const isEnd = hasMoved && game.status === 'over' && this.#sentElapsed !== null;
    if (now < this.dueAt && !isEnd && state.status !== 'left') return undefined;

    if (isNewState) this.#stateNumber++;
    this.#state = stateText;
    const report = this.#nextText(now, game);
    if (!isNewState && now < this.#stateSentAt + STATE_GAP) return report;
    this.#stateSentAt = now;
    return [...report, state];
  }

  #nextText(now: number, game: Game): [string, number, number, number, string, number | null] {
    let at = this.#sentLength;
    // A long text is sent to its end first, or a stream of requests would keep that from coming.
    if (this.#sentElapsed !== null) {
      at = Math.min(at, this.#wantedFrom);
      this.#wantedFrom = Infinity;
    }
    const text = this.#text.slice(at, at + LONGEST_TEXT);
    this.#sentAt = now;
    this.#sentLength = at + text.length;
    const isWhole = this.#sentLength === this.#text.length;
    this.#gap = isWhole && this.#wantedFrom === Infinity ? HEARTBEAT : MOVE_GAP;
    this.#sentDeadline = deadlineOf(game);
    this.#sentElapsed = isWhole ? game.elapsed : null;
    return [this.id, this.#stateNumber, this.#gameNumber, at, text, this.#sentElapsed];
  }
}
