// From the attributes to a diagram. It is in the first load, so that `error` answers at once.
import { unlessBad } from '../../core/api.js';
import type { Board, LazyFeature, Plan, ReadOnlyLayers } from '../../core/api.js';
import { UNTYPED } from '../../diagram/parts.js';
import { sizeFor, SNUG_ROWS, type Size } from '../../diagram/size.js';
import { lettersOf, piecesOf } from '../../engine/piece-set.js';
import { Bitboard } from '../../grid/bitboard.js';
import { PIECE_LETTERS } from '../../grid/pieces.js';
import {
  checkFieldFits,
  checkMasksFit,
  cropField,
  HEADROOM,
  LARGEST_SIZE,
} from '../../grid/stack-values.js';
import { readField, readMarks } from '../../notation/field.js';
import { mirrorPage, type Page } from '../../notation/page.js';
import { drawQueue } from '../../notation/queue.js';
import { mirrorShapes } from '../../notation/shapes.js';
import { RULE_SETS } from '../../rules/index.js';
import type { Start } from '../../rules/rule-set.js';
import { keyword } from '../../values/parsers.js';
import { presIn, shapesOf, writtenPages, type Written } from '../positions/pages.js';

type Shown = Page & { readonly comment: string };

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
  const written = field ? ([[{ field }], 0] as Written) : writtenPages(plan, board, presIn(host));
  const [pages, index] = written;
  const shown: Written = plan.paintedBy ? [pages.slice(index, index + 1), 0] : written;
  plan.diagram = new Diagram(plan, board, shown, field ? {} : piecesToShow(plan, board));
}

/** A diagram may show any of the usual pieces, whatever its rules deal. */
function piecesToShow(plan: Plan, { settings }: Board): Pick<Page, 'queue' | 'held'> {
  const { queue, held } = settings;
  const letters = PIECE_LETTERS + lettersOf(shapesOf(plan));
  return {
    queue: unlessBad(plan, () => drawQueue(queue, letters, '') && queue),
    held: held && unlessBad(plan, () => keyword(Array.from(letters))(held, 'held')),
  };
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
    board.fire('page-change', { page, pageCount: diagram.pages, comment: diagram.drawn.comment });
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
  readonly given: readonly Shown[];
  /** Stands for the first given stack, and stays the same at any size and in the mirror. */
  readonly source: string;
  /** An editor's stack until it is painted. */
  readonly preset: readonly string[];
  /** From 0. */
  page: number;
  drawn: Shown;

  /** Without any written page, it shows the masks. */
  constructor(
    plan: Plan,
    { settings, layers }: Board,
    [written, page]: Written,
    { queue, held }: Pick<Page, 'queue' | 'held'>,
  ) {
    const { rules, mirror, mapMasks, pieceMasks } = settings;
    const { options } = plan;
    const shapes = shapesOf(plan);
    const editable = (this.isEditable = !!plan.paintedBy);
    this.starts = piecesOf({ rules, shapes: shapes && mirror ? mirrorShapes(shapes) : shapes });
    this.ownLetters = lettersOf(shapes);
    const marks = readMarks(layers.valueOrThrow('marks'), this.ownLetters);
    const pages = (written.length ? written : [{ field: [] }]).map((page: Page) => ({
      ...page,
      marks: page.marks ?? marks,
      queue: queue || page.queue,
      held: held ?? page.held,
      comment: page.comment ?? '',
    }));

    const usual = RULE_SETS[rules];
    const { defaultValue = '' } = plan;
    const preset = unlessBad(plan, () => readField(defaultValue, this.ownLetters, 'value')) ?? [];
    const isSnug = !editable && (written.length || (marks.length && !mapMasks && !pieceMasks));
    this.size = isSnug
      ? sizeFor(pages, options, { columns: usual.columns, rows: SNUG_ROWS })
      : sizeFor(pages, options, sizeAround(preset, usual), editable ? HEADROOM : 0);

    const field = !written.length && this.#rowsOf(layers, 'mapMasks');
    const piece = this.#rowsOf(layers, 'pieceMasks');
    this.given = pages
      .map((page) => ({ ...page, ...(field && { field }), ...(piece && { piece }) }))
      .map((page) => (mirror ? mirrorPage(page) : page));
    this.page = page;
    this.drawn = this.given[page];
    this.isMirrored = mirror;
    this.source = valueOf(pages[0].field) || String(mapMasks ?? '');
    this.preset =
      (preset.length ? unlessBad(plan, () => this.read(defaultValue)) : null) ?? this.drawn.field;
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
  read(text: string): string[] {
    const field = readField(text, this.ownLetters, 'value');
    checkFieldFits(field, 'value', this.size.columns, this.size.rows);
    return field;
  }

  #rowsOf(layers: ReadOnlyLayers, name: 'mapMasks' | 'pieceMasks'): string[] | undefined {
    const { columns, rows } = this.size;
    const masks = layers.valueOrThrow(name);
    if (!masks?.length) return undefined;
    checkMasksFit(masks, name, columns, rows);
    const { field } = new Bitboard(columns, rows).addMasks(masks);
    return field.map((row) => row.replaceAll('X', UNTYPED));
  }
}
