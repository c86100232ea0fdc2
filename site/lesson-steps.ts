// Plays one piece in a real game, and writes out the arithmetic behind each move.
import { Game } from '../src/engine/index.js';
import type { BitLayers, Position } from './bit-layers.js';

export type Operation = 'shift' | 'and' | 'or' | 'full';

/** One line of a sum: a row of bits, or words where there is no row to show. */
export type Term = readonly [sign: string, value: number | string];

export interface Step {
  readonly operation?: Operation;
  readonly caption: string;
  readonly position: Position;
  readonly marked?: BitLayers['marked'];
  /** One sum for each row that takes part. */
  readonly sums: readonly (readonly Term[])[];
}

function positionOf({ columns, rows, mapMasks, pieceMasks }: Game): Position {
  return { columns, rows, mapMasks, pieceMasks };
}

function pieceRows({ pieceMasks }: Position): number[] {
  return pieceMasks.flatMap((mask, row) => (mask ? [row] : []));
}

function shiftRight(game: Game): Step {
  const before = game.pieceMasks;
  game.act('right');
  const position = positionOf(game);
  const rows = pieceRows(position);
  return {
    operation: 'shift',
    caption: 'To move right, each row of the piece shifts by one bit. Its number halves.',
    position,
    marked: { piece: rows },
    sums: rows.map((row) => [
      ['', before[row]],
      ['>>', '1'],
      ['=', position.pieceMasks[row]],
    ]),
  };
}

/** Tests the piece against the rows of the map that lie `down` rows below it. */
function overlap(position: Position, down: number, caption: string): Step {
  const rows = pieceRows(position);
  return {
    operation: 'and',
    caption,
    position,
    marked: { piece: rows, map: rows.map((row) => row + down) },
    sums: rows.map((row) => {
      const [piece, map] = [position.pieceMasks[row], position.mapMasks[row + down]];
      return [
        ['', piece],
        ['&', map],
        ['=', piece & map],
      ];
    }),
  };
}

/** The game locks and clears in one move. These are the two moments in between. */
function lockAndTest(landed: Position): Step[] {
  const { mapMasks, pieceMasks, columns } = landed;
  const rows = pieceRows(landed);
  const merged = mapMasks.map((mask, row) => mask | pieceMasks[row]);
  const full = 2 ** columns - 1;
  return [
    {
      operation: 'or',
      caption: 'So the piece locks. OR copies its bits into the map.',
      position: { ...landed, mapMasks: merged },
      marked: { piece: rows, map: rows },
      sums: rows.map((row) => [
        ['', pieceMasks[row]],
        ['|', mapMasks[row]],
        ['=', merged[row]],
      ]),
    },
    {
      operation: 'full',
      caption: `A full row is all ones, which on ${columns} columns is ${full}.`,
      position: { ...landed, mapMasks: merged, pieceMasks: pieceMasks.map(() => 0) },
      marked: { map: rows },
      sums: rows.map((row) => [
        ['', merged[row]],
        ['===', full],
        ['', String(merged[row] === full)],
      ]),
    },
  ];
}

export function lessonSteps(): Step[] {
  const game = new Game({
    rows: 7,
    field: ['XX....', 'XXX.XX', 'X.XXXX'],
    piece: { type: 'T', rotation: 2, row: 2, column: 1 },
    queue: 'L',
  });
  const still = (caption: string): Step => ({ caption, position: positionOf(game), sums: [] });

  const steps = [
    still('A filled cell is a 1 and an empty cell a 0. The leftmost column is the highest bit.'),
    shiftRight(game),
    overlap(
      positionOf(game),
      0,
      'AND keeps the bits that piece and map share. There are none, so the move stands.',
    ),
  ];
  while (game.pieces === 0) {
    const before = positionOf(game);
    game.act('step');
    if (game.pieces === 0) {
      steps.push(
        overlap(
          positionOf(game),
          0,
          'The piece falls a row. AND gives zero, so it fits there too.',
        ),
      );
    } else {
      steps.push(
        overlap(before, 1, 'One row lower, AND would not be zero. The piece has landed.'),
        ...lockAndTest(before),
      );
    }
  }
  return [
    ...steps,
    still('The full row goes, the rows above come down, and the next piece appears.'),
  ];
}
