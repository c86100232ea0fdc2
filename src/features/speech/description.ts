// A game put into words, for a player who does not see it.
import type { Game } from '../../engine/game.js';
import type { Action } from '../../engine/movement.js';
import type { Cell } from '../../grid/pieces.js';
import { figureOf, isNewBest, resultFigures, type Bests } from '../../view/figures.js';
import { columnsPhrase, heightsPhrase, list, rowFromFloor, sentences } from '../../view/phrases.js';
import { progressOf } from '../../view/progress.js';
import type { Words } from '../../view/words.js';

/** Nobody can keep more in mind, and the highest matter most. */
const MOST_ROWS_TO_LIST = 6;

export function piecePhrase(words: Words, { piece }: Game): string {
  return piece ? words('say-piece', { type: piece.type }) : '';
}

function placePhrase(words: Words, game: Game, withRotation: boolean): string {
  const { piece, ghost, rows } = game;
  if (!piece) return '';
  return list([
    withRotation && words(`say-rotation-${piece.rotation as 0 | 1 | 2 | 3}`),
    columnsPhrase(words, piece.cells),
    words('say-landing', { row: rowFromFloor(ghost, rows) }),
  ]);
}

export function movePhrase(words: Words, game: Game, action: Action): string {
  if (action === 'hard-drop' || !game.piece) return '';
  if (action === 'hold') return `${words('held')} ${game.held ?? ''}`;
  if (action !== 'soft-drop') return placePhrase(words, game, action.startsWith('rotate'));
  return words('say-row', { row: rowFromFloor(game.piece.cells, game.rows) });
}

/** A wall or the stack explains itself, but nothing tells a player that the ceiling is in the way. */
export function refusalPhrase(words: Words, game: Game, action: Action): string {
  const cells = game.piece?.cells ?? [];
  if (action.startsWith('rotate') && cells.length && cells[0][0] < cells.length) {
    const trial = game.clone();
    for (let fall = 0; fall < cells.length && trial.act('soft-drop'); fall++) {
      if (trial.pieces === game.pieces && trial.act(action)) return words('say-too-high');
    }
  }
  return words('say-blocked');
}

/** Such as "4 of 10", or nothing where the goal is not counted. */
export function progressPhrase(words: Words, game: Game): string {
  const { done = 0, total } = progressOf(words, game) ?? {};
  return total ? words('say-progress', { done, total }) : '';
}

function goalPhrase(words: Words, game: Game): string {
  return list([progressOf(words, game)?.task, progressPhrase(words, game)], ': ');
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

/** Why the game ended, and what was left undone. */
function endPhrase(words: Words, game: Game): string {
  const { result } = game;
  const goal = !result?.won && goalPhrase(words, game);
  return result ? sentences([words(`end-${result.reason}`), goal && words('failed'), goal]) : '';
}

export function resultPhrase(words: Words, game: Game, bests: Bests, before: Bests): string {
  const isRace = game.result?.reason === 'goal';
  const [score, ...others] = resultFigures(words, game, bests, isRace).map((pair) =>
    pair.join(' '),
  );
  const best = isNewBest(game, bests, before) && words('new-best');
  return sentences([endPhrase(words, game), best, ...(isRace ? others : []), score]);
}

export function description(words: Words, game: Game, bests: Bests, previews: number): string {
  const { field, held, pendingGarbage, options } = game;
  const next = game.next.slice(0, previews);
  const named = (name: 'lines' | 'time' | 'score'): string =>
    figureOf(name, words, game, bests).join(' ');
  return sentences([
    endPhrase(words, game),
    list([piecePhrase(words, game), placePhrase(words, game, true)]),
    heightsPhrase(words, field),
    holesPhrase(words, field),
    next.length && `${words('next')} ${list(next)}`,
    held && `${words('held')} ${held}`,
    pendingGarbage && words('say-garbage', { count: pendingGarbage }),
    (!game.result && goalPhrase(words, game)) || named('lines'),
    options.timeLimit && named('time'),
    named('score'),
  ]);
}
