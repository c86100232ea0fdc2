// From the game attributes to what the board is to show: a game, a diagram or an error.
import { Game } from '../engine/game.js';
import { resolveOptions } from '../engine/resolve-options.js';
import { formatOptions } from '../engine/saved-options.js';
import type { SettingName } from '../settings/attributes/index.js';
import { settingError } from '../settings/settings.js';
import { ConfigError } from '../values/config-error.js';
import { planDiagram } from './diagram-plan.js';
import type { Diagram } from './diagram.js';
import { gameOptions, planGame, withPosition, type GamePlan } from './game-plan.js';
import type { Sources } from './sources.js';
import { writtenPages } from './written-pages.js';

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
  const isDiagram = settings.values.readOnly || settings.values.editable;
  // A diagram whose code did not arrive must not turn into a game.
  for (const name of ['readOnly', 'editable'] as const) {
    if (settings.property(name) === true) settings.valueOrThrow(name);
  }
  const replay = settings.valueOrThrow('replay');
  if (replay) {
    const { options, field } = Game.restore(replay);
    return isDiagram
      ? planDiagram(sources, options, [[{ field }], 0])
      : planGame(sources, options, replay);
  }

  const options = gameOptions(sources);
  // A game takes only the stack of the first <pre>, so a fault in the rest must not stop it.
  const pres = isDiagram ? sources.pres : sources.pres.slice(0, 1).map(({ text }) => ({ text }));
  const written = writtenPages({ ...sources, pres });
  if (!written) return LOADING;
  return isDiagram
    ? planDiagram(sources, options, written)
    : planGame(sources, withPosition(sources, options, written));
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
