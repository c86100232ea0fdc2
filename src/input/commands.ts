import { ACTIONS, type Action } from '../engine/movement.js';

/** What a player can ask for, on any device: a move, or whatever a feature offers. */
export type CommandName = string;

/** What the player uses. `gesture` is a finger on the board, and `page` a button of the page's own. */
export type Device = 'key' | 'button' | 'gesture' | 'pad' | 'page';

/** A key's code, a pointer's id or a pad's button: whatever holds a command down. */
export type Source = string | number;

/** Where devices send their commands. */
export interface CommandSink {
  /** Returns false if the command means nothing now. With a source, it is held until released. */
  press(command: CommandName, source?: Source): boolean;
  release(source: Source): void;
}

/** Whether it repeats while it is held. */
export function isRepeatable(command: CommandName): boolean {
  return command === 'left' || command === 'right' || command === 'soft-drop';
}

export function isAction(command: unknown): command is Action {
  return ACTIONS.includes(command as Action);
}
