import type { LitElement } from 'lit';
import type { Action } from '../engine/movement.js';
import { beforeMove, rulesOf, type PlainGame } from '../engine/plain-game.js';
import type { Command, Source } from '../input/commands.js';
import type { Rules } from '../rules/index.js';
import { PLAIN_RULES } from '../rules/plain.js';
import type { RuleSet } from '../rules/rule-set.js';
import { isFreeForGame } from '../input/keyboard.js';
import { focusedIn } from '../input/page.js';
import type { ConfigError } from '../values/config-error.js';
import type { Records } from '../view/figures.js';
import type { Status } from '../view/scene.js';
import { createWords, type Words } from '../view/words.js';
import type { SettingName, SettingValues } from './attributes.js';
import { Books } from './books.js';
import { Clock } from './clock.js';
import { Delivery } from './delivery.js';
import type { BoardEvents, QueuedEvent, Signals } from './events.js';
import { FeatureList } from './feature-list.js';
import type { Listed, Overridable } from './feature.js';
import { Loader } from './loader.js';
import { Markup } from './markup.js';
import type { Kit } from './module.js';
import { hasGame, type Plan } from './plan.js';
import { Round, type Past, type Pauser } from './round.js';
import { Settings, type Layer } from './settings.js';

const GAME_EVENTS = ['piece-move', 'piece-lock', 'lines-cleared', 'level-up', 'game-over'] as const;

/** One tag's state. Anyone may read it, and only the commands here change it. */
export class Board {
  readonly host: LitElement;
  readonly internals: ElementInternals;
  readonly kit: Kit;
  readonly layers: Settings;
  /** The values in effect. The object stays the same one as they change. */
  readonly settings: Readonly<SettingValues>;
  readonly markup: Markup;
  readonly loader = new Loader(this);
  readonly features: FeatureList;
  readonly delivery: Delivery;
  readonly clock = new Clock(this);
  readonly books = new Books();
  words: Words = createWords('');
  /** Another board that is played together with this one. The two share the keys, and rest as one. */
  partner: Board | undefined;
  /** Whether it plays by itself and is scrolled out of view. */
  isOffScreen = false;
  /** Whether `start()` came while the game was still loading. */
  isStartWaiting = false;
  /** Whether the player has chosen games without gravity. */
  isTurnBased = false;
  /** Goes up whenever the position changes other than by play, as for a fresh game. */
  positionResets = 0;

  #round = new Round(this, null, 'ready');
  #toldStatus: Status = 'ready';
  #isRunning = false;
  #isRepeating = false;

  constructor(host: LitElement, kit: Kit, listed: readonly Listed[]) {
    this.host = host;
    this.internals = host.attachInternals();
    this.kit = kit;
    this.layers = new Settings(kit.attributes);
    this.settings = this.layers.values;
    this.markup = new Markup(this);
    this.features = new FeatureList(this, listed);
    this.delivery = new Delivery(host, (event) => this.features.hear(event));
  }

  get plan(): Readonly<Plan> {
    return this.markup.plan;
  }

  get round(): Readonly<Round> {
    return this.#round;
  }

  get game(): PlainGame | null {
    return this.#round.game;
  }

  get status(): Status {
    return this.#round.status;
  }

