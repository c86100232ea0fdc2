// Measures a board as it is laid out.
import { expect } from '@open-wc/testing';
import { part, parts, place } from '../../support/board.js';

/** Browsers lay out in 60ths or 64ths of a pixel. */
const ROUNDING = 0.04;

export const boxOf = (element) => element.getBoundingClientRect();

export function cellsOf(board, table) {
  return [...part(board, table).querySelectorAll('td')];
}

export function cellSize(board) {
  return boxOf(part(board, 'cell')).width;
}

/** Both tables are one grid of equal squares, from the top left, with no gap between them. */
export function expectSquareGrid(board) {
  const [map, piece] = ['map', 'piece'].map((table) => cellsOf(board, table).map(boxOf));
  const columns = part(board, 'map').rows[0].cells.length;
  const size = cellSize(board);
  expect(size).to.be.above(0);
  const faults = map.filter((box, i) =>
    [
      box.width - size,
      box.height - size,
      box.left - (i % columns ? map[i - 1].right : map[0].left),
      box.top - (i >= columns ? map[i - columns].bottom : map[0].top),
      ...['left', 'top', 'width', 'height'].map((side) => box[side] - piece[i][side]),
    ].some((error) => Math.abs(error) > ROUNDING),
  );
  expect(faults.length, 'cells out of place').to.equal(0);
}

export function shownButtons(board) {
  return parts(board, 'button').filter((button) =>
    button.checkVisibility({ visibilityProperty: true }),
  );
}

export function expectInside(element, outer) {
  const { left, top, right, bottom } = boxOf(element);
  const overflow = Math.max(
    outer.left - left,
    outer.top - top,
    right - outer.right,
    bottom - outer.bottom,
  );
  expect(overflow, `overflow of ${element.getAttribute('part') ?? element.localName}`).to.be.below(
    1.5,
  );
}

/** Nothing sticks out of the element, and nothing covers the middle of a button. */
export function expectTidy(board) {
  const buttons = shownButtons(board);
  const others = ['board', 'hud', 'next', 'held'].flatMap((name) => parts(board, name));
  for (const element of [...others, ...buttons]) expectInside(element, boxOf(board));
  for (const button of buttons) {
    const { x, y, width, height } = boxOf(button);
    const top = board.shadowRoot.elementFromPoint(x + width / 2, y + height / 2);
    expect(button.contains(top), `${button.part} is uncovered`).to.equal(true);
  }
}

/** Where everything is, from the element's own corner, and in which colours. */
export function lookOf(board) {
  const corner = boxOf(board);
  const parts = [board, ...board.shadowRoot.querySelectorAll('[part]:not([part=cell])')];
  const drawn = parts.filter((element) => element.getClientRects().length);
  return drawn.map((element) => {
    const { x, y, width, height } = boxOf(element);
    const place = [x - corner.x, y - corner.y, width, height].map(Math.round);
    return `${element.part} ${place} ${getComputedStyle(element).backgroundColor}`;
  });
}

/** The document of a new frame that has loaded this markup. */
export async function openPage(markup = '<!doctype html>') {
  const frame = place('<iframe width="700" height="590"></iframe>').firstChild;
  const page = frame.contentDocument;
  page.open();
  const loaded = new Promise((resolve) => frame.addEventListener('load', resolve));
  page.write(markup);
  page.close();
  await loaded;
  return page;
}
