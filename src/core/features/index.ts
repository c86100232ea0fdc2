import { hasDom } from '../../input/page.js';
import { isForPlay } from '../board.js';
import type { FeatureSource, Module } from '../module.js';
import { autostart } from './autostart.js';
import { cssStates } from './css-states.js';
import { devices } from './devices.js';
import { effects } from './effects.js';
import { errors } from './errors.js';
import { focusLoss } from './focus-loss.js';
import { language } from './language.js';
import { loading } from './loading.js';
import { moves } from './moves.js';
import { newGame } from './new-game.js';
import { pageButtons } from './page-buttons.js';
import { permissions } from './permissions.js';
import { screen } from './screen.js';
import { speech } from './speech.js';
import { visibility } from './visibility.js';

/** Every feature of a board, in the order in which they see each command and hear each event. */
export function featuresOf(modules: readonly Module[]): FeatureSource[] {
  if (!hasDom) return [];
  return [
    { attach: cssStates },
    { attach: errors },
    { attach: language },
    { attach: pageButtons },
    { attach: permissions, when: isForPlay },
    { attach: moves, when: isForPlay },
    { attach: newGame, when: isForPlay },
    { attach: devices, when: isForPlay },
    { attach: focusLoss, when: isForPlay },
    ...modules.flatMap(({ features = [] }) => features),
    // These act on the game that the modules have settled on, and show it.
    { attach: loading },
    { attach: visibility, when: isForPlay },
    { attach: autostart, when: isForPlay },
    { attach: effects, when: isForPlay },
    { attach: screen, when: isForPlay },
    { attach: speech, when: isForPlay },
  ];
}
