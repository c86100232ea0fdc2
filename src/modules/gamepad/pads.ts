import type { Board } from '../../core/board.js';

/** The pads that matter to a board at all. */
export function padsOf({ settings, game, host }: Board): Gamepad[] {
  if (settings.gamepad === 'off' || !game || !host.isConnected) return [];
  try {
    // In any other layout, nothing tells which button is which.
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard');
  } catch {
    return []; // An insecure page or a permissions policy has no pads.
  }
}
