// From the attributes to a diagram. It is in the first load, so that `error` answers at once.
import { unlessBad } from '../../core/api.js';
import type { Board, LazyFeature, Plan, ReadOnlyLayers } from '../../core/api.js';
import { UNTYPED } from '../../diagram/parts.js';
import { readDiagram } from '../../diagram/reader.js';
import { FEWEST_ROWS, type Size } from '../../diagram/size.js';
import { lettersOf, piecesOf } from '../../engine/piece-set.js';
import { Bitboard } from '../../grid/bitboard.js';
import {
  checkFieldFits,
  checkMasksFit,
  cropField,
  HEADROOM,
  LARGEST_SIZE,
} from '../../grid/stack-values.js';
import { readField, splitLongLine } from '../../notation/field.js';
import { mirrorRows, type Page } from '../../notation/page.js';
import { mirrorShapes } from '../../notation/shapes.js';
import { RULE_SETS } from '../../rules/index.js';
import type { Start } from '../../rules/rule-set.js';
import { readStack, shapesOf, writtenPages, type Written } from '../positions/pages.js';
import { textBlocksIn } from '../positions/text-blocks.js';

export function planDiagram(plan: Plan, board: Board, viewer: LazyFeature): void {
  const { layers, settings, host } = board;
  // A diagram with a bad value here must not turn into a game.
  if (!plan.paintedBy && !settings.readOnly && !layers.errors.has('readOnly')) return;
  plan.kind = 'picture';
  // What is wrong only for a game does not matter.
  plan.warnings = [];
  layers.valueOrThrow(plan.paintedBy ?? 'readOnly');
  board.chunks.throwIfFailed(viewer);
  if (plan.error) return;
  const field = plan.finalStack;
  const written = field
    ? ([[{ field }], 0] as Written)
    : writtenPages(plan, board, textBlocksIn(host));
  const [pages, index] = written;
  const shown: Written = plan.paintedBy ? [pages.slice(index, index + 1), 0] : written;
  plan.diagram = new Diagram(plan, board, shown);
}

/** The usual size, or else one for this stack, as far as a board can have it. */
function sizeAround(field: readonly string[], { columns, rows }: Size): Size {
  const clamp = (size: number, least: number): number =>
    Math.min(Math.max(size, least), LARGEST_SIZE);
  return {
    columns: clamp(field.at(0)?.length ?? columns, 4),
    rows: clamp(cropField(field).length, rows),
  };
}

/** Turns a board's diagram to a page, counted from 1. */
export function showPage(board: Board, page: number): void {
  board.run(() => {
    const { diagram } = board.plan;
    if (!diagram?.turnTo(page - 1)) return;
    board.host.requestUpdate();
    board.fire('page-change', {
      page,
      pageCount: diagram.pages,
      comment: diagram.drawn.comment ?? '',
    });
  });
}

/** The picture that the page put inside the tag, to be seen until the diagram is drawn. */
export function pictureIn(host: Element): Element | null {
  return host.querySelector(':scope > :is(svg, img):not([slot])');
}

/** A stack as the element's `value`. */
export function valueOf(field: readonly string[]): string {
  return cropField(field).join('/').replaceAll(UNTYPED, 'X');
}

/** What a diagram shows: its pages, and the one that it is turned to. */
export class Diagram {
  readonly isEditable: boolean;
  readonly isMirrored: boolean;
  readonly size: Size;
  /** The pieces of its rules and `shapes`. */
  readonly starts: readonly Start[];
  /** The letters that its `shapes` add to the usual seven. */
  readonly ownLetters: string;
  /** The pages as their author gave them, whatever a visitor has painted since. */
  readonly given: readonly Page[];
  /** Stands for the first given stack, and stays the same at any size and in the mirror. */
  readonly source: string;
  /** An editor's stack until it is painted. */
  readonly defaultField: readonly string[];
  /** From 0. */
  page: number;
  drawn: Page;

  /** Without any written page, it shows the masks. */
  constructor(plan: Plan, { settings, layers }: Board, [written, page]: Written) {
    const { rules, mirror, mapMasks, pieceMasks } = settings;
    const { defaultValue = '', finalStack, options } = plan;
    const shapes = shapesOf(plan);
    const editable = (this.isEditable = !!plan.paintedBy);
    const ownLetters = (this.ownLetters = lettersOf(shapes));
    this.starts = piecesOf({ rules, shapes: shapes && mirror ? mirrorShapes(shapes) : shapes });
    this.isMirrored = mirror;

    const marks = layers.valueOrThrow('marks');
    const first = written.at(0)?.field ?? [];
    const defaultRows =
      unlessBad(plan, () => readStack(plan, defaultValue, 'value', first.at(0)?.length)) ?? [];
    const fitsContent = !editable && (written.length || (marks.trim() && !mapMasks && !pieceMasks));
    const usual = RULE_SETS[rules];
    const { pages, size } = readDiagram(
      {
        ...{ marks, mirror, ownLetters, columns: options.columns, rows: options.rows },
        ...(finalStack ? {} : { queue: settings.queue, held: settings.held }),
        pages: written.length ? written : [{ field: [] }],
        usual: fitsContent ? { ...usual, rows: FEWEST_ROWS } : sizeAround(defaultRows, usual),
        headroom: editable ? HEADROOM : fitsContent ? 1 : 0,
      },
      (read) => unlessBad(plan, read),
    );
    this.size = size;

    const field = !written.length && this.#rowsOf(layers, 'mapMasks');
    const piece = this.#rowsOf(layers, 'pieceMasks');
    this.given = pages.map((page) => ({
      ...page,
      ...(field && { field }),
      ...(piece && { piece }),
    }));
    this.page = page;
    this.drawn = this.given[page];
    this.source = valueOf(first) || String(mapMasks ?? '');
    this.defaultField =
      (defaultRows.length ? unlessBad(plan, () => this.read(defaultValue)) : null) ??
      this.drawn.field;
  }

  get pages(): number {
    return this.given.length;
  }

  get value(): string {
    return valueOf(this.drawn.field);
  }

  /** Returns false where there is no such page, or it is the one on show. */
  turnTo(page: number): boolean {
    if (!(page in this.given) || page === this.page) return false;
    this.page = page;
    this.drawn = this.given[page];
    return true;
  }

  paint(field: readonly string[]): void {
    this.drawn = { ...this.drawn, field };
  }

  /** Reads a `value`. Throws `ConfigError` for a bad one. */
  read(text: string): readonly string[] {
    const field = splitLongLine(readField(text, this.ownLetters, 'value'), this.size.columns);
    checkFieldFits(field, 'value', this.size.columns, this.size.rows);
    return field;
  }

  #rowsOf(layers: ReadOnlyLayers, name: 'mapMasks' | 'pieceMasks'): string[] | undefined {
    const { columns, rows } = this.size;
    const masks = layers.valueOrThrow(name);
    if (!masks?.length) return undefined;
    checkMasksFit(masks, name, columns, rows);
    const { field } = new Bitboard(columns, rows).addMasks(masks);
    return (this.isMirrored ? mirrorRows(field) : field).map((row) => row.replaceAll('X', UNTYPED));
  }
}
