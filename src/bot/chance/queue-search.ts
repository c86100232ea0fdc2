// A depth-first search of the graph for one queue. With hold, each lock takes either the next piece
// or the spare one, and the other is the spare one afterwards. Without it there is no spare piece.
import type { Work } from '../search.js';
import { codeOf } from './region.js';
import { MOST_NODES, type Node, type StackGraph } from './stack-graph.js';

const STEPS_BETWEEN_YIELDS = 4000;
/** What finding a piece's places costs, counted in steps. */
const FLOOD_COST = 60;
/** More than a region has room for. */
const PIECES_IN_A_SEARCH = 64;

export class QueueSearch {
  readonly #graph: StackGraph;
  readonly #hasHold: boolean;
  #pieces = '';
  /** What the present search adds to its places in the queue, to tell its marks from older ones. */
  #stamp = 0;
  #keepsToWinners = false;
  #stepsLeft = 0;

  constructor(graph: StackGraph, hasHold: boolean) {
    this.#graph = graph;
    this.#hasHold = hasHold;
  }

  /** Whether some pieces can fill the region, or `undefined` if it takes too much memory to tell. */
  *canWin(pieces: string): Work<boolean | undefined> {
    const root = this.#graph.begin();
    if (!root) return false;
    const spare = this.#hasHold ? codeOf(pieces) : 0;
    this.#pieces = pieces;
    // A few ways serve most queues, so trying those first spares most of the graph.
    for (this.#keepsToWinners of [true, false]) {
      this.#stamp += PIECES_IN_A_SEARCH;
      // A search that runs out of steps starts again, and passes over all that it has lost.
      for (;;) {
        this.#stepsLeft = STEPS_BETWEEN_YIELDS;
        if (this.#wins(root, spare, Number(this.#hasHold))) return true;
        if (this.#stepsLeft >= 0) break;
        if (this.#graph.size > 2 * MOST_NODES) return undefined;
        yield;
      }
    }
    return false;
  }

  #wins(node: Node, spare: number, index: number): boolean {
    const at = this.#stamp + index;
    if (node.lostAt === at && node.lostWith & (1 << spare)) return false;
    if (--this.#stepsLeft < 0) return false;
    const next = codeOf(this.#pieces, index);
    if (this.#winsByLocking(node, next, spare, index)) return true;
    if (spare !== next && this.#winsByLocking(node, spare, next, index)) return true;
    if (this.#stepsLeft >= 0) {
      node.lostWith = (node.lostAt === at ? node.lostWith : 0) | (1 << spare);
      node.lostAt = at;
    }
    return false;
  }

  #winsByLocking(node: Node, type: number, spare: number, index: number): boolean {
    if (!node.edges[type]) {
      if (!type || this.#keepsToWinners) return false;
      this.#stepsLeft -= FLOOD_COST;
    }
    const edges = this.#graph.edgesOf(node, type);
    for (let i = 0; i < edges.length && this.#stepsLeft >= 0; i++) {
      const edge = edges[i];
      if (this.#keepsToWinners && !edge.hasWon) break;
      const to = this.#graph.follow(node, edge);
      if (!to || (to.gaps && !this.#wins(to, spare, index + 1))) continue;
      // The winners stay at the front, with the latest first.
      for (; i > 0; i--) edges[i] = edges[i - 1];
      edges[0] = edge;
      edge.hasWon = true;
      return true;
    }
    return false;
  }
}
