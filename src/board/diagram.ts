import { UNTYPED } from '../diagram/parts.js';
import { sizeFor, SNUG_ROWS, type Size } from '../diagram/size.js';
import type { GameOptions } from '../engine/options.js';
import { lettersOf, piecesOf } from '../engine/piece-set.js';
import { Bitboard } from '../grid/bitboard.js';
import { checkFieldFits, checkMasksFit, cropField, HEADROOM } from '../grid/stack-values.js';
import { readField, readMarks } from '../notation/field.js';
import { mirrorPage, type Page } from '../notation/page.js';
import { RULE_SETS } from '../rules/index.js';
import type { Start } from '../rules/rule-set.js';
import type { Settings } from '../settings/settings.js';

type Shown = Page & { readonly comment: string };

/** What a `readonly` or `editable` board shows: its pages, and the one that it is turned to. */
export class Diagram {
  readonly kind = 'diagram';
  readonly size: Size;
  /** The pieces of its rules and `shapes`. */
  readonly starts: readonly Start[];
  /** The pages as their author gave them, whatever a visitor has painted since. */
  readonly given: readonly Shown[];
  /** From 0. */
  page: number;
  drawn: Shown;

  readonly #ownLetters: string;

  /** Without any written page, it shows the masks. */
  constructor(
    settings: Settings,
    written: readonly Page[],
    page: number,
    options: GameOptions,
    { queue, held }: Pick<Page, 'queue' | 'held'> = {},
  ) {
    const { rules, editable, mirror, mapMasks, pieceMasks } = settings.values;
    const shapes = (options.shapes ?? undefined) as string | undefined;
    this.starts = piecesOf({ rules, shapes });
    this.#ownLetters = lettersOf(shapes);
    const marks = readMarks(settings.valueOrThrow('marks'), this.#ownLetters);
    const pages = (written.length ? written : [{ field: [] }]).map((page: Page) => ({
      ...page,
      marks: page.marks ?? marks,
      queue: queue || page.queue,
      held: held ?? page.held,
      comment: page.comment ?? '',
    }));

    const usual = RULE_SETS[rules];
    const isSnug = !editable && (written.length || (marks.length && !mapMasks && !pieceMasks));
    this.size = isSnug
      ? sizeFor(pages, options, { columns: usual.columns, rows: SNUG_ROWS })
      : sizeFor(pages, options, usual, editable ? HEADROOM : 0);

    const field = !written.length && this.#rowsOf(settings, 'mapMasks');
    const piece = this.#rowsOf(settings, 'pieceMasks');
    this.given = pages
      .map((page) => ({ ...page, ...(field && { field }), ...(piece && { piece }) }))
      .map((page) => (mirror ? mirrorPage(page) : page));
    this.page = page;
    this.drawn = this.given[page];
  }

  get pages(): number {
    return this.given.length;
  }

  /** The stack on show, as the element's `value`. */
  get value(): string {
    return cropField(this.drawn.field).join('/').replaceAll(UNTYPED, 'X');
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

  /** Nothing brings back the given stack. Throws `ConfigError` for a bad one. */
  paintText(text: unknown): void {
    const field =
      text == null ? this.given[0].field : readField(text as string, this.#ownLetters, 'value');
    checkFieldFits(field, 'value', this.size.columns, this.size.rows);
    this.paint(field);
  }

  #rowsOf(settings: Settings, name: 'mapMasks' | 'pieceMasks'): string[] | undefined {
    const { columns, rows } = this.size;
    const masks = settings.valueOrThrow(name);
    if (!masks?.length) return undefined;
    checkMasksFit(masks, name, columns, rows);
    const { field } = new Bitboard(columns, rows).addMasks(masks);
    return field.map((row) => row.replaceAll('X', UNTYPED));
  }
}
