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
