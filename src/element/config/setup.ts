// From the game attributes to what the board holds: a game, a diagram or an error.
import { ConfigError } from '../../values/config-error.js';
import { Game } from '../../engine/game.js';
import { checkDealt, resolveOptions, type GameOptions } from '../../engine/options.js';
import { formatOptions } from '../../engine/save.js';
import { parseField } from '../../notation/field.js';
import type { FumenPage } from '../../notation/fumen.js';
import { parseQuiz } from '../../notation/quiz.js';
import type { SettingName } from '../../settings/attributes/index.js';
import { Diagram, type Page } from './diagram.js';
import { blame, type Settings } from '../../settings/settings.js';

interface GameSetup {
  readonly kind: 'game';
  /** Without a seed, each game gets its own. */
  readonly options: GameOptions;
  /** The saved game that plays itself, or empty. */
  readonly replay: string;
  /** Equal for equal options. Stored games are found by it, so its form must not change. */
  readonly key: string;
}

export type Setup =
  | GameSetup
  | Diagram
  | { readonly kind: 'loading' }
  | { readonly kind: 'error'; readonly error: ConfigError };

interface SetupSources {
  readonly settings: Settings;
  /** The text of a child `<pre>`. */
  readonly pre: string;
  /** Gives `undefined` while the parser loads. */
  parseFumen(code: string): FumenPage[] | undefined;
  /** Reports a bad value that a default can stand in for. */
  warn(error: ConfigError): void;
}

const FUMEN_COLUMNS = 10;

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
  const replay = settings.strictly('replay');
  if (replay) {
    const { options, field } = Game.restore(replay);
    if (values.readOnly) return new Diagram(settings, [{ field }], 0, options);
    return gameSetup(options, replay);
  }

  const fumen = settings.strictly('fumen');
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
  if (values.readOnly) return new Diagram(settings, pages, index, { columns, rows: values.rows });
  return gameSetup({ ...gameOptions(sources, pages.at(index)), columns }, '');
}

function textPages({ settings, pre }: SetupSources): Page[] {
  const attribute = settings.strictly('field');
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
    mapMasks: page ? null : settings.strictly('mapMasks'),
    queue: settings.strictly('queue') || quiz?.queue,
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
