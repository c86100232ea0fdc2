import { allowing, isWord, keyword, listOf, wholeNumber } from '../../values/parsers.js';
import { HUD_ITEMS, type HudItem } from '../../view/hud-items.js';
import { THEMES } from '../../view/themes.js';
import { parseSwitch } from '../parsers.js';
import { offByDefault, optional, toggle, withDefault } from './kinds.js';

const parseHudItems = listOf(keyword(HUD_ITEMS));
/** `hud="hud"` is how XHTML and some frameworks turn a switch on. */
const SWITCH_WORDS = ['', 'on', 'off', 'true', 'false', 'hud'];

const parseHud = allowing(
  { ...parseHudItems.allowed, switch: true },
  (value, name): boolean | readonly HudItem[] => {
    const isText = typeof value === 'string' && !SWITCH_WORDS.some((word) => isWord(value, word));
    if (!isText && !Array.isArray(value)) return parseSwitch(value, name);
    return [...new Set(parseHudItems(value, name))];
  },
);

/** What is seen and heard. */
export const LOOK = {
  /** How many coming pieces show. By default the rule set decides. */
  previews: optional(wholeNumber(0, 6)),
  /** Shows where the piece would land. By default the rule set decides. */
  ghost: toggle,
  /** Shows the score, lines, level, time, goal, and the coming and held pieces. A list picks what shows, and in which order. */
  hud: withDefault(parseHud, true),
  /** The colours. By default the rule set decides, and `guideline` follows the page's `color-scheme`. */
  theme: optional(keyword(THEMES)),
  /** Gives each type of piece its own mark. By default it is on under forced colours. */
  patterns: toggle,
  /** Plays synthesised effects, and shows a mute button. */
  sound: offByDefault,
};
