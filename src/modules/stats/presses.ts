import type { Board, Command, Feature, Round } from '../../core/api.js';
import type { Game } from '../../engine/game.js';
import type { Piece } from '../../engine/movement.js';
import { fewestPresses } from '../../finesse/fewest-presses.js';
import { Bitboard } from '../../grid/bitboard.js';
import type { Cell } from '../../grid/pieces.js';
import { isAction } from '../../input/commands.js';

/** What a board has seen of a round. A restored game had more pieces than that. */
interface Counts {
  keys: number;
  faults: number;
  pieces: number;
}

const counts = new WeakMap<Round, Counts>();

export function countsOf(round: Round): Counts {
  const own = counts.get(round) ?? { keys: 0, faults: 0, pieces: 0 };
  counts.set(round, own);
  return own;
}

/** Counts the player's presses, whichever keys or pad they come from, and judges each piece by them. */
export function pressCounter(board: Board<Game>): Feature {
  /** The moving piece as it entered. There is none if it is not to be judged. */
  let entry: Piece | null | undefined;
  /** The presses of left, right and turns since the last piece. */
  let presses = 0;

  function count({ name, device }: Command): void {
    const isShift = name === 'left' || name === 'right';
    if (device === 'gesture') {
      if (isShift) entry = null;
      return;
    }
    countsOf(board.round).keys++;
    if (isShift || name.startsWith('rotate')) presses++;
  }

  function judge(cells: Cell[], { columns, rows, ruleSet }: Game): void {
    const own = countsOf(board.round);
    own.pieces++;
    if (!entry || !presses) return;
    const fewest = fewestPresses(new Bitboard(columns, rows, ruleSet.hiddenRows), entry, cells);
    own.faults += Math.max(presses - fewest, 0);
  }

  return {
    handle(command, next) {
      const handler = next();
      if (!handler || !command.device || !isAction(command.name)) return handler;
      // Inside `run`, a piece that was due to lock before this press has done so.
      const run = (): unknown =>
        board.run(() => {
          if (board.status === 'playing') count(command);
          return handler.run(command);
        });
      return { ...handler, run };
    },
    on: {
      // The piece enters turned already, so this is no press of its finesse.
      'early-press': ({ device }) => device && device !== 'gesture' && countsOf(board.round).keys++,
      'piece-move'({ action, ok }) {
        if (ok && (action === 'soft-drop' || action === 'step')) entry = null;
      },
      'piece-lock': ({ cells }) => board.game && judge(cells, board.game),
      update(changes) {
        const isAnother = changes.newPiece || (changes.edit && changes.move);
        if (isAnother) presses = 0;
        if (isAnother || changes.entry) entry = board.game?.recording.simulation.piece;
      },
    },
  };
}
