import type { LitElement } from 'lit';
import type { Action } from '../engine/movement.js';
import type { PlainGame } from '../engine/plain-game.js';
import type { ConfigError } from '../values/config-error.js';
import type { Records } from '../view/figures.js';
import type { Status } from '../view/view-model.js';
import type { Words } from '../view/words.js';
import type { SettingName, SettingValues } from './attributes.js';
import type { Changes } from './changes.js';
import type { Command } from './command.js';
import type { BoardEvents, Signals } from './events.js';
import type { Drawings, Feature } from './feature.js';
import type { Plan } from './plan.js';
import type { Pace, Round, RoundHistory } from './round.js';
import type { ReadOnlyLayers } from './setting-layers.js';

/**
 * One tag, as every feature sees it. Its state is read-only, and only its methods change it.
 *
 * @template Game A module that declares `Game` has boards of that class.
 */
export interface Board<Game extends PlainGame = PlainGame> {
  readonly host: LitElement;
  readonly internals: ElementInternals;
  /** The attributes' values in effect. The object stays the same one as they change. */
  readonly settings: Readonly<SettingValues>;
  /** Where those values come from: the rule set, the page or the visitor. */
  readonly layers: ReadOnlyLayers;
  readonly plan: Readonly<Plan>;
  readonly round: Readonly<Round<Game>>;
  readonly game: Game | null;
  readonly status: Status;
  /** The records of whoever is playing, at the present pace. */
  readonly records: Records;
  readonly words: Words;
  /** The other boards that share this one's clock and keys. */
  readonly linked: readonly Board<Game>[];
  /** Whether a bot or a playback makes the moves, and the visitor only looks on. */
  readonly isWatched: boolean;
  /** Whether the game cannot be paused, so that its clock runs on while nobody is there. */
  readonly followsRealTime: boolean;
  readonly hasFocus: boolean;
  /** Whether the player's keys and pads are meant for this board. */
  readonly hasKeys: boolean;

  /** Sends a command through every feature's `handle`. Returns false if it meant nothing. */
  send(command: Command | string): boolean;
  /** Whether the player has a command in the present game, whatever its status. */
  offers(name: string): boolean;
  /** A command's name in lists of keys. */
  labelOf(name: string): string;
  /** Brings the game up to the clock, does the work, and then tells the features what changed. */
  run<Result>(work: () => Result): Result;
  /** Makes a move in a game that is playing. */
  act(action: Action, options?: { isRepeat: boolean }): boolean;
  setGame(game: Game | null, status: Status, history?: RoundHistory): void;
  /** Takes moves back, if `undo` returns true. A game that had ended then goes on. */
  rewind(undo: () => boolean): boolean;
  setLayer(layer: 'visitor', values: Partial<SettingValues>): void;
  /** Makes this board and these others one group. Each leaves the group that it was in. */
  link(others: readonly Board<Game>[]): void;
  /** For work on a schedule of its own: the function gives the changes since its last call. */
  trackChanges(): () => Changes;

  /** Tells the features, once the work that is under way is done. */
  signal<Type extends keyof Signals>(type: Type, detail: Signals[Type]): void;
  /** The same, and then the element fires the event. */
  fire<Type extends keyof BoardEvents>(type: Type, detail: BoardEvents[Type]): void;
  /** Fires `config-error`. */
  report(error: ConfigError): void;
  /** Tells the page's author, in the console. */
  warn(text: string): void;

  readonly clock: GameClock;
  readonly highScores: HighScoreAccess;
  readonly attributes: AttributeAccess;
  readonly chunks: ChunkAccess;
  readonly features: FeatureAccess;
}

export interface GameClock {
  /** Game time for each unit of real time. Linked boards that disagree on it run at 1. */
  readonly rate: number;
  setRate(rate: number): void;
  /** Keeps a playing game's time from passing while any reason holds. */
  suspend(reason: string, isOn: boolean): void;
  /** Brings the game up to the present. */
  catchUp(): void;
}

export interface HighScoreAccess {
  of(pace: Pace): Records;
  /** Enters records that were set elsewhere. The game on the board has to beat them too. */
  adopt(pace: Pace, records: Records): void;
  forget(): void;
  /** The player has had help in this game, so its time is no record. */
  noteHelp(): void;
}

export interface AttributeAccess {
  /** Whether the page is in the middle of a batch of changes, which a microtask will apply. */
  readonly isPending: boolean;
  /** Applies it now, if there is one. */
  applyNow(): void;
  /** Has the board look at its attributes again, and at which features it needs. */
  applySoon(): void;
  /** The same, with a new plan even if no attribute has changed. */
  replanSoon(): void;
  /** Applies the batch as far as it has come. It reports no error, which the rest may yet mend. */
  applySoFar(): void;
}

/** Code that is fetched the first time that a board needs it. */
export interface Chunk<Code = unknown> {
  readonly load: () => Promise<Code>;
  /** The setting that needs it while it is on, or a function that names the one that needs it now. */
  readonly neededBy: SettingName | ((board: Board) => string | false);
  /**
   * What waits for it. `start` holds back the player's Start, and the time of a game that plays
   * itself. `drawing` also holds back the first drawing, which would otherwise change at once.
   * `any-start` holds back a script's start as well as the player's.
   */
  readonly blocks?: 'start' | 'drawing' | 'any-start';
}

export interface ChunkAccess {
  /** Whether a chunk that blocks this much is on its way. */
  readonly blocksStart: boolean;
  readonly blocksDrawing: boolean;
  /** The code of a chunk that is needed, once it is there. The first call starts to fetch it. */
  get<Code>(chunk: Chunk<Code>): Code | undefined;
  /** The code whether or not a setting needs it. Rejects if it does not arrive. */
  load<Code>(chunk: Chunk<Code>): Promise<Code>;
  /** For a step of the plan: the code, or else the step ends here and runs again once it is there. */
  require<Code>(chunk: Chunk<Code>): Code;
  /** For a step of the plan that does not use a chunk, but whose board is of no use without it. */
  throwIfFailed(chunk: Chunk): void;
  /** Fetches again what has failed and is still needed. */
  readonly retry: () => void;
}

export interface FeatureAccess extends Drawings {
  /** A lazy feature for a method, whether or not its setting is on. */
  load<Made extends Feature>(chunk: Chunk<{ default(board: Board): Made }>): Promise<Made>;
}

/** A picture needs none of a game's features, and a page may have hundreds of pictures. */
export function isForPlay({ plan }: Board): boolean {
  return plan.kind !== 'picture';
}

/** While keys steer, the board is a single tab stop. */
export function hasTabStops({ status, settings }: Board): boolean {
  return status !== 'playing' || settings.keyboard === 'off';
}
