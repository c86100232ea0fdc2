import { Bitboard } from '../grid/bitboard.js';
import { cellsOf, type Cell, type PieceType } from '../grid/pieces.js';
import { PLAIN_RULES } from '../rules/plain.js';
import type { RuleSet } from '../rules/rule-set.js';
import { numberFrom } from '../values/parsers.js';
import type { GameEvents, GameOverDetail } from './events.js';
import { landed, type Action } from './movement.js';
import { PLAIN_PARSERS, plainOptions, type PlainOptions, type ResolvedOptions } from './options.js';
import { PlainSimulation } from './plain-simulation.js';
import { Play } from './play.js';
import { MOST_PREVIEWS } from './supply.js';

const parseDuration = numberFrom(0, 1e12);

function begin(given: PlainOptions): Play {
  const name = PLAIN_PARSERS.rules(given.rules ?? 'guideline', 'rules');
  const rules = PLAIN_RULES[name];
  return new Play(new PlainSimulation(plainOptions(given, name, rules), rules).begin());
}

/** A game that keeps no history, and has only the plain options. `Game` adds all the rest. */
export class PlainGame {
  readonly #play: Play;

  /** Starts a game, or goes on with one that is in play. A bad option throws `ConfigError`. */
  constructor(options: PlainOptions | Play = {}) {
    this.#play = options instanceof Play ? options : begin(options);
  }

  get #simulation(): PlainSimulation {
    return this.#play.simulation;
  }

  /** @internal The rule set in effect, with what the game's options make of it. */
  get ruleSet(): RuleSet {
    return this.#simulation.rules;
  }

  /** @internal Microseconds for each row just now, or `Infinity` without gravity. */
  get fallInterval(): number {
    return this.#simulation.timer.interval;
  }

  /** @internal The stack's highest row, or the board's height where there is no stack. */
  get stackTop(): number {
    return this.#simulation.board.top;
  }

  /** @internal Goes up whenever an edit has made a drawing or a plan of the position stale. */
  get editCount(): number {
    return this.#play.edits;
  }

  get options(): ResolvedOptions {
    return this.#simulation.options;
  }

  get columns(): number {
    return this.options.columns;
  }

  get rows(): number {
    return this.options.rows;
  }

  get status(): 'playing' | 'over' {
    return this.#simulation.ending ? 'over' : 'playing';
  }

  /** How the game ended, or `null` while it goes on. */
  get result(): GameOverDetail | null {
    return this.#play.result;
  }

  get score(): number {
    return this.#simulation.tally.score;
  }

  get lines(): number {
    return this.#simulation.tally.lines;
  }

  get level(): number {
    return this.#simulation.tally.level;
  }

  /** How many pieces have locked. */
  get pieces(): number {
    return this.#simulation.pieces;
  }

  /** How often the stack was emptied, with `topOut: 'clear'`. */
  get topOuts(): number {
    return 0;
  }

  /** Milliseconds of play. */
  get elapsed(): number {
    return this.#simulation.elapsed;
  }

  /** The visible stack as bit rows, top first, with column 0 as the highest bit. */
  get mapMasks(): number[] {
    return this.#simulation.board.masks;
  }

  /** The moving piece, in the same form as `mapMasks`. */
  get pieceMasks(): number[] {
    const { board, piece } = this.#simulation;
    const layer = new Bitboard(board.columns, board.rows, board.hiddenRows);
    if (piece) layer.lock(piece.shape, piece.row, piece.column);
    return layer.masks;
  }

  /** The visible stack as rows of text. */
  get field(): string[] {
    return this.#simulation.board.field;
  }

  get piece(): { type: PieceType; rotation: number; cells: Cell[] } | null {
    const { piece } = this.#simulation;
    return (
      piece && { type: piece.shape.type, rotation: piece.shape.rotation, cells: cellsOf(piece) }
    );
  }

  /** The cells where a hard drop would leave the piece. */
  get ghost(): Cell[] {
    const { board, piece } = this.#simulation;
    return piece ? cellsOf(landed(board, piece)) : [];
  }

  /** Up to six coming types. */
  get next(): PieceType[] {
    const { supply } = this.#simulation;
    const types: PieceType[] = [];
    for (let start; types.length < MOST_PREVIEWS && (start = supply.peek(types.length));) {
      types.push(start.shape.type);
    }
    return types;
  }

  get held(): PieceType | null {
    return this.#simulation.supply.held;
  }

  get canHold(): boolean {
    return this.#simulation.canHold;
  }

  /** Rows of garbage that wait to rise. */
  get pendingGarbage(): number {
    return 0;
  }

  /** Milliseconds until time alone changes something, or `Infinity`. */
  get nextDeadline(): number {
    return this.#simulation.nextDeadline;
  }

  /** Listens to an event, and returns a function that stops listening. */
  on<Type extends keyof GameEvents>(
    type: Type,
    listener: (detail: GameEvents[Type]) => void,
  ): () => void {
    return this.#play.emitter.on({ type, callback: listener });
  }

  /** Makes one move. A refused move changes nothing and returns false. */
  act(action: Action): boolean {
    return this.#play.act(action);
  }

  /** Lets milliseconds pass. A fraction carries over to the next call. */
  advance(ms: number): void {
    this.#play.advance(parseDuration(ms, 'ms'));
  }

  /** @internal Gives a function that takes back the next move, unless more has happened since. */
  prepareTakeBack(): () => boolean {
    const earlier = this.clone().#play;
    return () => this.#play.takeBackTo(earlier);
  }

  /** A copy that plays on by itself, without this game's listeners. */
  clone(): PlainGame {
    const { simulation, fraction } = this.#play;
    const copy = new Play(
      new PlainSimulation(simulation.options, simulation.rules).copyFrom(simulation),
    );
    copy.fraction = fraction;
    return new PlainGame(copy);
  }
}
