import { unsafeCSS } from 'lit';
import type { Board, Feature } from '../../core/api.js';
import { OWN_HUES } from '../../diagram/palettes.js';
import { list } from '../../view/phrases.js';
import { GOAL_WORDS } from './words.js';

const PEN = 'var(--_pattern-color)';

const edge = (angle: number, depth: number): string =>
  `linear-gradient(${angle}deg, ${PEN} ${depth}%, #0000 0)`;
const stripe = (angle: number, middle = 50): string =>
  `linear-gradient(${angle}deg, #0000 ${middle - 8}%, ${PEN} 0 ${middle + 8}%, #0000 0)`;
const wedges = (angle: number): string =>
  `repeating-conic-gradient(from ${angle}deg, ${PEN} 0 25%, #0000 0 50%)`;

/** None is like another, or like one of the usual seven. */
const PATTERNS: Record<keyof typeof OWN_HUES, string> = {
  a: edge(135, 36),
  b: edge(225, 36),
  c: edge(315, 36),
  d: `radial-gradient(#0000 58%, ${PEN} 62%)`,
  e: `${stripe(0, 27)}, ${stripe(0, 73)}`,
  f: `${stripe(0)}, ${stripe(90)}`,
  h: `${stripe(90, 27)}, ${stripe(90, 73)}`,
  k: `${stripe(45)}, ${stripe(135)}`,
  m: wedges(0),
  n: edge(180, 36),
  p: edge(90, 36),
  q: edge(270, 36),
  r: wedges(90),
  u: edge(0, 36),
  v: `conic-gradient(from -45deg, ${PEN} 25%, #0000 0)`,
  w: wedges(45),
  y: `conic-gradient(from 135deg, ${PEN} 25%, #0000 0)`,
};

const styles = unsafeCSS(
  Object.entries(PATTERNS)
    .map(([part, pattern]) => {
      const usual = OWN_HUES[part as keyof typeof OWN_HUES];
      const hue = `var(--tetris-color-${part}, var(--_default-layer, ${usual}))`;
      return `[part~=${part}] { --_hue: ${hue}; --_image: var(--tetris-image-${part}); --_pattern: ${pattern} }`;
    })
    .join(''),
);

/** Gives the letters of `shapes` their colours and patterns, and says what a letter cannot: the shape. */
export default function ownShapes(board: Board): Feature {
  function sayShape(): void {
    const { game, words } = board;
    const cells = game?.options.shapes && game.piece?.cells;
    if (!cells) return;
    const [top] = cells[0];
    const rows = Array.from({ length: cells[cells.length - 1][0] - top + 1 }, (): string[] => []);
    for (const [row, column] of cells) rows[row - top].push(words.number(column + 1));
    const columns = rows.map((row) => list(row) || '–').join('; ');
    board.signal('say', words.from(GOAL_WORDS)('say-shape', { columns }));
  }

  return { styles: [styles], on: { describe: sayShape } };
}
