// A game whose queue is a pattern, and the perfect clears that its queues might make.
import { entered } from '../../engine/movement.js';
import type { GameOptions } from '../../engine/options.js';
import { dealtLetters } from '../../engine/piece-set.js';
import { resolveOptions } from '../../engine/resolve-options.js';
import { Simulation } from '../../engine/simulation.js';
import { Bitboard } from '../../grid/bitboard.js';
import { parsePattern, type Pattern } from '../../notation/queue.js';
import { ConfigError } from '../../values/config-error.js';
import { commonSize, gapsIn } from '../solver/heuristic.js';
import { mostOfType } from './queues.js';
import { Region } from './region.js';

/** The tilings of a larger region are too many to be of use. */
const MOST_CELLS = 48;
const MOST_ROWS = 12;

export interface Setup {
  /** At its start, with any one of the queues. */
  readonly game: Simulation;
  readonly pattern: Pattern;
  /** For each type, the most pieces of it that can be played. */
  readonly stock: Readonly<Record<string, number>>;
}

export function readSetup(given: GameOptions): Setup {
  const options = resolveOptions(given);
  if (!options.queue) throw new ConfigError('queue', given.queue, 'use a pattern such as *p7');
  if (!options.goal && !options.target)
    throw new ConfigError('goal', given.goal, 'set it or a target');
  const letters = dealtLetters(options);
  const pattern = parsePattern(given.queue, letters);
  const stock: Record<string, number> = {};
  for (const type of letters)
    stock[type] = mostOfType(pattern, type) + Number(options.held === type);
  return { game: new Simulation(options).begin(), pattern, stock };
}

/** A queue with the held piece, which is the first spare one or, without hold, is played last. */
export function withHeld({ game }: Setup, queue: string): string {
  const { hold, held } = game.options;
  return hold ? (held ?? '') + queue : queue + (held ?? '');
}

/**
 * A region for each height at which the queues have the cells for a perfect clear, lowest first.
 * Throws `ConfigError` unless winning is exactly the same as filling one of them.
 */
export function regionsOf({ game, pattern, stock }: Setup): Region[] {
  const { options, board, rules } = game;
  const { columns, rows } = board;
  const refuse = (name: keyof typeof options, cause: string): never => {
    throw new ConfigError(name, options[name], `to list solutions, ${cause}`);
  };
  for (const name of ['target', 'piece', 'timeLimit', 'topOut'] as const) {
    if (options[name]) refuse(name, 'leave it out');
  }
  if (options.goal !== 'perfect-clear') refuse('goal', 'use perfect-clear');
  if (pattern.ending) refuse('queue', 'leave out "..."');

  const starts = rules.starts.filter(({ shape }) => stock[shape.type]);
  const shapes = starts.flatMap(({ shape }) => shape.turns.map((turn) => turn.shape));
  // A row that stays empty does not have to be filled.
  if (shapes.some(({ masks }) => masks.includes(0))) refuse('shapes', 'join the cells of each');
  let cells = 0;
  for (let row = board.top; row < rows; row++) {
    if (gapsIn(board, row) === columns) refuse('field', 'leave no empty row under a cell');
    cells += gapsIn(board, row);
  }

  const pieces = pattern.length + (options.held ? 1 : 0);
  const mostCells = pieces * Math.max(...shapes.map((shape) => shape.cells.length));
  const regions: Region[] = [];
  for (let height = rows - board.top; cells <= mostCells; height++, cells += columns) {
    // Where the rules cut a piece off at the top, a clear that high can take any number of cells.
    const isCut = rules.cutsAtTop && height >= rows;
    if (!isCut && (!cells || cells % commonSize(shapes))) continue;
    if (cells > MOST_CELLS || height > MOST_ROWS) {
      const most = `${MOST_CELLS} cells in ${MOST_ROWS} rows`;
      refuse(
        'queue',
        `use fewer pieces; these could fill ${cells} cells in ${height} rows, and the most is ${most}`,
      );
    }
    const full = new Bitboard(columns, rows, board.hiddenRows);
    full.addField(Array<string>(Math.min(height, rows)).fill('X'.repeat(columns)));
    if (height > rows || !starts.every((start) => entered(full, start))) {
      refuse('rows', `leave room for a piece to enter above ${height} full rows`);
    }
    regions.push(new Region(board, height, shapes));
  }
  return regions;
}
