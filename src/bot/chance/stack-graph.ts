// The stacks on the way to a perfect clear, and the locks that lead from one to the next. The graph
// grows as queues ask for it, so where a piece can go is worked out once for all of them.
import { entered } from '../../engine/movement.js';
import type { Simulation } from '../../engine/simulation.js';
import type { Bitboard } from '../../grid/bitboard.js';
import type { Start } from '../../rules/rule-set.js';
import { restingPlaces } from '../flood.js';
import { finish } from '../search.js';
import { codeOf, type Region, type Tile } from './region.js';

/** A graph of this many stacks takes some hundreds of megabytes. */
export const MOST_NODES = 300_000;

export interface Node {
  /** The cells of the region that are still empty. */
  readonly gaps: bigint;
  /** By the code of a type, once they have been asked for. */
  readonly edges: (Edge[] | undefined)[];
  /** The latest search that lost from here, plus the place in its queue. */
  lostAt: number;
  /** A bit for the code of each spare piece that it lost with. */
  lostWith: number;
}

export interface Edge {
  readonly tile: Tile;
  /** `null` where no tiles fill the rest, and `undefined` until that is known. */
  to: Node | null | undefined;
  /** Whether it has been part of a win. */
  hasWon: boolean;
}

export class StackGraph {
  readonly #game: Simulation;
  readonly #region: Region;
  readonly #halfTurns: boolean;
  readonly #board: Bitboard;
  readonly #nodes = new Map<bigint, Node>();

  constructor(game: Simulation, region: Region, halfTurns: boolean) {
    this.#game = game;
    this.#region = region;
    this.#halfTurns = halfTurns;
    this.#board = game.board.clone();
  }

  get size(): number {
    return this.#nodes.size;
  }

  /** The starting stack, unless no tiles fill it. A graph that has grown too large begins anew. */
  begin(): Node | null {
    if (this.size > MOST_NODES) this.#nodes.clear();
    return this.#nodeOf(this.#region.all);
  }

  /** The stack that an edge leads to, unless no tiles fill it. */
  follow(from: Node, edge: Edge): Node | null {
    if (edge.to === undefined) edge.to = this.#nodeOf(from.gaps ^ edge.tile.cells);
    return edge.to;
  }

  /** The locks that a piece can make inside the region, by the code of its type. */
  edgesOf(node: Node, type: number): Edge[] {
    return (node.edges[type] ??= this.#tilesInReach(node, type).map((tile) => ({
      tile,
      to: undefined,
      hasWon: false,
    })));
  }

  #nodeOf(gaps: bigint): Node | null {
    let node = this.#nodes.get(gaps);
    if (!node && this.#region.canFill(gaps)) {
      this.#nodes.set(gaps, (node = { gaps, edges: [], lostAt: 0, lostWith: 0 }));
    }
    return node ?? null;
  }

  #tilesInReach({ gaps }: Node, type: number): Tile[] {
    const region = this.#region;
    const board = this.#board.copyFrom(this.#game.board);
    const filled = region.all ^ gaps;
    region.paint(board, filled, 'X');
    // Full rows of the starting stack stay until the first lock.
    const cleared = filled ? board.clearFullRows() : [];
    // A lower perfect clear has ended the game.
    if (filled && board.top === board.rows) return [];

    const start = this.#game.rules.starts.find(({ shape }) => codeOf(shape.type) === type);
    const piece = entered(board, start as Start);
    return region.tilesOf(
      piece ? finish(restingPlaces(board, piece, this.#halfTurns)) : [],
      cleared,
    );
  }
}
