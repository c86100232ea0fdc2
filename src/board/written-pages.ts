// The positions that the author wrote: in a fumen, in `field` or in child <pre> elements.
import { lettersOf } from '../engine/piece-set.js';
import { readField, readMarks } from '../notation/field.js';
import { mapPages, type Page } from '../notation/page.js';
import { ConfigError } from '../values/config-error.js';
import type { Sources } from './sources.js';

export const FUMEN_COLUMNS = 10;

/** The pages, and the index of the one to begin with. With none, the masks give the stack. */
export type Written = [pages: readonly Page[], index: number];

const loadFumen = (): Promise<{ readFumen(code: string): { pages: Page[]; linked: number } }> =>
  import('../notation/fumen-pages.js');

/** Gives `undefined` while the code for a fumen loads, and throws `ConfigError` for a bad page. */
export function writtenPages(sources: Sources): Written | undefined {
  const fumen = sources.settings.valueOrThrow('fumen');
  return fumen ? fumenPages(sources, fumen) : [textPages(sources), 0];
}

function fumenPages(sources: Sources, fumen: string): Written | undefined {
  const { settings, loader } = sources;
  const { columns, fumenPage } = settings.values;
  const read = loader.get(loadFumen)?.readFumen(fumen);
  if (!read) return undefined;
  if ((columns ?? FUMEN_COLUMNS) !== FUMEN_COLUMNS) {
    throw new ConfigError('fumen', fumen, `it is 10 cells wide, but columns is ${columns}`);
  }
  const { pages, linked } = read;
  const page = settings.isChosen('fumenPage') ? fumenPage : linked;
  if (page <= pages.length) return [pages, page - 1];
  sources.warn(new ConfigError('fumen-page', page, `use a whole number from 1 to ${pages.length}`));
  return [pages, 0];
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