  /** The records of whoever is playing, at the present pace. */
  get records(): Records {
    return this.books.of(this.isWatched ? 'autoplay' : this.#round.pace);
  }

  get isPlayback(): boolean {
    return this.plan.kind === 'playback';
  }

  /** Whether a feature makes the moves, and the player only looks on. */
  get isWatched(): boolean {
    return this.isPlayback || this.features.steers;
  }

  /**
   * Whether the clock runs on while nobody is there: where a feature forbids pausing, or the page
   * takes it from a person. Partners have one clock.
   */
  get followsRealTime(): boolean {
    const hasNoPause = ({ features, settings, isWatched }: Board): boolean =>
      !features.offerOf('pause') || (settings.disallow.includes('pause') && !isWatched);
    return hasNoPause(this) || hasNoPause(this.partner ?? this);
  }

  /** Whether the focus is on the element or on anything in it. */
  get hasFocus(): boolean {
    return this.host.contains((this.host.getRootNode() as Document).activeElement ?? null);
  }

  /** Whether the player's keys and buttons are meant for this board. */
  get hasKeys(): boolean {
    const { partner, settings, host } = this;
    if (this.hasFocus) return true;
    if (this.isWatched) return false;
    if (partner?.hasFocus && partner.isWatched) return true;
    return settings.keyboard === 'page' && isFreeForGame(focusedIn(host.ownerDocument) ?? {});
  }

  // ---- Running commands, and telling of them

  /** Runs a command once the game has caught up with the clock, and has the board drawn again. */
  run<Result>(command: () => Result): Result {
    this.host.requestUpdate();
    return this.play(command);
  }

  /** The same for a command that changes only the game, of which the screen draws what differs. */
  play<Result>(command: () => Result): Result {
    if (this.#isRunning) return command();
    return this.delivery.after(() => {
      this.#isRunning = true;
      try {
        this.clock.catchUp();
        this.#noteChange();
        return command();
      } finally {
        this.clock.schedule();
        this.#noteChange();
        this.tell('change', undefined);
        this.#isRunning = false;
      }
    });
  }

  /** Runs a command that changes at most what is due next. It is quicker, since nobody is told. */
  retime(command: () => void): void {
    if (this.#isRunning || this.clock.isDue) {
      this.play(command);
      return;
    }
    command();
    this.clock.setTimer();
  }

  /** Brings the game's time up to date. What is due is left to the timer, if that can be relied on. */
  syncTime(): void {
    if (this.#isRunning) return;
    if (!this.clock.isDue) this.clock.catchUp();
    else if (this.followsRealTime) this.play(() => undefined);
  }

  /** Tells the features now, or after the command that is under way. */
  tell<Type extends keyof Signals>(type: Type, detail: Signals[Type]): void {
    this.#send({ type, detail });
  }

  /** The same, and then the element fires the event. */
  fire<Type extends keyof BoardEvents>(type: Type, detail: BoardEvents[Type]): void {
    this.#send({ type, detail, isPublic: true });
  }

  report({ attribute, value, message }: ConfigError): void {
    this.fire('config-error', { attribute, value, message });
  }

  /** Tells the page's author, in the console. */
  warn(text: string): void {
    console.warn(`<${this.host.localName}> ${text}`);
  }

  // ---- The player's commands

  /** Whether the player has a command in the present game. Buttons and devices both go by this. */
  offers(command: Command): boolean {
    const isAllowed = !!this.game && !this.settings.disallow.includes(command);
    return isAllowed && !!this.features.offerOf(command);
  }

  /** Returns false if the command means nothing now. With a source, it is held until released. */
  press(command: Command, source?: Source): boolean {
    const { features } = this;
    // The pause key also ends a pause.
    const meant = command === 'pause' && this.status === 'paused' ? 'start' : command;
    if (this.putsOff(meant, () => this.press(meant))) return true;
    if (features.having('intercept').some((each) => each.intercept?.(command, source))) return true;
    return this.offers(meant) && features.offerOf(meant)?.run(source) !== false;
  }

  /** Returns whether a command has to wait for code. If so, `later` runs once that is there. */
  putsOff(command: Command, later: () => void): boolean {
    const { loader, features, host } = this;
    const waits = !!loader.busy && features.awaits(({ delays }) => delays?.includes(command));
    if (waits) void host.updateComplete.then(later);
    return waits;
  }

  /** Whether a feature has dealt with a command in the board's place. */
  isOverridden(command: Overridable): boolean {
    return this.features.having('overrides').some((feature) => feature.overrides?.(command));
  }

  release(source: Source): void {
    for (const feature of this.features.having('release')) feature.release?.(source);
  }

  // ---- Commands on the settings

  setLayer(layer: Layer, values: Partial<SettingValues>): void {
    this.run(() => this.followSettings(this.layers.setLayer(layer, values)));
  }

  followSettings(changed: SettingName[]): void {
    this.run(() => {
      this.features.attachNeeded();
      this.tell('settings', changed);
    });
  }

  // ---- Commands on the game

  /** Puts a game on the board. */
  show(game: PlainGame | null, status: Status, past?: Past): void {
    this.run(() => {
      this.#noteChange();
      if (game && game !== this.game) this.#passOnEvents(game);
      const { isOwn, pace } = (this.#round = new Round(this, game, status, past));
      if (isOwn) this.isTurnBased = pace === 'turn-based';
      this.isStartWaiting &&= status === 'ready';
      this.positionResets++;

      const plainRules: Partial<Record<Rules, RuleSet>> = PLAIN_RULES;
      const { defaults } = game
        ? rulesOf(game)
        : (plainRules[this.settings.rules] ?? PLAIN_RULES.guideline);
      const changed = this.layers.setLayer('rules', defaults);
      // A game from elsewhere may bring options that need features of their own.
      if (changed.length || (game && !isOwn)) this.followSettings(changed);
    });
  }

  /** Puts a fresh game on the board. The old one is not given up, so it may still be kept. */
  renew(seed?: string): void {
    if (this.isOverridden('renew')) return;
    const { plan, settings } = this;
    this.isTurnBased &&= !this.isWatched && !settings.disallow.includes('turn-based');
    const pace = this.isTurnBased ? { gravity: 0 } : {};
    const options = { ...plan.options, ...pace, seed: plan.options.seed ?? seed };
    this.show(hasGame(plan) ? (plan.begin?.() ?? new this.kit.Game(options)) : null, 'ready');
  }

  /** Gives up the present game for a fresh one. */
  reset(seed?: string): void {
    this.run(() => {
      if (this.game) this.tell('give-up', this.game);
      this.isStartWaiting = false;
      this.renew(seed);
    });
  }

  start(): void {
    if (!this.isOverridden('start')) this.begin();
  }

  /** What `start` does unless a feature overrides it. */
  begin(): void {
    this.run(() => {
      if (this.status === 'over') this.reset();
      const { game, status, plan } = this;
      this.isStartWaiting = !game && !!plan.isLoading;
      if (!game) return;
      this.#round.phase = 'playing';
      if (status !== 'ready') return;
      this.fire('game-start', { seed: game.options.seed });
      // The first piece may have had no room.
      if (game.result && !this.isPlayback) this.fire('game-over', game.result);
    });
  }

  /** A script takes over a pause that is already there. */
  pause(by: Pauser): void {
    if (this.isOverridden('pause')) return;
    this.run(() => {
      const round = this.#round;
      this.isStartWaiting = false;
      if (this.status === 'playing' || by === 'script') round.pausedBy = by;
      if (this.status === 'playing') round.phase = 'paused';
    });
  }

  resume(): void {
    if (this.status === 'paused') this.start();
  }

  act(action: Action): boolean {
    return this.play(() => {
      if (this.status !== 'playing' || this.isPlayback) return false;
      this.#round.wasAutoplayed ||= this.isWatched;
      return !!this.game?.act(action);
    });
  }

  /** A held key tries again and again, and the page need not hear of each try that a wall stops. */
  repeat(action: Action): boolean {
    return this.play(() => {
      this.#isRepeating = true;
      const wasMade = this.act(action);
      this.#isRepeating = false;
      return wasMade;
    });
  }

  /** Gives a function that takes back the move which is made next, if nothing else has happened. */
  beforeMove(): () => void {
    const { game, partner } = this;
    // A partner that is played elsewhere will have been sent the move.
    const takeBack = game && !partner?.isPlayback && beforeMove(game);
    return () => takeBack && this.rewrite(takeBack);
  }

  /** Changes the position other than by play, if `change` returns true. An ended game may go on. */
  rewrite(change: () => boolean): boolean {
    return this.run(() => {
      const wasOver = this.status === 'over';
      if (this.isPlayback || !change()) return false;
      if (wasOver) this.#round.phase = 'playing';
      this.positionResets++;
      return true;
    });
  }

  noteHelp(): void {
    this.run(() => (this.#round.wasHelped = true));
  }

  #send(event: QueuedEvent): void {
    if (this.#isRunning) this.delivery.add(event);
    else this.delivery.after(() => this.delivery.add(event));
  }

  /** Updates what follows from the game, which may have changed. */
  #noteChange(): void {
    const { status } = this;
    this.books.credit(this.#round, this.isPlayback);
    if (status === this.#toldStatus) return;
    this.#toldStatus = status;
    this.host.requestUpdate();
    this.fire('status-change', { status });
  }

  #passOnEvents(game: PlainGame): void {
    const isPublic = !this.isPlayback || !!this.plan.isLive;
    for (const type of GAME_EVENTS) {
      game.on(type, (detail) => {
        const isNoise = 'ok' in detail && (!isPublic || (this.#isRepeating && !detail.ok));
        if (!isNoise) this.delivery.add({ type, detail, game, isPublic });
      });
    }
  }
}
