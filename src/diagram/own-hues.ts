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
