import { createCommentParser } from 'tetris-fumen/lib/comments.js';
import { isMinoPiece, type Piece } from 'tetris-fumen/lib/defines.js';
import { Quiz } from 'tetris-fumen/lib/quiz.js';
import { attempt } from '../values/attempt.js';
import { ConfigError } from '../values/config-error.js';
import { asTyped } from '../values/parsers.js';
import { COLUMNS, LETTERS, readFrames, ROWS, type Frame } from './fumen-frames.js';
import { inCells, pieceRows, readQuiz, type PlacedPiece } from './page-pieces.js';
import type { Page } from './page.js';
import { checkText, nameCharacter } from './text.js';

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

const V110_ROWS = 21;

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

/** The page that a link points at, as in `…#3`, or 1. */
function linkedPage(text: string): number {
  return Number(/\d@[^#@]*#(\d+)(?![\w=])/.exec(percentDecode(text))?.[1]) || 1;
}

/** A link inside another link has been percent-encoded more than once. */
function percentDecode(text: string): string {
  return text.replace(/%(?:25)*([\da-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
}

/** A space in a code was a line end, or a "+" that a link has changed. The way that reads is taken. */
function readCode(text: string): Frame[] {
  const fail = (cause: string): never => {
    throw new ConfigError('fumen', text, cause);
  };
  const { height, data } = findCode(text);
  const read = (space: string): Frame[] => readFrames(data.replaceAll(' ', space), height, fail);
  const withPlus = data.includes(' ') && attempt(() => read('+'));
  if (!withPlus) return read('');
  if (attempt(() => read(''))) fail('a space in the code could be a "+"; write that, or remove it');
  return withPlus;
}

/** Finds the code in a link or a file, and drops what they or a sentence add to it. */
function findCode(text: string): { height: number; data: string } {
  const bad = (reason: string): ConfigError => new ConfigError('fumen', text, reason);
  // A file of solution-finder's may hold other codes in its comments, which a link's "#" is not.
  const plain = percentDecode(asTyped(text).replace(/^[\uFEFF \t]*#[ \t].*/gm, ''));
  const match = /[vmd](\d{3})@([^&#]*)/i.exec(plain);
  if (!match) {
    throw bad(
      /\w\.\w+\//.test(plain)
        ? 'the link holds no code; if it is a short link, open it and copy the full address'
        : 'expected a code that starts with v115@, or a link that holds one',
    );
  }
  const [, version, rest] = match;
  if (version !== '115' && version !== '110') {
    const age = version < '115' ? 'an older' : 'an unknown';
    throw bad(`v${version} is ${age} version, and only v115 and v110 can be read`);
  }

  // Editors break a long code with "?", and mail breaks it with line ends.
  const code = rest.replace(/\s+/g, (gap) => (/[^ ]/.test(gap) ? '' : gap)).replaceAll('?', '');
  const end = code.search(/[^A-Za-z\d+/ ]|$/);
  if (/[^).,;>\]"'`。‘-„″«»」 ]/.test(code.slice(end))) {
    throw bad(`the code holds a stray character, ${nameCharacter(code, end)}`);
  }
  const data = code.slice(0, end).trim();
  if (!data) throw bad('the code has no pages');
  return { height: version === '115' ? ROWS : V110_ROWS, data };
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
