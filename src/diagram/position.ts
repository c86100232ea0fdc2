// From what a script gives `diagramSvg` to a picture, by the rules of the element's attributes.
import { PIECE_LETTERS, PIECE_TYPES } from '../grid/pieces.js';
import { LARGEST_SIZE } from '../grid/stack-values.js';
import { joinRows, readField, readMarks } from '../notation/field.js';
import { checkPiece, pieceRows, readQuiz, type PlacedPiece } from '../notation/page-pieces.js';
import { mirrorPage, type Page } from '../notation/page.js';
import { cleanQueue } from '../notation/queue.js';
import { checkText, nameCharacter } from '../notation/text.js';
import { ConfigError } from '../values/config-error.js';
import { keyword, numberFrom, readSwitch, wholeNumber, type Parser } from '../values/parsers.js';
import { PALETTES, type ThemeName } from './palettes.js';
import { sizeFor, SNUG_ROWS, type Picture } from './size.js';

type Optional<Values> = { readonly [Name in keyof Values]?: Values[Name] | null | undefined };

/** What to draw. Each value is written as the attribute of the same name is. */
export type DiagramPosition = Optional<{
  /** The stack, as text or as rows. */
  field: string | readonly string[];
  /** The marks, as text or as rows. */
  marks: string | readonly string[];
  mirror: boolean | string;
  /** Its `row` counts from the top of `rows`, or without that from the top of a fumen's 23. */
  piece: Readonly<PlacedPiece>;
  /** As text, or as the letters of `game.next`. */
  queue: string | readonly string[];
  held: string;
  /** Plain text. A fumen's quiz gives its pieces. */
  comment: string;
  columns: number | string;
  rows: number | string;
  /** Without one, an inline picture follows the page's colours as the element does. */
  theme: ThemeName;
  /** Pixels. */
  cellSize: number | string;
}>;

export interface Look {
  readonly theme: ThemeName | undefined;
  readonly cellSize: number;
}

const USUAL = { columns: 10, rows: 20 };
const FUMEN_ROWS = 23;

export function readPosition(position: DiagramPosition): Picture & Look {
  const given: unknown = position;
  if (typeof given !== 'object' || !given || Array.isArray(given)) {
    throw new ConfigError('position', given, 'use an object, such as { field: "XX..XXXXXX" }');
  }
  const read = <Value>(name: keyof DiagramPosition, parse: Parser<Value>): Value | undefined =>
    position[name] == null ? undefined : parse(position[name], name);

  const side = wholeNumber(4, LARGEST_SIZE);
  const asked = { columns: read('columns', side), rows: read('rows', side) };
  const quiz = readQuiz(checkText('comment', position.comment ?? ''));
  const written: Page = {
    field: readField(joinRows(position.field ?? ''), ''),
    marks: readMarks(joinRows(position.marks ?? ''), ''),
    queue: read('queue', parseQueue) || quiz.queue,
    held: read('held', keyword(PIECE_TYPES)) ?? quiz.held,
    comment: quiz.comment,
  };

  const { columns } = sizeFor([written], asked, USUAL);
  const height = asked.rows ?? FUMEN_ROWS;
  const piece = read('piece', (value) => checkPiece(value, columns, height));
  const page = { ...written, piece: piece && pieceRows(piece, columns, height) };
  const isSnug = page.field.length || page.marks?.length || piece || Array.isArray(position.field);
  const size = sizeFor([page], asked, { columns, rows: isSnug ? SNUG_ROWS : USUAL.rows });

  const theme = read('theme', keyword(Object.keys(PALETTES) as ThemeName[]));
  const cellSize = read('cellSize', parseCellSize) ?? (theme === 'paper' ? 30 : 16);
  return { ...(read('mirror', readSwitch) ? mirrorPage(page) : page), ...size, theme, cellSize };
}

function parseCellSize(value: unknown, name: string): number {
  return numberFrom(1, 500)(typeof value === 'string' ? value.replace(/px$/, '') : value, name);
}

/** A diagram shows no piece that a pattern leaves open, so it need not bring the code that draws one. */
function parseQueue(value: unknown, name: string): string {
  const queue = cleanQueue(joinRows(value as string), name);
  const rest = queue.replace(/[IJLOSTZ]|(\*|\[\^?[IJLOSTZ]+\])(P[1-7]|!)?|\.{3}$/g, '');
  if (!rest) return queue;
  throw new ConfigError(
    name,
    value,
    `unknown character ${nameCharacter(rest, 0)}; use ${PIECE_LETTERS}`,
  );
}
