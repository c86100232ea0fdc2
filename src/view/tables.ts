import { paintPiece, paintRows, type Mark } from '../diagram/parts.js';
import type { Game } from '../engine/game.js';
import { changeDetector } from '../values/change-detector.js';
import { CellTable } from './cell-table.js';

/** A game's two stacked tables: the fixed map, and over it the transparent piece with any marks. */
export class Tables {
  readonly map = new CellTable('map');
  readonly piece = new CellTable('piece');

  readonly #hasStackChanged = changeDetector();

  /** A move leaves the stack as it was, and so never visits the map. */
  draw(game: Game, positionResets: number, withGhost: boolean, marks: readonly Mark[]): void {
    const { columns, rows, piece } = game;
    if (this.#hasStackChanged([game, positionResets, game.pieces, game.topOuts])) {
      this.map.resize(columns, rows);
      this.piece.resize(columns, rows);
      this.map.draw((paint) => paintRows(paint, game.field));
    }
    this.piece.draw((paint) => {
      if (piece && withGhost) paintPiece(paint, piece.type, game.ghost, 'ghost');
      if (piece) paintPiece(paint, piece.type, piece.cells, 'filled');
    }, marks);
  }
}
