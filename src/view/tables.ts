import type { Bitboard } from '../grid/bitboard.js';
import { landed } from '../engine/movement.js';
import { cellsOf, type Piece } from '../grid/pieces.js';
import { SIMULATION, type Game } from '../engine/game.js';
import { CellTable, type Paint } from './cell-table.js';

/** Cells to draw. Those that came as bare masks have no known type. */
export interface Drawing {
  readonly cells: Bitboard;
  readonly typed: boolean;
}

/** The `part` of a cell by its letter, made once since a large stack has thousands to compare. */
function partsFor(kind: string): Record<string, string> {
  const name = (letter: string): string => (letter === 'X' ? 'garbage' : letter.toLowerCase());
  return Object.fromEntries(
    Array.from('IJLOSTZX', (letter) => [letter, `cell ${kind} ${name(letter)}`]),
  );
}

const FILLED = partsFor('filled');
const GHOST = partsFor('ghost');

function drawCells(table: CellTable, { cells, typed }: Drawing): void {
  table.draw((paint) => {
    cells.eachCell((row, column, letter) => {
      paint(row, column, typed ? FILLED[letter] : 'cell filled');
    });
  });
}

function paintPiece(paint: Paint, piece: Piece, parts: Record<string, string>): void {
  for (const [row, column] of cellsOf(piece)) {
    if (row >= 0) paint(row, column, parts[piece.shape.type]);
  }
}

/** The two stacked tables: the fixed map, and over it the transparent piece. */
export class Tables {
  readonly map = new CellTable('map');
  readonly piece = new CellTable('piece');

  #stack: Bitboard | null = null;
  #revision = 0;

  /** Draws a game's position. A move leaves the stack as it was, and so never visits the map. */
  drawGame(game: Game, withGhost: boolean): void {
    const { board, piece, lastLock } = game[SIMULATION];
    const hasLocked = board === this.#stack && board.revision !== this.#revision;
    if (hasLocked && lastLock) this.map.lift(lastLock.rows);
    this.#drawStack({ cells: board, typed: true });
    this.piece.draw((paint) => {
      if (piece) paintPiece(paint, piece, FILLED);
      if (piece && withGhost) paintPiece(paint, landed(board, piece), GHOST);
    });
  }

  drawLayers(stack: Drawing, piece: Drawing): void {
    this.#drawStack(stack);
    drawCells(this.piece, piece);
  }

  #drawStack(drawing: Drawing): void {
    const stack = drawing.cells;
    if (stack === this.#stack && stack.revision === this.#revision) return;
    this.#stack = stack;
    this.#revision = stack.revision;
    this.map.resize(stack.columns, stack.rows);
    this.piece.resize(stack.columns, stack.rows);
    drawCells(this.map, drawing);
  }
}
