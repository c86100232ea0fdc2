import { piecesOf } from '../src/engine/piece-set.js';
import type { TetrisBoard } from '../src/index.js';
import { RULE_SETS } from '../src/rules/index.js';
import type { Control, Value } from './controls.js';
import { SUGGESTIONS } from './suggestions.js';

/** A control as the board's present game leaves it. */
export interface ControlState {
  readonly control: Control;
  readonly value: Value;
  /** What the board uses while the control is empty. */
  readonly inEffect: string;
  readonly suggestions: readonly string[];
  /** Why the board does not do as the control says. */
  readonly problem: string | undefined;
  readonly isDisabled: boolean;
}

/** Why a value that the board takes would do nothing in this game. */
function whyIdle(game: TetrisBoard['game'], name: string, text: string): string | undefined {
  if (!game) return undefined;
  const { options } = game;
  const hasLevels = RULE_SETS[options.rules].levels.lines || options.linesPerLevel;
  const hasSpins = piecesOf(options).some(({ shape }) => shape.scoresSpins);
  if (name === 'start-level' && !hasLevels) return 'These rules need lines-per-level for this.';
  if (name === 'goal' && text.includes('t-spin') && !hasSpins) return 'This game has no T-spins.';
  if (name === 'piece-masks') return 'This needs readonly.';
  return undefined;
}

export function stateOf(
  control: Control,
  value: Value,
  { game, error }: TetrisBoard,
): ControlState {
  const { name, property, fallback, allowed } = control;
  const rules = RULE_SETS[game?.options.rules ?? 'guideline'];
  const settings: Record<string, unknown> = { ...rules.defaults, ...game?.options };
  const inEffect = settings[property] ?? fallback;
  const idle = whyIdle(game, name, String(value));
  const levels = { least: rules.levels.first, most: rules.levels.highestStart, whole: true };
  const suggestions = SUGGESTIONS[name] ?? allowed.words ?? [];
  return {
    control: name === 'start-level' ? { ...control, allowed: { numbers: levels } } : control,
    value,
    inEffect: typeof inEffect === 'number' ? String(inEffect) : '',
    suggestions: suggestions.filter((text) => !whyIdle(game, name, text)),
    problem: error?.attribute === name ? error.message : idle,
    isDisabled: !!idle && !value,
  };
}
