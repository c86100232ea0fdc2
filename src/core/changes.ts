import { readClock } from '../view/figures.js';
import type { Round } from './round.js';

/** What has changed on a board. Each feature hears it as `update`, and so has nothing to guess. */
export interface Changes {
  /** The attributes were applied, or code arrived. The signal `settings` came before. */
  readonly settings: boolean;
  /** Another game was put on the board, or none. */
  readonly round: boolean;
  /** The position changed other than by play: for another round, or by an undo. */
  readonly jump: boolean;
  readonly status: boolean;
  /** The player has just had help for the first time in this round. */
  readonly help: boolean;

  // After a jump, none of these four is true.
  readonly lock: boolean;
  readonly hold: boolean;
  readonly edit: boolean;
  /** The stack was emptied, with `top-out="clear"`. */
  readonly topOut: boolean;

  /** The stack may be another, after a jump, a lock, an edit or a top-out. */
  readonly stack: boolean;
  /** The last piece's turn is over, after a jump, a lock or a hold. The next may have yet to enter. */
  readonly newPiece: boolean;
  /** A piece entered after a wait. */
  readonly entry: boolean;
  /** The piece has another rotation or other columns. */
  readonly move: boolean;
  /** It has other rows. */
  readonly fall: boolean;
  /** The score, the incoming garbage or the second on the clock is another. */
  readonly figures: boolean;
}

/** A board's round, with counts of its jumps and of the times that its settings were applied. */
type Tracked = readonly [round: Readonly<Round>, jumps: number, configurations: number];

type Snapshot = ReturnType<typeof snapshotOf>;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- It defines the type.
function snapshotOf([round, jumps, configurations]: Tracked) {
  const { game, status, wasHelped } = round;
  const piece = game?.piece;
  return {
    round,
    jumps,
    configurations,
    status,
    wasHelped,
    pieces: game?.pieces,
    held: game?.held,
    canHold: game?.canHold,
    edits: game?.editCount,
    topOuts: game?.topOuts,
    hasPiece: !!piece,
    rotation: piece?.rotation,
    row: piece?.cells[0][0],
    column: piece?.cells[0][1],
    score: game?.score,
    garbage: game?.pendingGarbage,
    second: game && readClock(game)[0],
  };
}

function changesBetween(before: Partial<Snapshot>, now: Snapshot): Changes {
  const jump = before.jumps !== now.jumps;
  const lock = !jump && before.pieces !== now.pieces;
  const edit = !jump && before.edits !== now.edits;
  const topOut = !jump && before.topOuts !== now.topOuts;
  // A hold may bring back a piece of the same type.
  const hasUsedHold = now.hasPiece && !!before.canHold && !now.canHold;
  const hold = !jump && (before.held !== now.held || hasUsedHold);
  return {
    settings: before.configurations !== now.configurations,
    round: before.round !== now.round,
    jump,
    status: before.status !== now.status,
    help: now.wasHelped && !before.wasHelped,
    lock,
    hold,
    edit,
    topOut,
    stack: jump || lock || edit || topOut,
    newPiece: jump || lock || hold,
    entry: now.hasPiece && !before.hasPiece,
    move: before.rotation !== now.rotation || before.column !== now.column,
    fall: before.row !== now.row,
    figures:
      before.score !== now.score || before.garbage !== now.garbage || before.second !== now.second,
  };
}

/** Makes a function that tells what has changed since its last call. The first tells of a jump. */
export function trackChanges(read: () => Tracked): () => Changes {
  let before: Partial<Snapshot> = {};
  return () => {
    const now = snapshotOf(read());
    const changes = changesBetween(before, now);
    before = now;
    return changes;
  };
}
