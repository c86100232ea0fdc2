// How a game's frame is divided. The styles do the fitting, from these numbers.
import { sideSlots } from './previews.js';
import type { GameViewModel } from './view-model.js';

/** Pixels, before the page sets a cell size or the board shrinks to fit. */
const CELL = 26;
const PAPER_CELL = 30;
const TALLEST_BOARD = 780;
const SIDE_PANEL = 78;

/** Pixels, as in the styles. */
const BUTTON = 50;
const BAR = 54;
const FIGURE = 40;
const PADDING = 24;
const MOVE_BUTTONS = 104;
const BOTH_COLUMNS = 116;

/** The rows that a new piece needs. */
const HEADROOM = 2;

interface Geometry {
  /** In pixels. */
  readonly cell: number;
  /** How many pieces the side panel holds. */
  readonly slots: number;
  /** The width beside the board and the height above it, in cells. */
  readonly side: number;
  readonly headroom: number;
  /** Whether a board without a HUD keeps a place beside its cells for Pause and the like. */
  readonly hasToolColumn: boolean;
}

export function geometryOf(view: GameViewModel, hasTools: boolean): Geometry {
  const { columns, rows, options } = view.game;
  const largest = view.theme === 'paper' ? PAPER_CELL : CELL;
  const cell = Math.min(largest, Math.floor(TALLEST_BOARD / rows));
  const slots = sideSlots(view);
  // A banner, or a board in a page's own artwork, is exactly its cells.
  const needsMargins = !view.hud.length && !view.isWatched && !view.isUncovered;
  const hasToolColumn = needsMargins && hasTools;
  const startsHigh = options.field.length + (options.startGarbage ?? 0) + HEADROOM > rows;
  return {
    cell,
    slots,
    // It grows with a wide board, which is the likeliest to be shrunk.
    side: hasToolColumn ? BUTTON / cell : slots && Math.max(SIDE_PANEL / cell, columns / 7),
    headroom: startsHigh ? HEADROOM : Number(needsMargins && !view.controls),
    hasToolColumn,
  };
}

/** Whether the figures fit in a column beside the board, and the cells come out larger for it. */
export function isFlanked(view: GameViewModel, hasActions: boolean): boolean {
  const { size, game, hud, isPuzzle } = view;
  if (!size || !hud.length || isPuzzle) return false;
  const [width, height] = size;
  const below = view.isLandscape ? 0 : MOVE_BUTTONS + (hasActions ? BAR : 0);
  const room = height - PADDING - below;
  // The pieces have their own column, and most games have no goal.
  const fits = room > (hud.length - 3) * FIGURE;
  return fits && (width - BOTH_COLUMNS) / game.columns > (room - BAR) / game.rows;
}
