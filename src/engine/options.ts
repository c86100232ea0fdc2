import { Bitboard } from '../grid/bitboard.js';
import { ConfigError } from '../values/config-error.js';
import { parseGoal, type Goal } from './goal.js';
import { PIECE_TYPES, shapeOf, type PieceType } from '../grid/pieces.js';
import { randomSeed } from './random.js';
import { RULE_SETS, type Rules, type RuleSet } from '../rules/rule-sets.js';
import {
  checkFieldFits,
  checkMasksFit,
  cropField,
  LARGEST_SIZE,
  parseCleanRows,
  parseMasks,
  widthOf,
} from '../grid/stack-values.js';
import {
  keyword,
  numberFrom,
  positiveNumber,
  text,
  wholeNumber,
  type Parser,
} from '../values/parsers.js';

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
  /** Rows a second, or `null` where the rule set and the level decide. */
  readonly gravity: number | null;
  readonly hold: boolean;
  readonly goal: Goal | null;
  /** Seconds. */
  readonly timeLimit: number | null;
  /** The starting stack, from its highest cell down, also where masks gave it. */
  readonly field: readonly string[];
  readonly queue: string | null;
  readonly held: PieceType | null;
  /** A first piece, ahead of the queue. */
  readonly piece: PiecePosition | null;
}

export type GameOptions = {
  readonly [Name in keyof ResolvedOptions]?: ResolvedOptions[Name] | null | undefined;
} & {
  /** The starting stack as masks, top row first. */
  readonly mapMasks?: readonly number[] | null | undefined;
};

const LONGEST_QUEUE = 10_000;
/** The room that a written stack gets above it. */
const HEADROOM = 4;

function parseQueue(value: unknown, name: string): string {
  const queue = text()(value, name).toUpperCase().replace(/[\s,]/g, '').replace('…', '...');
  const pieces = queue.replace(/\.\.\.$/, '');
  const stray = /[^IJLOSTZ]/u.exec(pieces);
  if (stray) {
    const cause = `piece ${stray.index + 1} is "${stray[0]}"; use the letters IJLOSTZ, and "..." only at the end`;
    throw new ConfigError(name, value, cause);
  }
  if (pieces.length <= LONGEST_QUEUE) return pieces && queue;
  throw new ConfigError(name, value, `use at most ${LONGEST_QUEUE} pieces`);
}

function parseBoolean(value: unknown, name: string): boolean {
  if (typeof value === 'boolean') return value;
  throw new ConfigError(name, value, 'use true or false');
}

/** The parsers that the options share with the element's attributes. */
export const OPTION_PARSERS = {
  size: wholeNumber(4, LARGEST_SIZE),
  rules: keyword(Object.keys(RULE_SETS) as Rules[]),
  seed: text(256),
  startLevel: wholeNumber(1, 20),
  gravity: numberFrom(0, 1200),
  timeLimit: positiveNumber(86_400),
  type: keyword(PIECE_TYPES),
  queue: parseQueue,
};

export function resolveOptions(given: GameOptions): ResolvedOptions {
  const read = <T>(name: keyof GameOptions, parse: Parser<T>): T | null =>
    given[name] == null ? null : parse(given[name], name);

  const rules = read('rules', OPTION_PARSERS.rules) ?? 'guideline';
  const ruleSet = RULE_SETS[rules];
  const written = read('field', parseCleanRows) ?? [];
  const columns =
    read('columns', OPTION_PARSERS.size) ?? widthOf(written, 'field') ?? ruleSet.columns;
  const rows =
    read('rows', OPTION_PARSERS.size) ??
    Math.min(Math.max(ruleSet.rows, cropField(written).length + HEADROOM), LARGEST_SIZE);

  checkFieldFits(written, 'field', columns, rows);
  const masks = written.length ? null : read('mapMasks', parseMasks);
  if (masks) checkMasksFit(masks, 'mapMasks', columns, rows);
  const field = masks ? new Bitboard(columns, rows).addMasks(masks).field : written;

  const options: ResolvedOptions = {
    rules,
    columns,
    rows,
    seed: read('seed', OPTION_PARSERS.seed) ?? randomSeed(),
    startLevel: read('startLevel', OPTION_PARSERS.startLevel) ?? 1,
    gravity: read('gravity', OPTION_PARSERS.gravity),
    hold: read('hold', parseBoolean) ?? ruleSet.hold,
    goal: read('goal', parseGoal),
    timeLimit: read('timeLimit', OPTION_PARSERS.timeLimit),
    field: Object.freeze(cropField(field)),
    queue: read('queue', parseQueue) || null,
    held: read('held', OPTION_PARSERS.type),
    piece: read('piece', (value) => parsePiece(value, columns, rows, ruleSet)),
  };
  checkDealt(rules, 'queue', options.queue);
  checkDealt(rules, 'held', options.held);
  checkDealt(rules, 'piece', options.piece?.type);
  return Object.freeze(options);
}

function parsePiece(value: unknown, columns: number, rows: number, rules: RuleSet): PiecePosition {
  const given = value as Record<keyof PiecePosition, unknown>;
  const type = OPTION_PARSERS.type(given.type, 'piece.type');
  const rotation = wholeNumber(0, 3)(given.rotation ?? 0, 'piece.rotation');
  const { width, height } = shapeOf(type, rotation);
  const row = wholeNumber(-rules.hiddenRows, rows - height)(given.row, 'piece.row');
  const column = wholeNumber(0, columns - width)(given.column, 'piece.column');
  return Object.freeze({ type, rotation, row, column });
}

/** Throws if `types` names a piece that the rule set does not have. */
export function checkDealt(rules: Rules, name: string, types: string | null | undefined): void {
  const { starts } = RULE_SETS[rules];
  const stranger = PIECE_TYPES.find(
    (type) => types?.includes(type) && !starts.some(({ shape }) => shape.type === type),
  );
  if (stranger) throw new ConfigError(name, types, `the ${rules} rules have no ${stranger} piece`);
}
