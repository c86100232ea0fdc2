import type { ResolvedOptions } from './options.js';
import type { PieceType } from '../grid/pieces.js';
import { draw, hash, type Hash } from './random.js';
import { RULE_SETS, type RuleSet, type Start } from '../rules/rule-sets.js';

/** Where pieces come from: the written queue, then the randomiser, and the hold. */
export class Supply {
  held: PieceType | null;

  readonly #options: ResolvedOptions;
  readonly #rules: RuleSet;
  readonly #key: Hash;
  readonly #queue: string;
  readonly #endless: boolean;
  #dealt = 0;
  /** The bag that was last looked into, and how many random pieces come before it. */
  readonly #bag: Start[];
  #bagStart = -1;

  constructor(options: ResolvedOptions) {
    const queue = options.queue ?? '...';
    this.held = options.held;
    this.#options = options;
    this.#rules = RULE_SETS[options.rules];
    this.#bag = [...this.#rules.starts];
    this.#key = hash(`pieces ${options.seed}`);
    this.#queue = queue.replace('...', '');
    this.#endless = queue !== this.#queue;
  }

  clone(): Supply {
    const copy = new Supply(this.#options);
    copy.held = this.held;
    copy.#dealt = this.#dealt;
    return copy;
  }

  /** The piece that is `ahead` places from being dealt, if there is one. */
  peek(ahead = 0): Start | undefined {
    const index = this.#dealt + ahead;
    if (index < this.#queue.length) return this.#startOf(this.#queue[index]);
    return this.#endless ? this.#random(index - this.#queue.length) : undefined;
  }

  /** The next piece. The held one is played last. */
  deal(): Start | undefined {
    const next = this.peek();
    if (!next) return this.swap(null);
    this.#dealt++;
    return next;
  }

  /** The piece that a hold would bring in, if there is one. */
  get spare(): Start | undefined {
    return this.held ? this.#startOf(this.held) : this.peek();
  }

  /** Holds a type, and gives out the spare piece. */
  swap(type: PieceType | null): Start | undefined {
    const { spare } = this;
    if (spare && !this.held) this.#dealt++;
    this.held = type;
    return spare;
  }

  #startOf(type: string): Start | undefined {
    return this.#rules.starts.find(({ shape }) => shape.type === type);
  }

  #random(index: number): Start {
    const { starts, bags } = this.#rules;
    if (!bags) return starts[draw(this.#key, index, starts.length)];

    const place = index % starts.length;
    if (this.#bagStart !== index - place) this.#shuffleBag(index - place);
    return this.#bag[place];
  }

  /** Fisher–Yates, inside out. */
  #shuffleBag(bagStart: number): void {
    const { starts } = this.#rules;
    const bag = this.#bag;
    this.#bagStart = bagStart;
    for (let i = 0; i < starts.length; i++) {
      const other = draw(this.#key, bagStart + i, i + 1);
      bag[i] = bag[other];
      bag[other] = starts[i];
    }
  }
}
