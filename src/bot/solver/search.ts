// A depth-first search that plays every move on the engine itself, so that it restates no rule.
import { Simulation } from '../../engine/simulation.js';
import type { Start } from '../../rules/rule-set.js';
import { SurvivalEvaluator } from '../features.js';
import { canFlood, floodPlaces } from '../flood.js';
import {
  findLandings,
  routeTo,
  toPlacement,
  type Placement,
  type Route,
  type Work,
} from '../search.js';
import { PieceWindow, type Heuristic } from './heuristic.js';

/** The distance of a position that looks hopeless, but that garbage or a top-out might save. */
const FAR = 1e6;
/** How much a cell nearer to the goal outweighs a tidier stack. */
const CELL_VALUE = 10;
/** What listing a piece's places costs, counted in positions: by flood, and for each route found. */
const FLOOD_COST = 4;
const ROUTE_COST = 2;
/** A position takes time in proportion to its board's cells. */
const CELLS_BETWEEN_YIELDS = 8000;

interface Move {
  /** The position in which the piece is moving, after a hold if it takes one. */
  readonly from: Simulation;
  /** Its place, and the way there unless a flood found it. */
  readonly route: Route;
  readonly value: number;
}

/** What is kept for one depth, so that nothing large is made for each position. */
interface Level {
  readonly position: Simulation;
  readonly afterHold: Simulation;
  readonly evaluator: SurvivalEvaluator;
  move?: Move;
}

export interface Limits {
  readonly halfTurns: boolean;
  /** A piece is out of view if more than this many had to be dealt for it. */
  readonly lastDealt: number;
  /** Whether the way to a place earns its points for drops. If not, the piece is just put there. */
  readonly earnsDrops: boolean;
}

export class Search {
  /** How many positions have been tried. */
  positions = 0;

  readonly #root: Simulation;
  readonly #heuristic: Heuristic;
  readonly #limits: Limits;
  readonly #levels: Level[] = [];
  readonly #windows = new Map<string, PieceWindow>();
  readonly #lost = new Set<string>();
  readonly #largestPiece: number;
  #locks = 0;
  #budget = 0;
  #cellsSinceYield = 0;
  #ranOutOfTime = false;

  constructor(root: Simulation, heuristic: Heuristic, limits: Limits) {
    this.#root = root;
    this.#heuristic = heuristic;
    this.#limits = limits;
    this.#largestPiece = largestSolidPiece(root.rules.starts);
  }

  /** Whether the latest run, if it found no win, shows that there is none. */
  get hasTriedAll(): boolean {
    // Only one rotation is tried for each set of cells, but a drawn shape's others may wait less.
    const mayBeQuicker = this.#ranOutOfTime && !!this.#root.options.shapes;
    return this.positions <= this.#budget && !mayBeQuicker;
  }

