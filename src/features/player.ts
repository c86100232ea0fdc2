import type { Feature } from '../board/feature.js';
import { offers } from '../board/offers.js';
import { fallInterval } from '../engine/fall-timer.js';
import type { Action } from '../engine/movement.js';
import { isAction, type Command, type Source } from '../input/commands.js';
import { Repeater } from '../input/repeater.js';
import type { Context } from './context.js';

/** Carries out the player's commands, whichever device they come from, and repeats held moves. */
export function player({ board, host }: Context): Feature {
  const repeater = new Repeater(repeatTiming, repeatMove);

  function repeatTiming(action: Action): [delay: number, interval: number] {
    const { das, arr, softDrop } = board.settings;
    if (action !== 'soft-drop') return [das, arr];
    const { game } = board;
    const msForRow = Math.min(
      (game ? fallInterval(game.options, game.level) : Infinity) / 1000,
      1000,
    );
    const interval = softDrop === 'instant' ? 0 : msForRow / softDrop;
    return [interval, interval];
  }

  /** A repeat against a wall is not worth a word or a sound. */
  function repeatMove(action: Action): boolean {
    const accepted = board.repeat(action);
    if (accepted) board.tell('move', { action, accepted });
    return accepted;
  }

  function move(action: Action, source?: Source): void {
    board.run(() => {
      board.tell('move', { action, accepted: board.act(action) });
      if (source !== undefined) repeater.hold(source, action);
    });
  }

  function press(command: Command, source?: Source): boolean {
    const isPlaying = board.status === 'playing';
    // The pause key also ends a pause.
    if (board.status === 'paused' && command === 'pause') command = 'start';
    if (!offers(board, command)) return false;

    if (isAction(command) && isPlaying) move(command, source);
    else if (command === 'start' && !isPlaying) board.start();
    else if (command === 'pause' && isPlaying) board.pause('player');
    else if (command === 'retry') board.retry();
    else if (command === 'turn-based') board.retry(!board.turnBased);
    else if (command === 'undo') board.undo();
    else if (command === 'mute') board.toggleMute();
    else return false;
    return true;
  }

  host.addController({ hostDisconnected: () => repeater.releaseAll() });
  return {
    press,
    release(source) {
      if (repeater.isHeld(source)) board.run(() => repeater.release(source));
    },
    driver: { wait: () => repeater.wait, pass: (ms) => repeater.pass(ms) },
    on: {
      change() {
        if (board.status !== 'playing' || board.isWatched) repeater.releaseAll();
      },
    },
  };
}
