import type { Board, Feature } from '../../core/api.js';

const countCells = (field: string[]): number => field.join('').replaceAll('.', '').length;

/** Tells the effects which cells an edit or a top-out took away. Cells that only moved are not. */
export function removedCells(board: Board): Feature {
  let field: string[] = [];
  let lines = 0;

  function signalRemoved(before: string[]): void {
    const gone = before.map((text, row) =>
      text.replace(/./g, (cell, column: number) => (field[row][column] === '.' ? cell : '.')),
    );
    const rows = [...gone.keys()].filter((row) => /[^.]/.test(gone[row]));
    board.signal('cells-removed', { rows, cleared: rows.map((row) => gone[row]) });
  }

  return {
    on: {
      update({ stack, edit, topOut }) {
        const { game } = board;
        if (!stack || !game) return;
        const before = field;
        // A clear has an effect of its own, and has moved the rows.
        const hasCleared = game.lines !== lines;
        ({ field, lines } = game);
        if ((edit || topOut) && !hasCleared && countCells(field) < countCells(before))
          signalRemoved(before);
      },
    },
  };
}
