// Giving a command a key, and settling any clash.
import type { Board } from '../../core/api.js';
import { isAction, type CommandName } from '../../input/commands.js';
import { codesOf, KEY_CODE, MOVES, type KeyMap } from '../../input/key-map.js';
import { storedRules } from './choices.js';
import type { Panel } from './visitor.js';

export type Binding =
  | { readonly refusal: 'settings-unusable' | 'settings-other-player' }
  | {
      /** The visitor's rules from now on. */
      readonly rules: string[];
      /** The command that had the key, whether or not this game offers it. */
      readonly loser: CommandName | undefined;
      /** The commands that lose it on boards with other keys. */
      readonly elsewhere: CommandName[];
    };

/** The commands that a key could give in this game. */
export function bindableCommands(board: Board): CommandName[] {
  const all = new Set([
    ...MOVES,
    'start',
    'pause',
    'retry',
    ...board.settings.keys.added,
    'describe',
  ]);
  // Giving Retry a key is what turns it on.
  return [...all].filter(
    (command) => command === 'start' || board.offers(command === 'retry' ? 'restart' : command),
  );
}

/** The keys that give a command now. */
export function keysInUse(board: Board, command: CommandName): string[] {
  return command === 'retry' && !board.offers(command) ? [] : codesOf(board.settings.keys, command);
}

/** Two players share the keys that work on the whole match, such as Pause. */
function isTakenBy({ settings }: Board, code: string, command: CommandName): boolean {
  const theirs = settings.keys.commands[code];
  return !!theirs && (theirs !== command || isAction(command));
}

const commandIn = (rule: string): CommandName => rule.split(':')[0].trim();

function withRule(rules: string[], command: CommandName, codes: string[]): string[] {
  const others = rules.filter((rule) => commandIn(rule) !== command);
  return [...others, `${command}: ${codes.join(' ') || 'none'}`];
}

/** Whether a press that comes from old habit would cost the player no game, piece or record. */
function isHarmless(command: CommandName): boolean {
  return isAction(command) || command === 'start' || command === 'pause';
}

/** What a command has once it has lost a key, for which the winner has `freed` some. */
function keysLeft(
  board: Board,
  rules: string[],
  loser: CommandName,
  code: string,
  freed: string[],
): string[] {
  // A rule would turn Retry on for the whole site, on keys that only this page gave it.
  if (loser === 'retry' && !rules.some((rule) => commandIn(rule) === loser)) return [];
  const rest = codesOf(board.settings.keys, loser).filter((other) => other !== code);
  // Many keyboards have no number pad.
  const hasKey = rest.some((other) => !other.startsWith('numpad'));
  return hasKey || !isHarmless(loser) ? rest : [...rest, ...freed];
}

/** Gives a command the pressed key, beside those of its keys that are to be `kept`. */
export function bind(
  { board, visitor }: Panel,
  command: CommandName,
  kept: readonly string[],
  pressed: string,
): Binding {
  const code = pressed.toLowerCase();
  if (!KEY_CODE.test(code)) return { refusal: 'settings-unusable' };
  if (visitor.neighbours.some((other) => isTakenBy(other, code, command))) {
    return { refusal: 'settings-other-player' };
  }
  let rules = storedRules(visitor.stored('keys'));
  const holderIn = ({ commands }: KeyMap): CommandName[] =>
    commands[code] && commands[code] !== command ? [commands[code]] : [];
  const loser = holderIn(board.settings.keys).at(0);
  const elsewhere = visitor.otherKeyMaps.flatMap(holderIn).filter((other) => other !== loser);
  if (loser) {
    const freed = keysInUse(board, command).filter((other) => !kept.includes(other));
    rules = withRule(rules, loser, keysLeft(board, rules, loser, code, freed));
  }
  const codes = [...kept.filter((other) => other !== code), pressed];
  return { rules: withRule(rules, command, codes), loser, elsewhere: [...new Set(elsewhere)] };
}
