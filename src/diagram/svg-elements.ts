// Writes SVG with presentation attributes alone: a strict content security policy refuses styles,
// and ids would clash between the pictures of one page.
import { HUES, PALETTES, type Palette, type ThemeName } from './palettes.js';

export type Attributes = Record<string, string | number>;

/** A plain colour, and what a browser may use in its place. */
export type Colour = readonly [plain: string, adaptive?: string];

/** Text as XML. It drops the characters that XML cannot hold at all. */
export function escapeXml(text: string): string {
  return text
    .replace(/[^\t\n -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, '')
    .replace(/[&<>"'\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Neither the attributes nor the content are escaped. */
export function tag(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${written.join('')}>${content}</${name}>`;
}

/** Gives some elements their `currentColor`. Where the adaptive form is unknown, the plain one holds. */
export function coloured([plain, adaptive]: Colour, content: string): string {
  return tag('g', { color: plain }, adaptive ? tag('g', { color: adaptive }, content) : content);
}

export function fill(d: string, attributes?: Attributes): string {
  return d && tag('path', { d, fill: 'currentColor', ...attributes });
}

export function stroke(d: string, width: number, attributes?: Attributes): string {
  return d && tag('path', { d, stroke: 'currentColor', 'stroke-width': width, ...attributes });
}

export function round(length: number): number {
  return Math.round(length * 1000) / 1000;
}

/** The path of a rectangle. */
export function box(x: number, y: number, width: number, height = width): string {
  return `M${x} ${y}h${width}v${height}h-${width}z`;
}

export interface Colours extends Record<'well' | 'grid' | 'card' | 'ink' | 'line', Colour> {
  readonly gloss: number;
  /** Of a cell with this type's part. */
  hue(layer: 'map' | 'piece', type: string): Colour;
}

/** Without a theme they follow the page's colour scheme and custom properties, as the element's do. */
export function coloursOf(theme: ThemeName | undefined): Colours {
  const palette: Palette = PALETTES[theme ?? 'light'];
  const colour = (name: 'well' | 'grid' | 'card' | 'ink' | 'line', property?: string): Colour => {
    if (theme) return [palette[name]];
    const either = `light-dark(${palette[name]},${PALETTES.dark[name]})`;
    return [palette[name], property ? `var(--tetris-${property},${either})` : either];
  };
  return {
    well: colour('well', 'background'),
    grid: colour('grid', 'grid-color'),
    ink: colour('ink', 'text-color'),
    card: colour('card'),
    line: colour('line'),
    gloss: palette.gloss,
    hue(layer, type) {
      const plain = palette[layer] ?? HUES[type];
      if (theme) return [plain];
      return [plain, `var(--tetris-${layer}-color,var(--tetris-color-${type},${plain}))`];
    },
  };
}

/** Without a font to measure, these err on the wide side. In ems. */
function widthOf(text: string): number {
  let width = 0;
  for (const character of text) {
    if (/[mwMW@%]|[^\0-\u1FFF]/u.test(character)) width += 1;
    else if (/[ filjrtI.,:;!'()|-]/.test(character)) width += 0.37;
    else width += /\p{Lu}/u.test(character) ? 0.74 : 0.63;
  }
  return width;
}

/** Breaks text into lines of at most this many ems, as SVG does not do so itself. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const paragraph of text.trim().split(/\r\n?|\n/)) {
    let line = '';
    for (const word of paragraph.split(/[ \t]+/)) {
      // Chinese and Japanese have no spaces, so a long word may break anywhere.
      const pieces = widthOf(word) > width ? (word.match(/\P{M}\p{M}*/gu) ?? []) : [word];
      pieces.forEach((piece, index) => {
        const longer = line && index === 0 ? `${line} ${piece}` : line + piece;
        const isFull = line && widthOf(longer) > width;
        if (isFull) lines.push(line);
        line = isFull ? piece : longer;
      });
    }
    lines.push(line);
  }
  return lines;
}
