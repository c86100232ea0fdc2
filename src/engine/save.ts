// A saved game as text. docs/saves.md describes the format.
import { ConfigError } from '../values/config-error.js';
import { resolveOptions, type GameOptions, type ResolvedOptions } from './options.js';
import { hash } from './random.js';

export interface Save {
  readonly options: ResolvedOptions;
  /** The text of a move log. */
  readonly moves: string;
  readonly elapsed: number;
  readonly undos: number;
}

const VERSION = 1;
/** Room for the most moves, each at its longest. */
const LONGEST_SAVE = 16_100_000;

/** Every option is written, so that a save never depends on a default. */
const OPTION_NAMES = [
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

export function badSave(text: unknown, cause: string): ConfigError {
  return new ConfigError('save', text, cause);
}

function escape(text: string): string {
  return text.replace(/[^a-zA-Z\d-]/g, (character) => `_${character.charCodeAt(0).toString(16)}_`);
}

function unescape(text: string): string {
  return text.replace(/_([\da-f]{1,4})_/g, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}

function checksum(text: string): string {
  return hash(text)[1].toString(36).padStart(7, '0');
}

/** One part for each option, in the order of `OPTION_NAMES`. */
function optionParts(options: ResolvedOptions): string[] {
  const { hold, field, piece } = options;
  const flat = {
    ...options,
    hold: Number(hold),
    field: field.join('').replaceAll('.', '-'),
    piece: piece && [piece.type, piece.rotation, piece.row, piece.column].join(' '),
  };
  return OPTION_NAMES.map((name) => escape(String(flat[name] ?? '')));
}

export function formatOptions(options: ResolvedOptions): string {
  return optionParts(options).join('.');
}

function parseOptions(parts: string[]): ResolvedOptions {
  const flat = Object.fromEntries(
    OPTION_NAMES.map((name, i) => [name, unescape(parts[i]) || null]),
  );
  const [type, rotation, row, column] = flat.piece?.split(' ') ?? [];
  const { columns } = resolveOptions({ columns: Number(flat.columns) });
  return resolveOptions({
    ...flat,
    seed: flat.seed ?? '',
    hold: flat.hold === '1',
    field: flat.field?.replaceAll('-', '.').match(new RegExp(`.{1,${columns}}`, 'g')),
    piece: flat.piece && { type, rotation, row, column },
  } as GameOptions);
}

export function formatSave({ options, moves, elapsed, undos }: Save): string {
  const body = [formatOptions(options), elapsed, undos, moves].join('.');
  return `tb${VERSION}.${body.length}.${body}.${checksum(body)}`;
}

export function parseSave(given: unknown): Save {
  const text = typeof given === 'string' ? given.trim() : '';
  if (text.length > LONGEST_SAVE) {
    throw badSave(given, `it is too long: a save has at most ${LONGEST_SAVE} characters`);
  }
  const header = /^tb([1-9]\d*)(?:$|\.(\d*)\.?)/.exec(text);
  if (!header) throw badSave(given, 'it is not a saved game');
  const [{ length: start }, version, length = ''] = header;
  if (Number(version) > VERSION) {
    throw badSave(given, 'it comes from a newer version of tetris-board');
  }

  const body = text.slice(start, start + Number(length));
  const ending = `.${checksum(body)}`;
  if (text.length < start + Number(length) + ending.length)
    throw badSave(given, 'it was cut short');

  const parts = body.split('.', OPTION_NAMES.length + 4);
  const [elapsed, undos, moves] = parts.slice(OPTION_NAMES.length);
  if (
    text.slice(start + body.length) !== ending ||
    parts.length !== OPTION_NAMES.length + 3 ||
    !/^\d{1,15}\.\d{1,15}$/.test(`${elapsed}.${undos}`)
  ) {
    throw badSave(given, 'it was altered: its checksum or its layout is wrong');
  }
  return { options: parseOptions(parts), moves, elapsed: Number(elapsed), undos: Number(undos) };
}

/** Throws unless a saved game has the expected options, and the defaults for all others. */
export function checkOptions(text: string, actual: ResolvedOptions, expected: GameOptions): void {
  // A misspelt option would let any entry through.
  const names: string[] = [...OPTION_NAMES, 'mapMasks'];
  const stranger = Object.keys(expected).find((name) => !names.includes(name));
  if (stranger) throw new ConfigError('expect', stranger, `use only ${names.join(', ')}`);

  const found = optionParts(actual);
  const wanted = optionParts(resolveOptions({ ...expected, seed: expected.seed ?? actual.seed }));
  const odd = found.findIndex((part, i) => part !== wanted[i]);
  if (odd < 0) return;
  const show = (part: string): string => unescape(part).slice(0, 40) || 'none';
  throw badSave(
    text,
    `its ${OPTION_NAMES[odd]} is ${show(found[odd])}, but ${show(wanted[odd])} is expected`,
  );
}
