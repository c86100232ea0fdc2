import { Bitboard } from '../grid/bitboard.js';
import { cellsOf, type Cell, type PieceType } from '../grid/pieces.js';
import { numberFrom, wholeNumber } from '../values/parsers.js';
import { Emitter } from './emitter.js';
import type { GameEvents, GameOverDetail } from './events.js';
import { garbageRows } from './goal.js';
import { ACTIONS, landed, type Action } from './movement.js';
import type { GameOptions, ResolvedOptions } from './options.js';
import type { Position } from './position.js';
import { MOST_GARBAGE_ROWS, Recording } from './recording.js';
import { resolveOptions } from './resolve-options.js';
import { replaySave, writeSave } from './save.js';
import { expectedIn } from './saved-options.js';
import { Simulation } from './simulation.js';
import { MOST_PREVIEWS } from './supply.js';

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
    // Restoring and cloning have a recording already.
    this.#recording =
      options instanceof Recording
        ? options
        : new Recording(Simulation.begin(resolveOptions(options)));
  }

  /**
   * Replays a saved game, or throws `ConfigError`. With `expect`, the game must also have those
   * options, the defaults for all others, and no opponent, whose garbage can be a help.
   */
  static restore(text: string, checks: { expect?: GameOptions } = {}): Game {
    const { recording, undos } = replaySave(text, expectedIn(checks));
    const game = new Game(recording as GameOptions);
    game.#undos = undos;
    return game;
  }

  get #simulation(): Simulation {
    return this.#recording.simulation;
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
    const reason = this.#simulation.ending;
    if (!reason) return null;
    const { score, lines, level, pieces, elapsed } = this;
    const won = reason === 'goal' || reason === 'opponent-out';
    const { seed } = this.options;
    return { reason, won, score, lines, level, pieces, elapsed, seed, undos: this.#undos };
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
    return this.#simulation.topOuts;
  }

  /** How many rows of the stack hold garbage. */
  get garbageRows(): number {
    return garbageRows(this.#simulation.board).length;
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
    return this.#simulation.garbage.pending;
  }

  /** Milliseconds until time alone changes something, or `Infinity`. */
  get nextDeadline(): number {
    return this.#simulation.nextDeadline;
  }

  /** A copy of this instant as plain data, which the bot takes and a worker can be sent. */
  get position(): Position {
    return this.#simulation.position;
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
    if (!this.#events.isHeard) return this.#recording.act(action);
    const { pieces, ending } = this.#simulation;
    const ok = this.#recording.act(action);
    if (!ending && ACTIONS.includes(action)) {
      const { lastLock, elapsed } = this.#simulation;
      const piece = this.pieces > pieces ? lastLock?.piece : this.#simulation.piece;
      const [type, cells] = piece ? [piece.shape.type, cellsOf(piece)] : [null, []];
      this.#events.queue('piece-move', { action, ok, type, cells, elapsed });
      this.#publish(pieces);
    }
    return ok;
  }

  /** Lets milliseconds pass. A fraction carries over to the next call. */
  advance(ms: number): void {
    const total = this.#fraction + parseDuration(ms, 'ms');
    let left = Math.floor(total + TIME_EPSILON);
    this.#fraction = total - left;
    while (left > 0 && this.status === 'playing') {
      const { pieces, elapsed } = this;
      this.#recording.advanceTowards(elapsed + left);
      left -= this.elapsed - elapsed;
      this.#publish(pieces);
    }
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
    if (this.#recording.end(won)) this.#publish(this.pieces);
  }

  /** Rewinds everything to where the last locked piece appeared, if one has locked. */
  undo(): boolean {
    if (this.pieces === 0 || this.#recording.isTooLong) return false;
    this.#recording = this.#recording.beforeLastPiece();
    this.#fraction = 0;
    this.#undos++;
    return true;
  }

  /** A copy that plays on by itself, without this game's listeners. */
  clone(): Game {
    const copy = new Game(this.#recording.clone() as GameOptions);
    copy.#undos = this.#undos;
    copy.#fraction = this.#fraction;
    return copy;
  }

  /** The game as URL-safe text: both a saved game and a replay. */
  save(): string {
    return writeSave(this.#recording, this.#undos);
  }

  /** Fires the events of the step that was just taken. */
  #publish(piecesBefore: number): void {
    const events = this.#events;
    if (!events.isHeard) return;
    const { lastLock, pieces } = this.#simulation;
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
