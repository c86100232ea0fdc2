// The game in spoken words.
import type { Action } from '../../engine/movement.js';
import type { PlainGame } from '../../engine/plain-game.js';
import type { Cell } from '../../grid/pieces.js';
import { columnHeights } from '../../grid/stack-values.js';
import { figureOf } from '../../view/figures.js';
import { columnsPhrase, endHeading, list, rowFromFloor, sentences } from '../../view/phrases.js';
import type { ViewModel } from '../../view/view-model.js';
import type { Words } from '../../view/words.js';
import type { Board } from '../board.js';

/** Nobody can keep more in mind, and the highest matter most. */
const MOST_ROWS_TO_LIST = 6;

export function piecePhrase(words: Words, { piece }: PlainGame): string {
  return piece ? words('say-piece', { type: piece.type }) : '';
}

function taskPhrase({ task, progress }: ViewModel): string {
  return list([task, progress], ': ');
}

/** Why the game ended, and what was left undone. */
function endPhrase(words: Words, view: ViewModel): string {
  const { game, failure } = view;
  const undone = failure ? [failure, taskPhrase(view)] : [];
  return game.result ? sentences([view.heading ?? endHeading(words, game.result), ...undone]) : '';
}

export function resultPhrase(board: Board, view: ViewModel): string {
  const { words, records } = board;
  const { game, task, failure } = view;
  const figures = task && !failure ? view.figures : [figureOf('score', words, game, records)];
  return sentences([
    endPhrase(words, view),
    view.isNewBest && words('new-best'),
    ...figures.map((pair) => pair.join(' ')),
  ]);
}

function placePhrase(words: Words, game: PlainGame, withRotation: boolean): string {
  const { piece, ghost, rows } = game;
  if (!piece) return '';
  return list([
    withRotation && words(`say-rotation-${piece.rotation as 0 | 1 | 2 | 3}`),
    columnsPhrase(words, piece.cells),
    words('say-landing', { row: rowFromFloor(ghost, rows) }),
  ]);
}

export function movePhrase(words: Words, game: PlainGame, action: Action): string {
  if (action === 'hard-drop' || !game.piece) return '';
  if (action === 'hold') return `${words('held')} ${game.held ?? ''}`;
  if (action !== 'soft-drop') return placePhrase(words, game, action.startsWith('rotate'));
  return words('say-row', { row: rowFromFloor(game.piece.cells, game.rows) });
}

/** A wall or the stack explains itself, but nothing tells a player that the ceiling is in the way. */
export function refusalPhrase(words: Words, game: PlainGame, action: Action): string {
  const cells = game.piece?.cells ?? [];
  if (action.startsWith('rotate') && cells.length && cells[0][0] < cells.length) {
    const trial = game.clone();
    for (let fall = 0; fall < cells.length && trial.act('soft-drop'); fall++) {
      if (trial.pieces === game.pieces && trial.act(action)) return words('say-too-high');
    }
  }
  return words('say-blocked');
}

/** Such as "row 2: 4, 5; row 1: 4", from sorted cells. */
function cellsPhrase(words: Words, cells: Cell[], rows: number): string {
  const phrases = [...new Set(cells.map(([row]) => row))].map((row) => {
    const columns = cells
      .filter((cell) => cell[0] === row)
      .map((cell) => words.number(cell[1] + 1));
    return `${words('say-row', { row: rows - row })}: ${list(columns)}`;
  });
  return list([...phrases.slice(0, MOST_ROWS_TO_LIST), phrases[MOST_ROWS_TO_LIST] && '…'], '; ');
}

function holesPhrase(words: Words, field: string[]): string {
  const isCovered: boolean[] = [];
  const holes = field.flatMap((letters, row) =>
    Array.from(letters).flatMap((letter, column): Cell[] => {
      isCovered[column] ||= letter !== '.';
      return letter === '.' && isCovered[column] ? [[row, column]] : [];
    }),
  );
  return holes.length ? words('say-holes', { cells: cellsPhrase(words, holes, field.length) }) : '';
}

export function description(board: Board, view: ViewModel): string {
  const { game } = view;
  const { words, records, settings } = board;
  const { field, held, pendingGarbage, options } = game;
  const next = game.next.slice(0, settings.previews ?? 0);
  const named = (name: 'lines' | 'time' | 'score'): string =>
    figureOf(name, words, game, records).join(' ');
  return sentences([
    endPhrase(words, view),
    list([piecePhrase(words, game), placePhrase(words, game, true)]),
    words('say-heights', { heights: words.digits(columnHeights(field, game.columns).join(', ')) }),
    holesPhrase(words, field),
    next.length && `${words('next')} ${list(next)}`,
    held && `${words('held')} ${held}`,
    pendingGarbage && words('say-garbage', { count: pendingGarbage }),
    (!game.result && taskPhrase(view)) || named('lines'),
    options.timeLimit && named('time'),
    named('score'),
  ]);
}
