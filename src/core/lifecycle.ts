import type { Action } from '../engine/movement.js';
import type { PlainGame } from '../engine/plain-game.js';
import type { Rules } from '../rules/index.js';
import { PLAIN_RULES } from '../rules/plain.js';
import type { RuleSet } from '../rules/rule-set.js';
import type { Status } from '../view/view-model.js';
import type { Board } from './board.js';
import type { Command, Handlers } from './command.js';
import type { EventDispatcher } from './event-dispatcher.js';
import type { HighScores } from './high-scores.js';
import { isGameOfPlan } from './make-plan.js';
import type { ModuleSet } from './module-set.js';
import { hasGame } from './plan.js';
import { paceOf, Round, type Pace, type RoundHistory } from './round.js';

const GAME_EVENTS = ['piece-move', 'piece-lock', 'lines-cleared', 'level-up', 'game-over'] as const;

type Context = Pick<
  Board,
  | 'host'
  | 'linked'
  | 'plan'
  | 'settings'
  | 'isWatched'
  | 'run'
  | 'send'
  | 'setGame'
  | 'signal'
  | 'fire'
>;

/** Which game is on a board, and its way from ready to over. */
export class Lifecycle {
  round = new Round(null, 'ready');
  /** Goes up with each round and each undo. */
  jumps = 0;
  /** The commands that the board answers by itself. */
  readonly commands: Handlers;

  readonly #board: Context;
  readonly #moduleSet: ModuleSet;
  readonly #events: EventDispatcher;
  readonly #highScores: HighScores;
  /** That of the next game. It outlasts a game from elsewhere. */
  #pace: Pace = 'real-time';
  #firedStatus: Status = 'ready';
  #isRepeating = false;

  constructor(board: Context, moduleSet: ModuleSet, events: EventDispatcher, scores: HighScores) {
    this.#board = board;
    this.#moduleSet = moduleSet;
    this.#events = events;
    this.#highScores = scores;
    this.commands = {
      start: { run: () => board.run(() => this.#start()), isOffered: () => !!this.round.game },
      pause: { run: (command) => board.run(() => this.#pause(command)) },
      reset: { run: (command) => board.run(() => this.#reset(command)) },
      renew: { run: (command) => this.#renew(command), isOffered: ({ by }) => by !== 'player' },
    };
  }

  /** Returns the defaults of the rule set that is now in effect. */
  setGame(game: PlainGame | null, status: Status, history?: RoundHistory): RuleSet['defaults'] {
    const { plan, settings } = this.#board;
    const isOwn = !!game && isGameOfPlan(game, plan, this.#moduleSet);
    const pace = isOwn ? (this.#pace = paceOf(game, settings)) : undefined;
    this.noteProgress();
    if (game && game !== this.round.game) this.#passOnEvents(game);
    this.round = new Round(game, status, pace, history);
    this.round.recordsBefore = history?.recordsBefore ?? this.#highScores.of(this.round.pace);
    this.jumps++;
    const plainRules: Partial<Record<Rules, RuleSet>> = PLAIN_RULES;
    return (game?.ruleSet ?? plainRules[settings.rules] ?? PLAIN_RULES.guideline).defaults;
  }

  act(action: Action, isRepeat: boolean): boolean {
    const { round } = this;
    if (round.status !== 'playing' || this.#isPlayback) return false;
    round.wasAutoplayed ||= this.#board.isWatched;
    this.#isRepeating = isRepeat;
    const wasMade = !!round.game?.act(action);
    this.#isRepeating = false;
    return wasMade;
  }

  rewind(undo: () => boolean): boolean {
    const wasOver = this.round.status === 'over';
    if (this.#isPlayback || !undo()) return false;
    if (wasOver) this.round.phase = 'playing';
    this.jumps++;
    return true;
  }

  /** Updates what follows from the game, which may have changed. */
  noteProgress(): void {
    const { status } = this.round;
    this.#highScores.credit(this.round, this.#isPlayback);
    if (status === this.#firedStatus) return;
    this.#firedStatus = status;
    this.#board.fire('status-change', { status });
  }

  get #isPlayback(): boolean {
    return this.#board.plan.kind === 'playback';
  }

  #start(): boolean {
    const board = this.#board;
    if (this.round.status === 'over') board.send('reset');
    const { game, status } = this.round;
    if (!game || status === 'playing') return false;
    this.round.phase = 'playing';
    if (status !== 'ready') return true;
    board.fire('game-start', { seed: game.options.seed });
    // The first piece may have had no room, or an edit may have ended the game.
    if (game.result && !this.#isPlayback) board.fire('game-over', game.result);
    return true;
  }

  /** A script takes over a pause that is already there. */
  #pause({ by }: Command): boolean {
    const { round } = this;
    const wasPlaying = round.status === 'playing';
    if (wasPlaying || by === 'script') round.pausedBy = by;
    if (wasPlaying) round.phase = 'paused';
    // Whether the player may resume any of them depends on who paused this one.
    for (const { host } of [this.#board, ...this.#board.linked]) host.requestUpdate();
    return wasPlaying;
  }

  #reset({ seed, pace }: Command): void {
    if (this.round.game) this.#board.signal('give-up', this.round.game);
    this.#board.send({ name: 'renew', by: 'board', seed, pace });
  }

  #renew({ seed, pace = this.#pace }: Command): void {
    const board = this.#board;
    const { plan, settings } = board;
    const isRealTimeOnly = board.isWatched || settings.disallow.includes('turn-based');
    this.#pace = isRealTimeOnly ? 'real-time' : pace;
    const gravity = this.#pace === 'turn-based' ? 0 : plan.options.gravity;
    const options = { ...plan.options, gravity, seed: plan.options.seed ?? seed };
    const game = hasGame(plan) ? (plan.begin?.() ?? new this.#moduleSet.Game(options)) : null;
    board.setGame(game, 'ready');
  }

  #passOnEvents(game: PlainGame): void {
    const isPublic = !this.#isPlayback || !!this.#board.plan.isLive;
    game.on('piece-lock', () => (this.round.isImported = false));
    for (const type of GAME_EVENTS) {
      game.on(type, (detail) => {
        const repeat = this.#isRepeating;
        const isMove = 'ok' in detail;
        // A held key tries again and again, and nobody need hear of each try that a wall stops.
        if (isMove && (!isPublic || (repeat && !detail.ok))) return;
        // A game that ends before its start says so as it starts.
        if (type === 'game-over' && this.round.phase === 'ready') return;
        const origin = { game, detail };
        this.#events.add({
          type,
          detail: isMove ? { ...detail, repeat } : detail,
          origin,
          isPublic,
        });
      });
    }
  }
}
