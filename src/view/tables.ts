import type { Mark } from '../board/feature.js';
import type { Game } from '../engine/game.js';
import type { Bitboard } from '../grid/bitboard.js';
import { changeDetector } from '../values/change-detector.js';
import { CellTable } from './cell-table.js';

/** Cells to draw. Those that came as bare masks have no known type. */
export interface Drawing {
  readonly cells: Bitboard;
  readonly typed: boolean;
}

/** The `part` of a cell by its letter, made once since a large stack has thousands to compare. */
function partsFor(kind: string): Record<string, string> {
  const name = (letter: string): string => (letter === 'X' ? 'garbage' : letter.toLowerCase());
  return Object.fromEntries(
    Array.from('ABCDEFHIJKLMNOPQRSTUVWXYZ', (letter) => [letter, `cell ${kind} ${name(letter)}`]),
  );
}

const FILLED = partsFor('filled');
const GHOST = partsFor('ghost');

function drawCells(table: CellTable, { cells, typed }: Drawing, marks?: readonly Mark[]): void {
  table.draw((paint) => {
    cells.eachCell((row, column, letter) => {
      paint(row, column, typed ? FILLED[letter] : 'cell filled');
    });
  }, marks);
}

/** The two stacked tables: the fixed map, and over it the transparent piece with any marks. */
export class Tables {
  readonly map = new CellTable('map');
  readonly piece = new CellTable('piece');

  readonly #hasStackChanged = changeDetector();

  /** Draws a game's position. A move leaves the stack as it was, and so never visits the map. */
  drawGame(game: Game, jumps: number, withGhost: boolean, marks: readonly Mark[]): void {
    if (this.#hasStackChanged([game, jumps, game.pieces])) {
      this.#resize(game);
      this.map.draw((paint) => {
        game.field.forEach((letters, row) => {
          for (let column = 0; column < letters.length; column++) {
            if (letters[column] !== '.') paint(row, column, FILLED[letters[column]]);
          }
        });
      });
    }
    const { piece } = game;
    this.piece.draw((paint) => {
      if (!piece) return;
      for (const [row, column] of withGhost ? game.ghost : [])
        paint(row, column, GHOST[piece.type]);
      for (const [row, column] of piece.cells) paint(row, column, FILLED[piece.type]);
    }, marks);
  }

  drawLayers(stack: Drawing, piece: Drawing, marks?: readonly Mark[]): void {
    if (this.#hasStackChanged([stack.cells])) {
      this.#resize(stack.cells);
      drawCells(this.map, stack);
    }
    drawCells(this.piece, piece, marks);
  }

  #resize({ columns, rows }: { columns: number; rows: number }): void {
    this.map.resize(columns, rows);
    this.piece.resize(columns, rows);
  }
}
