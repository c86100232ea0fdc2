// The colours of the element's themes, for a picture that has no style sheet. A test compares them.

export interface Palette {
  readonly well: string;
  readonly grid: string;
  readonly card: string;
  readonly ink: string;
  /** Around the board. */
  readonly line: string;
  /** How strongly a cell shines, from 0 to 1. */
  readonly gloss: number;
  /** One colour for the whole stack, and one for the piece, whatever their types. */
  readonly map?: string;
  readonly piece?: string;
}

const light: Palette = {
  well: '#ffffff',
  grid: '#ebedf3',
  card: '#eef0f6',
  ink: '#1b2030',
  line: '#d0d3da',
  gloss: 1,
};

const dark: Palette = {
  well: '#0d1019',
  grid: '#191e2c',
  card: '#1b2030',
  ink: '#eef0f8',
  line: '#393d4c',
  gloss: 1,
};

export const PALETTES = {
  light,
  dark,
  slate: {
    ...dark,
    well: '#000000',
    grid: '#14161a',
    card: '#1c1f24',
    gloss: 0.5,
    map: '#7d8590',
    piece: '#2f7bff',
  },
  paper: {
    ...light,
    grid: '#c9c3b6',
    card: '#f6f2e9',
    line: '#585b64',
    gloss: 0,
    map: '#d92b25',
    piece: '#f0453a',
  },
} satisfies Record<string, Palette>;

export type ThemeName = keyof typeof PALETTES;

/**
 * The colours of the letters that a page can give shapes of its own, by their parts. Each lies as
 * far as can be from the others and from the usual seven, and shows on black as on white.
 */
export const OWN_HUES = {
  a: '#ffccff',
  b: '#999944',
  c: '#ee99aa',
  d: '#885588',
  e: '#aaaaff',
  f: '#ff66cc',
  h: '#ffccaa',
  k: '#cc2200',
  m: '#00aa88',
  n: '#007799',
  p: '#aaee33',
  q: '#bb77bb',
  r: '#7755cc',
  u: '#995533',
  v: '#117733',
  w: '#bb2299',
  y: '#aaddbb',
};

/** By the part that names a type. */
export const HUES: Record<string, string> = {
  ...OWN_HUES,
  i: '#1fc3e0',
  j: '#4a7dff',
  l: '#ff922b',
  o: '#f7cd2e',
  s: '#43cb6a',
  t: '#b265f5',
  z: '#f8545f',
  garbage: '#8d96aa',
};
