import { Game } from '../engine/game.js';
import type { Action } from '../engine/movement.js';
import { RULE_SETS } from '../rules/index.js';
import type { SettingName, SettingValues } from '../settings/attributes/index.js';
import type { Settings } from '../settings/settings.js';
import type { ConfigError } from '../values/config-error.js';
import { createWords, type Words } from '../view/words.js';
import type { Diagram } from './diagram.js';
import type { QueuedEvent } from './event-queue.js';
import { GAME_EVENTS } from './events.js';
import type { Loader } from './loader.js';
import { givesGame, isSameGame, LOADING, type Plan } from './plan.js';
import { Planner } from './planner.js';
import { bestOf, NO_RECORDS, recordsOf, type Records } from './records.js';
import { statusOf, type Pauser, type Round, type Status } from './round.js';
import { Runner } from './runner.js';
import type { Pre } from './sources.js';

/** What a board needs of the page around it. */
interface Page {
  tell(event: QueuedEvent): void;
  hasFocus(): boolean;
}

/** One board's state. Anyone may read it, and only the commands here change it. */
export class Board extends Runner {
  readonly #page: Page;
  readonly #planner: Planner;
  #records = NO_RECORDS;
  #round = this.#newRound(null, 'ready', false);
  #toldStatus: Status = 'ready';
  #positionResets = 0;
  #isStartWaiting = false;
  #isRepeating = false;
  #turnBased = false;
  #muted = false;
  #offScreen = false;
  #words = createWords('en', 'en', {});

  constructor(page: Page, loader: Loader) {
    super((event) => page.tell(event));
    this.#page = page;
    this.#planner = new Planner(loader);
  }

  // ---- State

  /** The values in effect. The object stays the same one as they change. */
  get settings(): Readonly<SettingValues> {
    return this.#planner.settings.values;
  }

  get layers(): Pick<Settings, 'property' | 'withoutVisitor' | 'isChosen'> {
    return this.#planner.settings;
  }

  get plan(): Plan {
    return this.#planner.plan;
  }

  get error(): ConfigError | null {
    return this.#planner.errors.at(0) ?? null;
  }

  get diagram(): Diagram | undefined {
    return this.plan.kind === 'diagram' ? this.plan : undefined;
  }

  /** The saved game that is being watched, or empty. */
  get replay(): string {
    return this.plan.kind === 'game' ? this.plan.replay : '';
  }

  /** Whether a bot or a replay makes the moves. */
  get isWatched(): boolean {
    return !!(this.replay || this.settings.bot);
  }

  get round(): Readonly<Round> {
    return this.#round;
  }

  get game(): Game | null {
    return this.#round.game;
  }

