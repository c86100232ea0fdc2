// The options of every game, and how those of the plain game are read.
import { Bitboard } from '../grid/bitboard.js';
import type { PieceType } from '../grid/pieces.js';
import { checkMasksFit, cropField, LARGEST_SIZE, parseMasks } from '../grid/stack-values.js';
import type { PieceInCells } from '../notation/page-pieces.js';
import type { Shapes } from '../notation/shapes.js';
import type { Rules } from '../rules/index.js';
import { PLAIN_RULES, type PlainRules } from '../rules/plain.js';
import type { RuleSet } from '../rules/rule-set.js';
import { ConfigError } from '../values/config-error.js';
import {
  allowing,
  keyword,
  listOf,
  numberFrom,
  text,
  wholeNumber,
  type Parser,
} from '../values/parsers.js';
import { randomSeed } from '../values/random.js';
import type { Goal } from './goal.js';

/** A piece placed by the top and left of its occupied cells. */
export interface PiecePosition {
  readonly type: PieceType;
  readonly rotation: number;
  readonly row: number;
  readonly column: number;
}

/** What is in effect. Giving these to `new Game` starts the same game again. */
export interface ResolvedOptions {
  readonly rules: Rules;
  readonly columns: number;
  readonly rows: number;
  readonly seed: string;
  readonly startLevel: number;
  /** Rows a second, or one such speed for each level, or `null` where the rule set decides. */
  readonly gravity: number | readonly number[] | null;
  readonly hold: boolean;
  readonly goal: Goal | null;
  /** Seconds. */
  readonly timeLimit: number | null;
  /** The starting stack, from its highest cell down, also where masks gave it. */
  readonly field: readonly string[];
  /** With its patterns drawn. */
  readonly queue: string | null;
  readonly held: PieceType | null;
  /** A first piece, ahead of the queue. */
  readonly piece: PiecePosition | null;

  // The rest make a game of one's own, and are there only where they were given.

  /** As clean text, such as `I; P: XX/XX/X.`. */
  readonly shapes?: string;
  readonly linesPerLevel?: number;
  /** For clearing 1, 2, 3… lines. */
  readonly points?: readonly number[];
  readonly topOut?: 'clear';
  readonly startGarbage?: number;
  /** The stack to build, from its highest cell down. */
  readonly target?: readonly string[];

  // These replace a part of the rule set, and are there only where they differ from it.

  /** `srs-plus`, `none`, or a table as clean text. */
  readonly kicks?: string;
  readonly spins?: 't' | 'all' | 'all-mini' | 'none';
  /** As clean text, such as `random` or `bag: IJLT`. */
  readonly dealing?: string;
  /** Milliseconds, or one such delay for each level. */
  readonly lockDelay?: number | readonly number[];
  readonly lockResets?: number;
  /** Milliseconds. */
  readonly entryDelay?: number;
  /** Milliseconds. */
  readonly clearDelay?: number;
  /** Rows for clearing 1, 2, 3… lines. */
  readonly attack?: readonly number[];
}

/** The other forms in which options can be given. */
interface GivenOptions extends Omit<
  ResolvedOptions,
  'shapes' | 'topOut' | 'target' | 'queue' | 'piece'
> {
  /** The starting stack as masks, top row first. */
  readonly mapMasks: readonly number[];
  readonly shapes: string | Shapes;
  readonly queue: string | readonly string[];
  /** Also as `game.piece` gives it. */
  readonly piece: PiecePosition | PieceInCells;
  readonly topOut: 'end' | 'clear';
  readonly target: string | readonly string[];
}

export type GameOptions = {
  readonly [Name in keyof GivenOptions]?: GivenOptions[Name] | null | undefined;
};

export type PlainOptions = Pick<
  GameOptions,
  'columns' | 'rows' | 'seed' | 'startLevel' | 'gravity' | 'hold' | 'mapMasks'
> & { readonly rules?: PlainRules | null | undefined };

export function numbers(parseNumber: Parser<number>): Parser<readonly number[]> {
  const parseList = listOf(parseNumber);
  return allowing({ ...parseList.allowed }, (value, name) => {
    const list = parseList(typeof value === 'number' ? [value] : value, name);
    return Object.freeze(list.length ? list : [parseNumber(value, name)]);
  });
}

/** A list of one number is that number, so that it gives the same game. */
export function oneOrList(parseNumber: Parser<number>): Parser<number | readonly number[]> {
  const parseList = numbers(parseNumber);
  return allowing({ ...parseList.allowed }, (value, name) => {
    const list = parseList(value, name);
    return list.length > 1 ? list : list[0];
  });
}

/** Each option by itself. The element's attributes share these parsers. */
export const PLAIN_PARSERS = {
  size: wholeNumber(4, LARGEST_SIZE),
  rules: keyword(Object.keys(PLAIN_RULES) as PlainRules[]),
  seed: text(256),
  gravity: oneOrList(numberFrom(0, 1200)),
};

export function startLevelParser({ levels }: RuleSet): Parser<number> {
  return wholeNumber(levels.first, levels.highestStart);
}

export function parseBoolean(value: unknown, name: string): boolean {
  if (typeof value === 'boolean') return value;
  throw new ConfigError(name, value, 'use true or false');
}

/** Makes a function that parses one of the given options, or gives `null` where it is unset. */
export function readerOf<Given>(given: Given) {
  return <Value>(name: keyof Given & string, parse: Parser<Value>): Value | null =>
    given[name] == null ? null : parse(given[name], name);
}

/** The options of a game that has nothing but a rule set and the plain options. */
export function plainOptions(given: PlainOptions, rules: Rules, ruleSet: RuleSet): ResolvedOptions {
  const read = readerOf(given);
  const columns = read('columns', PLAIN_PARSERS.size) ?? ruleSet.columns;
  const rows = read('rows', PLAIN_PARSERS.size) ?? ruleSet.rows;
  const masks = read('mapMasks', parseMasks);
  if (masks) checkMasksFit(masks, 'mapMasks', columns, rows);
  return Object.freeze({
    rules,
    columns,
    rows,
    seed: read('seed', PLAIN_PARSERS.seed) ?? randomSeed(),
    startLevel: read('startLevel', startLevelParser(ruleSet)) ?? ruleSet.levels.first,
    gravity: read('gravity', PLAIN_PARSERS.gravity),
    hold: read('hold', parseBoolean) ?? ruleSet.hold,
    goal: null,
    timeLimit: null,
    field: Object.freeze(masks ? cropField(new Bitboard(columns, rows).addMasks(masks).field) : []),
    queue: null,
    held: null,
    piece: null,
  });
}
