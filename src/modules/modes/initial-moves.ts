import type { Board, Command, Feature, Handler } from '../../core/api.js';
import type { Action } from '../../engine/movement.js';
import type { Source } from '../../input/commands.js';

const INITIAL_MOVES: readonly Action[] = ['hold', 'rotate-cw', 'rotate-ccw', 'rotate-180'];

/** Makes the hold and the turn whose keys are down as a piece enters after a wait, before it falls. */
export default function initialMoves(board: Board): Feature {
  /** In the order of their presses. */
  const pressed = new Map<Source, Action>();

  function handle({ name, source }: Command, next: () => Handler | undefined): Handler | undefined {
    const handler = next();
    const action = INITIAL_MOVES.find((move) => move === name);
    if (!handler || !action || source === undefined || !isOn()) return handler;
    return {
      ...handler,
      run(command) {
        // The piece may have entered since the clock was last read.
        const isWaiting = board.run(() => board.status === 'playing' && !board.game?.piece);
        pressed.set(source, action);
        if (isWaiting) board.signal('early-press', command);
        return isWaiting || handler.run(command);
      },
    };
  }

  /** The cartridge has no such thing. */
  function isOn(): boolean {
    return board.game?.options.rules !== 'classic';
  }

  function makeMoves(): void {
    const actions = [...pressed.values()];
    const turn = actions.findLast((action) => action !== 'hold');
    if (actions.includes('hold')) board.send({ name: 'hold', by: 'player' });
    if (turn) board.send({ name: turn, by: 'player' });
  }

  return {
    handle,
    disconnect: () => pressed.clear(),
    on: {
      release: (source) => pressed.delete(source),
      update({ entry, jump }) {
        if (entry && !jump && board.status === 'playing') makeMoves();
      },
    },
  };
}
