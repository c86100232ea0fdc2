// A game's options as parts of a save. docs/save-format.md describes the format.
import { ConfigError } from '../values/config-error.js';
import { survivalTime } from './goal.js';
import type { GameOptions, ResolvedOptions } from './options.js';
import { checkNames, GIVEN_NAMES, OPTION_NAMES, resolveOptions } from './resolve-options.js';

/** Before version 4, options go by their place. Every one is written, also where it is unset. */
const FIRST_NAMES = OPTION_NAMES.slice(0, OPTION_NAMES.indexOf('shapes'));
const PLACED_NAMES = OPTION_NAMES.slice(0, OPTION_NAMES.indexOf('kicks'));

/** What a reader of version 1 knows. */
const FIRST_RULES = ['guideline', 'simple', 'bitwise'];

export const NEWEST_VERSION = 4;

/** The oldest version of the format that can hold these options. */
export function versionFor(options: ResolvedOptions): number {
  const { rules, gravity, goal } = options;
  const hasAnyBeyond = ({ length }: readonly string[]): boolean =>
    OPTION_NAMES.slice(length).some((name) => name in options);
  if (hasAnyBeyond(PLACED_NAMES) || survivalTime(goal) < Infinity) return 4;
  const fitsFirst = FIRST_RULES.includes(rules) && !Array.isArray(gravity) && goal !== 'dig';
  return fitsFirst && !hasAnyBeyond(FIRST_NAMES) ? 1 : 2;
}

/** The options that a version before 4 holds, in their order. */
export function placedNamesOf(version: number): readonly string[] {
  return version === 1 ? FIRST_NAMES : PLACED_NAMES;
}

function escape(text: string): string {
  return text.replace(/[^a-zA-Z\d-]/g, (character) => `_${character.charCodeAt(0).toString(16)}_`);
}

function unescape(text: string): string {
  return text.replace(/_([\da-f]{1,4})_/g, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}

/** Each option as text, in the order of `OPTION_NAMES`. */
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
  return OPTION_NAMES.map((name) => String(flat[name] ?? ''));
}

export function formatOptions(options: ResolvedOptions, version = versionFor(options)): string {
  const texts = asTexts(options).map(escape);
  if (version < 4) return texts.slice(0, placedNamesOf(version).length).join('.');
  return texts.flatMap((text, i) => (text ? `${OPTION_NAMES[i]}-${text}` : [])).join('.');
}

/** @param parts Each option's name, and its text in a save. */
export function parseOptions(parts: readonly (readonly [string, string])[]): ResolvedOptions {
  const flat = Object.fromEntries(parts.map(([name, text]) => [name, unescape(text) || undefined]));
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
    lockDelay: flat.lockDelay?.split(','),
    attack: flat.attack?.split(','),
    field: intoRows(flat.field),
    piece: flat.piece && { type, rotation, row, column },
    target: intoRows(flat.target),
  } as GameOptions);
}

/** Refuses any name beside `expect`, where it would check nothing. */
export function expectedIn(checks: { expect?: GameOptions }): GameOptions | undefined {
  for (const name of Object.keys(checks)) {
    if (GIVEN_NAMES.includes(name)) {
      throw new ConfigError('expect', name, `put it inside, as in { expect: { ${name} } }`);
    }
    if (name !== 'expect') throw new ConfigError('restore', name, 'use only expect');
  }
  return checks.expect;
}

/** Says how options differ from the expected ones and the defaults for all others, if they do. */
export function differenceFrom(expected: GameOptions, actual: ResolvedOptions): string | undefined {
  checkNames(expected, 'expect', GIVEN_NAMES);
  const found = asTexts(actual);
  const wanted = asTexts(resolveOptions({ ...expected, seed: expected.seed ?? actual.seed }));
  const odd = found.findIndex((text, i) => text !== wanted[i]);
  if (odd < 0) return undefined;
  const show = (text: string): string => text.slice(0, 40) || 'none';
  if (show(found[odd]) === show(wanted[odd]))
    return `its ${OPTION_NAMES[odd]} is not the expected one`;
  return `its ${OPTION_NAMES[odd]} is ${show(found[odd])}, but ${show(wanted[odd])} is expected`;
}
