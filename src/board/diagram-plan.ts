// From the settings to a diagram. It is in the first load, so that `error` answers at once.
import type { GameOptions } from '../engine/options.js';
import { lettersOf } from '../engine/piece-set.js';
import { PIECE_LETTERS } from '../grid/pieces.js';
import { readField, readMarks } from '../notation/field.js';
import { mapPages } from '../notation/map-pages.js';
import type { Page } from '../notation/page.js';
import { drawQueue } from '../notation/queue.js';
import { keyword } from '../values/parsers.js';
import { Diagram } from './diagram.js';
import { unlessBad, type Sources, type Written } from './sources.js';

/** `written` are the pages of a fumen or a replay, if there is one. Throws `ConfigError`. */
export function planDiagram(sources: Sources, options: GameOptions, written?: Written): Diagram {
  const { settings } = sources;
  const [pages, index] = written ?? [textPages(sources), 0];
  const pieces = settings.values.replay ? {} : piecesToShow(sources);
  return settings.values.editable
    ? new Diagram(settings, pages.slice(index, index + 1), 0, options, pieces)
    : new Diagram(settings, pages, index, options, pieces);
}

/** A diagram may show any of the usual pieces, whatever its rules deal. */
function piecesToShow(sources: Sources): Pick<Page, 'queue' | 'held'> {
  const { queue, held, shapes } = sources.settings.values;
  const letters = PIECE_LETTERS + lettersOf(shapes);
  return {
    queue: unlessBad(sources, () => drawQueue(queue, letters, '') && queue),
    held: held && unlessBad(sources, () => keyword(Array.from(letters))(held, 'held')),
  };
}

function textPages({ settings, pres }: Sources): Page[] {
  const letters = lettersOf(settings.values.shapes);
  const field = readField(settings.valueOrThrow('field'), letters);
  if (field.length) return [{ field }];

  const pages = mapPages(pres, ({ text, comment, marks }) => ({
    field: readField(text, letters),
    marks: marks === undefined ? undefined : readMarks(marks, letters),
    comment,
  }));
  // A lone <pre> that is blank leaves the board to the masks.
  const isBlank = ({ field, marks, comment }: Page): boolean =>
    !field.length && !(marks ?? comment);
  return pages.length === 1 && isBlank(pages[0]) ? [] : pages;
}
