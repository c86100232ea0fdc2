// The types of the element's properties. Only this folder knows the words of every feature.
import type { EDITOR_WORDS } from '../features/editor/words.js';
import type { GOAL_WORDS } from '../features/goal/words.js';
import type { HINT_WORDS } from '../features/hints/words.js';
import type { TARGET_WORDS } from '../features/marks/words.js';
import type { OWN_SHAPE_WORDS } from '../features/own-shapes/words.js';
import type { SETTINGS_WORDS } from '../features/settings-panel/words.js';
import type { SettingProperties } from '../settings/attributes/index.js';
import type { DIAGRAM_WORDS } from '../view/diagram-words.js';
import type { Translation } from '../view/messages/en.js';

type FeatureWords = (typeof DIAGRAM_WORDS &
  typeof EDITOR_WORDS &
  typeof GOAL_WORDS &
  typeof HINT_WORDS &
  typeof OWN_SHAPE_WORDS &
  typeof SETTINGS_WORDS &
  typeof TARGET_WORDS)['en'];

/** This list never grows, so that a page's whole translation keeps compiling. */
// prettier-ignore
type RequiredKey =
  | 'name' | 'score' | 'lines' | 'level' | 'time' | 'best' | 'next' | 'held' | 'left' | 'right'
  | 'soft-drop' | 'hard-drop' | 'rotate-cw' | 'rotate-ccw' | 'rotate-180' | 'hold' | 'describe'
  | 'start' | 'pause' | 'resume' | 'restart' | 'undo' | 'retry' | 'mute' | 'unmute' | 'turn-based'
  | 'real-time' | 'touch-help' | 'ready' | 'paused' | 'end-goal' | 'end-top-out'
  | 'end-out-of-pieces' | 'end-time' | 'end-opponent-out' | 'end-opponent-won' | 'failed'
  | 'goal-line' | 'goal-lines' | 'goal-score' | 'goal-clear' | 'goal-t-spin'
  | 'goal-perfect-clear' | 'single' | 'double' | 'triple' | 'quad' | 't-spin' | 'mini-t-spin'
  | 'back-to-back' | 'combo' | 'perfect-clear' | 'say-piece' | 'say-columns' | 'say-column'
  | 'say-row' | 'say-landing' | 'say-rotation-0' | 'say-rotation-1' | 'say-rotation-2'
  | 'say-rotation-3' | 'say-blocked' | 'say-heights' | 'say-gaps' | 'say-garbage' | 'diagram'
  | 'page' | 'previous-page' | 'next-page' | 'replay' | 'seek' | 'speed';

/** Every word that is shown or spoken, by its key. */
export interface Messages
  extends Record<RequiredKey, string>, Partial<Omit<Translation & FeatureWords, RequiredKey>> {}

/** The element's writable properties. Each holds what was set, and `null` restores its default. */
export interface TetrisBoardProperties extends Omit<SettingProperties, 'messages'> {
  /** Overrides any word that is shown or spoken. */
  messages: Partial<Messages> | null | undefined;
}
