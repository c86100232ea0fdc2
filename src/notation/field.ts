import { PIECE_LETTERS } from '../grid/pieces.js';
import { ConfigError } from '../values/config-error.js';
import { asTyped, QUOTED } from '../values/parsers.js';
import { checkText, nameCharacter } from './text.js';

/** A trimmed stretch of the text, and where it starts, counting from 1. */
interface Span {
  text: string;
  line: number;
  column: number;
}

/** What finds a character that is neither a cell nor a space, and how an error sums up the cells. */
interface Alphabet {
  readonly unknown: RegExp;
  readonly advice: string;
}

/** The letters that shapes of one's own can have, beside the usual seven. */
export const OWN_LETTERS = 'ABCDEFHKMNPQRUVWY';

type Fail = (span: Span, offset: number, cause: string) => never;

const FENCE = /^(```+|~~~+)\s*[\w-]*$/;
const BORDER = /^\+-+\+$/;
const LINE_COUNT = /^\d\d?$/;
/** `#` is also a cell, so it starts a comment only before a space and a word, or another script. */
const COMMENT = /(^|\s)#(?:\s[^#/]*?[^\P{L}XGxg]\p{L}|\s?[^\P{L}A-Za-z])/u;
const SQUARES = Array.from('🟥🟧🟨🟩🟦🟪🟫⬛⬜');
const LINE_OF_SQUARES = /^[\uFE0F\uFEFF🟥-🟫⬛⬜\xA0 \t/]+$/gmu;

/**
 * Reads a stack as people write it and gives its clean rows, top first: `.` for an empty cell,
 * `X` for garbage and a piece's letter for its colour.
 *
 * @throws {ConfigError} With the line, column and cause, if the text is wrong or ambiguous.
 */
export function parseField(text: string): string[] {
  return readField(text, '');
}

/** The same, where the letters of a page's own shapes are cells too. */
export function readField(text: string, extraLetters: string, name = 'field'): string[] {
  const letters = PIECE_LETTERS + extraLetters;
  return readGrid(text, name, alphabetOf(`${letters}X#G1._0`, `. X or ${letters}`)).map((row) =>
    row.replace(/[#G1]/g, 'X').replace(/0/g, '.'),
  );
}

/** Reads the grid of `marks`, whose cells are `.`, a piece's letter, a digit, `*` and `X`. */
export function readMarks(text: string, extraLetters: string): string[] {
  const letters = PIECE_LETTERS + extraLetters;
  return readGrid(text, 'marks', alphabetOf(`${letters}X*\\d._`, `. X * a digit or ${letters}`));
}

/**
 * Map editors write a stack of ten columns as one line. This cuts such a line into its rows.
 *
 * @param columns The board's width. Without it, a long line could also be one row of a wide board.
 */
export function splitLongLine(
  rows: readonly string[],
  columns: number | null | undefined,
  name = 'field',
): readonly string[] {
  const [line] = rows;
  if (rows.length !== 1 || line.length % 10) return rows;
  if (!columns && line.length >= 30) {
    const advice = `set columns to 10 for rows of ten, or to ${line.length} for one row`;
    throw new ConfigError(name, line, `it is one line of ${line.length} cells; ${advice}`);
  }
  return columns === 10 ? (line.match(/.{10}/g) as string[]) : rows;
}

function alphabetOf(cells: string, advice: string): Alphabet {
  return { unknown: new RegExp(`[^${cells} \xA0-]`, 'i'), advice };
}

/** Reads rows of cells in any of the accepted layouts. They come in capitals, with `.` for a gap. */
function readGrid(text: string, name: string, alphabet: Alphabet): string[] {
  checkText(name, text);
  const fail: Fail = ({ line, column }, offset, cause) => {
    throw new ConfigError(name, text, `line ${line}, column ${column + offset}: ${cause}`);
  };

  // Quotes become spaces, so that an error's column stays true.
  const typed = readSquares(asTyped(text).replace(QUOTED, '$1 $2'));
  const spans = unwrap(split(typed));
  if (!spans.length && COMMENT.test(typed)) {
    throw new ConfigError(
      name,
      text,
      'all of it is a comment, which runs from "#" to the end of its line',
    );
  }
  for (const span of spans) {
    const form = nameOtherForm(span.text);
    if (form) fail(span, 0, form);
  }
  const walled = spans[0]?.text[0] === '|';
  let width: number | undefined;
  const rows = spans.map((span) => {
    if (!span.text) fail(span, 0, 'a blank row; write "." for each empty cell');
    if (BORDER.test(span.text)) fail(span, 0, 'a floor between rows');
    const row = walled ? walledCells(span, alphabet, fail) : bareCells(span, alphabet, fail);
    width ??= row.length;
    if (row.length !== width) {
      fail(span, 0, `this row has width ${row.length}, but the first has width ${width}`);
    }
    return row;
  });

  // "|X . X|" is three cells set apart by spaces, or five.
  if (walled && rows.every(isSpaced) && rows.some((row) => /[._0-]/.test(row))) {
    fail(spans[0], 1, 'spaces between walls could be gaps or empty cells; remove walls or spaces');
  }
  return rows.map((row) => row.toUpperCase().replace(/[_\s-]/g, '.'));
}

/** Cuts the text at line ends and slashes. A slash that ends its line starts no further row. */
function split(text: string): Span[] {
  const spans: Span[] = [];
  text
    .replace(/^\uFEFF/, '')
    .split(/\r\n?|\n/)
    .forEach((line, index) => {
      const cells = withoutComment(line);
      if (cells !== line && !cells.trim()) return;
      let start = 1;
      for (const part of cells.trimEnd().split(/\/(?!$)/)) {
        // A run of blank rows is kept as one, so that a huge run costs nothing.
        if (part || spans.at(-1)?.text) {
          const column = start + Math.max(part.search(/\S/), 0);
          spans.push({ text: part.replace(/(.)\/$/, '$1').trim(), line: index + 1, column });
        }
        start += part.length + 1;
      }
    });
  return spans;
}

function withoutComment(line: string): string {
  const rightWall = line.trimStart()[0] === '|' ? line.lastIndexOf('|') : 0;
  const start = line.slice(rightWall).search(COMMENT);
  return start < 0 ? line : line.slice(0, rightWall + start);
}

/** Takes off what surrounds the rows: blank lines, a fence, a line count, a lid and a floor. */
function unwrap(spans: Span[]): Span[] {
  let first = 0;
  let last = spans.length - 1;
  const peel = (top?: RegExp, bottom?: RegExp): void => {
    if (first <= last && top?.test(spans[first].text)) first++;
    if (first <= last && bottom?.test(spans[last].text)) last--;
    while (first <= last && !spans[first].text) first++;
    while (first <= last && !spans[last].text) last--;
  };
  peel();
  peel(FENCE, /^(```+|~~~+)$/);
  if (startsWithCount(spans.slice(first, last + 1))) peel(LINE_COUNT);
  peel(BORDER, BORDER);
  return spans.slice(first, last + 1);
}

/** "10" is also a row of two cells, so it is no count above rows of bits or rows as narrow. */
function startsWithCount([head, ...rows]: Span[]): boolean {
  if (rows.length === 0) return false;
  return (
    /[2-9]/.test(head.text) ||
    rows.every(({ text }) => !text || (text.length > 3 && !/[01]/.test(text)))
  );
}

function walledCells(span: Span, alphabet: Alphabet, fail: Fail): string {
  const { text } = span;
  if (text[0] !== '|') fail(span, 0, 'the left wall is missing');
  if (!/.\|$/.test(text)) fail(span, text.length, 'the right wall is missing');
  const cells = text.slice(1, -1);
  if (!cells) fail(span, 1, 'no cells between the walls');
  // This refuses a tab too, since it could stand for any number of cells.
  refuseUnknown({ ...span, text: cells, column: span.column + 1 }, alphabet, fail);
  return cells;
}

function bareCells(span: Span, alphabet: Alphabet, fail: Fail): string {
  const { text } = span;
  if (text[0] === '|') fail(span, 0, 'a wall, but the first row has none');
  refuseUnknown({ ...span, text: text.replace(/\s/g, ' ') }, alphabet, fail);
  const space = text.search(/\s/);
  if (space >= 0 && !isSpaced(text)) {
    fail(span, space, 'a space could be a gap or an empty cell; write "." for each empty cell');
  }
  return text.replace(/\s/g, '');
}

function refuseUnknown(span: Span, { unknown, advice }: Alphabet, fail: Fail): void {
  const offset = span.text.search(unknown);
  if (offset < 0) return;
  const character = nameCharacter(span.text, offset);
  fail(span, offset, `unknown character ${character}; use ${advice}${otherAdvice(span.text)}`);
}

/** For a row that may start with something other than cells. */
function otherAdvice(row: string): string {
  if (row[0] === '#') return ', or start a comment with "# " and a word';
  return /^[2-9]/.test(row) ? ', and no line numbers' : '';
}

function isSpaced(row: string): boolean {
  return /^\s?\S(\s\S)+\s?$/.test(row);
}

/** A grid that a script gave as an array of rows, as the text that an attribute would hold. */
export function joinRows(grid: string | readonly string[]): string {
  const value: unknown = grid;
  const isRows = Array.isArray(value) && value.every((row) => typeof row === 'string');
  // The reader refuses whatever is not text.
  return isRows ? value.join('\n') : (grid as string);
}

/** Turns lines of coloured-square emoji into letters. Beside black squares, white is garbage. */
function readSquares(text: string): string {
  const letters = `ZLOSJTX.${text.includes('⬛') ? 'X' : '.'}`;
  return text.replace(LINE_OF_SQUARES, (line) =>
    line.replace(/([🟥-🟫⬛⬜])\uFE0F?/gu, (_, square: string) => letters[SQUARES.indexOf(square)]),
  );
}

export function holdsFumen(text: string): boolean {
  return /[vmd]\d{3}(@|%(25)*40)/i.test(text);
}

/** Where a row is the start of another form, says which, and what to do with it. */
function nameOtherForm(row: string): string | undefined {
  if (holdsFumen(row)) return 'this is a fumen; put it in the fumen attribute';
  if (/{{pf/i.test(row)) {
    return 'this is a wiki\'s {{pfrow}} markup; write only its cells in field, with "." for empty';
  }
  return undefined;
}
