// From the options as they are given to those in effect, each judged against the others.
import { placeOf, type PieceType } from '../grid/pieces.js';
import {
  checkFieldFits,
  cropField,
  HEADROOM,
  LARGEST_SIZE,
  parseCleanRows,
  widthOf,
} from '../grid/stack-values.js';
import { readField } from '../notation/field.js';
import { drawQueue } from '../notation/queue.js';
import { parseShapes } from '../notation/shapes.js';
import { RULE_SETS, type Rules } from '../rules/index.js';
import { ConfigError } from '../values/config-error.js';
import { keyword, positiveNumber, wholeNumber } from '../values/parsers.js';
import { parseGoal } from './goal.js';
import {
  numbers,
  PLAIN_PARSERS,
  plainOptions,
  readerOf,
  type GameOptions,
  type PiecePosition,
  type ResolvedOptions,
} from './options.js';
import { OWN_RULE_NAMES, OWN_RULE_PARSERS, readOwnRules, splitDealing } from './own-rules.js';
import { dealtLetters, lettersOf, piecesOf, shapeIn, whyLacking } from './piece-set.js';

type Pieces = Pick<ResolvedOptions, 'rules' | 'shapes'>;
type Size = Pick<ResolvedOptions, 'columns' | 'rows'>;

/** The parsers of the options that the plain game lacks. The element's attributes share them. */
export const OPTION_PARSERS = {
  rules: keyword(Object.keys(RULE_SETS) as Rules[]),
  timeLimit: positiveNumber(86_400),
  linesPerLevel: wholeNumber(0, 1000),
  points: numbers(wholeNumber(0, 1e9)),
  topOut: keyword(['end', 'clear']),
  startGarbage: wholeNumber(0, LARGEST_SIZE - 4),
  ...OWN_RULE_PARSERS,
};

/** In the order in which saves hold them, so a new one goes last. */
// prettier-ignore
export const OPTION_NAMES = [
  'rules', 'columns', 'rows', 'seed', 'startLevel', 'gravity', 'hold', 'goal', 'timeLimit', 'field',
  'queue', 'held', 'piece',
  'shapes', 'linesPerLevel', 'points', 'topOut', 'startGarbage', 'target',
  ...OWN_RULE_NAMES,
] as const;

export const GIVEN_NAMES: readonly string[] = [...OPTION_NAMES, 'mapMasks'];

/** Refuses all but an object with these names. A misspelt one would silently do nothing. */
export function checkNames(
  given: unknown,
  name: string,
  names: readonly string[],
  ignored?: string,
): void {
  if (Object(given) !== given || Array.isArray(given)) {
    throw new ConfigError(name, given, `use an object, such as { ${names[0]}: … }`);
  }
  for (const [key, value] of Object.entries(given as object)) {
    if (value === undefined || names.includes(key) || key === ignored) continue;
    throw new ConfigError(name, key, `use only ${names.join(', ')}`);
  }
}

export function resolveOptions(given: GameOptions): ResolvedOptions {
  // A fumen's page is a game's options, with a comment.
  checkNames(given, 'options', GIVEN_NAMES, 'comment');
  const read = readerOf(given);
  const rules = read('rules', OPTION_PARSERS.rules) ?? 'guideline';
  const ruleSet = RULE_SETS[rules];
  const pieces = { rules, shapes: read('shapes', parseShapes) ?? undefined };
  const letters = lettersOf(pieces.shapes);

  const written = read('field', (value, name) => parseCleanRows(value, name, letters)) ?? [];
  const target = read('target', (value) => parseTarget(value, letters)) ?? [];
  const columns =
    read('columns', PLAIN_PARSERS.size) ??
    widthOf(written, 'field') ??
    widthOf(target, 'target') ??
    ruleSet.columns;
  const tallest = Math.max(cropField(written).length, target.length);
  // The cells of `game.piece` count from the top of `game.field`.
  const isFromGame = 'cells' in Object(given.piece) && written.length > 0;
  const rows =
    read('rows', PLAIN_PARSERS.size) ??
    Math.min(
      isFromGame ? written.length : Math.max(ruleSet.rows, tallest + HEADROOM),
      LARGEST_SIZE,
    );

  checkFieldFits(written, 'field', columns, rows);
  checkFieldFits(target, 'target', columns, rows);
  const { seed, startLevel, gravity, hold } = given;
  const mapMasks = written.length ? null : given.mapMasks;
  const plain = plainOptions(
    { columns, rows, seed, startLevel, gravity, hold, mapMasks },
    rules,
    ruleSet,
  );

  const lacks = (letter: string): string | undefined => whyLacking(pieces, letter);
  const ownGame = {
    shapes: pieces.shapes,
    linesPerLevel: read('linesPerLevel', OPTION_PARSERS.linesPerLevel),
    points: read('points', OPTION_PARSERS.points),
    topOut: read('topOut', OPTION_PARSERS.topOut) === 'clear' ? 'clear' : null,
    startGarbage: read('startGarbage', OPTION_PARSERS.startGarbage) || null,
    target: target.length ? Object.freeze(target) : null,
  };
  const options: ResolvedOptions = {
    ...plain,
    goal: read('goal', parseGoal),
    timeLimit: read('timeLimit', OPTION_PARSERS.timeLimit),
    field: written.length ? Object.freeze(cropField(written)) : plain.field,
    queue:
      read('queue', (value) => drawQueue(value, dealtLetters(pieces), plain.seed, lacks)) || null,
    held: read('held', (value, name) => parseDealt(value, name, pieces)),
    piece: read('piece', (value) => parsePiece(value, pieces, { columns, rows })),
    ...Object.fromEntries(Object.entries(ownGame).filter(([, value]) => value != null)),
    ...readOwnRules(given, rules),
  };
  checkTogether(options);
  return Object.freeze(options);
}

