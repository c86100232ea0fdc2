import { Bitboard } from '../grid/bitboard.js';
import { ConfigError } from '../values/config-error.js';
import { Emitter, type GameEvents, type GameOverDetail } from './events.js';
import { MOST_MOVES, type Move } from './move-log.js';
import { landed, type Action } from './movement.js';
import { resolveOptions, type GameOptions, type ResolvedOptions } from './options.js';
import { cellsOf, type Cell, type PieceType } from '../grid/pieces.js';
import { MOST_GARBAGE_ROWS, Recording } from './recording.js';
import { badSave, checkOptions, formatSave, parseSave } from './save.js';
import type { Simulation } from './simulation.js';
import { numberFrom, wholeNumber } from '../values/parsers.js';

/** The key under which the bot and the view reach a game's hidden state. It is not public. */
export const SIMULATION = Symbol('simulation');

const MOST_PREVIEWS = 6;
/** Makes up for rounding, so that sixty steps of 1000 / 60 ms come to a whole second. */
const TIME_EPSILON = 1e-6;

const parseDuration = numberFrom(0, 1e12);
const parseGarbageRows = wholeNumber(0, MOST_GARBAGE_ROWS);

/** One game, without a DOM or a clock. The same options and timed moves give the same game. */
export class Game {
  #recording: Recording;
  #undos = 0;
  #fraction = 0;
  readonly #events = new Emitter<GameEvents>();

  /** Starts a game. A bad option throws `ConfigError`. */
  constructor(options: GameOptions = {}) {
    this.#recording = Recording.begin(resolveOptions(options));
  }

  /**
   * Replays a saved game, or throws `ConfigError`. With `expect`, the game must also have those
   * options, the defaults for all others, and no opponent, whose garbage can be a help.
   */
  static restore(text: string, { expect }: { expect?: GameOptions } = {}): Game {
    const { options, moves, elapsed, undos } = parseSave(text);
    if (expect) checkOptions(text, options, expect);
    const game = new Game(options);
    game.#undos = undos;
    if (!game.#recording.replay(moves, elapsed)) {
      throw badSave(text, 'it was altered: its moves cannot be played');
    }
    if (expect && game.#recording.hasOpponent) {
      throw badSave(text, "it holds an opponent's garbage or end, but a solo game is expected");
    }
    return game;
  }

  get [SIMULATION](): Simulation {
    return this.#recording.simulation;
  }

  get options(): ResolvedOptions {
    return this[SIMULATION].options;
  }

  get columns(): number {
    return this.options.columns;
  }

  get rows(): number {
    return this.options.rows;
  }

  get status(): 'playing' | 'over' {
    return this[SIMULATION].ending ? 'over' : 'playing';
  }

