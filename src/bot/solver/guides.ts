import { garbageRows, splitGoal } from '../../engine/goal.js';
import type { Simulation } from '../../engine/simulation.js';
import type { Bitboard } from '../../grid/bitboard.js';
import type { TurningShape } from '../../rules/turning.js';
import { gapsIn, within, type Guide } from './guide.js';
import { perfectClearGuide } from './perfect-clear.js';
import { targetGuide } from './target.js';

/** About what a cell earns on its way into a single. */
const POINTS_FOR_A_CELL = 10;

/** The guide to a game's goal or target, if it has one. */
export function guideFor({ options, board, supply }: Simulation): Guide | undefined {
  const shapes = supply.pieces.map(({ shape }) => shape);
  if (options.target) return targetGuide(options.target, board, shapes);
  if (!options.goal) return undefined;
  const [kind, count] = splitGoal(options.goal);
  switch (kind) {
    case 'perfect-clear':
      return perfectClearGuide(shapes);
    case 'lines':
      return {
        distance: ({ board, tally }, hand) => within(hand, cellsToFill(board, count - tally.lines)),
      };
    case 'clear':
      return oneClearGuide(count, ({ width, height }) => Math.max(width, height) >= count);
    case 't-spin':
      return oneClearGuide(count, ({ scoresSpins, box }) => scoresSpins && box >= count);
    case 'dig':
      return { distance: ({ board }, hand) => within(hand, cellsToDig(board)), readsLetters: true };
    case 'score':
      return {
        distance: ({ tally }) => (count - tally.score) / POINTS_FOR_A_CELL,
        readsScore: true,
      };
  }
}

/** For a clear of some lines at once, which only some pieces can make. */
function oneClearGuide(lines: number, canMakeIt: (shape: TurningShape) => boolean): Guide {
  return {
    distance: ({ board }, hand) =>
      hand.shapes.some(canMakeIt) ? within(hand, cellsToFill(board, lines)) : Infinity,
  };
}

/** The fewest cells that complete this many rows. */
function cellsToFill(board: Bitboard, lines: number): number {
  const gaps: number[] = [];
  for (let row = board.top; row < board.rows; row++) gaps.push(gapsIn(board, row));
  if (gaps.length > lines) gaps.sort((a, b) => a - b).length = lines;
  return gaps.reduce((sum, count) => sum + count, (lines - gaps.length) * board.columns);
}

function cellsToDig(board: Bitboard): number {
  return garbageRows(board).reduce((cells, row) => cells + gapsIn(board, row), 0);
}
