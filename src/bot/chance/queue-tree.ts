// Finds all the queues that can build a tiling in one pass. The queues are a tree of their letters
// in which equal branches are one, so that `*p7` has 128 branches and not 13,700.
import { codeOf, type Tile } from './region.js';
import type { Node, StackGraph } from './stack-graph.js';

/** The rest of some queues. A set of them is a mask, with the first as its lowest bit. */
interface Branch {
  readonly id: number;
  readonly all: bigint;
  /** For each type that can come next: its code, the queues before its own, and what follows. */
  readonly forks: readonly (readonly [type: number, offset: bigint, rest: Branch])[];
}

export class QueueTree {
  readonly #queues: readonly string[];
  readonly #hasHold: boolean;
  readonly #root: Branch;

  /** The queues are sorted and equally long. `piecesOf` gives all that a queue has to play. */
  constructor(queues: readonly string[], piecesOf: (queue: string) => string, hasHold: boolean) {
    this.#queues = queues;
    this.#hasHold = hasHold;
    const lists = queues.map(piecesOf);
    const branches = new Map<string, Branch>();

    function branchOf(first: number, end: number, depth: number): Branch {
      const forks: [number, bigint, Branch][] = [];
      let key = '';
      // After the last letter comes the code 0, for the lock that can only take the spare piece.
      for (let from = first, to = first; to < end && depth <= lists[first].length; from = to) {
        const type = codeOf(lists[from], depth);
        while (to < end && codeOf(lists[to], depth) === type) to++;
        const rest = branchOf(from, to, depth + 1);
        forks.push([type, BigInt(from - first), rest]);
        key += `${type} ${rest.id} `;
      }
      let branch = branches.get(key);
      if (!branch) {
        branch = { id: branches.size, all: (1n << BigInt(end - first)) - 1n, forks };
        branches.set(key, branch);
      }
      return branch;
    }
    this.#root = branchOf(0, queues.length, 0);
  }

  /** The queues that can fill a graph's region with just these tiles. */
  queuesFor(tiles: readonly Tile[], graph: StackGraph): string[] {
    const known = new Map<Node, Map<number, bigint>>();

    function winners(node: Node, spare: number, { id, all, forks }: Branch): bigint {
      if (!node.gaps) return all;
      let ofNode = known.get(node);
      if (!ofNode) known.set(node, (ofNode = new Map<number, bigint>()));
      let mask = ofNode.get(id * 32 + spare);
      if (mask !== undefined) return mask;
      mask = 0n;
      for (const [next, offset, rest] of forks) {
        const won = byLocking(node, next, spare, rest) | byLocking(node, spare, next, rest);
        if (won) mask |= won << offset;
      }
      ofNode.set(id * 32 + spare, mask);
      return mask;
    }

    function byLocking(node: Node, type: number, spare: number, rest: Branch): bigint {
      let mask = 0n;
      for (const tile of tiles) {
        if (codeOf(tile.type) !== type || !(node.gaps & tile.cells)) continue;
        const edge = graph.edgesOf(node, type).find((other) => other.tile === tile);
        if (edge) mask |= winners(graph.follow(node, edge) as Node, spare, rest);
      }
      return mask;
    }

    const root = graph.begin() as Node;
    const mask = this.#hasHold
      ? this.#root.forks.reduce(
          (all, [first, offset, rest]) => all | (winners(root, first, rest) << offset),
          0n,
        )
      : winners(root, 0, this.#root);
    const bits = mask.toString(2);
    const queues: string[] = [];
    for (let at = bits.indexOf('1'); at >= 0; at = bits.indexOf('1', at + 1)) {
      queues.push(this.#queues[bits.length - 1 - at]);
    }
    // A copy has no spare room, which would add up over thousands of long lists.
    return queues.reverse().slice();
  }
}
