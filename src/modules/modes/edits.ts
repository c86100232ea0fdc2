import type { Board } from '../../core/api.js';
import type { Game } from '../../engine/game.js';
import { parseGravity, type GameChanges } from '../../engine/edit.js';
import type { Dictionary } from '../../view/words.js';

// Model-translated.
export const EDIT_WORDS: Dictionary<'say-edited'> = {
  en: { 'say-edited': 'The stack changed' },
  ja: { 'say-edited': '地形が変わりました' },
  'zh-Hans': { 'say-edited': '地形已改变' },
  'zh-Hant': { 'say-edited': '地形已改變' },
};

/** A visitor who chose to play turn-based may be unable to follow a piece that falls. */
function withoutGravity(changes: GameChanges): GameChanges {
  const { gravity } = Object(changes) as GameChanges;
  if (gravity == null) return changes;
  parseGravity(gravity, 'gravity');
  return { ...changes, gravity: undefined };
}

export function edit(board: Board<Game>, changes: GameChanges): boolean {
  return board.run(() => {
    const { game } = board;
    if (!game || board.plan.kind === 'playback') return false;
    const { editCount } = game;
    const wasMade = game.edit(
      board.round.pace === 'turn-based' ? withoutGravity(changes) : changes,
    );
    const isNewStack =
      (changes.field ?? changes.mapMasks) !== undefined && game.editCount > editCount;
    if (isNewStack && !board.isWatched)
      board.signal('say', board.words.from(EDIT_WORDS)('say-edited'));
    return wasMade;
  });
}
