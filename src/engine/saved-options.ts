// A game's options as parts of a save. docs/saves.md describes the format.
import { ConfigError } from '../values/config-error.js';
import type { GameOptions, ResolvedOptions } from './options.js';
import { resolveOptions } from './resolve-options.js';

/** Every option is written, so that a save never depends on a default. */
const FIRST_NAMES = [
  'rules',
  'columns',
  'rows',
  'seed',
  'startLevel',
  'gravity',
  'hold',
  'goal',
  'timeLimit',
  'field',
  'queue',
  'held',
  'piece',
] as const;
const ADDED_NAMES = [
  'shapes',
  'linesPerLevel',
  'points',
  'topOut',
  'startGarbage',
  'target',
] as const;
const ALL_NAMES = [...FIRST_NAMES, ...ADDED_NAMES];
const EXPECTABLE_NAMES: readonly string[] = [...ALL_NAMES, 'mapMasks'];

/** What a reader of version 1 knows. */
const FIRST_RULES = ['guideline', 'simple', 'bitwise'];

export const NEWEST_VERSION = 3;

/** The oldest version of the format that can hold these options. */
export function versionFor(options: ResolvedOptions): number {
  const { rules, gravity, goal } = options;
  const fitsFirst =
    FIRST_RULES.includes(rules) &&
    !Array.isArray(gravity) &&
    goal !== 'dig' &&
    !ADDED_NAMES.some((name) => name in options);
  return fitsFirst ? 1 : 2;
}

export function optionNamesOf(version: number): readonly string[] {
  return version === 1 ? FIRST_NAMES : ALL_NAMES;
}

function escape(text: string): string {
  return text.replace(/[^a-zA-Z\d-]/g, (character) => `_${character.charCodeAt(0).toString(16)}_`);
}

function unescape(text: string): string {
  return text.replace(/_([\da-f]{1,4})_/g, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}

/** Each option as text, in the order of `ALL_NAMES`. */
function asTexts(options: ResolvedOptions): string[] {
  const { hold, field, piece, target = [] } = options;
  const runTogether = (rows: readonly string[]): string => rows.join('').replaceAll('.', '-');
  const flat = {
    ...options,
    hold: Number(hold),
    field: runTogether(field),
    piece: piece && [piece.type, piece.rotation, piece.row, piece.column].join(' '),
    target: runTogether(target),
  };
  return ALL_NAMES.map((name) => String(flat[name] ?? ''));
}

export function formatOptions(options: ResolvedOptions, version = versionFor(options)): string {
  return asTexts(options).slice(0, optionNamesOf(version).length).map(escape).join('.');
}

export function parseOptions(parts: string[]): ResolvedOptions {
  const flat = Object.fromEntries(
    parts.map((part, i) => [ALL_NAMES[i], unescape(part) || undefined]),
  );
  const [type, rotation, row, column] = flat.piece?.split(' ') ?? [];
  const { columns } = resolveOptions({ columns: Number(flat.columns) });
  const intoRows = (cells: string | undefined): unknown =>
    cells?.replaceAll('-', '.').match(new RegExp(`.{1,${columns}}`, 'g'));
  return resolveOptions({
    ...flat,
    seed: flat.seed ?? '',
    hold: flat.hold === '1',
    // As typed text, a list such as 0,5 would be ambiguous.
    gravity: flat.gravity?.split(','),
    points: flat.points?.split(','),
    field: intoRows(flat.field),
    piece: flat.piece && { type, rotation, row, column },
    target: intoRows(flat.target),
  } as GameOptions);
}

/** Refuses any name beside `expect`, where it would check nothing. */
export function expectedIn(checks: { expect?: GameOptions }): GameOptions | undefined {
  for (const stray of Object.keys(checks)) {
    if (EXPECTABLE_NAMES.includes(stray)) {
      throw new ConfigError('expect', stray, `put it inside, as in { expect: { ${stray} } }`);
    }
    if (stray !== 'expect') throw new ConfigError('restore', stray, 'use only expect');
  }
  return checks.expect;
}

/** Says how options differ from the expected ones and the defaults for all others, if they do. */
export function differenceFrom(expected: GameOptions, actual: ResolvedOptions): string | undefined {
  // A misspelt option would let any entry through.
  const stranger = Object.keys(expected).find((name) => !EXPECTABLE_NAMES.includes(name));
  if (stranger)
    throw new ConfigError('expect', stranger, `use only ${EXPECTABLE_NAMES.join(', ')}`);

  const found = asTexts(actual);
  const wanted = asTexts(resolveOptions({ ...expected, seed: expected.seed ?? actual.seed }));
  const odd = found.findIndex((text, i) => text !== wanted[i]);
  if (odd < 0) return undefined;
  const show = (text: string): string => text.slice(0, 40) || 'none';
  return `its ${ALL_NAMES[odd]} is ${show(found[odd])}, but ${show(wanted[odd])} is expected`;
}