  /** Looks for a win within some locks, and gives up once `positions` has passed the budget. */
  *run(locks: number, budget: number): Work<Placement[] | undefined> {
    this.#locks = locks;
    this.#budget = budget;
    this.#lost.clear();
    this.#windows.clear();
    const length = yield* this.#explore(0);
    if (!length) return undefined;

    const placements: Placement[] = [];
    for (const { move, afterHold } of this.#levels.slice(0, length)) {
      const { from, route } = move as Move;
      const { board, piece } = from;
      const whole =
        route.from || !piece
          ? route
          : yield* routeTo(board, piece, [route.piece], this.#limits.halfTurns);
      placements.push(toPlacement(whole, from === afterHold));
      yield;
    }
    return placements;
  }

  /** Gives the length of a win from the position at this depth, counted from the root, or 0. */
  *#explore(depth: number): Work<number> {
    const level = this.#level(depth);
    const next = this.#level(depth + 1).position;
    const locksLeft = this.#locks - depth - 1;
    const ceiling = this.#ceiling(level.position, locksLeft + 1);
    const cells = next.board.columns * next.board.rows;
    const moves: Move[] = [];

    for (const from of this.#choices(level)) {
      let coming: PieceWindow | undefined;
      for (const route of this.#flood(from, ceiling) ?? (yield* this.#routes(from, ceiling))) {
        if (++this.positions > this.#budget) return 0;
        if (this.#isTimeToYield(cells)) yield;
        this.#play(from, route, next);
        if (next.ending === 'goal') {
          level.move = { from, route, value: 0 };
          return depth + 1;
        }
        if (next.ending === 'time') this.#ranOutOfTime = true;
        if (next.ending || !locksLeft) continue;
        const distance = this.#heuristic.distance(next, (coming ??= this.#window(next, locksLeft)));
        if (distance === Infinity && this.#isPredictable(next, locksLeft)) continue;
        const value = level.evaluator.evaluate(route.piece) - CELL_VALUE * Math.min(distance, FAR);
        moves.push({ from, route, value });
      }
    }

    for (const move of moves.sort((a, b) => b.value - a.value)) {
      if (this.#isTimeToYield(cells)) yield;
      this.#play(move.from, move.route, next);
      const key = this.#keyOf(next);
      if (this.#lost.has(key)) continue;
      level.move = move;
      const length = yield* this.#explore(depth + 1);
      if (length || this.positions > this.#budget) return length;
      this.#lost.add(key);
    }
    return 0;
  }

  #isTimeToYield(cells: number): boolean {
    this.#cellsSinceYield += cells;
    if (this.#cellsSinceYield < CELLS_BETWEEN_YIELDS) return false;
    this.#cellsSinceYield = 0;
    return true;
  }

  /** The position itself and the one after a hold, unless the player could not yet see that piece. */
  #choices({ position, afterHold }: Level): Simulation[] {
    const { lastDealt } = this.#limits;
    const { supply, canHold } = position;
    const choices = supply.dealt <= lastDealt ? [position] : [];
    if (canHold && (supply.held || supply.dealt < lastDealt)) {
      afterHold.copyFrom(position);
      afterHold.act('hold');
      choices.push(afterHold);
    }
    return choices;
  }

  /** The places from the ceiling down, found the quick way. It gives nothing where that will not do. */
  #flood({ board, piece }: Simulation, ceiling: number): Route[] | undefined {
    const { halfTurns, earnsDrops } = this.#limits;
    if (!piece || earnsDrops || !canFlood(board, piece)) return undefined;
    this.positions += FLOOD_COST;
    const routes: Route[] = [];
    for (const place of floodPlaces(board, piece, halfTurns)) {
      if (place.row >= ceiling) routes.push({ piece: place });
    }
    return routes;
  }

  *#routes({ board, piece, scoring }: Simulation, ceiling: number): Work<Route[]> {
    const { halfTurns, earnsDrops } = this.#limits;
    const all = piece ? yield* findLandings(board, piece, halfTurns) : [];
    this.positions += ROUTE_COST * all.length;
    const routes = all.filter((route) => route.piece.row >= ceiling);
    const { softDrop, hardDrop, heldDrop = 0 } = scoring.table;
    return earnsDrops && softDrop + heldDrop > hardDrop ? routes.map(withSoftDrop) : routes;
  }

  #play(from: Simulation, route: Route, into: Simulation): void {
    into.copyFrom(from);
    if (this.#limits.earnsDrops) {
      for (const action of toPlacement(route).actions) into.act(action);
    } else {
      into.piece = route.piece;
      into.act('hard-drop');
    }
    into.finishWait();
  }

  /** Whether only whole pieces and clears will change the stack, as the heuristics assume. */
  #isPredictable({ garbage, options, rules, board }: Simulation, locks: number): boolean {
    const { goal, target, topOut } = options;
    if (garbage.pending || topOut) return false;
    if (!rules.cutsAtTop || !(target || goal === 'perfect-clear')) return true;
    // A piece loses its cells above the board. To win after that, each row up to there must be filled.
    return locks * this.#largestPiece < (board.top - (target?.length ?? 0)) * board.columns;
  }

  #ceiling(position: Simulation, locks: number): number {
    if (!this.#heuristic.ceiling || !this.#isPredictable(position, locks)) return -Infinity;
    return this.#heuristic.ceiling(position.board, this.#window(position, locks));
  }

  #window(position: Simulation, locks: number): PieceWindow {
    const key = `${locks} ${supplyKey(position)}`;
    let coming = this.#windows.get(key);
    if (!coming) this.#windows.set(key, (coming = new PieceWindow(position, locks)));
    return coming;
  }

  /** All that the rest of the game depends on. */
  #keyOf(position: Simulation): string {
    const { board, tally, garbage, pieces, topOuts, options, elapsed } = position;
    const { readsLetters, readsScore } = this.#heuristic;
    const figures = [pieces, topOuts, tally.lines, readsScore ? tally.score : 0];
    if (topOuts) figures.push(Number(position.lostItsStart));
    if (options.timeLimit) figures.push(elapsed);
    if (readsScore || garbage.pending) {
      figures.push(garbage.pending, tally.streak, Number(tally.lastClearWasDifficult));
    }
    const codes: number[] = [];
    for (let at = (board.top + board.hiddenRows) * board.words; at < board.bits.length; at++) {
      codes.push(board.bits[at] & 0xffff, board.bits[at] >>> 16);
    }
    let letters = '';
    for (let row = board.top; readsLetters && row < board.rows; row++) {
      for (let column = 0; column < board.columns; column++) letters += board.letterAt(row, column);
    }
    // As characters, the masks make a short key that is quick to compare.
    return `${figures.join()} ${supplyKey(position)} ${letters}${String.fromCharCode(...codes)}`;
  }

  #level(depth: number): Level {
    if (depth === this.#levels.length) {
      const [position, afterHold] = [0, 1].map(() => new Simulation(this.#root.position));
      this.#levels.push({ position, afterHold, evaluator: new SurvivalEvaluator(position.board) });
    }
    return this.#levels[depth];
  }
}

/** The same route, with its last fall made as soft drops. */
function withSoftDrop({ piece, from }: Route): Route {
  return { piece, action: 'hard-drop', from: { piece, action: 'soft-drop', from } };
}

function supplyKey({ supply, piece }: Simulation): string {
  return `${supply.dealt}${supply.held ?? ''} ${piece?.shape.type ?? ''}`;
}

/** The most cells that a piece has, or `Infinity` if one can reach up past rows that it leaves empty. */
function largestSolidPiece(starts: readonly Start[]): number {
  const shapes = starts.flatMap(({ shape }) => shape.turns.map((turn) => turn.shape));
  return Math.max(
    ...shapes.map(({ masks, cells }) => (masks.includes(0) ? Infinity : cells.length)),
  );
}
