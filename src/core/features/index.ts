import { hasDom, listen, windowOf } from '../../input/page.js';
import type { Board } from '../board.js';
import type { Feature, Listed } from '../feature.js';
import type { Kit } from '../module.js';
import { devices } from './devices.js';
import { feel } from './feel.js';
import { language } from './language.js';
import { lostKeys } from './lost-keys.js';
import { newGame } from './new-game.js';
import { notices } from './notices.js';
import { pageButtons } from './page-buttons.js';
import { player } from './player.js';
import { presence } from './presence.js';
import { screen } from './screen.js';
import { speech } from './speech.js';
import { starter } from './starter.js';

/** A picture needs none of a game's features, and a page may have hundreds of pictures. */
export const isForPlay = ({ plan }: Board): boolean => plan.kind !== 'picture';

/** Besides when the page sets something, a failed part is fetched again at these times. */
function retries({ loader, host }: Board): Feature {
  return {
    connect: (signal) => listen(windowOf(host), { online: loader.retry }, { signal }),
    on: { 'status-change': loader.retry, 'page-command': loader.retry },
  };
}

/** Every feature of a board, in the order in which they hear each event. */
export function featuresOf({ modules }: Kit): Listed[] {
  if (!hasDom) return [];
  return [
    { attach: notices },
    { attach: retries },
    { attach: language },
    { attach: pageButtons },
    { attach: player, when: isForPlay },
    { attach: newGame, when: isForPlay },
    { attach: devices, when: isForPlay },
    { attach: lostKeys, when: isForPlay },
    ...modules.flatMap(({ features = [] }) => features),
    // These act on the game that the modules have settled on, and show it.
    { attach: presence, when: isForPlay },
    { attach: starter, when: isForPlay },
    { attach: feel, when: isForPlay },
    { attach: screen, when: isForPlay },
    { attach: speech, when: isForPlay },
  ];
}
