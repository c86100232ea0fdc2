import type { PieceType } from '../grid/pieces.js';
import { startOf, type RuleSet, type Start } from '../rules/rule-set.js';
import { hash } from '../values/random.js';

/** How many coming pieces a game shows, and so how many a bot may look at. */
export const MOST_PREVIEWS = 6;

/** Types that edits have put in before the dealer's. */
export interface Inserted {
  /** Those that were still to come at the latest edit, and the place in the order of the first. */
  readonly types: string;
  readonly start: number;
  /** How many there have been in all. */
  readonly total: number;
}

/** Where pieces come from: the rule set's dealer, and the hold. */
export class Supply {
  /** How many pieces have been taken. */
  dealt = 0;
  held: PieceType | null = null;
  inserted: Inserted = { types: '', start: 0, total: 0 };
  readonly pieces: readonly Start[];

  readonly #pieceAt: (index: number) => Start | undefined;

  constructor({ starts, dealer }: RuleSet, seed: string) {
    this.pieces = starts;
    this.#pieceAt = dealer(starts, hash(`pieces ${seed}`));
  }

  /** The piece that is `ahead` places from being dealt, if there is one. */
  peek(ahead = 0): Start | undefined {
    const { types, start, total } = this.inserted;
    const index = this.dealt + ahead;
    if (index < start + types.length) return startOf(this.pieces, types[index - start]);
    return this.#pieceAt(index - total);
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
