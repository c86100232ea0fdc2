import type { ReadOnlyGame } from '../engine/read-only-game.js';
import { Simulation, type Position } from '../engine/simulation.js';
import { ConfigError } from '../values/config-error.js';
import { keyword, wholeNumber } from '../values/parsers.js';
import { attacking } from './attack/index.js';
import { choose } from './choice.js';
import { findLandings, finish, toPlacement, type Placement } from './search.js';
import { solving, type Solution, type SolveOptions } from './solver/index.js';

export type { Placement, Solution, SolveOptions };

const parseStyle = keyword(['survive', 'attack']);

function simulationOf(game: ReadOnlyGame | Position): Simulation {
  const position = (game as Partial<ReadOnlyGame> | null)?.position ?? game;
  if (!('stack' in Object(position)))
    throw new ConfigError('game', game, 'use a Game or its position');
  return new Simulation(position as Position);
}

/**
 * Every place where the moving piece can come to rest, tucks and kicks included, distinct by cells
 * and spin. The list is empty while there is no piece.
 */
export function placements(game: ReadOnlyGame | Position): Placement[] {
  const { board, piece } = simulationOf(game);
  return piece ? finish(findLandings(board, piece)).map((route) => toPlacement(route)) : [];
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
  const { halfTurns = true, maxPositions } = options;
  if (typeof halfTurns !== 'boolean') {
    throw new ConfigError('halfTurns', halfTurns, 'use true or false');
  }
  const budget = maxPositions ?? undefined;
  const work = solving(simulationOf(game), {
    halfTurns,
    maxPositions:
      budget === undefined || budget === Infinity
        ? budget
        : wholeNumber(0, 1e12)(budget, 'maxPositions'),
  });
  return finish(work);
}
