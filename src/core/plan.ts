// From the game attributes to what the board is to show. The core drafts a plain game, and each
// module then has its step. docs/architecture.md follows an attribute along this way.
import type { GameOptions } from '../engine/options.js';
import type { PlainGame } from '../engine/plain-game.js';
import type { ConfigError } from '../values/config-error.js';
import type { AddedToPlan } from './additions.js';
import type { SettingName } from './attributes.js';
import type { Board } from './board.js';
import { settingError } from './settings.js';

export interface Plan extends AddedToPlan {
  /** A `playback` is a game that takes no moves, and a `picture` is no game at all. */
  kind: 'game' | 'playback' | 'picture';
  /** Whether a playback is being played elsewhere right now, so that the page hears its events. */
  isLive?: boolean;
  /** Without a seed, each game gets its own. */
  options: GameOptions & { readonly queue?: string | null | undefined };
  /** The attribute that gave an option, where that has another name. An error names it. */
  readonly givenAs: Record<string, SettingName | undefined>;
  /** Plans with the same key give the same game, so one that is under way can stay. */
  key: string;
  /** Makes a fresh game, where that takes more than the options. */
  begin?: () => PlainGame;
  /** The stack that a playback ends with. */
  finalStack?: readonly string[];
  /** Whether Retry deals the same pieces, even without a `seed`. */
  keepsSeed?: boolean;
  /** Whether a step waits for code. The plan is made again once that has arrived. */
  isLoading?: boolean;
  /** What keeps the board from showing anything. */
  error?: ConfigError;
  /** Bad values that it does without. */
  warnings: ConfigError[];
}

export function blankPlan(): Plan {
  return { kind: 'game', options: {}, givenAs: {}, key: '', warnings: [] };
}

export function makePlan(board: Board): Plan {
  const plan = blankPlan();
  const steps = [
    () => (plan.options = chosenOptions(board)),
    ...board.kit.modules.map((module) => () => module.plan?.(plan, board)),
    () => checkGame(plan, board),
  ];
  // The steps after an error still run, since they say what kind of board this is.
  for (const step of steps) {
    try {
      step();
    } catch (error) {
      const { attribute, value } = error as ConfigError;
      const name = plan.givenAs[attribute] ?? (attribute as SettingName);
      plan.error ??= settingError(name, board.layers.given[name] ?? value, error);
    }
  }
  return plan;
}

function chosenOptions({ layers, settings }: Board): Plan['options'] {
  const chosen = (Object.keys(layers.table) as SettingName[])
    .filter((name) => layers.table[name].group === 'Game' && layers.isChosen(name))
    .map((name) => [name, settings[name]] as const);
  const { hold, mapMasks } = settings;
  return { ...Object.fromEntries(chosen), mapMasks, hold: hold === 'auto' ? null : hold === 'on' };
}

/** Has the engine judge the options together, and put them into the one form that makes the key. */
function checkGame(plan: Plan, { kit, layers }: Board): void {
  if (!hasGame(plan)) return;
  const { options } = plan;
  // A step that gives the stack in another way sets the masks to `null`.
  if (options.mapMasks !== null) layers.valueOrThrow('mapMasks');
  const game = new kit.Game({ ...options, seed: options.seed ?? '' });
  plan.key += JSON.stringify([options.seed, game.options]);
}

export function hasGame({ kind, isLoading, error }: Plan): boolean {
  return kind !== 'picture' && !isLoading && !error;
}

/** Whether the board's attributes give this game, in real time or turn-based. */
export function isOwnGame({ plan, kit }: Board, { options }: PlainGame): boolean {
  if (!hasGame(plan)) return false;
  const twin = new kit.Game({
    ...plan.options,
    seed: plan.options.seed ?? options.seed,
    gravity: options.gravity === 0 ? 0 : plan.options.gravity,
  });
  return JSON.stringify(twin.options) === JSON.stringify(options);
}

/** Gives nothing for a bad value, and warns of it. */
export function unlessBad<Value>(plan: Plan, read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    const { attribute, value } = error as ConfigError;
    plan.warnings.push(settingError(attribute, value, error));
    return undefined;
  }
}
