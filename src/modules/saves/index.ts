import { code, inGroup, offByDefault } from '../../core/attribute-kinds.js';
import type { PropertiesOf, ValuesOf } from '../../core/attribute-kinds.js';
import type { Board } from '../../core/board.js';
import type { Lazy } from '../../core/feature.js';
import { isForPlay } from '../../core/features/index.js';
import type { Module } from '../../core/module.js';
import type { Plan } from '../../core/plan.js';
import { Game, gameAtStartOf } from '../../engine/game.js';
import { parseSave, unwrapSave } from '../../engine/save.js';
import { ConfigError } from '../../values/config-error.js';
import { wholeBoardFor, type WithWholeGame } from '../whole-game.js';
import { noteSave, pastOf } from './origins.js';
import { practice, undo } from './practice.js';
import type { SAVES_WORDS } from './words.js';

const attributes = {
  ...inGroup('Position', {
    /** A saved game to watch. It brings its own game attributes. */
    replay: code,
  }),
  ...inGroup('Controls', {
    /** Offers Undo and Retry. */
    practice: offByDefault,
  }),
};

const members = {
  /** The game as URL-safe text, for `restore()`, the `replay` attribute or `Game.restore`. */
  save(): string {
    const board = wholeBoardFor(this);
    return board.play(() => {
      if (!board.game) throw new ConfigError('save', null, 'the board holds no game');
      return board.plan.replay ?? noteSave(board.round, board.game.save());
    });
  },

  /** Brings a saved game back, paused. Bad text throws `ConfigError`, and the present game stays. */
  restore(text: string): void {
    const board = wholeBoardFor(this);
    if (board.plan.kind !== 'game') {
      throw new ConfigError(
        'save',
        text,
        'a board with readonly, replay or remote cannot take a game',
      );
    }
    const game = Game.restore(text);
    board.show(game, 'paused', pastOf(unwrapSave(text), board.round));
  },

  /** Rewinds to where the last locked piece appeared. Returns false if none has locked. */
  undo(): boolean {
    return undo(wholeBoardFor(this));
  },
};

const viewer: Lazy = {
  load: () => import('./replay.js'),
  neededBy: ({ plan }) => plan.kind === 'playback' && !!plan.replay && 'replay',
  steers: true,
  isAwaited: true,
};

/** A replay takes the place of all other game attributes. */
function planReplay(plan: Plan, { layers, loader }: Board): void {
  const replay = layers.valueOrThrow('replay');
  if (!replay) return;
  plan.givenAs.save = 'replay';
  const { options, field } = Game.restore(replay);
  plan.kind = 'playback';
  plan.options = { ...options, mapMasks: null };
  plan.begin = () => gameAtStartOf(parseSave(replay));
  plan.finalStack = field;
  plan.key = plan.replay = unwrapSave(replay);
  loader.throwIfFailed(viewer);
}

declare module '../../core/additions.js' {
  interface AddedSettings extends ValuesOf<typeof attributes> {}
  interface AddedWords extends Record<keyof typeof SAVES_WORDS.en, string> {}
  interface AddedToPlan {
    /** The saved game that plays itself. */
    replay?: string;
  }
}

/**
 * Saving, restoring, undoing and watching a game.
 *
 * @csspart seek - A replay's seek bar.
 */
export const saves: Module<PropertiesOf<typeof attributes> & typeof members & WithWholeGame> = {
  order: 30,
  attributes,
  members,
  keys: 'undo: KeyU; retry: KeyR',
  Game,
  plan: planReplay,
  features: [{ attach: practice, when: isForPlay }, viewer],
};