  get status(): Status {
    return statusOf(this.#round);
  }

  /** Goes up whenever the position changes other than by play: a fresh game, a restore, an undo. */
  get positionResets(): number {
    return this.#positionResets;
  }

  get records(): Records {
    return this.#records;
  }

  /** Whether `start()` came while the game was still loading. */
  get isStartWaiting(): boolean {
    return this.#isStartWaiting;
  }

  /** Whether the player has chosen games without gravity. */
  get turnBased(): boolean {
    return this.#turnBased;
  }

  get muted(): boolean {
    return this.#muted;
  }

  get opponent(): Board | undefined {
    return this.partner;
  }

  /** Whether it is a bot or a replay that is scrolled out of view. */
  get offScreen(): boolean {
    return this.#offScreen;
  }

  /** Whether the focus is on the element or on anything in it. */
  get hasFocus(): boolean {
    return this.#page.hasFocus();
  }

  get words(): Words {
    return this.#words;
  }

  // ---- Commands on the settings

  /** Notes what the page has set. It comes into effect with `applySettings`. */
  set(name: SettingName, value: unknown): void {
    this.#planner.settings.set(name, value);
  }

  /** The same for the stack of an editable board. */
  setValue(value: unknown): void {
    this.#planner.setValue(value);
  }

  reject(name: SettingName, cause: unknown): void {
    this.#planner.reject(name, cause);
  }

  applySettings(pres: readonly Pre[]): void {
    this.run(() => {
      const before = this.plan;
      const { changed, newErrors } = this.#planner.update(pres);
      const { plan } = this;
      if (plan !== before && !isSameGame(plan, before)) this.#followPlan(before);
      for (const error of newErrors) this.report(error);
      this.tell('settings', changed);
    });
  }

  setVisitorChoices(choices: Partial<SettingValues>): void {
    this.run(() => this.tell('settings', this.#planner.settings.setLayer('visitor', choices)));
  }

  toggleMute(): void {
    this.run(() => (this.#muted = !this.#muted));
  }

  setWords(words: Words): void {
    this.#words = words;
  }

  // ---- Commands on the game

  /** Puts a game on the board. */
  show(game: Game | null, status: Status): void {
    this.run(() => {
      this.noteChange();
      const isOwn = !!game && givesGame(this.plan, game);
      if (game && game !== this.game) this.#passOnEvents(game);
      if (isOwn) this.#turnBased = game.options.gravity === 0 && this.settings.gravity !== 0;
      this.#round = this.#newRound(game, status, isOwn);
      this.#isStartWaiting &&= status === 'ready';
      this.#positionResets++;

      const { defaults } = RULE_SETS[game?.options.rules ?? this.settings.rules];
      const changed = this.#planner.settings.setLayer('rules', defaults);
      // A restored game may bring options that need features of their own.
      if (changed.length || (game && !isOwn)) this.tell('settings', changed);
    });
  }

  /** Puts a fresh game on the board, and leaves the old one to be kept if it is stored. */
  renew(turnBased = this.#turnBased, seed?: string): void {
    const { plan } = this;
    this.#turnBased =
      turnBased && !this.isWatched && !this.settings.disallow.includes('turn-based');
    const pace = this.#turnBased ? { gravity: 0 } : {};
    this.show(
      plan.kind === 'game'
        ? new Game({ ...plan.options, ...pace, seed: plan.options.seed ?? seed })
        : null,
      'ready',
    );
  }

  /** Gives up the present game for a fresh one. */
  reset(turnBased?: boolean, seed?: string): void {
    this.run(() => {
      if (this.game) this.tell('give-up', this.game);
      this.#isStartWaiting = false;
      this.renew(turnBased, seed);
    });
  }

  start(): void {
    this.run(() => {
      if (this.status === 'over') this.reset();
      const { game, status } = this;
      this.#isStartWaiting = !game && this.plan === LOADING;
      if (!game) return;
      this.#round.phase = 'playing';
      if (status !== 'ready') return;
      this.tell('game-start', { seed: game.options.seed });
      // The first piece may have had no room.
      if (game.result && !this.replay) this.tell('game-over', game.result);
    });
  }

  /** A script takes over a pause that is already there. */
  pause(by: Pauser): void {
    this.run(() => {
      const round = this.#round;
      this.#isStartWaiting = false;
      if (this.status === 'playing' || by === 'script') round.pausedBy = by;
      if (this.status === 'playing') round.phase = 'paused';
    });
  }

  resume(): void {
    if (this.status === 'paused') this.start();
  }

  act(action: Action): boolean {
    return this.run(() => !this.replay && !!this.playingGame()?.act(action));
  }

  /** A held key tries again and again, and the page need not hear of each try that a wall stops. */
  repeat(action: Action): boolean {
    return this.run(() => {
      this.#isRepeating = true;
      const wasMade = this.act(action);
      this.#isRepeating = false;
      return wasMade;
    });
  }

  /** A match that has ended keeps its outcome. */
  undo(): boolean {
    return this.run(() => {
      const isOver = this.status === 'over';
      if (this.replay || (isOver && this.opponent) || !this.game?.undo()) return false;
      if (isOver) this.#round.phase = 'playing';
      this.#positionResets++;
      return true;
    });
  }

  addGarbage(rows: number, hole?: number): void {
    if (!this.replay) this.run(() => this.game?.addGarbage(rows, hole));
  }

  noteHint(): void {
    this.run(() => (this.#round.hinted = true));
  }

  /** Takes other records to beat. */
  setRecords(records: Records): void {
    this.run(() => (this.#records = this.#round.recordsBefore = records));
  }

  raiseRecords(records: Records): void {
    this.run(() => (this.#records = bestOf(this.#records, records)));
  }

  // ---- Commands on the opponent and a diagram

  setOffScreen(offScreen: boolean): void {
    if (offScreen === this.#offScreen) return;
    this.#offScreen = offScreen;
    this.opponent?.tell('opponent', undefined);
  }

  setOpponent(opponent: this | undefined): void {
    this.partner = opponent;
    this.tell('opponent', undefined);
  }

  /** Turns a diagram to a page, counted from 1. */
  showPage(page: number): void {
    this.run(() => {
      const { diagram } = this;
      if (!diagram?.turnTo(page - 1)) return;
      this.tell('page-change', { page, pageCount: diagram.pages, comment: diagram.drawn.comment });
    });
  }

  /** Replaces the stack that a diagram shows. */
  paint(field: readonly string[]): void {
    this.run(() => this.diagram?.paint(field));
  }

  protected playingGame(): Game | null {
    return this.status === 'playing' ? this.game : null;
  }

  protected noteChange(): void {
    const { status } = this;
    const { game, isOwn, hinted } = this.#round;
    if (game && isOwn && (game.score > this.#records.best || status === 'over')) {
      this.#records = bestOf(this.#records, recordsOf(game.score, game.result, hinted));
    }
    if (status !== this.#toldStatus) this.tell('status-change', { status });
    this.#toldStatus = status;
  }

  #followPlan(before: Plan): void {
    const { plan, game, status } = this;
    const wasRestoredWhileLoading = before === LOADING && game && !this.diagram;
    this.#isStartWaiting &&= plan.kind === 'game';
    if (wasRestoredWhileLoading) this.show(game, status);
    else this.renew();
    this.setRecords(NO_RECORDS);
  }

  #newRound(game: Game | null, phase: Status, isOwn: boolean): Round {
    return { game, isOwn, recordsBefore: this.#records, phase, pausedBy: 'player', hinted: false };
  }

  #passOnEvents(game: Game): void {
    const isReplayed = !!this.replay;
    for (const type of GAME_EVENTS) {
      game.on(type, (detail) => this.enqueue({ type, detail, game, isReplayed }));
    }
    if (isReplayed) return;
    game.on('piece-move', (detail) => {
      if (detail.ok || !this.#isRepeating) this.enqueue({ type: 'piece-move', detail, game });
    });
  }
}
