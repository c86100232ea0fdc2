// Giving a command a key, and settling any clash.
import type { Board } from '../../core/board.js';
import { MOVES } from '../../core/features/screen.js';
import { isAction, type Command } from '../../input/commands.js';
import { codesOf, KEY_CODE } from '../../input/key-map.js';

export type Binding =
  | { readonly refusal: 'settings-unusable' | 'settings-other-player' }
  | {
      /** The visitor's rules from now on. */
      readonly rules: string[];
      /** The command that had the key. */
      readonly loser?: Command | undefined;
    };

/** The commands that a key could give in this game. */
export function bindableCommands(board: Board): Command[] {
  const all = new Set([...MOVES, 'start', 'pause', 'retry', ...board.kit.commands, 'describe']);
  // Giving Retry a key is what turns it on.
  return [...all].filter(
    (command) => command === 'start' || board.offers(command === 'retry' ? 'restart' : command),
  );
}

/** The keys that give a command now. */
export function keysInUse(board: Board, command: Command): string[] {
  return command === 'retry' && !board.offers(command) ? [] : codesOf(board.settings.keys, command);
}

/** Two players share the keys that work on the whole match, such as Pause. */
function isTakenBy({ settings }: Board, code: string, command: Command): boolean {
  const theirs = settings.keys.commands[code];
  return !!theirs && (theirs !== command || isAction(command));
}

function withRule(rules: string[], command: Command, codes: string[]): string[] {
  const others = rules.filter((rule) => rule.split(':')[0].trim() !== command);
  return [...others, `${command}: ${codes.join(' ') || 'none'}`];
}

/** A command that loses its only key takes the winner's old ones. */
export function bind(
  board: Board,
  neighbours: readonly Board[],
  rules: string[],
  command: Command,
  pressed: string,
): Binding {
  const code = pressed.toLowerCase();
  if (!KEY_CODE.test(code)) return { refusal: 'settings-unusable' };
  if (neighbours.some((other) => isTakenBy(other, code, command))) {
    return { refusal: 'settings-other-player' };
  }
  const loser = bindableCommands(board).find(
    (other) => other !== command && keysInUse(board, other).includes(code),
  );
  if (loser) {
    const rest = keysInUse(board, loser).filter((other) => other !== code);
    rules = withRule(rules, loser, rest.length ? rest : keysInUse(board, command));
  }
  return { rules: withRule(rules, command, [pressed]), loser };
}
