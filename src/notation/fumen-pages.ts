import { createCommentParser } from 'tetris-fumen/lib/comments.js';
import { isMinoPiece, type Piece } from 'tetris-fumen/lib/defines.js';
import { Quiz } from 'tetris-fumen/lib/quiz.js';
import { attempt } from '../values/attempt.js';
import { linkedPage, readCode } from './fumen-code.js';
import { COLUMNS, LETTERS, ROWS, type Frame } from './fumen-frames.js';
import { inCells, pieceRows, readQuiz, type PlacedPiece } from './page-pieces.js';
import type { Page } from './page.js';
import { checkText } from './text.js';

/** A fumen's pages as a board shows them, and the one that its link points at, from 1. */
export function readFumen(text: string): { pages: Page[]; linked: number } {
  const pages = parseFumen(text).map(({ field, piece, comment }) => ({
    field,
    piece: piece ? pieceRows(inCells(piece), COLUMNS, ROWS) : [],
    ...readQuiz(comment),
  }));
  const linked = linkedPage(text);
  return { pages, linked: linked <= pages.length ? linked : 1 };
}

/** One page of a fumen, in a form that `new Game(page)` takes. */
export interface FumenPage {
  columns: 10;
  rows: 23;
  /** The stack as clean rows, top first, without the empty rows above it. */
  field: string[];
  /** The page's piece, which is not part of `field`. */
  piece: PlacedPiece | null;
  /** Plain text, never markup. */
  comment: string;
}

/**
 * Reads a fumen code (v115 or v110), or a link that holds one, and gives its pages.
 *
 * @throws {ConfigError} If there is no code, any page is damaged, or it has over 5,000 pages.
 */
export function parseFumen(text: string): FumenPage[] {
  checkText('fumen', text);
  const frames = readCode(text);
  const comments = readComments(frames);
  return frames.map(({ cells, piece }, index) => ({
    columns: COLUMNS,
    rows: ROWS,
    field: rowsOf(cells),
    piece,
    comment: comments[index],
  }));
}

function rowsOf(cells: readonly number[]): string[] {
  const first = cells.findIndex(Boolean);
  const stack = first < 0 ? [] : cells.slice(first - (first % COLUMNS));
  return (
    stack
      .map((colour) => LETTERS[colour])
      .join('')
      .match(/.{10}/g) ?? []
  );
}

/**
 * Each page's comment. One without its own has the last one, or what is left of the last quiz.
 * `Quiz` throws for words that only look like a quiz, and for a piece that it does not offer.
 */
function readComments(frames: readonly Frame[]): string[] {
  const parser = createCommentParser();
  let text = '';
  let quiz: Quiz | undefined;
  return frames.map(({ comment, locks }) => {
    if (comment) {
      const escaped = comment.packs.map((pack) => parser.decode(pack)).join('');
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- The format is defined by it.
      text = unescape(escaped.slice(0, comment.length));
      quiz = Quiz.isQuizComment(text) ? attempt(() => new Quiz(text)) : undefined;
    }
    const shown = comment || !quiz ? text : tidy(quiz).toString();
    if (quiz?.canOperate() && locks !== undefined) quiz = afterPlaying(quiz, locks);
    return shown;
  });
}

function afterPlaying(quiz: Quiz, type: Piece): Quiz {
  const play = (): Quiz => {
    const current = quiz.nextIfEnd();
    return current.operate(current.getOperation(type));
  };
  return (isMinoPiece(type) ? attempt(play) : undefined) ?? tidy(quiz);
}

function tidy(quiz: Quiz): Quiz {
  return attempt(() => quiz.format()) ?? quiz;
}
