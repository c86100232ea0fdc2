import type { Board, Changes, Feature, Round } from '../../core/api.js';
import type { Game } from '../../engine/game.js';
import { attempt } from '../../values/attempt.js';
import { hasGoal } from '../../view/figures.js';
import { keyOf } from '../storage/keys.js';
import { readBestReplay, writeBestReplay } from '../storage/stored-replays.js';

/** A game that set a record, as it was then. An undo may have lowered its round's score since. */
interface Holder {
  readonly round: Round;
  readonly game: Game;
  readonly record: number;
  /** That of the plan which it was played under. */
  readonly planKey: string;
}

/** Each board's, by whose record they hold: the player's at one of the paces, or a bot's. */
const holders = new WeakMap<Board, Record<string, Holder>>();

/** The time or the score that the board is played for. */
function recordOf(board: Board): number | null {
  const { best, bestTime } = board.records;
  if (board.plan.kind !== 'game') return null;
  return hasGoal(board.plan) ? bestTime : best || null;
}

function holderOf(board: Board): Holder | undefined {
  return Object.values(holders.get(board) ?? {}).find(
    ({ record, planKey }) => record === recordOf(board) && planKey === board.plan.key,
  );
}

/** A game may be too long to save. */
function saveOf(holder: Holder | undefined): string | undefined {
  return attempt(() => holder?.game.save());
}

export function bestReplayOf(board: Board): string | null {
  const key = keyOf(board, board.round.pace);
  return saveOf(holderOf(board)) ?? readBestReplay(key, recordOf(board)) ?? null;
}

/** Keeps the games that set the board's records, and stores them under `storage-key`. */
export function bestGames(board: Board<Game>): Feature {
  let lastRecord: number | null = null;
  let key = '';
  let unwritten: Holder | undefined;

  function write(): void {
    const save = key && saveOf(unwritten);
    if (save && unwritten) writeBestReplay(key, unwritten.record, save);
    unwritten = undefined;
  }

  function keepIfRecord(game: Game): void {
    const { round, plan } = board;
    const record = recordOf(board);
    const reached = hasGoal(board.plan) ? game.result?.elapsed : game.score;
    // A game that only equals the record does not take it.
    const holdsIt = record !== lastRecord || holderOf(board)?.round === round;
    lastRecord = record;
    if (reached !== record || !holdsIt) return;
    unwritten = { round, record, game: game.clone(), planKey: plan.key };
    const whose = board.isWatched ? 'bot' : round.pace;
    holders.set(board, { ...holders.get(board), [whose]: unwritten });
  }

  function update({ round, settings, status, stack, figures }: Changes): void {
    if (round || settings) {
      write();
      const before = key;
      key = keyOf(board, board.round.pace);
      if (key !== before) unwritten = holderOf(board);
    }
    if (board.game && (settings || status || stack || figures)) keepIfRecord(board.game);
    // While it goes on, it is stored as the unfinished game.
    if (board.status !== 'playing') write();
  }

  return { on: { update } };
}
