// A save holds moves, and not who made them. This is what the page knows of the saves that it gave.
import type { Round, RoundHistory } from '../../core/api.js';

const MOST_REMEMBERED = 1000;

/** Each round's latest save, and how many pieces had locked by then. */
const latest = new WeakMap<Round, { text: string; pieces: number | undefined }>();
/** The checksums of the latest saves, on any board, in which a bot had moved. */
const autoplayed = new Set<number>();

function checksumOf(text: string): number {
  return parseInt(text.slice(-7), 36);
}

export function noteSave(round: Round, text: string): string {
  latest.set(round, { text, pieces: round.game?.pieces });
  if (round.wasAutoplayed) autoplayed.add(checksumOf(text));
  if (autoplayed.size > MOST_REMEMBERED) autoplayed.delete([...autoplayed][0]);
  return text;
}

/**
 * Only the game that is on the board is known to be unaided. Any other may have had a hint, and
 * going back to an earlier piece is an undo.
 */
export function historyOf(text: string, round: Round): RoundHistory {
  const save = latest.get(round);
  if (save?.text === text && save.pieces === round.game?.pieces) return round;
  return { wasHelped: true, isImported: true, wasAutoplayed: autoplayed.has(checksumOf(text)) };
}
