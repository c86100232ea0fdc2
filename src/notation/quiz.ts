const HEAD = /^#Q=\s*\[\s*([IJLOSTZ]?)\s*\]\s*\(\s*([IJLOSTZ]?)\s*\)/i;
const ONLY_PIECES = /^[IJLOSTZ\s]*$/i;
/** Among words, pieces are the letters that touch the bracket, and whole words in capitals. */
const LEADING_PIECES = /^[IJLOSTZijlostz]*(\s+[IJLOSTZ]+\b)*/;

interface Quiz {
  held?: string;
  queue?: string;
  /** What is left for the reader. */
  comment: string;
}

/**
 * Takes a fumen's quiz, `#Q=[held](current)next`, out of a comment. Several may follow each other
 * with `;` between them, and the first that has any pieces left counts.
 */
export function readQuiz(comment: string): Quiz {
  if (!/^\s*#Q=/i.test(comment)) return { comment };
  const sections = comment.split(';').map((section) => readSection(section.trim()));
  const words = sections.map((section) => section.comment).filter(Boolean);
  return { ...sections.find(({ queue }) => queue), comment: words.join('; ') };
}

function readSection(text: string): Quiz {
  const head = HEAD.exec(text);
  if (!head) return { comment: text.replace(/^#Q=\S*\s*/i, '') };
  const rest = text.slice(head[0].length);
  const next = (ONLY_PIECES.exec(rest) ?? LEADING_PIECES.exec(rest))?.[0] ?? '';
  const comment = rest.slice(next.length).trim();
  const held = head[1].toUpperCase();
  const queue = (head[2] + next).replace(/\s/g, '').toUpperCase();
  // With nothing to swap it for, a held piece is simply the last one to play.
  return held && queue ? { held, queue, comment } : { queue: held + queue, comment };
}
