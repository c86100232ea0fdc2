// From the settings to the options of a game.
import type { GameOptions, ResolvedOptions } from '../engine/options.js';
import { lettersOf } from '../engine/piece-set.js';
import { parseDealt, resolveOptions } from '../engine/resolve-options.js';
import { formatOptions } from '../engine/saved-options.js';
import { checkFieldFits } from '../grid/stack-values.js';
import { readMarks } from '../notation/field.js';
import { mirrorPage, mirrorRows } from '../notation/page.js';
import { hasPattern } from '../notation/queue.js';
import { RULE_SETS } from '../rules/index.js';
import { GAME } from '../settings/attributes/game.js';
import type { SettingName } from '../settings/attributes/index.js';
import { settingError } from '../settings/settings.js';
import type { ConfigError } from '../values/config-error.js';
import { wholeNumber, type Parser } from '../values/parsers.js';
import { unlessBad, type Sources } from './sources.js';
import { FUMEN_COLUMNS, type Written } from './written-pages.js';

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

/** Each attribute of the `GAME` group is the option of the same name. */
export function gameOptions(sources: Sources): GameOptions {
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
    columns: values.fumen ? FUMEN_COLUMNS : values.columns,
    held: orUnset('held', (value, name) => parseDealt(value, name, { rules, shapes })),
    startLevel: orUnset('startLevel', wholeNumber(first, highestStart)),
    hold: hold === 'auto' ? null : hold === 'on',
    target: settings.valueOrThrow('target'),
  };
}

/** The options with the stack and the pieces of the written page put in. */
export function withPosition(
  { settings }: Sources,
  options: GameOptions,
  [pages, index]: Written,
): GameOptions {
  const page = pages.at(index);
  const game = {
    ...options,
    field: page?.field,
    mapMasks: page ? null : settings.valueOrThrow('mapMasks'),
    queue: settings.valueOrThrow('queue') || page?.queue,
    held: options.held ?? page?.held,
  };
  return settings.values.mirror ? mirrorGame(game) : game;
}

export function planGame(sources: Sources, given: GameOptions, replay = ''): GamePlan {
  const seed = given.seed ?? null;
  const options = resolveOptions({ ...given, seed: seed ?? '' });
  // Each game draws a pattern by its own seed.
  const queue = given.queue && hasPattern(given.queue) ? given.queue : options.queue;
  const key = `${seed === null ? 'random' : 'seeded'}.${formatOptions({ ...options, queue })}`;
  const marks = gameMarks(sources, options);
  return { kind: 'game', options: { ...options, seed, queue }, replay, key, marks };
}

/** The grid of marks over a game. A bad one is left out, so that it cannot end the game. */
function gameMarks(sources: Sources, { columns, rows, shapes }: ResolvedOptions): string[] {
  const { settings, pres } = sources;
  const { marks, mirror, fumen, field, replay } = settings.values;
  const ofPre = fumen || field.trim() || replay ? undefined : pres.at(0)?.marks;
  const grid = unlessBad(sources, () => {
    const read = readMarks(ofPre ?? marks, lettersOf(shapes));
    checkFieldFits(read, 'marks', columns, rows);
    return mirror ? mirrorRows(read) : read;
  });
  return grid ?? [];
}

function mirrorGame(options: GameOptions): GameOptions {
  // This turns masks and the target into rows.
  const { field, target, columns } = resolveOptions({ ...options, queue: null, held: null });
  const mirrored = mirrorPage({ ...options, field, piece: undefined });
  return { ...mirrored, columns, mapMasks: null, target: target && mirrorRows(target) };
}
