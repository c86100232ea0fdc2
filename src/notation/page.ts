import { ConfigError } from '../values/config-error.js';

/** A position as an author gives it. Each grid is clean rows of text that rest on the floor. */
export interface Page {
  readonly field: readonly string[];
  /** A piece that is not part of the stack. */
  readonly piece?: readonly string[] | undefined;
  readonly marks?: readonly string[] | undefined;
  readonly queue?: string | null | undefined;
  readonly held?: string | null | undefined;
  readonly comment?: string | undefined;
}

/** Swaps each letter for that of the piece's mirror image. */
export function mirrorTypes(text: string): string {
  return text.replace(/[SZJL]/gi, (type) => 'ZSLJ'['SZJL'.indexOf(type.toUpperCase())]);
}

export function mirrorRows(rows: readonly string[]): string[] {
  return rows.map((row) => mirrorTypes(Array.from(row).reverse().join('')));
}

export function mirrorPage<Given extends Page>(page: Given): Given {
  const { field, piece, marks, queue, held } = page;
  return {
    ...page,
    field: mirrorRows(field),
    piece: piece && mirrorRows(piece),
    marks: marks && mirrorRows(marks),
    queue: queue && mirrorTypes(queue),
    held: held && mirrorTypes(held),
  };
}

/** Like `map`, but where there are several pages an error says which one is at fault. */
export function mapPages<From, To>(pages: readonly From[], read: (page: From) => To): To[] {
  return Array.from(pages, (page, index) => {
    try {
      return read(page);
    } catch (error) {
      if (!(error instanceof ConfigError) || pages.length === 1) throw error;
      throw new ConfigError(error.attribute, error.value, `page ${index + 1}, ${error.reason}`);
    }
  });
}
