import type { Feature } from '../../board/feature.js';
import { marksOf } from '../../diagram/marks.js';
import type { Mark } from '../../diagram/parts.js';
import { markName, markPhrases } from '../../diagram/summary.js';
import type { Game } from '../../engine/game.js';
import { changeDetector } from '../../values/change-detector.js';
import { sayWith } from '../../view/diagram-words.js';
import type { Context } from '../context.js';
import { styles } from './styles.js';
import { compareWithTarget } from './target.js';
import { TARGET_WORDS } from './words.js';

/** Draws `marks` over a diagram or a game, and a game's `target` with the cells that miss it. */
export default function marks({ board }: Context): Feature {
  const isOutdated = changeDetector();
  let ofGame: Mark[] = [];

  const written = (): readonly string[] => (board.plan.kind === 'game' ? board.plan.marks : []);

  /** It is asked at every move, and only a lock changes the answer. */
  function current(): readonly Mark[] {
    const { diagram, features, plan, positionResets } = board;
    if (diagram) return marksOf(diagram.drawn.marks ?? [], diagram.size.rows);
    const game = features.standIn() ?? board.game;
    if (!game) return [];
    if (isOutdated([plan, game, positionResets, game.pieces, game.topOuts, !game.piece])) {
      ofGame = marksOver(game);
    }
    return ofGame;
  }

  function marksOver(game: Game): Mark[] {
    const { missing, astray } = compareWithTarget(game);
    const all = [
      ...marksOf(missing, game.rows, 'outline'),
      ...marksOf(written(), game.rows),
      ...marksOf(astray, game.rows),
    ];
    // A cell has room for one mark, and the later is the more urgent.
    return [...new Map(all.map((mark) => [`${mark.row} ${mark.column}`, mark])).values()];
  }

  function speak(grid: readonly string[], nameOf = markName): void {
    for (const phrase of markPhrases(grid, sayWith(board.words), nameOf)) board.tell('say', phrase);
  }

  function speakAstray(game: Game): void {
    speak(compareWithTarget(game).astray, () => board.words.from(TARGET_WORDS)('say-astray'));
  }

  return {
    styles: [styles],
    marks: current,
    press(command) {
      const { game, words } = board;
      if (command !== 'describe' || !game) return false;
      speak(written());
      speak(compareWithTarget(game).missing, (letter, say) =>
        letter === 'X' ? words.from(TARGET_WORDS)('say-missing') : markName(letter, say),
      );
      speakAstray(game);
      // The rest of the description is still to be given.
      return false;
    },
    on: {
      'piece-lock'() {
        if (board.game && !board.isWatched) speakAstray(board.game);
      },
    },
  };
}
