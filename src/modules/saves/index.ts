import { boardOf, code, inGroup, isForPlay, offByDefault } from '../../core/api.js';
import type {
  Board,
  LazyFeature,
  Module,
  Plan,
  PropertiesOf,
  ValuesOf,
  WithGame,
} from '../../core/api.js';
import { Game, gameAtStartOf } from '../../engine/game.js';
import { parseSave, unwrapSave } from '../../engine/save.js';
import { ConfigError } from '../../values/config-error.js';
import { noteSave, historyOf } from './origins.js';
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
    const board = boardOf<Game>(this);
    return board.run(() => {
      if (!board.game) throw new ConfigError('save', null, 'the board holds no game');
      return board.plan.replay ?? noteSave(board.round, board.game.save());
    });
  },

  /** Brings a saved game back, paused. Bad text throws `ConfigError`, and the present game stays. */
  restore(text: string): void {
    const board = boardOf<Game>(this);
    if (board.plan.kind !== 'game') {
      throw new ConfigError(
        'save',
        text,
        'a board with readonly, replay or remote cannot take a game',
      );
    }
    const game = Game.restore(text);
    const run = (): void =>
      board.run(() => {
        // This also calls off a start that is waiting for code.
        board.send('pause');
        board.setGame(game, 'paused', historyOf(unwrapSave(text), board.round));
      });
    board.send({ name: 'restore', by: 'script', handler: { run } });
  },

  /** Rewinds to where the last locked piece appeared. Returns false if none has locked. */
  undo(): boolean {
    const board = boardOf<Game>(this);
    return board.send({ name: 'undo', by: 'script', handler: { run: () => undo(board) } });
  },
};

const viewer: LazyFeature = {
  load: () => import('./replay.js'),
  neededBy: ({ plan }) => plan.kind === 'playback' && !!plan.replay && 'replay',
  blocks: 'drawing',
};

/** A replay takes the place of all other game attributes. */
function planReplay(plan: Plan, { layers, chunks }: Board): void {
  const replay = layers.valueOrThrow('replay');
  if (!replay) return;
  plan.givenAs.save = 'replay';
  const { options, field } = Game.restore(replay);
  plan.kind = 'playback';
  plan.options = { ...options, mapMasks: null };
  plan.begin = () => gameAtStartOf(parseSave(replay));
  plan.finalStack = field;
  plan.key = plan.replay = unwrapSave(replay);
  chunks.throwIfFailed(viewer);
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
export const saves: Module<PropertiesOf<typeof attributes> & typeof members & WithGame<Game>> = {
  name: 'saves',
  attributes,
  members,
  keys: 'undo: KeyU; retry: KeyR',
  Game,
  plan: planReplay,
  features: [{ attach: practice, when: isForPlay }, viewer],
};
