const SIGNS = { highlight: '*', cross: 'x' };

function signOf({ part, textContent }) {
  if (!part.contains('mark')) return '.';
  if (part.contains('label')) return textContent;
  if (part.contains('outline')) {
    return [...part].find((name) => name.length === 1)?.toUpperCase() ?? 'X';
  }
  return SIGNS[[...part].find((name) => name in SIGNS)];
}

/** A board's marks from the highest down, written like `marks` but with `x` for a cross. */
export function marksOf(board) {
  const rows = [...board.shadowRoot.querySelectorAll('[part=piece] tr')].map((row) =>
    [...row.cells].map(signOf).join(''),
  );
  return rows
    .join('/')
    .replace(/^(\.+(\/|$))+/, '')
    .split('/')
    .filter(Boolean);
}
