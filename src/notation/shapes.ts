// Shapes as a page gives them: `I; O; P: XX/XX/X.`, or an object of rows or masks.
import { ConfigError } from '../values/config-error.js';
import { asMeant, text } from '../values/parsers.js';
import { parseField } from './field.js';
import { mirrorRows, mirrorTypes } from './page.js';

/** Rows of text or masks for each letter. With `null`, the letter is the rule set's own piece. */
export type Shapes = Readonly<
  Record<string, string | readonly string[] | readonly number[] | null | undefined>
>;

/** Without a drawing, it is the rule set's own piece. */
export type ShapeEntry = readonly [letter: string, drawing: string | undefined];

const LARGEST_SIDE = 8;
/** Every letter but X and G, which are garbage. */
const MOST_SHAPES = 24;

/** The entries of clean text. */
export function shapeEntries(shapes: string): ShapeEntry[] {
  return shapes.split('; ').map((entry) => [entry[0], entry.slice(3) || undefined]);
}

/** Clean shapes in a mirror. A letter keeps its place in the list, so that a seed deals the same letters. */
export function mirrorShapes(shapes: string): string {
  const drawings = new Map(shapeEntries(shapes));
  const mirrored = [...drawings.keys()].map((letter) => {
    const source = drawings.has(mirrorTypes(letter)) ? mirrorTypes(letter) : letter;
    const drawing = drawings.get(source);
    return mirrorTypes(source) + (drawing ? `: ${mirrorRows(drawing.split('/')).join('/')}` : '');
  });
  return mirrored.join('; ');
}

/** Gives the shapes as clean text, which is the same however they were written. */
export function parseShapes(value: unknown, name: string): string {
  const entries =
    typeof value === 'object' && !Array.isArray(value)
      ? Object.entries(value as object)
      : splitEntries(text(10_000)(value, name));
  if (entries.length === 0 || entries.length > MOST_SHAPES) {
    throw new ConfigError(name, value, `use 1 to ${MOST_SHAPES} shapes, such as "I; P: XX/XX/X."`);
  }

  const seen = new Set<string>();
  const clean = entries.map(([key, rows], index) => {
    const letter = key.trim().toUpperCase();
    const fail = (cause: string): never => {
      throw new ConfigError(name, value, `entry ${index + 1} ("${letter.slice(0, 9)}"): ${cause}`);
    };
    if (!/^(?![XG])[A-Z]$/.test(letter)) fail('name it by one letter, other than X or G');
    if (seen.has(letter)) fail('the letter is used twice');
    seen.add(letter);
    return rows == null ? letter : `${letter}: ${readDrawing(rows, letter, fail)}`;
  });
  return clean.join('; ');
}

function splitEntries(written: string): [key: string, rows: unknown][] {
  return asMeant(written.normalize('NFKC'))
    .split(';')
    .flatMap(splitLines)
    .flatMap((entry): [string, unknown][] => {
      const [key, ...rows] = entry.split(':');
      if (rows.length) return [[key, rows.join(':')]];
      return (key.match(/[^\s,]+/g) ?? []).map((letter) => [letter, null]);
    });
}

/** A line starts an entry, unless it can be the next row of a drawing. */
function splitLines(written: string): string[] {
  const entries = [''];
  let [letter, lastRow] = ['', ''];
  for (const line of written.split(/\r\n?|\n/)) {
    const row = line.trim().toUpperCase();
    // A drawing that is one cell wide has a lone letter on each line too.
    const mayBeRow = !lastRow || row === lastRow || row === letter;
    if (/[:,]/.test(row) || (/^(?![XG])[A-Z]$/.test(row) && !mayBeRow)) {
      entries.push(line);
      letter = row[0];
    } else {
      entries[entries.length - 1] += `\n${line}`;
    }
    if (row) lastRow = row.replace(/^[^:]*:\s*/, '');
  }
  return entries;
}

function readDrawing(given: unknown, letter: string, fail: (cause: string) => never): string {
  const tooLarge = (): never => fail(`use at most ${LARGEST_SIDE} × ${LARGEST_SIDE} cells`);
  const items: unknown[] = Array.isArray(given) ? given : [given];
  if (items.length > LARGEST_SIDE) tooLarge();
  if (items.some((item) => typeof item === 'string' && item.length > 1000)) tooLarge();

  let rows: string[];
  if (items.every((item): item is number => typeof item === 'number' && item >>> 0 === item)) {
    const width = Math.max(0, ...items).toString(2).length;
    rows = items.map((mask) => mask.toString(2).padStart(width, '0').replaceAll('0', '.'));
  } else if (items.every((item) => typeof item === 'string')) {
    const written = items.join('/').replace(new RegExp(letter, 'gi'), 'X');
    if (written.includes(':')) fail('put a ";" before the next letter');
    try {
      rows = parseField(written);
    } catch (error) {
      return fail((error as ConfigError).reason);
    }
  } else {
    return fail('use rows of text, or masks that are whole numbers');
  }

  const drawing = rows.join('/').replace(/[^./]/g, 'X');
  if (!drawing.includes('X')) fail('it has no cell');
  if (rows.length > LARGEST_SIDE || rows[0].length > LARGEST_SIDE) tooLarge();
  return drawing;
}
