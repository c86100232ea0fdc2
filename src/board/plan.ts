// From the game attributes to what the board is to show: a game, a diagram or an error.
import { Game } from '../engine/game.js';
import type { GameOptions } from '../engine/options.js';
import { parseDealt, resolveOptions } from '../engine/resolve-options.js';
import { formatOptions } from '../engine/saved-options.js';
import { hasPattern } from '../notation/queue.js';
import { RULE_SETS } from '../rules/index.js';
import { GAME } from '../settings/attributes/game.js';
import type { SettingName } from '../settings/attributes/index.js';
import { settingError } from '../settings/settings.js';
import { ConfigError } from '../values/config-error.js';
import { wholeNumber, type Parser } from '../values/parsers.js';
import { Diagram } from './diagram.js';
import type { Sources } from './sources.js';
import { gameMarks, startPosition } from './start-position.js';

export interface GamePlan {
  readonly kind: 'game';
  /** Without a seed, each game gets its own. */
  readonly options: GameOptions;
  /** The saved game that plays itself, or empty. */
  readonly replay: string;
  /** Equal for equal options. Stored games are found by it, so its form must not change. */
  readonly key: string;
  /** The grid that is drawn over the game. */
  readonly marks: readonly string[];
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
  const { readOnly, editable } = settings.values;
  // A diagram whose code did not arrive must not turn into a game.
  for (const name of ['readOnly', 'editable'] as const) {
    if (settings.property(name) === true) settings.valueOrThrow(name);
  }
  const replay = settings.valueOrThrow('replay');
  const saved = replay ? Game.restore(replay) : undefined;
  if (saved && !readOnly && !editable) return gamePlan(sources, saved.options, replay);
  const start = saved
    ? startPosition(sources, saved.options, { field: saved.field })
    : startPosition(sources, gameOptions(sources));
  if (!start) return LOADING;
  return start instanceof Diagram ? start : gamePlan(sources, start, '');
}

/** Each attribute of the `GAME` group is the option of the same name. */
function gameOptions(sources: Sources): GameOptions {
  const { settings } = sources;
  const { values } = settings;
  const { rules, hold } = values;
  const shapes = settings.valueOrThrow('shapes');
  const { first, highestStart } = RULE_SETS[rules].levels;

  /** Whether these are sound depends on the rules. If not, the game can do without them. */
  const orUnset = <Value>(name: SettingName, parse: Parser<Value>): Value | null => {
    try {
      return settings.isChosen(name) ? parse(values[name], name) : null;
    } catch (error) {
      if ((error as ConfigError).attribute !== name) throw error;
      if (!values.readOnly && !values.editable)
        sources.warn(settingError(name, settings.given[name], error));
      return null;
    }
  };
  return {
    ...Object.fromEntries(Object.keys(GAME).map((name) => [name, values[name as SettingName]])),
    held: orUnset('held', (value, name) => parseDealt(value, name, { rules, shapes })),
    startLevel: orUnset('startLevel', wholeNumber(first, highestStart)),
    hold: hold === 'auto' ? null : hold === 'on',
    target: settings.valueOrThrow('target'),
  };
}

function gamePlan(sources: Sources, given: GameOptions, replay: string): GamePlan {
  const seed = given.seed ?? null;
  const options = resolveOptions({ ...given, seed: seed ?? '' });
  // Each game draws a pattern by its own seed.
  const queue = given.queue && hasPattern(given.queue) ? given.queue : options.queue;
  const key = `${seed === null ? 'random' : 'seeded'}.${formatOptions({ ...options, queue })}`;
  const marks = gameMarks(sources, options);
  return { kind: 'game', options: { ...options, seed, queue }, replay, key, marks };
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
