import type { Board } from '../../core/board.js';
import type { Feature } from '../../core/feature.js';
import type { GameChanges } from '../../engine/edit.js';
import { recordingOf } from '../../engine/game.js';
import { editsOf } from '../../engine/plain-game.js';
import type { Dictionary } from '../../view/words.js';
import type { WholeBoard } from '../whole-game.js';

// Model-translated.
export const EDIT_WORDS: Dictionary<'say-edited'> = {
  en: { 'say-edited': 'The stack changed' },
  ja: { 'say-edited': '地形が変わりました' },
  'zh-Hans': { 'say-edited': '地形已改变' },
  'zh-Hant': { 'say-edited': '地形已改變' },
};

/** The boards on which a piece locked in the command that the page is hearing of. */
const justLocked = new WeakSet<Board>();

export function edit(board: WholeBoard, changes: GameChanges): boolean {
  if (board.isOverridden('edit')) return false;
  const isAnswer = board.delivery.isTellingPage && justLocked.has(board);
  return board.run(() => {
    const { game } = board;
    if (!game || board.isPlayback) return false;
    const before = editsOf(game);
    const wasMade = recordingOf(game).edit(changes, isAnswer ? 'answer' : 'edit');
    if (
      (changes.field ?? changes.mapMasks) !== undefined &&
      editsOf(game) > before &&
      !board.isWatched
    ) {
      board.tell('say', board.words.from(EDIT_WORDS)('say-edited'));
    }
    return wasMade;
  });
}

/** Notes which edits answer a lock, since an undo keeps those. */
export function answers(board: Board): Feature {
  let hasLocked = false;
  return {
    on: {
      'piece-lock': () => (hasLocked = true),
      change() {
        if (hasLocked) justLocked.add(board);
        else if (!board.delivery.isTellingPage) justLocked.delete(board);
        hasLocked = false;
      },
    },
  };
}
