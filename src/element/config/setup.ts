// From the game attributes to what the board holds: a game, a diagram or an error.
import { Bitboard } from '../../engine/bitboard.js';
import { ConfigError } from '../../engine/config-error.js';
import { Game } from '../../engine/game.js';
import {
  checkDealt,
  resolveOptions,
  type GameOptions,
  type PiecePosition,
} from '../../engine/options.js';
import { shapeOf } from '../../engine/pieces.js';
import { RULE_SETS } from '../../engine/rule-sets.js';
import { formatOptions } from '../../engine/save.js';
import { checkMasksFit, cropField, LARGEST_SIZE } from '../../engine/stack-values.js';
import { parseField } from '../../notation/field.js';
import type { FumenPage } from '../../notation/fumen.js';
import { parseQuiz } from '../../notation/quiz.js';
import type { DiagramPage } from '../../view/diagram-view.js';
import type { SettingName } from './attributes.js';
import { blame, type Settings } from './settings.js';

export interface GameSetup {
  readonly kind: 'game';
  /** Without a seed, each game gets its own. */
  readonly options: GameOptions;
  /** The saved game that plays itself, or empty. */
  readonly replay: string;
  /** Equal for equal options. Stored games are found by it, so its form must not change. */
  readonly key: string;
}

export interface DiagramSetup {
  readonly kind: 'diagram';
  readonly pages: number;
  /** From 0. */
  readonly firstPage: number;
  draw(page: number): DiagramPage;
}

export type Setup =
  | GameSetup
  | DiagramSetup
  | { readonly kind: 'loading' }
  | { readonly kind: 'error'; readonly error: ConfigError };

export interface SetupSources {
  readonly settings: Settings;
  /** The text of a child `<pre>`. */
  readonly pre: string;
  /** Gives `undefined` while the parser loads. */
  parseFumen(code: string): FumenPage[] | undefined;
  /** Reports a bad value that a default can stand in for. */
  warn(error: ConfigError): void;
}

interface Page {
  readonly field: readonly string[];
  readonly piece?: PiecePosition | null;
  readonly comment?: string;
}

const FUMEN_COLUMNS = 10;
const FUMEN_ROWS = 23;

export function describeSetup(sources: SetupSources): Setup {
  const { values, given } = sources.settings;
  try {
    return describe(sources);
  } catch (error) {
    // The engine knows a fumen's stack only as a field, and its options by their own names.
    const named = error instanceof ConfigError ? error.attribute : 'fumen';
    const name = { save: 'replay', field: values.fumen ? 'fumen' : 'field' }[named] ?? named;
    const value = given[name as SettingName] ?? (error as ConfigError).value;
    return { kind: 'error', error: blame(name, value, error) };
  }
}

function describe(sources: SetupSources): Setup {
  const { settings } = sources;
  const { values } = settings;
  const replay = strictly(settings, 'replay');
  if (replay) {
    const { options, field } = Game.restore(replay);
    if (values.readOnly) return diagram(settings, [{ field }], 0, options);
    return gameSetup(options, replay);
  }

  const fumen = strictly(settings, 'fumen');
  const pages: Page[] | undefined = fumen ? sources.parseFumen(fumen) : textPages(sources);
  if (!pages) return { kind: 'loading' };
  if (fumen && (values.columns ?? FUMEN_COLUMNS) !== FUMEN_COLUMNS) {
    throw new ConfigError('fumen', fumen, `it is 10 cells wide, but columns is ${values.columns}`);
  }
  let index = fumen ? values.fumenPage - 1 : 0;
  if (index > 0 && index >= pages.length) {
    const allowed = `use a whole number from 1 to ${pages.length}`;
    sources.warn(new ConfigError('fumen-page', values.fumenPage, allowed));
    index = 0;
  }

  const columns = fumen ? FUMEN_COLUMNS : values.columns;
  if (values.readOnly) return diagram(settings, pages, index, { columns, rows: values.rows });
  return gameSetup({ ...gameOptions(sources, pages.at(index)), columns }, '');
}

