import { createCommentParser } from 'tetris-fumen/lib/comments.js';
import { isMinoPiece, type Piece } from 'tetris-fumen/lib/defines.js';
import { Quiz } from 'tetris-fumen/lib/quiz.js';
import type { Frame } from './fumen-frames.js';

/** Each page's comment. One without its own has the last one, or what is left of the last quiz. */
export function readComments(frames: readonly Frame[]): string[] {
  const parser = createCommentParser();
  let text = '';
  let quiz: Quiz | undefined;
  return frames.map(({ comment, locks }) => {
    if (comment) {
      const escaped = comment.packs.map((pack) => parser.decode(pack)).join('');
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- The format is defined by it.
      text = unescape(escaped.slice(0, comment.length));
      quiz = Quiz.isQuizComment(text) ? unlessRefused(() => new Quiz(text)) : undefined;
    }
    const shown = comment || !quiz ? text : tidy(quiz).toString();
    if (quiz?.canOperate() && locks !== undefined) quiz = afterPlaying(quiz, locks);
    return shown;
  });
}

function afterPlaying(quiz: Quiz, type: Piece): Quiz {
  const play = (): Quiz => {
    const current = quiz.nextIfEnd();
    return current.operate(current.getOperation(type));
  };
  return (isMinoPiece(type) ? unlessRefused(play) : undefined) ?? tidy(quiz);
}

function tidy(quiz: Quiz): Quiz {
  return unlessRefused(() => quiz.format()) ?? quiz;
}

/** `Quiz` throws for words that only look like a quiz, and for a piece that it does not offer. */
function unlessRefused(make: () => Quiz): Quiz | undefined {
  try {
    return make();
  } catch {
    return undefined;
  }
}
