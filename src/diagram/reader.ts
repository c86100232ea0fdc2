// What a diagram's author wrote, as pages of one size. The element and `diagramSvg` both read by it.
import { PIECE_LETTERS } from '../grid/pieces.js';
import { readMarks, splitLongLine } from '../notation/field.js';
import { mirrorPage, type Page } from '../notation/page.js';
import { cleanQueue, drawQueue } from '../notation/queue.js';
import { keyword } from '../values/parsers.js';
import { sizeFor, type AskedSize, type Size } from './size.js';

export interface DiagramInput extends AskedSize {
  /** At least one. */
  readonly pages: readonly Page[];
  /** For each page that has none of its own. */
  readonly marks: string;
  /** These two beat the pieces of a page's quiz. */
  readonly queue?: unknown;
  readonly held?: unknown;
  /** The letters that `shapes` add to the usual seven. */
  readonly ownLetters: string;
  /** A better reason than the usual one why a letter in the queue is no piece. */
  readonly whyUnknown?: (letter: string) => string | undefined;
  readonly mirror: boolean | undefined;
  /** The width where nothing else gives one, and the least height. */
  readonly usual: Size;
  /** The empty rows above the tallest page. */
  readonly headroom?: number;
}

/** Runs a step that a diagram can do without. It may catch the step's error, and give nothing. */
type Optionally = <Value>(read: () => Value) => Value | undefined;

/** Throws `ConfigError` for a bad value, or a page that does not fit. */
export function readDiagram(
  input: DiagramInput,
  optionally: Optionally = (read) => read(),
): { pages: Page[]; size: Size } {
  const { queue, held, ownLetters } = input;
  // A diagram may show any of the usual pieces, whatever its rules deal.
  const letters = PIECE_LETTERS + ownLetters;
  const next = optionally(
    () => drawQueue(queue ?? '', letters, '', input.whyUnknown) && cleanQueue(queue, 'queue'),
  );
  const inHold = held == null ? null : optionally(() => keyword(Array.from(letters))(held, 'held'));
  const marks = readMarks(input.marks, ownLetters);

  const pages = input.pages.map((page) => ({
    ...page,
    marks: splitLongLine(page.marks ?? marks, input.columns ?? page.field.at(0)?.length, 'marks'),
    queue: next || page.queue,
    held: inHold ?? page.held,
  }));
  return {
    size: sizeFor(pages, input, input.usual, input.headroom),
    pages: input.mirror ? pages.map(mirrorPage) : pages,
  };
}
