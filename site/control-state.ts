import type { TetrisBoard } from '../src/index.js';
import { RULE_SETS } from '../src/rules/index.js';
import { makesTSpins } from '../src/rules/spins.js';
import type { Control, Value } from './controls.js';
import { SUGGESTIONS } from './suggestions.js';

/** With these, a copy of the board would take part in its game. */
const ACTIVE = ['autostart', 'opponent', 'storage-key', 'keyboard'];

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
  if (text && (name === 'player' || name === 'remote')) return 'A script must also set channel.';
  if (!game) return undefined;
  const { options } = game;
  const hasLevels = RULE_SETS[options.rules].levels.lines || options.linesPerLevel;
  const hasSpins = game.ruleSet.starts.some(({ shape }) => makesTSpins(shape));
  if (name === 'start-level' && !hasLevels) return 'These rules need lines-per-level for this.';
  if (name === 'goal' && text.includes('t-spin') && !hasSpins) return 'This game has no T-spins.';
  if ((name === 'kicks' || name === 'spins') && options.rules !== 'guideline') {
    return 'This needs the guideline rules.';
  }
  if (name === 'lock-resets' && !game.ruleSet.phases.locking[0]) {
    return 'These rules need lock-delay for this.';
  }
  if (name === 'piece-masks') return 'This needs readonly.';
  return undefined;
}

/**
 * The message for each bad attribute. A board tells of one at a time, so a hidden copy is asked
 * again without those that are known.
 */
export async function errorsOf(board: TetrisBoard): Promise<Map<string, string>> {
  const errors = new Map<string, string>();
  await board.updateComplete;
  for (let { error } = board; error && !errors.has(error.attribute);) {
    errors.set(error.attribute, error.message);
    const copy = Object.assign(board.cloneNode() as TetrisBoard, { hidden: true });
    for (const name of [...errors.keys(), ...ACTIVE]) copy.removeAttribute(name);
    document.body.append(copy);
    await copy.updateComplete;
    ({ error } = copy);
    copy.remove();
  }
  return errors;
}

export function stateOf(
  control: Control,
  value: Value,
  game: TetrisBoard['game'],
  error: string | undefined,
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
    problem: error ?? idle,
    isDisabled: !!idle && !value,
  };
}
