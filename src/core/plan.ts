// What a board is to show, as it follows from its game attributes.
import type { GameOptions } from '../engine/options.js';
import type { PlainGame } from '../engine/plain-game.js';
import type { ConfigError } from '../values/config-error.js';
import type { AddedToPlan } from './additions.js';
import type { SettingName } from './attributes.js';
import { settingError } from './setting-layers.js';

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
  /** Whether a step ended at `chunks.require`. The plan is made again once the code is there. */
  isLoading?: boolean;
  /** What keeps the board from showing anything. */
  error?: ConfigError;
  /** Bad values that it does without. */
  warnings: ConfigError[];
}

/** Thrown to end a step whose code has yet to arrive. */
export const STILL_LOADING = new Error();

export function blankPlan(): Plan {
  return { kind: 'game', options: {}, givenAs: {}, key: '', warnings: [] };
}

export function hasGame({ kind, isLoading, error }: Plan): boolean {
  return kind !== 'picture' && !isLoading && !error;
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
