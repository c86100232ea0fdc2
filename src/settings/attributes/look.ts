import { keyword, wholeNumber } from '../../values/parsers.js';
import { THEMES } from '../../view/themes.js';
import { parseSwitch } from '../parsers.js';
import { offByDefault, optional, toggle, withDefault } from './kinds.js';

/** What is seen and heard. */
export const LOOK = {
  /** How many coming pieces show, from 0 to 6. By default the rule set decides. */
  previews: optional(wholeNumber(0, 6)),
  /** Shows where the piece would land. By default the rule set decides. */
  ghost: toggle,
  /** Shows the score, lines, level, time, goal, and the coming and held pieces. */
  hud: withDefault(parseSwitch, true),
  /** The colours. By default the rule set decides, and `guideline` follows the page's `color-scheme`. */
  theme: optional(keyword(THEMES)),
  /** Gives each type of piece its own mark. By default it is on under forced colours. */
  patterns: toggle,
  /** Plays synthesised effects, and shows a mute button. */
  sound: offByDefault,
};
