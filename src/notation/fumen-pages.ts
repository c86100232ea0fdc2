import { COLUMNS, ROWS } from './fumen-frames.js';
import { linkedPage, parseFumen } from './fumen-reader.js';
import type { Page } from './page.js';
import { pieceRows } from './placed-piece.js';
import { readQuiz } from './quiz.js';

/** A fumen's pages as a board shows them, and the one that its link points at, from 1. */
export function readFumen(text: string): { pages: Page[]; linked: number } {
  const pages = parseFumen(text).map(({ field, piece, comment }) => ({
    field,
    piece: piece ? pieceRows(piece, COLUMNS, ROWS) : [],
    ...readQuiz(comment),
  }));
  const linked = linkedPage(text);
  return { pages, linked: linked <= pages.length ? linked : 1 };
}