  /** How the game ended, or `null` while it goes on. */
  get result(): GameOverDetail | null {
    const reason = this[SIMULATION].ending;
    if (!reason) return null;
    const { score, lines, level, pieces, elapsed } = this;
    const won = reason === 'goal' || reason === 'opponent-out';
    const { seed } = this.options;
    return { reason, won, score, lines, level, pieces, elapsed, seed, undos: this.#undos };
  }

  get score(): number {
    return this[SIMULATION].tally.score;
  }

  get lines(): number {
    return this[SIMULATION].tally.lines;
  }

  get level(): number {
    return this[SIMULATION].tally.level;
  }

  /** How many pieces have locked. */
  get pieces(): number {
    return this[SIMULATION].pieces;
  }

  /** Milliseconds of play. */
  get elapsed(): number {
    return this[SIMULATION].elapsed;
  }

  /** The visible stack as bit rows, top first, with column 0 as the highest bit. */
  get mapMasks(): number[] {
    return this[SIMULATION].board.masks;
  }

  /** The moving piece, in the same form as `mapMasks`. */
  get pieceMasks(): number[] {
    const { board, piece } = this[SIMULATION];
    const layer = new Bitboard(board.columns, board.rows, board.hiddenRows);
    if (piece) layer.lock(piece.shape, piece.row, piece.column);
    return layer.masks;
  }

  /** The visible stack as rows of text. */
  get field(): string[] {
    return this[SIMULATION].board.field;
  }

  get piece(): { type: PieceType; rotation: number; cells: Cell[] } | null {
    const { piece } = this[SIMULATION];
    return (
      piece && { type: piece.shape.type, rotation: piece.shape.rotation, cells: cellsOf(piece) }
    );
  }

  /** The cells where a hard drop would leave the piece. */
  get ghost(): Cell[] {
    const { board, piece } = this[SIMULATION];
    return piece ? cellsOf(landed(board, piece)) : [];
  }

  /** Up to six coming types. */
  get next(): PieceType[] {
    const { supply } = this[SIMULATION];
    const types: PieceType[] = [];
    for (let start; types.length < MOST_PREVIEWS && (start = supply.peek(types.length));) {
      types.push(start.shape.type);
    }
    return types;
  }

  get held(): PieceType | null {
    return this[SIMULATION].supply.held;
  }

  get canHold(): boolean {
    return this[SIMULATION].canHold;
  }

  /** Rows of garbage that wait to rise. */
  get pendingGarbage(): number {
    return this[SIMULATION].garbage.pending;
  }

  /** Milliseconds until time alone changes something, or `Infinity`. */
  get nextDeadline(): number {
    return this[SIMULATION].nextDeadline;
  }

  /** Listens to an event, and returns a function that stops listening. */
  on<Type extends keyof GameEvents>(
    type: Type,
    listener: (detail: GameEvents[Type]) => void,
  ): () => void {
    return this.#events.on(type, listener);
  }

  /** Makes one move. A refused move changes nothing and returns false. */
  act(action: Action): boolean {
    const { simulation, log } = this.#recording;
    const { pieces } = simulation;
    if (!simulation.act(action)) return false;
    log.add({ kind: action, time: simulation.elapsed });
    this.#publish(pieces);
    return true;
  }

  /** Lets milliseconds pass. A fraction carries over to the next call. */
  advance(ms: number): void {
    const total = this.#fraction + parseDuration(ms, 'ms');
    let left = Math.floor(total + TIME_EPSILON);
    this.#fraction = total - left;
    while (left > 0 && this.status === 'playing') {
      const { pieces, elapsed } = this;
      this[SIMULATION].advanceTowards(elapsed + left);
      left -= this.elapsed - elapsed;
      this.#publish(pieces);
    }
  }

  /** Queues incoming rows. Without a `hole` column, the seed picks one. */
  addGarbage(rows: number, hole?: number): void {
    this.#play({
      kind: 'garbage',
      time: this.elapsed,
      rows: parseGarbageRows(rows, 'rows'),
      hole: hole == null ? undefined : wholeNumber(0, this.columns - 1)(hole, 'hole'),
    });
  }

  /** Ends the game because the opponent's has ended. */
  end(won: boolean): void {
    this.#play({ kind: won ? 'opponent-out' : 'opponent-won', time: this.elapsed });
  }

  /** Rewinds everything to where the last locked piece appeared, if one has locked. */
  undo(): boolean {
    const { log } = this.#recording;
    if (this.pieces === 0 || log.isTooLong) return false;
    const earlier = Recording.begin(this.options);
    earlier.replay(log.text, this.elapsed, this.pieces - 1);
    this.#recording = earlier;
    this.#fraction = 0;
    this.#undos++;
    return true;
  }

  /** A copy that plays on by itself, without this game's listeners. */
  clone(): Game {
    const copy = new Game(this.options);
    copy.#recording = this.#recording.clone();
    copy.#undos = this.#undos;
    copy.#fraction = this.#fraction;
    return copy;
  }

  /** The game as URL-safe text: both a saved game and a replay. */
  save(): string {
    const { log } = this.#recording;
    if (log.isTooLong) {
      throw new ConfigError('save', 'game', `it is too long: a save holds ${MOST_MOVES} moves`);
    }
    const { options, elapsed } = this;
    return formatSave({ options, moves: log.text, elapsed, undos: this.#undos });
  }

  #play(move: Move): boolean {
    const { pieces } = this;
    if (!this.#recording.play(move)) return false;
    this.#publish(pieces);
    return true;
  }

  /** Fires the events of the step that was just taken. */
  #publish(piecesBefore: number): void {
    const events = this.#events;
    if (!events.isHeard) return;
    const { lastLock, pieces } = this[SIMULATION];
    if (lastLock && pieces > piecesBefore) {
      const { piece, rows, award, sent, levelledUp } = lastLock;
      const { score, lines, level, elapsed } = this;
      const { count, spin } = award;
      const cells = cellsOf(piece);
      events.queue('piece-lock', { type: piece.shape.type, cells, spin, count, elapsed });
      if (count) {
        events.queue('lines-cleared', {
          ...award,
          rows: [...rows],
          attack: sent,
          score,
          lines,
          level,
        });
      }
      if (levelledUp) events.queue('level-up', { level });
    }
    const { result } = this;
    if (result) events.queue('game-over', result);
    events.deliver();
  }
}
