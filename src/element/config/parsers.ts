// Parsers for the values that only the element has. The engine holds those of the game's options.
import { ConfigError } from '../../engine/config-error.js';
import {
  isWord,
  keyword,
  numberFrom,
  positiveNumber,
  text,
  wholeNumber,
  type Parser,
} from '../../engine/values.js';
import type { Game } from '../../engine/game.js';
import type { Action } from '../../engine/movement.js';
import type { Messages } from '../../view/messages/en.js';

/** A switch whose default depends on something else. It also takes booleans. */
export type Toggle = 'on' | 'off' | 'auto';

/** A player: given a clone of the game, it answers with the moves for the present piece. */
export type Strategy = (game: Game) => readonly Action[] | Promise<readonly Action[]>;

const USUAL_BOT_PACE = 2;

export function parseSwitch(value: unknown): boolean {
  return typeof value === 'string' ? !isWord(value, 'off') && !isWord(value, 'false') : !!value;
}

export function parseToggle(value: unknown): Toggle {
  if (isWord(value, 'auto')) return 'auto';
  return parseSwitch(value) ? 'on' : 'off';
}

export function isOn(toggle: Toggle, byDefault: boolean): boolean {
  return toggle === 'auto' ? byDefault : toggle === 'on';
}

function wordOrNumber<const Word extends string>(
  words: readonly Word[],
  parseNumber: Parser<number>,
): Parser<Word | number> {
  return (value, name) => {
    try {
      return words.find((word) => isWord(value, word)) ?? parseNumber(value, name);
    } catch (error) {
      throw new ConfigError(
        name,
        value,
        `${(error as ConfigError).reason}, or ${words.join(' or ')}`,
      );
    }
  };
}

export const parseGamepad = wordOrNumber(['auto', 'off'], wholeNumber(0, 255));
export const parseSoftDrop = wordOrNumber(['instant'], numberFrom(1, 100));

export function parseBot(value: unknown, name: string): number | undefined {
  if (value === true || isWord(value, '')) return USUAL_BOT_PACE;
  return value === 0 || parseSwitch(value) ? positiveNumber(60)(value, name) : undefined;
}

export function parseDisallow(value: unknown, name: string): string[] {
  const words = text()(Array.isArray(value) ? value.join() : value, name).match(/[^\s,]+/g) ?? [];
  return words.map((word) => keyword(['pause', 'restart', 'turn-based'])(word, name));
}

export function parseMessages(value: unknown, name: string): Partial<Messages> {
  const entries = Object.entries(value as object).filter(([, words]) => words !== undefined);
  if (typeof value === 'object' && entries.every(([, words]) => typeof words === 'string')) {
    return Object.fromEntries(entries);
  }
  throw new ConfigError(name, value, 'use an object whose values are text');
}

export function parseStrategy(value: unknown, name: string): Strategy {
  if (typeof value === 'function') return value as Strategy;
  throw new ConfigError(name, value, 'use a function');
}
