import { Bitboard } from '../grid/bitboard.js';
import type { GameOptions, PiecePosition } from '../engine/options.js';
import { resolveOptions } from '../engine/resolve-options.js';
import { shapeOf } from '../grid/pieces.js';
import { checkHeight, checkMasksFit, cropField, LARGEST_SIZE } from '../grid/stack-values.js';
import type { DiagramPage } from '../view/diagram-view.js';
import type { Settings } from '../settings/settings.js';

/** A position as text or a fumen gives it. */
export interface Page {
  readonly field: readonly string[];
  /** Placed on a fumen's board. */
  readonly piece?: PiecePosition | null;
  readonly comment?: string;
}

const FUMEN_ROWS = 23;

function heightOf({ field, piece }: Page): number {
  return Math.max(cropField(field).length, piece ? FUMEN_ROWS - piece.row : 0);
}

/** What a `readonly` board shows: written pages, or masks where there are none. */
export class Diagram {
  readonly kind = 'diagram';
  /** From 0. */
  page: number;
  drawn: DiagramPage;

  readonly #pages: Page[];
  readonly #size: [columns: number, rows: number];
  readonly #mapMasks: readonly number[];
  readonly #pieceMasks: readonly number[];

  constructor(settings: Settings, pages: Page[], page: number, size: GameOptions) {
    const tallest = Math.max(...pages.map(heightOf));
    const snug = pages.length ? Math.min(Math.max(tallest + 1, 4), LARGEST_SIZE) : null;
    const { columns, rows } = resolveOptions({
      rules: settings.values.rules,
      columns: size.columns,
      rows: size.rows ?? snug,
      field: pages.at(0)?.field,
    });
    checkHeight(tallest, 'field', '', rows);

    const masksOf = (name: 'mapMasks' | 'pieceMasks'): readonly number[] => {
      const masks = settings.valueOrThrow(name) ?? [];
      checkMasksFit(masks, name, columns, rows);
      return masks;
    };
    this.#pages = pages;
    this.#size = [columns, rows];
    this.#mapMasks = pages.length ? [] : masksOf('mapMasks');
    this.#pieceMasks = masksOf('pieceMasks');
    this.page = page;
    this.drawn = this.#draw();
  }

  get pages(): number {
    return this.#pages.length;
  }

  /** Returns false where there is no such page, or it is the one on show. */
  turnTo(page: number): boolean {
    if (!(page in this.#pages) || page === this.page) return false;
    this.page = page;
    this.drawn = this.#draw();
    return true;
  }

  #draw(): DiagramPage {
    const { field = [], piece, comment = '' } = this.#pages.at(this.page) ?? {};
    const stack = new Bitboard(...this.#size).addField(cropField(field)).addMasks(this.#mapMasks);
    const upper = new Bitboard(...this.#size).addMasks(this.#pieceMasks);
    const shown = this.#pieceMasks.length ? null : piece;
    if (shown) {
      const row = shown.row + upper.rows - FUMEN_ROWS;
      upper.lock(shapeOf(shown.type, shown.rotation), row, shown.column);
    }
    return {
      stack: { cells: stack, typed: this.pages > 0 },
      piece: { cells: upper, typed: !!shown },
      comment,
    };
  }
}
