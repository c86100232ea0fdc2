// A saved game as text. docs/saves.md describes the format.
import { ConfigError } from '../values/config-error.js';
import { hash } from '../values/random.js';
import { hasTooManyMoves, MOST_MOVES } from './move-log.js';
import type { GameOptions, ResolvedOptions } from './options.js';
import { MOST_UNPLAYED_PIECES, Recording } from './recording.js';
import { Replay } from './replay.js';
import {
  differenceFrom,
  formatOptions,
  NEWEST_VERSION,
  optionNamesOf,
  parseOptions,
  versionFor,
} from './saved-options.js';
import { Simulation } from './simulation.js';

interface Save {
  readonly options: ResolvedOptions;
  /** The text of a move log. */
  readonly moves: string;
  readonly elapsed: number;
  readonly undos: number;
}

/** Room for the most moves, each at its longest. */
const LONGEST_SAVE = 16_100_000;
/** Room for the largest stack, and for the longest list of speeds. */
const LONGEST_OPTION = 50_000;

const TOO_LONG = `it is too long: a save holds ${MOST_MOVES} moves, and ${MOST_UNPLAYED_PIECES} more pieces than moves`;

function checksum(text: string): string {
  return hash(text)[1].toString(36).padStart(7, '0');
}

export function writeSave({ simulation, log, isTooLong, undos }: Recording): string {
  if (isTooLong) throw new ConfigError('save', 'game', TOO_LONG);
  const { options, elapsed } = simulation;
  const body = [formatOptions(options), elapsed, undos, log.text].join('.');
  return `tb${versionFor(options)}.${body.length}.${body}.${checksum(body)}`;
}

/** Reads a save without playing it. The cheap checks come first, so that huge text fails quickly. */
export function parseSave(given: unknown): Save {
  const bad = (cause: string): ConfigError => new ConfigError('save', given, cause);
  const altered = (): ConfigError => bad('it was altered: its checksum or its layout is wrong');
  const text = typeof given === 'string' ? given.trim() : '';
  if (text.length > LONGEST_SAVE) {
    throw bad(`it is too long: a save has at most ${LONGEST_SAVE} characters`);
  }
  const header = /^tb([1-9]\d*)(?:$|\.(\d*)\.?)/.exec(text);
  if (!header) throw bad('it is not a saved game');
  const [start, version, length] = [header[0].length, Number(header[1]), Number(header.at(2) ?? 0)];
  if (version > NEWEST_VERSION) throw bad('it comes from a newer version of tetris-board');
  if (text.length < start + length + `.${checksum('')}`.length) throw bad('it was cut short');

  const body = text.slice(start, start + length);
  const optionNames = optionNamesOf(version);
  const parts = body.split('.', optionNames.length + 4);
  const rest = parts.splice(optionNames.length);
  const [elapsed, undos, moves] = rest;
  const isFigure = (part: string): boolean => /^\d{1,15}$/.test(part);
  if (rest.length !== 3 || !isFigure(elapsed) || !isFigure(undos)) throw altered();
  const huge = optionNames.find((_, i) => parts[i].length > LONGEST_OPTION);
  if (huge) throw bad(`it is too long: its ${huge} has over ${LONGEST_OPTION} characters`);
  if (hasTooManyMoves(moves)) throw bad(TOO_LONG);
  if (text.slice(start + length) !== `.${checksum(body)}`) throw altered();

  const options = parseOptions(parts);
  if (versionFor(options) !== version) throw altered();
  return { options, moves, elapsed: Number(elapsed), undos: Number(undos) };
}

/** Plays a save through. With `expect`, it must be a solo game with those options. */
export function replaySave(text: string, expect: GameOptions | undefined): Recording {
  const bad = (cause: string): ConfigError => new ConfigError('save', text, cause);
  const { options, moves, elapsed, undos } = parseSave(text);
  const difference = expect && differenceFrom(expect, options);
  if (difference) throw bad(difference);

  const recording = new Recording(new Simulation(options).begin());
  const replay = new Replay(moves);
  if (!replay.playUntil(elapsed, recording) || replay.nextTime !== undefined) {
    throw bad(recording.isTooLong ? TOO_LONG : 'it was altered: its moves cannot be played');
  }
  if (expect && recording.hasOpponent) {
    throw bad("it holds an opponent's garbage or end, but a solo game is expected");
  }
  recording.undos = undos;
  return recording;
}
