import { inGroup, optional } from '../../core/attribute-kinds.js';
import type { PropertiesOf, ValuesOf } from '../../core/attribute-kinds.js';
import { isForPlay } from '../../core/features/index.js';
import type { Module } from '../../core/module.js';
import { settingError } from '../../core/settings.js';
import { Game } from '../../engine/game.js';
import type { ConfigError } from '../../values/config-error.js';
import { text } from '../../values/parsers.js';
import { wholeBoardFor, type WithWholeGame } from '../whole-game.js';
import { addGarbage, match } from './match.js';
import type { Outcome } from './outcome.js';

const attributes = inGroup('Running', {
  /** The `id` of another board. The two start and pause together, and trade garbage. */
  opponent: optional(text()),
});

const members = {
  /** Queues incoming rows, with a hole in the given column or in one that the seed picks. */
  addGarbage(rows: number, hole?: number): void {
    const board = wholeBoardFor(this);
    try {
      addGarbage(board, rows, hole);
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
export const versus: Module<PropertiesOf<typeof attributes> & typeof members & WithWholeGame> = {
  order: 120,
  attributes,
  members,
  Game,
  watches: ['id'],
  // Any game may be named by another, whether or not it has an `opponent` itself.
  features: [{ attach: match, when: isForPlay }],
};
