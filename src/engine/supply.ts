import type { PieceType } from '../grid/pieces.js';
import { splitQueue } from '../notation/queue.js';
import { RULE_SETS } from '../rules/index.js';
import type { Start } from '../rules/rule-set.js';
import { hash } from '../values/random.js';
import type { ResolvedOptions } from './options.js';
import { piecesOf, startOf } from './piece-set.js';

/** How many coming pieces a game shows, and so how many a bot may look at. */
export const MOST_PREVIEWS = 6;

/** Where pieces come from: the written queue, then the rule set's dealer, and the hold. */
export class Supply {
  /** How many pieces have been taken from the queue and the dealer. */
  dealt: number;
  held: PieceType | null;
  readonly pieces: readonly Start[];

  readonly #queue: string;
  /** Absent where the game ends with its queue. */
  readonly #random: ((index: number) => Start) | undefined;

  constructor(options: ResolvedOptions, dealt: number, held: PieceType | null) {
    const { rules, seed, queue } = options;
    this.dealt = dealt;
    this.held = held;
    this.pieces = piecesOf(options);
    const [written, isEndless] = splitQueue(queue);
    this.#queue = written;
    this.#random = isEndless
      ? RULE_SETS[rules].dealer(this.pieces, hash(`pieces ${seed}`))
      : undefined;
  }

  /** The piece that is `ahead` places from being dealt, if there is one. */
  peek(ahead = 0): Start | undefined {
    const index = this.dealt + ahead;
    if (index < this.#queue.length) return startOf(this.pieces, this.#queue[index]);
    return this.#random?.(index - this.#queue.length);
  }

  /** The next piece. The held one is played last. */
  deal(): Start | undefined {
    const next = this.peek();
    if (!next) return this.swap(null);
    this.dealt++;
    return next;
  }

  /** The piece that a hold would bring in, if there is one. */
  get spare(): Start | undefined {
    return this.held ? startOf(this.pieces, this.held) : this.peek();
  }

  /** Holds a type, and gives out the spare piece. */
  swap(type: PieceType | null): Start | undefined {
    const { spare } = this;
    if (spare && !this.held) this.dealt++;
    this.held = type;
    return spare;
  }
}
