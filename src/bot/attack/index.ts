// Looks ahead through the pieces in view, keeping only the most promising stacks after each.
import { entered, isLockedOut, type Piece } from '../../engine/movement.js';
import { lookUp, startOf } from '../../rules/rule-set.js';
import type { Tally } from '../../engine/scoring.js';
import type { Simulation } from '../../engine/simulation.js';
import { MOST_PREVIEWS } from '../../engine/supply.js';
import type { Bitboard } from '../../grid/bitboard.js';
import type { Start } from '../../rules/rule-set.js';
import { makesTSpins } from '../../rules/spins.js';
import { choosing } from '../choice.js';
import { floodPlaces } from '../flood.js';
import { routeTo, toPlacement, type Placement, type Work } from '../search.js';
import { AttackEvaluator, WEIGHTS, type Weights } from './evaluation.js';
import { MaskStack } from './mask-stack.js';

/** How many lines of play are followed on a board of `USUAL_CELLS`. Larger ones get fewer. */
const BEAM_WIDTH = 32;
const USUAL_CELLS = 200;
/** Above this many pieces a second, fewer lines are followed, so that a slow page keeps up. */
const FASTEST_FULL_PACE = 10;

/**
 * The placement that leads to the most rows sent, as far as the previews show. On more than 32
 * columns, or where it sees only losses, it plays to survive.
 */
export function* attacking(game: Simulation, pace = 1, weights = WEIGHTS): Work<Placement | null> {
  const { board, piece, supply } = game;
  if (!piece || board.words > 1) return yield* choosing(game);
  const share = Math.min(USUAL_CELLS / (board.columns * board.rows), FASTEST_FULL_PACE / pace, 1);
  const width = Math.ceil(BEAM_WIDTH * share);
  const firstMove = yield* new Beam(game, weights, width).search(piece);
  const start = firstMove?.holds && supply.spare ? entered(board, supply.spare) : piece;
  if (!firstMove || !start) return yield* choosing(game);
  return toPlacement(yield* routeTo(board, start, [firstMove.place]), firstMove.holds);
}

/** One way to play the pieces so far. */
interface BeamNode {
  /** The stack before `place`, and after it once the line has been chosen to go on. */
  board: Bitboard;
  readonly place: Piece;
  readonly holds: boolean;
  /** The line's first move. It is `undefined` in a line of one move. */
  readonly firstMove: BeamNode | undefined;
  /** How many pieces of the queue are gone. */
  readonly taken: number;
  readonly held: Start | undefined;
  readonly tally: Tally;
  readonly pendingGarbage: number;
  /** Garbage that has risen. Its holes are unknown, so it only counts as height. */
  readonly risen: number;
  /** What its locks have earned, and that plus the promise of its stack. */
  readonly earned: number;
  readonly value: number;
  readonly hash: number;
}

class Beam {
  readonly #game: Simulation;
  /** The moving piece, then the previews. */
  readonly #queue: Start[];
  readonly #weights: Weights;
  readonly #width: number;
  readonly #stack: MaskStack;
  readonly #evaluator: AttackEvaluator;
  /** The T, where its spins send more than plain clears do. */
  readonly #spinner: string | undefined;
  /** The best lines of the next length, best first. */
  #longer: BeamNode[] = [];

  constructor(game: Simulation, weights: Weights, width: number) {
    const { board, supply, piece, rules } = (this.#game = game);
    const previews = Array.from({ length: MOST_PREVIEWS }, (_, ahead) => supply.peek(ahead));
    this.#queue = [piece, ...previews].flatMap((next) =>
      next ? startOf(supply.pieces, next.shape.type) : [],
    );
    this.#weights = weights;
    this.#width = width;
    this.#stack = new MaskStack(board);
    const { full, none } = rules.attack.lines;
    const spinsPay = lookUp(full, 2) > lookUp(none, 2);
    this.#spinner = supply.pieces.find(({ shape }) => spinsPay && makesTSpins(shape))?.shape.type;
    this.#evaluator = new AttackEvaluator(weights, board.rows, !!this.#spinner);
  }

