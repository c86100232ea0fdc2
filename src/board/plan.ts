// From the game attributes to what the board is to show: a game, a diagram or an error.
import { Game } from '../engine/game.js';
import { checkDealt, resolveOptions, type GameOptions } from '../engine/options.js';
import { formatOptions } from '../engine/save.js';
import { GAME } from '../settings/attributes/game.js';
import type { SettingName } from '../settings/attributes/index.js';
import { settingError } from '../settings/settings.js';
import { ConfigError } from '../values/config-error.js';
import { Diagram } from './diagram.js';
import { startPosition, type Sources } from './start-position.js';

export interface GamePlan {
  readonly kind: 'game';
  /** Without a seed, each game gets its own. */
  readonly options: GameOptions;
  /** The saved game that plays itself, or empty. */
  readonly replay: string;
  /** Equal for equal options. Stored games are found by it, so its form must not change. */
  readonly key: string;
}

export type Plan =
  | GamePlan
  | Diagram
  | { readonly kind: 'loading' }
  | { readonly kind: 'error'; readonly error: ConfigError };

export const LOADING: Plan = { kind: 'loading' };

export function makePlan(sources: Sources): Plan {
  const { values, given } = sources.settings;
  try {
    return planOrThrow(sources);
  } catch (error) {
    // The engine knows a fumen's stack only as a field, and a replay only as a save.
    const option = error instanceof ConfigError ? error.attribute : 'fumen';
    const name = { save: 'replay', field: values.fumen ? 'fumen' : 'field' }[option] ?? option;
    const value = given[name as SettingName] ?? (error as ConfigError).value;
    return { kind: 'error', error: settingError(name, value, error) };
  }
}

function planOrThrow(sources: Sources): Plan {
  const { settings } = sources;
  const replay = settings.valueOrThrow('replay');
  if (replay) {
    const { options, field } = Game.restore(replay);
    if (settings.values.readOnly) return new Diagram(settings, [{ field }], 0, options);
    return gamePlan(options, replay);
  }
  const start = startPosition(sources, gameOptions(sources));
  if (!start) return LOADING;
  return start instanceof Diagram ? start : gamePlan(start, '');
}

/** Each attribute of the `GAME` group is the option of the same name. */
function gameOptions(sources: Sources): GameOptions {
  const { values } = sources.settings;
  const options = Object.fromEntries(
    Object.keys(GAME).map((name) => [name, values[name as SettingName]]),
  );
  let { held } = values;
  try {
    checkDealt(values.rules, 'held', held);
  } catch (error) {
    if (!values.readOnly) sources.warn(error as ConfigError);
    held = undefined;
  }
  return { ...options, held, hold: values.hold === 'auto' ? null : values.hold === 'on' };
}

function gamePlan(given: GameOptions, replay: string): GamePlan {
  const seed = given.seed ?? null;
  const options = resolveOptions({ ...given, seed: seed ?? '' });
  const key = `${seed === null ? 'random' : 'seeded'}.${formatOptions(options)}`;
  return { kind: 'game', options: { ...options, seed }, replay, key };
}

/** Whether the game on the board can stay when one plan follows another. */
export function isSameGame(a: Plan, b: Plan): boolean {
  return a.kind === 'game' && b.kind === 'game' && a.key === b.key && a.replay === b.replay;
}

/** Whether the plan gives this game, in real time or turn-based. It may not give a restored one. */
export function givesGame(plan: Plan, game: Game): boolean {
  if (plan.kind !== 'game') return false;
  const { seed, gravity } = game.options;
  const twin = {
    ...plan.options,
    seed: plan.options.seed ?? seed,
    gravity: gravity === 0 ? 0 : plan.options.gravity,
  };
  return formatOptions(resolveOptions(twin)) === formatOptions(game.options);
}
