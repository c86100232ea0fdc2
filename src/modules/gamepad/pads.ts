import type { Board } from '../../core/api.js';
import { attempt } from '../../values/attempt.js';

/** The pads that matter to a board at all. */
export function padsOf({ settings, game, host }: Board): Gamepad[] {
  if (settings.gamepad === 'off' || !game || !host.isConnected) return [];
  // An insecure page or a permissions policy has no pads.
  const pads = attempt(() => navigator.getGamepads()) ?? [];
  // In any other layout, nothing tells which button is which.
  return pads.filter((pad): pad is Gamepad => pad?.mapping === 'standard');
}
