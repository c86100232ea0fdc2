import { boardOf, code, inGroup, isForPlay, offByDefault } from '../../core/api.js';
import type {
  Board,
  Changes,
  LazyFeature,
  Module,
  Plan,
  PropertiesOf,
  ValuesOf,
  WithGame,
} from '../../core/api.js';
import { Game, gameAtStartOf } from '../../engine/game.js';
import { ReplayCursor } from '../../engine/replay-cursor.js';
import { parseSave, unwrapSave } from '../../engine/save.js';
import { ConfigError } from '../../values/config-error.js';
import { numberFrom } from '../../values/parsers.js';
import { noteSave, historyOf } from './origins.js';
import { practice, undo } from './practice.js';
import { replayContacts, request, requestsOf, type Requests } from './requests.js';
import type { REPLAY_WORDS } from './replay-words.js';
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

const parseRate = numberFrom(0.25, 8);

/** A setter never throws. It reports a bad value, and the board keeps the one that it had. */
function requestOrReport(element: object, read: () => Requests): void {
  const board = boardOf(element, { leavePending: true });
  try {
    request(board, read());
  } catch (error) {
    board.report(error as ConfigError);
  }
}

function parseTime(seconds: unknown): number {
  const time = Math.max(Math.round(Number(seconds) * 1000), 0);
  if (Number.isNaN(time)) throw new ConfigError('currentTime', seconds, 'use a number of seconds');
  return time;
}

/** The replay at a time that was set before the viewer could show it. */
function gameSought(board: Board): Game | undefined {
  const { time } = requestsOf(board);
  if (!time || !board.plan.replay) return undefined;
  const save = parseSave(board.plan.replay);
  const game = gameAtStartOf(save);
  new ReplayCursor(save.moves).playUntil(Math.min(time, save.elapsed), game.recording);
  return game;
}

const members = {
  /** The game as URL-safe text, for `restore()`, the `replay` attribute or `Game.restore`. A replay gives its game up to the moment on show. */
  save(): string {
    const board = boardOf<Game>(this);
    return board.run(() => {
      if (!board.game) throw new ConfigError('save', null, 'the board holds no game');
      return noteSave(board.round, (gameSought(board) ?? board.game).save());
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

  /** As on `<video>`: the seconds of play. Setting it seeks in a replay, and does nothing to a live game. */
  get currentTime(): number {
    const board = boardOf(this);
    const { game } = this as unknown as WithGame<Game>;
    const time = requestsOf(board).time ?? game?.elapsed ?? 0;
    return Math.min(time, board.plan.duration ?? time) / 1000;
  },

  set currentTime(seconds: number | null | undefined) {
    if (seconds != null) requestOrReport(this, () => ({ time: parseTime(seconds) }));
  },

  /** As on `<video>`: the replay's length in seconds, or `NaN` without one. */
  get duration(): number {
    return (boardOf(this).plan.duration ?? NaN) / 1000;
  },

  /** As on `<video>`: a replay's speed, from 0.25 to 8. */
  get playbackRate(): number {
    const board = boardOf(this);
    return requestsOf(board).rate ?? board.clock.rate;
  },

  set playbackRate(rate: number | null | undefined) {
    requestOrReport(this, () => ({ rate: parseRate(rate ?? 1, 'playbackRate') }));
  },

  /** As on `<video>`: whether the status is any but `playing`. */
  get paused(): boolean {
    return boardOf(this).status !== 'playing';
  },

  /** As on `<video>`: whether the status is `over`. */
  get ended(): boolean {
    return boardOf(this).status === 'over';
  },

  /** The same as `start()`. The promise resolves once the board shows it, and rejects if an error leaves nothing to play. */
  async play(): Promise<void> {
    const board = boardOf(this);
    board.send({ name: 'start', by: 'script' });
    await board.host.updateComplete;
    if (board.plan.error) throw board.plan.error;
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
  const { options, field, elapsed } = Game.restore(replay);
  plan.kind = 'playback';
  plan.options = { ...options, mapMasks: null };
  plan.begin = () => gameAtStartOf(parseSave(replay));
  plan.finalStack = field;
  plan.duration = elapsed;
  plan.key = plan.replay = unwrapSave(replay);
  chunks.throwIfFailed(viewer);
}

declare module '../../core/additions.js' {
  interface AddedSettings extends ValuesOf<typeof attributes> {}
  interface AddedWords extends Record<
    keyof typeof SAVES_WORDS.en | keyof typeof REPLAY_WORDS.en,
    string
  > {}
  interface AddedSignals {
    /** The module `versus` sends it. */
    opponents: readonly Board[];
    /** For a replay: one of those boards has changed. */
    'opponent-update': [opponent: Board, changes: Changes];
  }
  interface AddedToPlan {
    /** The saved game that plays itself. */
    replay?: string;
    /** Its milliseconds. */
    duration?: number;
  }
}

/**
 * Saving, restoring, undoing and watching a game.
 *
 * @csspart seek - A replay's seek bar.
 * @csspart previous-piece - A replay's button that goes one piece back.
 * @csspart next-piece - A replay's button that goes one piece on.
 * @fires durationchange - A replay was set, changed or removed.
 * @fires play - A replay began to play, or went on.
 * @fires pause - A replay stopped playing, which it also does at its end.
 * @fires timeupdate - A replay's `currentTime` changed. While it plays, this fires four times a second.
 * @fires seeked - A replay shows the moment that was sought.
 * @fires ratechange - A replay's `playbackRate` changed.
 * @fires ended - A replay reached its end.
 */
export const saves: Module<PropertiesOf<typeof attributes> & typeof members & WithGame<Game>> = {
  name: 'saves',
  attributes,
  members,
  keys: 'undo: KeyU; retry: KeyR',
  Game,
  plan: planReplay,
  features: [{ attach: practice, when: isForPlay }, { attach: replayContacts }, viewer],
};
