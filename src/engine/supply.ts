import type { PieceType } from '../grid/pieces.js';
import { startOf, type RuleSet, type Start } from '../rules/rule-set.js';
import { hash } from '../values/random.js';

/** How many coming pieces a game shows, and so how many a bot may look at. */
export const MOST_PREVIEWS = 6;

/** Where pieces come from: the rule set's dealer, and the hold. */
export class Supply {
  /** How many pieces have been taken from the dealer. */
  dealt = 0;
  held: PieceType | null = null;
  readonly pieces: readonly Start[];

  readonly #pieceAt: (index: number) => Start | undefined;

  constructor({ starts, dealer }: RuleSet, seed: string) {
    this.pieces = starts;
    this.#pieceAt = dealer(starts, hash(`pieces ${seed}`));
  }

  /** The piece that is `ahead` places from being dealt, if there is one. */
  peek(ahead = 0): Start | undefined {
    return this.#pieceAt(this.dealt + ahead);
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
