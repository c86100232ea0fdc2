// A saved game as text. docs/save-format.md describes the format.
import { RULE_SETS } from '../rules/index.js';
import { ConfigError } from '../values/config-error.js';
import { hash } from '../values/random.js';
import { NEWER_FLAGS } from './edit-numbers.js';
import {
  EDITS,
  hasTooManyMoves,
  LONGEST_LOG,
  MOST_MOVES,
  MoveLog,
  OPPONENT_ENDS,
} from './move-log.js';
import type { GameOptions, ResolvedOptions } from './options.js';
import { MOST_UNPLAYED_PIECES, Recording } from './recording.js';
import { ReplayCursor } from './replay-cursor.js';
import { OPTION_NAMES } from './resolve-options.js';
import type { Edition } from './rules-in-effect.js';
import {
  differenceFrom,
  formatOptions,
  NEWEST_VERSION,
  parseOptions,
  placedNamesOf,
  versionFor,
} from './saved-options.js';
import { Simulation } from './simulation.js';

export interface Save {
  /** The text that it was read from, for an error to quote. */
  readonly given: unknown;
  readonly version: number;
  readonly options: ResolvedOptions;
  readonly edition: Edition;
  /** The text of a move log. */
  readonly moves: string;
  readonly elapsed: number;
  readonly undos: number;
}

const LONGEST_SAVE = LONGEST_LOG + 100_000;
/** Room for the largest stack, and for the longest list of speeds. */
const LONGEST_OPTION = 50_000;

/** Far more than any version will have options. */
const MOST_PARTS = 200;

const NEWER = 'it comes from a newer version of tetris-board';
const TOO_LONG = `it is too long: a save holds ${MOST_MOVES} moves in ${LONGEST_LOG} characters, and ${MOST_UNPLAYED_PIECES} more pieces than moves`;

function checksum(text: string): string {
  return hash(text)[1].toString(36).padStart(7, '0');
}

/** The oldest version of the format that can hold a game. */
function versionOf({ simulation: { options, edition }, log }: Recording): number {
  const hasNewRules = edition === 'current' && !!RULE_SETS[options.rules].former;
  if (log.editFlags & NEWER_FLAGS) return 4;
  return Math.max(hasNewRules || log.has('disconnected', ...EDITS) ? 3 : 1, versionFor(options));
}

export function writeSave(recording: Recording): string {
  const { simulation, log, isTooLong, undos } = recording;
  if (isTooLong) throw new ConfigError('save', 'game', TOO_LONG);
  const { options, edition, elapsed } = simulation;
  const version = versionOf(recording);
  const mark = version === 3 ? [edition === 'former' ? edition : ''] : [];
  if (version === 4 && edition === 'former') mark.push('edition-former');
  const body = [formatOptions(options, version), ...mark, elapsed, undos, log.text].join('.');
  return `tb${version}.${body.length}.${body}.${checksum(body)}`;
}

/** Takes out the line ends, spaces and quotes that mail and editors add. No save holds any. */
export function unwrapSave(text: string): string {
  return text.replace(/[\s"'‘-„]+/g, '');
}

/** Reads a save without playing it. The cheap checks come first, so that huge text fails quickly. */
export function parseSave(given: unknown): Save {
  const bad = (cause: string): ConfigError => new ConfigError('save', given, cause);
  const altered = (): ConfigError => bad('it was altered: its checksum or its layout is wrong');
  const pasted = typeof given === 'string' ? given.trim() : '';
  if (pasted.length > LONGEST_SAVE) {
    throw bad(`it is too long: a save has at most ${LONGEST_SAVE} characters`);
  }
  const text = unwrapSave(pasted);
  const header = /^tb([1-9]\d*)(?:$|\.(\d*)\.?)/.exec(text);
  if (!header) throw bad('it is not a saved game');
  const [start, version, length] = [header[0].length, Number(header[1]), Number(header.at(2) ?? 0)];
  if (version > NEWEST_VERSION) throw bad(NEWER);
  if (text.length < start + length + `.${checksum('')}`.length) throw bad('it was cut short');

  const body = text.slice(start, start + length);
  const parts = body.split('.', MOST_PARTS);
  const [elapsed, undos, moves] = parts.splice(-3);
  const isNonNegative = (part: string): boolean => /^\d{1,15}$/.test(part);
  const named = nameParts(parts, version);
  if (!named || !isNonNegative(elapsed) || !isNonNegative(undos)) throw altered();
  const [huge] = [...named].find(([, part]) => part.length > LONGEST_OPTION) ?? [];
  if (huge) throw bad(`it is too long: its ${huge} has over ${LONGEST_OPTION} characters`);
  if (hasTooManyMoves(moves)) throw bad(TOO_LONG);
  if (text.slice(start + length) !== `.${checksum(body)}`) throw altered();

  const mark = version < 3 ? 'former' : named.get('edition');
  named.delete('edition');
  if ([...named.keys()].some((name) => !OPTION_NAMES.some((known) => known === name)))
    throw bad(NEWER);
  const options = parseOptions([...named]);
  const edition = mark === 'former' && RULE_SETS[options.rules].former ? 'former' : 'current';
  if (version < 3 ? versionFor(options) !== version : mark && edition === 'current')
    throw altered();
  return {
    given,
    version,
    options,
    edition,
    moves,
    elapsed: Number(elapsed),
    undos: Number(undos),
  };
}

/** Whether only a later release can open a save: by its version, or by an option that it names. */
export function isFromNewerVersion(text: string): boolean {
  try {
    if (!/^tb[1-3]\./.test(text)) parseSave(text);
    return false;
  } catch (error) {
    return (error as ConfigError).reason === NEWER;
  }
}

/** The parts before the elapsed time by their names, unless they do not suit the version's layout. */
function nameParts(parts: string[], version: number): Map<string, string> | undefined {
  const placed = [...placedNamesOf(version), ...(version === 3 ? ['edition'] : [])];
  const named = new Map<string, string>();
  parts.forEach((part, index) => {
    const [prefix, name] =
      version < 4 ? ['', placed[index]] : (/^([a-z]\w{0,40})-/.exec(part) ?? []);
    if (name) named.set(name, part.slice(prefix?.length));
  });
  const count = version < 4 ? placed.length : named.size;
  return count && count === parts.length ? named : undefined;
}

/** A save's game before its first move. */
export function beginSave({ options, edition, moves, undos }: Save): Recording {
  const recording = new Recording(new Simulation(options, edition).begin(), new MoveLog(moves));
  recording.undos = undos;
  return recording;
}

/** Plays a save on from its start. With `expect`, it must be a solo game with those options, and no edit. */
export function replaySave(save: Save, recording: Recording, expect?: GameOptions): Recording {
  const { given, version, options, moves, elapsed } = save;
  const bad = (cause: string): ConfigError => new ConfigError('save', given, cause);
  const difference = expect && differenceFrom(expect, options);
  if (difference) throw bad(difference);

  const cursor = new ReplayCursor(moves);
  if (!cursor.playUntil(elapsed, recording) || cursor.nextTime !== undefined) {
    throw bad(recording.isTooLong ? TOO_LONG : 'it was altered: its moves cannot be played');
  }
  if (versionOf(recording) !== version)
    throw bad('it was altered: its moves do not suit its version');
  if (expect && recording.log.has(...EDITS))
    throw bad('it holds an edit, but a game without one is expected');
  if (expect && recording.log.has('garbage', ...OPPONENT_ENDS)) {
    throw bad("it holds an opponent's garbage or end, but a solo game is expected");
  }
  return recording;
}