  /** Gives the first move of the best line, or nothing if all lose. */
  *search(piece: Piece): Work<BeamNode | undefined> {
    const { board, supply, tally, garbage, canHold } = this.#game;
    const queue = this.#queue;
    const root: BeamNode = {
      board,
      place: piece,
      holds: false,
      firstMove: undefined,
      taken: 0,
      held: supply.held ? supply.spare : undefined,
      tally,
      pendingGarbage: garbage.pending,
      risen: 0,
      earned: 0,
      value: 0,
      hash: 0,
    };
    let best: BeamNode | undefined;
    let lines = [root];
    // Two sets of boards take turns: the new lines are built in one from the lines in the other.
    const boards: Bitboard[][] = [[], []];
    for (let length = 0; length < Math.max(queue.length - 1, 1); length++) {
      this.#longer = [];
      for (const [index, line] of lines.entries()) {
        if (line === root) this.#extend(line, piece, canHold);
        else this.#expand(line, (boards[length & 1][index] ??= board.clone()));
        yield;
      }
      lines = this.#longer;
      best = lines.at(0) ?? best;
      if (lines.every(({ firstMove }) => firstMove && firstMove === best?.firstMove)) break;
    }
    // If there were more pieces to place and no line got past its first move, every move loses.
    return best?.firstMove ?? (queue.length > 2 ? undefined : best);
  }

  #expand(line: BeamNode, board: Bitboard): void {
    const { rules, options } = this.#game;
    const { shape, row, column } = line.place;
    board.copyFrom(line.board);
    board.lock(shape, row, column);
    board.clearFullRows();
    line.board = board;
    const piece = entered(board, this.#queue[line.taken]);
    if (piece && !isLockedOut(board, rules, line.place)) this.#extend(line, piece, options.hold);
  }

  #extend(line: BeamNode, piece: Piece, canHold: boolean): void {
    const queue = this.#queue;
    const { board, taken, held } = line;
    for (const place of floodPlaces(board, piece, true)) {
      this.#consider(line, place, false, taken + 1, held);
    }
    const spare = held ?? queue.at(taken + 1);
    const swapped = canHold && spare && spare !== queue[taken] && entered(board, spare);
    if (!swapped) return;
    for (const place of floodPlaces(board, swapped, true)) {
      this.#consider(line, place, true, taken + (held ? 1 : 2), queue[taken]);
    }
  }

  #consider(from: BeamNode, place: Piece, holds: boolean, taken: number, held?: Start): void {
    const weights = this.#weights;
    const stack = this.#stack;
    const longer = this.#longer;
    const { board } = from;
    const { spin } = place;
    const count = stack.draw(board, place);
    const isDifficult = count >= 4 || (count > 0 && spin !== 'none');
    const tally = count || from.tally.streak ? { ...from.tally } : from.tally;
    const attack =
      tally === from.tally ? 0 : this.#game.scoring.award(tally, count, spin, !stack.height).attack;
    const pendingGarbage = count ? Math.max(from.pendingGarbage - attack, 0) : 0;
    const risen = from.risen + (count ? 0 : from.pendingGarbage);

    let earned = from.earned + weights.rowSent * attack;
    if (!isDifficult) earned += weights.lineBurnt * count;
    else if (count === 1) earned += weights.spinSingle;
    if (place.shape.type === this.#spinner && !isDifficult) earned += weights.spinnerWasted;

    const hash = stack.toHash() ^ (held?.shape.type.charCodeAt(0) ?? 0);
    const value =
      earned +
      (tally.lastClearWasDifficult ? weights.backToBack : 0) +
      (held && held.shape.type === this.#spinner ? weights.spinnerHeld : 0) +
      this.#evaluator.evaluate(stack, risen + pendingGarbage);
    if (longer.length === this.#width && value <= longer[longer.length - 1].value) return;

    this.#keep({
      board,
      place,
      holds,
      firstMove: from.firstMove ?? (from.taken ? from : undefined),
      taken,
      held,
      tally,
      pendingGarbage,
      risen,
      earned,
      value,
      hash,
    });
  }

  /** Of two ways to one stack, only the better stays. */
  #keep(line: BeamNode): void {
    const longer = this.#longer;
    let at = longer.findIndex(({ hash }) => hash === line.hash);
    if (at < 0) at = Math.min(longer.length, this.#width - 1);
    else if (longer[at].value >= line.value) return;
    for (; at > 0 && longer[at - 1].value < line.value; at--) longer[at] = longer[at - 1];
    longer[at] = line;
  }
}
