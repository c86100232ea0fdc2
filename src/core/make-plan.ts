// From the game attributes to a plan. The core drafts a plain game, and each module has its step.
import type { PlainGame } from '../engine/plain-game.js';
import type { ConfigError } from '../values/config-error.js';
import type { SettingName } from './attributes.js';
import type { Board } from './board.js';
import type { ModuleSet } from './module-set.js';
import { blankPlan, hasGame, STILL_LOADING, type Plan } from './plan.js';
import { settingError } from './setting-layers.js';

export function makePlan(moduleSet: ModuleSet, board: Board): Plan {
  const plan = blankPlan();
  const steps = [
    () => (plan.options = chosenOptions(board)),
    ...moduleSet.modules.map((module) => () => module.plan?.(plan, board)),
    () => checkGame(plan, moduleSet, board),
  ];
  // The steps after an error still run, since they say what kind of board this is.
  for (const step of steps) {
    try {
      step();
    } catch (error) {
      const { attribute, value } = error as ConfigError;
      const name = plan.givenAs[attribute] ?? (attribute as SettingName);
      if (error === STILL_LOADING) plan.isLoading = true;
      else plan.error ??= settingError(name, board.layers.given[name] ?? value, error);
    }
  }
  return plan;
}

function chosenOptions({ layers, settings }: Board): Plan['options'] {
  const chosen = (Object.keys(layers.declared) as SettingName[])
    .filter((name) => layers.declared[name].group === 'Game' && layers.isChosen(name))
    .map((name) => [name, settings[name]] as const);
  const { hold, mapMasks } = settings;
  return { ...Object.fromEntries(chosen), mapMasks, hold: hold === 'auto' ? null : hold === 'on' };
}

/** Has the engine judge the options together, and put them into the one form that makes the key. */
function checkGame(plan: Plan, { Game }: ModuleSet, { layers }: Board): void {
  if (!hasGame(plan)) return;
  const { options } = plan;
  // A step that gives the stack in another way sets the masks to `null`.
  if (options.mapMasks !== null) layers.valueOrThrow('mapMasks');
  const game = new Game({ ...options, seed: options.seed ?? '' });
  plan.key += JSON.stringify([options.seed, game.options]);
}

/** Whether a plan gives this game, in real time or turn-based. */
export function isGameOfPlan({ options }: PlainGame, plan: Plan, { Game }: ModuleSet): boolean {
  if (!hasGame(plan)) return false;
  const twin = new Game({
    ...plan.options,
    seed: plan.options.seed ?? options.seed,
    gravity: options.gravity === 0 ? 0 : plan.options.gravity,
  });
  return JSON.stringify(twin.options) === JSON.stringify(options);
}
