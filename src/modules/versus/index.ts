import { boardOf, inGroup, isForPlay, optional, settingError } from '../../core/api.js';
import type { Board, LazyFeature, Module } from '../../core/api.js';
import type { PropertiesOf, ValuesOf, WithGame } from '../../core/api.js';
import { Game } from '../../engine/game.js';
import type { Outcome } from '../../match/places.js';
import type { ConfigError } from '../../values/config-error.js';
import { text } from '../../values/parsers.js';
import { links } from './links.js';
import { match } from './match.js';
import type { MATCH_WORDS } from './words.js';

export function parseName(value: unknown, name: string): string {
  return text(40)(typeof value === 'string' ? value.trim() : value, name);
}

const attributes = inGroup('Running', {
  /** The `id` of each other board, with spaces between them. All that are linked play one match. */
  opponent: optional(text(2000)),
  /** The player's name in a match and on a `channel`, of up to 40 characters. */
  player: optional(parseName),
});

const members = {
  /** Queues incoming rows, with a hole in the given column or in one that the seed picks. */
  addGarbage(rows: number, hole?: number): void {
    const board = boardOf<Game>(this);
    const run = (): void => board.run(() => board.game?.addGarbage(rows, hole));
    try {
      if (board.plan.kind === 'playback') return;
      board.send({ name: 'add-garbage', by: 'script', handler: { run } });
    } catch (error) {
      board.report(settingError('garbage', (error as ConfigError).value, error));
    }
  },
};

function neededBy({ settings, linked, plan }: Board): string | false {
  if (settings.opponent || linked.length) return 'opponent';
  return !!settings.player && plan.kind === 'playback' && 'player';
}

const display: LazyFeature = {
  load: () => import('./local-display.js'),
  neededBy,
  blocks: 'drawing',
};

declare module '../../core/additions.js' {
  interface AddedSettings extends ValuesOf<typeof attributes> {}
  interface AddedWords extends Record<keyof typeof MATCH_WORDS.en, string> {}
  interface AddedSignals {
    /** The other boards that `opponent` links to this one, replays included. It follows `settings` too. */
    opponents: readonly Board[];
    /** How the board stands in a match in one page may have changed. */
    standing: undefined;
  }
  interface AddedEvents {
    /** A match ended. Each of its boards fires it once, after its `game-over`. */
    'match-over': {
      /** How it ended for this board. */
      outcome: Outcome;
      /** 1 plus the number of players who did better. */
      place: number;
    };
  }
}

/**
 * Matches between boards, and garbage.
 *
 * @csspart player - Under a board in a match, or a `remote` one: its player's name.
 * @csspart target - That name, while its player gets the visitor's next attack.
 * @csspart attacks - In a match of three or more: who gets the next attack, and who sent what is coming.
 */
export const versus: Module<PropertiesOf<typeof attributes> & typeof members & WithGame<Game>> = {
  name: 'versus',
  attributes,
  members,
  Game,
  observedAttributes: ['id'],
  // Any game may be named by another, whether or not it has an `opponent` itself.
  features: [{ attach: links, when: isForPlay }, { attach: match, when: neededBy }, display],
};