/** The value of a setting that no default can stand in for. */
function strictly<Name extends SettingName>(
  { errors, values }: Settings,
  name: Name,
): Settings['values'][Name] {
  const error = errors.get(name);
  if (error) throw error;
  return values[name];
}

function textPages({ settings, pre }: SetupSources): Page[] {
  const attribute = strictly(settings, 'field');
  const field = attribute.length ? attribute : parseField(pre);
  return field.length ? [{ field }] : [];
}

function gameOptions(sources: SetupSources, page: Page | undefined): GameOptions {
  const { settings } = sources;
  const { rules, rows, seed, startLevel, gravity, hold, goal, timeLimit } = settings.values;
  const quiz = parseQuiz(page?.comment ?? '');
  let { held } = settings.values;
  try {
    checkDealt(rules, 'held', held);
  } catch (error) {
    sources.warn(error as ConfigError);
    held = undefined;
  }
  return {
    ...{ rules, rows, seed, startLevel, gravity, goal, timeLimit },
    hold: hold === 'auto' ? null : hold === 'on',
    field: page?.field,
    mapMasks: page ? null : strictly(settings, 'mapMasks'),
    queue: strictly(settings, 'queue') || quiz?.queue,
    held: held ?? (quiz?.held as typeof held),
  };
}

function gameSetup(given: GameOptions, replay: string): GameSetup {
  const seed = given.seed ?? null;
  const options = resolveOptions({ ...given, seed: seed ?? '' });
  const key = `${seed === null ? 'random' : 'seeded'}.${formatOptions(options)}`;
  return { kind: 'game', options: { ...options, seed }, replay, key };
}

/** Whether a game is one that the setup gives, in real time or turn-based. A restored one may not be. */
export function isGameOf({ options }: GameSetup, game: Game): boolean {
  const { seed, gravity } = game.options;
  const twin = {
    ...options,
    seed: options.seed ?? seed,
    gravity: gravity === 0 ? 0 : options.gravity,
  };
  return formatOptions(resolveOptions(twin)) === formatOptions(game.options);
}

function heightOf({ field, piece }: Page): number {
  return Math.max(cropField(field).length, piece ? FUMEN_ROWS - piece.row : 0);
}

function diagram(
  settings: Settings,
  pages: Page[],
  firstPage: number,
  size: GameOptions,
): DiagramSetup {
  const { rules } = settings.values;
  const tallest = Math.max(...pages.map(heightOf));
  const snug = pages.length ? Math.min(Math.max(tallest + 1, 4), LARGEST_SIZE) : null;
  const rows = size.rows ?? snug ?? RULE_SETS[rules].rows;
  if (tallest > rows) {
    throw new ConfigError(
      'field',
      '',
      `it is ${tallest} rows tall, but the board has ${rows} rows`,
    );
  }
  const { columns } = resolveOptions({
    rules,
    rows,
    columns: size.columns,
    field: pages[0]?.field,
  });

  const masksOf = (name: 'mapMasks' | 'pieceMasks'): readonly number[] => {
    const masks = strictly(settings, name) ?? [];
    checkMasksFit(masks, name, columns, rows);
    return masks;
  };
  const mapMasks = pages.length ? [] : masksOf('mapMasks');
  const pieceMasks = masksOf('pieceMasks');

  function draw(index: number): DiagramPage {
    const { field = [], piece, comment = '' } = pages.at(index) ?? {};
    const stack = new Bitboard(columns, rows).addField(cropField(field)).addMasks(mapMasks);
    const upper = new Bitboard(columns, rows).addMasks(pieceMasks);
    const shown = pieceMasks.length ? null : piece;
    if (shown) {
      upper.lock(shapeOf(shown.type, shown.rotation), shown.row + rows - FUMEN_ROWS, shown.column);
    }
    return {
      stack: { cells: stack, typed: pages.length > 0 },
      piece: { cells: upper, typed: !!shown },
      comment,
    };
  }
  return { kind: 'diagram', pages: pages.length, firstPage, draw };
}
