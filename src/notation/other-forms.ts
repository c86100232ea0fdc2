// Positions as chats, wikis and the fumen site hold them.

const SQUARES = Array.from('🟥🟧🟨🟩🟦🟪🟫⬛⬜');
const LINE_OF_SQUARES = /^[\uFE0F\uFEFF🟥-🟫⬛⬜\xA0 \t/]+$/gmu;

/** Turns lines of coloured-square emoji into letters. Beside black squares, white is garbage. */
export function readSquares(text: string): string {
  const letters = `ZLOSJTX.${text.includes('⬛') ? 'X' : '.'}`;
  return text.replace(LINE_OF_SQUARES, (line) =>
    line.replace(/([🟥-🟫⬛⬜])\uFE0F?/gu, (_, square: string) => letters[SQUARES.indexOf(square)]),
  );
}

export function holdsFumen(text: string): boolean {
  return /[vmd]\d{3}(@|%(25)*40)/i.test(text);
}

/** Where a row is the start of another form, says which, and what to do with it. */
export function nameOtherForm(row: string): string | undefined {
  if (holdsFumen(row)) return 'this is a fumen; put it in the fumen attribute';
  if (/{{pf/i.test(row)) {
    return 'this is a wiki\'s {{pfrow}} markup; write only its cells in field, with "." for empty';
  }
  return undefined;
}
