import { boardOf, inGroup, isForPlay, optional, settingError } from '../../core/api.js';
import type { Module, PropertiesOf, ValuesOf, WithGame } from '../../core/api.js';
import { Game } from '../../engine/game.js';
import type { ConfigError } from '../../values/config-error.js';
import { text } from '../../values/parsers.js';
import { addGarbage, match } from './match.js';
import type { Outcome } from './outcome.js';

const attributes = inGroup('Running', {
  /** The `id` of another board. The two start and pause together, and trade garbage. */
  opponent: optional(text()),
});

const members = {
  /** Queues incoming rows, with a hole in the given column or in one that the seed picks. */
  addGarbage(rows: number, hole?: number): void {
    const board = boardOf<Game>(this);
    try {
      const run = (): void => addGarbage(board, rows, hole);
      board.send({ name: 'add-garbage', by: 'script', handler: { run } });
    } catch (error) {
      board.report(settingError('garbage', (error as ConfigError).value, error));
    }
  },
};

declare module '../../core/additions.js' {
  interface AddedSettings extends ValuesOf<typeof attributes> {}
  interface AddedEvents {
    /** A match ended. Both of its boards fire it, after their `game-over`. */
    'match-over': {
      /** How it ended for this board. */
      outcome: Outcome;
    };
  }
}

/** A match between two boards, and garbage. */
export const versus: Module<PropertiesOf<typeof attributes> & typeof members & WithGame<Game>> = {
  name: 'versus',
  attributes,
  members,
  Game,
  observedAttributes: ['id'],
  // Any game may be named by another, whether or not it has an `opponent` itself.
  features: [{ attach: match, when: isForPlay }],
};
