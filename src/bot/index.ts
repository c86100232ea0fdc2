import { parseBoolean, type GameOptions } from '../engine/options.js';
import type { ReadOnlyGame } from '../engine/read-only-game.js';
import { checkNames } from '../engine/resolve-options.js';
import { Simulation, type Position } from '../engine/simulation.js';
import { ConfigError } from '../values/config-error.js';
import { keyword, wholeNumber } from '../values/parsers.js';
import { attacking } from './attack/index.js';
import { chanceOf, solutionsOf, type Chance, type PerfectClear } from './chance/index.js';
import { choose } from './choice.js';
import { findLandings, finish, toPlacement, type Placement } from './search.js';
import { solving, type Solution, type SolveOptions } from './solver/index.js';

export type { Chance, PerfectClear, Placement, Solution, SolveOptions };

export interface ChanceOptions extends Pick<SolveOptions, 'halfTurns'> {
  /** Called now and then with how much is done, from 0 to 1. */
  readonly onProgress?: ((done: number) => void) | undefined;
}

const CHANCE_OPTIONS = ['halfTurns', 'onProgress'];

const parseStyle = keyword(['survive', 'attack']);

function simulationOf(game: ReadOnlyGame | Position): Simulation {
  const position = (game as Partial<ReadOnlyGame> | null)?.position ?? game;
  if (!('stack' in Object(position)))
    throw new ConfigError('game', game, 'use a Game or its position');
  return new Simulation(position as Position);
}

function halfTurnsIn({ halfTurns = true }: SolveOptions): boolean {
  return parseBoolean(halfTurns, 'halfTurns');
}

/** Passes on only each hundredth, so that a worker can post all that it is told. */
function progressIn({ onProgress }: ChanceOptions): (done: number) => void {
  if (onProgress != null && typeof onProgress !== 'function') {
    throw new ConfigError('onProgress', onProgress, 'use a function');
  }
  let told = -1;
  return (done) => {
    const percent = Math.floor(done * 100);
    if (percent > told) onProgress?.((told = percent) / 100);
  };
}

/**
 * Every place where the moving piece can come to rest, tucks and kicks included, distinct by cells
 * and spin. The list is empty while there is no piece.
 */
export function placements(
  game: ReadOnlyGame | Position,
  options: Pick<SolveOptions, 'halfTurns'> = {},
): Placement[] {
  const { board, piece } = simulationOf(game);
  const halfTurns = halfTurnsIn(options);
  const routes = piece ? finish(findLandings(board, piece, halfTurns)) : [];
  return routes.map((route) => toPlacement(route));
}

/**
 * The built-in bot's choice, whose actions may begin with `hold`, or `null` while there is no
 * piece. Its choices may improve between releases.
 */
export function bestPlacement(
  game: ReadOnlyGame | Position,
  { style }: { readonly style?: 'survive' | 'attack' | undefined } = {},
): Placement | null {
  const attacks = parseStyle(style ?? 'survive', 'style') === 'attack';
  return attacks ? finish(attacking(simulationOf(game))) : choose(simulationOf(game));
}

/** Looks for placements that meet the game's `goal` or `target`, and leaves the game as it is. */
export function solve(game: ReadOnlyGame | Position, options: SolveOptions = {}): Solution {
  const budget = options.maxPositions ?? undefined;
  const work = solving(simulationOf(game), {
    halfTurns: halfTurnsIn(options),
    maxPositions:
      budget === undefined || budget === Infinity
        ? budget
        : wholeNumber(0, 1e12)(budget, 'maxPositions'),
  });
  return finish(work);
}

/** How many of a pattern's queues can meet the `goal` or `target`, for a player who sees them whole. */
export function chance(game: GameOptions, options: ChanceOptions = {}): Chance {
  checkNames(options, 'options', CHANCE_OPTIONS);
  return chanceOf(game, halfTurnsIn(options), progressIn(options));
}

/** Every perfect clear that a pattern's queues can make, with the one that serves most first. */
export function solutions(game: GameOptions, options: ChanceOptions = {}): PerfectClear[] {
  checkNames(options, 'options', CHANCE_OPTIONS);
  return solutionsOf(game, halfTurnsIn(options), progressIn(options));
}
