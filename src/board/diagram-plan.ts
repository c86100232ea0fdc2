// From the settings to a diagram. It is in the first load, so that `error` answers at once.
import type { GameOptions } from '../engine/options.js';
import { lettersOf } from '../engine/piece-set.js';
import { PIECE_LETTERS } from '../grid/pieces.js';
import type { Page } from '../notation/page.js';
import { drawQueue } from '../notation/queue.js';
import { keyword } from '../values/parsers.js';
import { Diagram } from './diagram.js';
import { unlessBad, type Sources } from './sources.js';
import type { Written } from './written-pages.js';

/** Throws `ConfigError` if the pages do not fit. */
export function planDiagram(
  sources: Sources,
  options: GameOptions,
  [pages, index]: Written,
): Diagram {
  const { settings } = sources;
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