/** A type that the game deals. */
export function parseDealt(value: unknown, name: string, pieces: Pieces): PieceType {
  const letters = Array.from(dealtLetters(pieces));
  const letter = typeof value === 'string' ? value.trim().toUpperCase() : '';
  const cause = letter.length === 1 && !letters.includes(letter) && whyLacking(pieces, letter);
  if (cause) throw new ConfigError(name.split('.')[0], value, cause);
  return keyword(letters)(value, name);
}

/** A stack as clean rows, or as any text that an attribute takes. */
export function parseRows(value: unknown, name: string, letters: string): string[] {
  return typeof value === 'string'
    ? readField(value, letters, name)
    : parseCleanRows(value, name, letters);
}

function parseTarget(value: unknown, letters: string): string[] {
  const rows = parseRows(value, 'target', letters);
  const target = cropField(rows);
  if (rows.length && !target.length) throw new ConfigError('target', value, 'it has no cell');
  return target;
}

export function parsePiece(value: unknown, pieces: Pieces, { columns, rows }: Size): PiecePosition {
  if (typeof value !== 'object') {
    throw new ConfigError('piece.type', value, 'put it in an object, with a row and a column');
  }
  const given = value as Record<keyof PiecePosition | 'cells', unknown>;
  const type = parseDealt(given.type, 'piece.type', pieces);
  const rotation = wholeNumber(0, 3)(given.rotation ?? 0, 'piece.rotation');
  const shape = shapeIn(piecesOf(pieces), type, rotation);
  const place = given.cells ? placeOf(shape, given.cells) : given;
  const { hiddenRows } = RULE_SETS[pieces.rules];
  const row = wholeNumber(-hiddenRows, rows - shape.height)(place.row, 'piece.row');
  const column = wholeNumber(0, columns - shape.width)(place.column, 'piece.column');
  return Object.freeze({ type, rotation, row, column });
}

function checkTogether(options: ResolvedOptions): void {
  const { columns, rows, shapes, field, goal, target, startGarbage, dealing } = options;
  const letters = dealing ? Array.from(splitDealing(dealing)[1]) : [];
  const lacking = letters.find((letter) => !dealtLetters(options).includes(letter));
  if (lacking) {
    const cause = whyLacking(options, lacking) ?? `there is no ${lacking} piece; draw it in shapes`;
    throw new ConfigError('dealing', dealing, cause);
  }
  const large = piecesOf(options).find(({ shape }) => shape.width > columns || shape.height > rows);
  if (large) {
    const { type, width, height } = large.shape;
    const cause = `"${type}" is ${width} × ${height}, and cannot enter a board of ${columns} × ${rows}`;
    throw new ConfigError('shapes', shapes, cause);
  }
  const room = Math.max(rows - HEADROOM - field.length, 0);
  if (startGarbage && startGarbage > room) {
    const cause = `use at most ${room}, so that ${HEADROOM} of the ${rows} rows stay free`;
    throw new ConfigError('startGarbage', startGarbage, cause);
  }
  if (goal && target) throw new ConfigError('target', target, 'use it or a goal, but not both');
  if (goal === 'dig' && !startGarbage && !field.join().includes('X')) {
    throw new ConfigError('goal', goal, 'there is no garbage to dig; set start-garbage or a field');
  }
}
