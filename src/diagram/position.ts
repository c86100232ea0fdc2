// From what a script gives `diagramSvg` to a picture, by the rules of the element's attributes.
import { PIECE_LETTERS } from '../grid/pieces.js';
import { LARGEST_SIZE } from '../grid/stack-values.js';
import { joinRows, OWN_LETTERS, readField, splitLongLine } from '../notation/field.js';
import {
  checkCells,
  checkPiece,
  inCells,
  isInCells,
  pieceRows,
  readQuiz,
  type PieceInCells,
  type PlacedPiece,
} from '../notation/page-pieces.js';
import { mirrorShapes, parseShapes, shapeEntries, type Shapes } from '../notation/shapes.js';
import { checkText } from '../notation/text.js';
import { ConfigError } from '../values/config-error.js';
import {
  asMeant,
  keyword,
  numberFrom,
  readSwitch,
  wholeNumber,
  type Parser,
} from '../values/parsers.js';
import { PALETTES, type ThemeName } from './palettes.js';
import { readDiagram } from './reader.js';
import { FEWEST_ROWS, type Picture } from './size.js';

type Optional<Values> = { readonly [Name in keyof Values]?: Values[Name] | null | undefined };

/** What to draw. Each value is written as the attribute of the same name is. */
export type DiagramPosition = Optional<{
  /** The stack, as text or as rows. */
  field: string | readonly string[];
  /** The marks, as text or as rows. */
  marks: string | readonly string[];
  mirror: boolean | string;
  /** A fumen's piece, or `game.piece` beside `game.field`. With `rows`, it counts from their top. */
  piece: Readonly<PlacedPiece> | PieceInCells;
  /** Needed to show shapes of one's own in `queue` and `held`. */
  shapes: string | Shapes;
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
  /** The shapes of one's own, by their letters. */
  readonly drawings: ReadonlyMap<string, string | undefined>;
}

const USUAL = { columns: 10, rows: 20 };
const THEMES = Object.keys(PALETTES) as ThemeName[];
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
  const mirror = read('mirror', readSwitch);
  const look = readLook(position, mirror);
  const own = [...look.drawings]
    .flatMap(([letter, drawing]) => (drawing && OWN_LETTERS.includes(letter) ? letter : []))
    .join('');
  const field = readStack(position.field ?? '', own, asked.columns);
  const marks = joinRows(position.marks ?? '');
  const fitsContent =
    field.length || marks.trim() || position.piece || Array.isArray(position.field);
  const readWith = (piece?: string[]): ReturnType<typeof readDiagram> =>
    readDiagram({
      ...{ ...asked, marks, mirror, queue: position.queue, held: position.held, ownLetters: own },
      whyUnknown,
      pages: [{ field, piece, ...quiz }],
      usual: fitsContent ? { ...USUAL, rows: FEWEST_ROWS } : USUAL,
    });
  // The piece is placed on a board whose width the rest gives.
  const piece = read('piece', (value) =>
    readPiece(value, readWith().size.columns, asked.rows, field),
  );
  const { pages, size } = readWith(piece);
  return { ...pages[0], ...size, ...look };
}

export function readLook({ shapes, theme, cellSize }: DiagramPosition, mirror = false): Look {
  const clean = shapes == null ? 'I' : parseShapes(shapes, 'shapes');
  const name = theme == null ? undefined : keyword(THEMES)(theme, 'theme');
  return {
    theme: name,
    cellSize: parseCellSize(cellSize ?? (name === 'paper' ? 30 : 16), 'cellSize'),
    drawings: new Map(shapeEntries(mirror ? mirrorShapes(clean) : clean)),
  };
}

/** Rows come from a program, such as `game.field`, so a strange letter or a long row is no slip. */
function readStack(
  field: string | readonly string[],
  ownLetters: string,
  columns: number | undefined,
): readonly string[] {
  if (Array.isArray(field)) return readField(joinRows(field), OWN_LETTERS);
  return splitLongLine(readField(field as string, ownLetters), columns);
}

function readPiece(
  piece: unknown,
  columns: number,
  askedRows: number | undefined,
  field: readonly string[],
): string[] {
  if (!isInCells(piece)) {
    const rows = askedRows ?? FUMEN_ROWS;
    return pieceRows(inCells(checkPiece(piece, columns, rows)), columns, rows);
  }
  const rows = askedRows ?? (field.length || USUAL.rows);
  const type = keyword(Array.from(PIECE_LETTERS + OWN_LETTERS))(piece.type, 'piece.type');
  return pieceRows({ type, cells: checkCells(piece, columns, rows) }, columns, rows);
}

function parseCellSize(value: unknown, name: string): number {
  const number = typeof value === 'string' ? asMeant(value).replace(/px$/i, '') : value;
  return numberFrom(1, 500)(number, name);
}

function whyUnknown(letter: string): string | undefined {
  return OWN_LETTERS.includes(letter)
    ? `${letter} is no usual piece; give shapes that draw it`
    : undefined;
}
