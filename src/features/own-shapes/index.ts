import type { Feature } from '../../board/feature.js';
import { list } from '../../view/phrases.js';
import type { Context } from '../context.js';
import { styles } from './styles.js';
import { OWN_SHAPE_WORDS } from './words.js';

/** Gives the letters of `shapes` their colours and patterns, and says what a letter cannot: the shape. */
export default function ownShapes({ board }: Context): Feature {
  function sayShape(): void {
    const { game, words } = board;
    const cells = game?.options.shapes && game.piece?.cells;
    if (!cells) return;
    const [top] = cells[0];
    const rows = Array.from({ length: cells[cells.length - 1][0] - top + 1 }, (): string[] => []);
    for (const [row, column] of cells) rows[row - top].push(words.number(column + 1));
    const columns = rows.map((row) => list(row) || '–').join('; ');
    board.tell('say', words.from(OWN_SHAPE_WORDS)('say-shape', { columns }));
  }

  return {
    styles: [styles],
    press(command) {
      if (command === 'describe') sayShape();
      // The rest of the description is still to be given.
      return false;
    },
  };
}
