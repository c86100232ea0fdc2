// What a game's own shapes, queue and points make of its rule set.
import { PIECE_LETTERS, rotationsOf, type PieceType } from '../grid/pieces.js';
import { splitQueue } from '../notation/queue.js';
import { shapeEntries } from '../notation/shapes.js';
import { RULE_SETS, type Rules } from '../rules/index.js';
import {
  pointsForLines,
  startOf,
  type Dealer,
  type RuleSet,
  type Start,
} from '../rules/rule-set.js';
import { inRotation, type TurningShape } from '../rules/turning.js';
import { ConfigError } from '../values/config-error.js';
import type { ResolvedOptions } from './options.js';

interface PieceOptions {
  readonly rules: Rules;
  /** As clean text. */
  readonly shapes?: string | undefined;
}

/** Every copy of a game shares its options, and so needs its shapes worked out only once. */
const workedOut = new WeakMap<PieceOptions, readonly Start[]>();

/** Whether a game plays by its rule set as it is, or by that rule set's `former`. */
export type Edition = 'current' | 'former';

/** The rule set in effect. */
export function ruleSetFor(options: ResolvedOptions, edition: Edition): RuleSet {
  const { rules, shapes, queue, points } = options;
  const current = RULE_SETS[rules];
  const named = edition === 'former' ? { ...current, ...current.former } : current;
  if (!shapes && !queue && !points) return named;
  return {
    ...named,
    starts: piecesOf(options),
    dealer: queue ? queueBefore(named.dealer, queue) : named.dealer,
    score: points ? pointsForLines([0, ...points]) : named.score,
  };
}

function queueBefore(dealer: Dealer, queue: string): Dealer {
  const [written, isEndless] = splitQueue(queue);
  return (starts, key) => {
    const deal = isEndless ? dealer(starts, key) : undefined;
    return (index) =>
      index < written.length ? startOf(starts, written[index]) : deal?.(index - written.length);
  };
}

/** What the game deals from. Throws if `shapes` names a piece that the rule set lacks. */
export function piecesOf(options: PieceOptions): readonly Start[] {
  const { rules, shapes } = options;
  const { starts, drawnStart } = RULE_SETS[rules];
  if (!shapes) return starts;
  const pieces =
    workedOut.get(options) ??
    shapeEntries(shapes).flatMap(([type, drawing], index) => {
      if (drawing) return drawnStart(rotationsOf(type, drawing));
      const own = starts.filter(({ shape }) => shape.type === type);
      if (own.length) return own;
      const cause = `the ${rules} rules have no such piece; draw it, as in "${type}: XX/X."`;
      throw new ConfigError('shapes', shapes, `entry ${index + 1} ("${type}"): ${cause}`);
    });
  workedOut.set(options, pieces);
  return pieces;
}

export function shapeIn(pieces: readonly Start[], type: PieceType, rotation: number): TurningShape {
  return inRotation(startOf(pieces, type).shape, rotation);
}

/** The letters that a game deals: the usual ones in their order, then its own. */
export function dealtLetters(options: PieceOptions): string {
  const types = piecesOf(options).map(({ shape }) => shape.type);
  return Array.from(PIECE_LETTERS + lettersOf(options.shapes))
    .filter((letter) => types.includes(letter))
    .join('');
}

/** The letters that clean `shapes` add to the usual seven. */
export function lettersOf(shapes: string | null | undefined): string {
  return shapeEntries(shapes ?? 'I')
    .map(([letter]) => (PIECE_LETTERS.includes(letter) ? '' : letter))
    .join('');
}

/** Why a usual letter is not among a game's pieces. Any other letter needs no reason. */
export function whyLacking({ rules, shapes }: PieceOptions, letter: string): string | undefined {
  if (!PIECE_LETTERS.includes(letter)) return undefined;
  return `the ${shapes ? 'shapes' : `${rules} rules`} have no ${letter} piece`;
}
