// What a held move does in the present game, from the settings and the rule set.
import type { Action } from '../../engine/movement.js';
import type { Timing } from '../../input/repeater.js';
import type { RuleSet } from '../../rules/rule-set.js';
import type { Board } from '../board.js';

export function handlingOf({ game }: Board): RuleSet['handling'] {
  return game?.ruleSet.handling;
}

export function repeatTiming(board: Board, action: Action): Timing {
  const { game, settings, layers } = board;
  const { das, arr, softDrop } = settings;
  if (action !== 'soft-drop' || !game) return [das, arr];
  if (softDrop === 'instant') return [0, 0];

  const fall = game.fallInterval / 1000;
  const own = layers.isChosen('softDrop') ? undefined : handlingOf(board)?.softDropInterval;
  // Gravity that is faster than the rule set's own soft drop gets no help from it.
  if (own && fall < own) return [Infinity, Infinity];
  // At the same speed, the soft drop has to come first, or both would take a row.
  if (own && Math.ceil(fall) <= Math.ceil(own)) return [Math.ceil(fall) - 1, Math.ceil(fall) - 1];
  const interval = own ?? Math.min(fall, 1000) / softDrop;
  // Without gravity, a tap has to be one row.
  return [fall === Infinity ? Math.max(das, interval) : interval, interval];
}

/** Whether a held soft drop locks a piece that is down. In a turn-based game only a hard drop does. */
export function softDropLocks(board: Board): boolean {
  const isTimed = board.game?.options.gravity !== 0 && board.settings.softDrop !== 'instant';
  return isTimed && !!handlingOf(board)?.softDropLocks;
}
