const QUIZ = /^#Q=\[([IJLOSTZ]?)\]\(([IJLOSTZ]?)\)([IJLOSTZ]*)(?:;|$)/i;

/**
 * The pieces of a fumen quiz, `#Q=[held](current)next`, which ends at its first `;`.
 * Any other comment, or a quiz with no pieces left, gives `null`.
 */
export function parseQuiz(comment: string): { held?: string; queue: string } | null {
  const match = QUIZ.exec(comment.replace(/\s/g, ''));
  if (!match) return null;
  const held = match[1].toUpperCase();
  const queue = (match[2] + match[3]).toUpperCase();
  if (held && queue) return { held, queue };
  // With nothing to swap it for, a held piece is simply the last one to play.
  return held || queue ? { queue: held + queue } : null;
}
