import type { LitElement } from 'lit';
import type { Action } from '../engine/movement.js';
import type { PlainGame } from '../engine/plain-game.js';
import { isFreeForGame } from '../input/keyboard.js';
import { afterPageLoad, focusedIn } from '../input/page.js';
import type { ConfigError } from '../values/config-error.js';
import type { Records } from '../view/figures.js';
import type { Status } from '../view/view-model.js';
import type { Words } from '../view/words.js';
import { AttributeSync } from './attribute-sync.js';
import type { SettingName, SettingValues } from './attributes.js';
import type { Board, Chunk } from './board.js';
import { trackChanges, type Changes } from './changes.js';
import { ChunkLoader } from './chunk-loader.js';
import { Clock } from './clock.js';
import { CommandChain } from './command-chain.js';
import type { Command } from './command.js';
import { Configuration } from './configuration.js';
import { EventDispatcher } from './event-dispatcher.js';
import type { BoardEvents, Signals } from './events.js';
import { FeatureList } from './feature-list.js';
import { featuresOf } from './features/index.js';
import { HighScores } from './high-scores.js';
import { Lifecycle } from './lifecycle.js';
import type { ModuleSet } from './module-set.js';
import type { LazyFeature } from './module.js';
import type { Plan } from './plan.js';
import type { Round, RoundHistory } from './round.js';
import { SettingLayers, type Layer } from './setting-layers.js';

/** What stands behind a tag. It joins its helpers, each of which does one job, into a `Board`. */
export class BoardController implements Board {
  readonly host: LitElement;
  readonly internals: ElementInternals;
  readonly layers: SettingLayers;
  readonly settings: Readonly<SettingValues>;
  readonly attributes: AttributeSync;
  readonly chunks: ChunkLoader;
  readonly features: FeatureList;
  readonly events: EventDispatcher;
  readonly clock: Clock;
  readonly highScores: HighScores;
  readonly configuration: Configuration;
  linked: readonly BoardController[] = [];

  readonly #lifecycle: Lifecycle;
  readonly #commands: CommandChain;
  readonly #autoplayers: readonly LazyFeature[];
  readonly #takeChanges = this.trackChanges();
  #isInTransaction = false;

  constructor(host: LitElement, moduleSet: ModuleSet) {
    const layers = new SettingLayers(moduleSet.attributes);
    const sources = featuresOf(moduleSet.modules);
    this.host = host;
    this.internals = host.attachInternals();
    this.layers = layers;
    this.settings = layers.values;
    this.configuration = new Configuration(this, moduleSet);
    this.#autoplayers = sources.filter((source) => 'playsByItself' in source) as LazyFeature[];
    this.attributes = new AttributeSync({
      host,
      moduleSet,
      layers,
      warn: (text) => this.warn(text),
      apply: (takeBatch) => {
        this.run(() => this.configuration.apply(takeBatch()));
        this.#commands.sendWaiting();
      },
    });
    this.chunks = new ChunkLoader({
      settingThatNeeds: (chunk) => this.#settingThatNeeds(chunk),
      valueOf: (setting) => this.#valueOf(setting as SettingName),
      onSettled: (hasErrorChanged) =>
        hasErrorChanged ? this.attributes.replanSoon() : this.attributes.applySoon(),
    });
    this.features = new FeatureList(sources, this, this.chunks);
    this.events = new EventDispatcher(host, (event) => this.features.dispatch(event));
    this.highScores = new HighScores((change) => {
      host.requestUpdate();
      this.run(() => change(this.#lifecycle.round));
    });
    this.clock = new Clock({
      playingGame: () => (this.status === 'playing' && !this.plan.isLive ? this.game : null),
      tickers: () => this.features.tickers,
      followsRealTime: () => this.followsRealTime,
      isConnected: () => host.isConnected,
      transact: (work) => this.#transact(work),
    });
    this.#lifecycle = new Lifecycle(this, moduleSet, this.events, this.highScores);
    this.#commands = new CommandChain(this.#lifecycle.commands, {
      featuresWith: (member) => this.features.having(member),
      mustWait: (command, isAnswered) => this.#mustWait(command, isAnswered),
    });
  }

  get plan(): Plan {
    return this.configuration.plan;
  }

  get words(): Words {
    return this.configuration.words;
  }

  get round(): Readonly<Round> {
    return this.#lifecycle.round;
  }

  get game(): PlainGame | null {
    return this.round.game;
  }

  get status(): Status {
    return this.round.status;
  }

  get records(): Records {
    return this.highScores.of(this.isWatched ? 'autoplay' : this.round.pace);
  }

  get isWatched(): boolean {
    const playsByItself = this.#autoplayers.some((chunk) => this.chunks.isExpected(chunk));
    return playsByItself || this.plan.kind === 'playback';
  }

  /** Where a feature refuses every pause, or the page takes it from a person, on any linked board. */
  get followsRealTime(): boolean {
    return [this, ...this.linked].some(
      (board) =>
        !board.#commands.handlerOf({ name: 'pause', by: 'absence' }) ||
        (board.settings.disallow.includes('pause') && !board.isWatched),
    );
  }

  get hasFocus(): boolean {
    return this.host.contains((this.host.getRootNode() as Document).activeElement ?? null);
  }

  get hasKeys(): boolean {
    const { linked, settings, host } = this;
    if (this.hasFocus) return true;
    if (this.isWatched) return false;
    if (linked.some((other) => other.hasFocus && other.isWatched)) return true;
    return settings.keyboard === 'page' && isFreeForGame(focusedIn(host.ownerDocument) ?? {});
  }

  send(command: Command | string): boolean {
    if (typeof command === 'string') return this.send({ name: command, by: 'board' });
    if (command.by === 'script') this.events.open();
    if (command.by === 'player') this.makeUpMissedTime();
    // Who answers it depends on the status, and so on whether the game has ended by now.
    return this.clock.atPresent(() => this.#commands.send(command));
  }

  offers(name: string): boolean {
    return !!this.game && !!this.#commands.handlerOf({ name, by: 'player' });
  }

  labelOf(name: string): string {
    const handler = this.#commands.lastHandlerOf({ name, by: 'player' });
    return handler?.label?.() ?? this.words(name as 'start');
  }

  run<Result>(work: () => Result): Result {
    return this.#isInTransaction ? work() : this.clock.atPresent(() => this.#transact(work));
  }

  act(action: Action, options?: { isRepeat: boolean }): boolean {
    return this.run(() => this.#lifecycle.act(action, !!options?.isRepeat));
  }

  setGame(game: PlainGame | null, status: Status, history?: RoundHistory): void {
    this.run(() => {
      const ruleDefaults = this.#lifecycle.setGame(game, status, history);
      const changed = this.layers.setLayer('rules', ruleDefaults);
      // A game from elsewhere may bring options that need features of their own.
      if (changed.length || (game && !this.round.isOwn)) this.configuration.notifyFeatures(changed);
    });
    if (history?.missedMs) afterPageLoad(this.host.ownerDocument, this.makeUpMissedTime);
  }

  /** This waits for the page, whose listeners may answer each lock, unless anyone looks sooner. */
  readonly makeUpMissedTime = (): void => {
    const { round } = this.#lifecycle;
    const { missedMs } = round;
    round.missedMs = 0;
    if (missedMs) this.clock.makeUp(missedMs);
  };

  rewind(undo: () => boolean): boolean {
    return this.run(() => this.#lifecycle.rewind(undo));
  }

  setLayer(layer: Layer, values: Partial<SettingValues>): void {
    this.run(() => {
      const changed = this.layers.setLayer(layer, values);
      if (changed.length) this.configuration.notifyFeatures(changed);
    });
  }

  link(others: readonly BoardController[]): void {
    const group = [this, ...others];
    const affected = new Set(group.flatMap((board) => [board, ...board.linked]));
    Clock.share(group.map(({ clock }) => clock));
    for (const board of affected) {
      const candidates = group.includes(board) ? group : board.linked;
      board.linked = candidates.filter(
        (other) => other !== board && group.includes(other) === group.includes(board),
      );
    }
    for (const board of affected) {
      board.host.requestUpdate();
      board.run(() => {
        board.features.attachNeeded();
        board.signal('links', undefined);
      });
    }
  }

  trackChanges(): () => Changes {
    return trackChanges(() => [this.round, this.#lifecycle.jumps, this.configuration.version]);
  }

  signal<Type extends keyof Signals>(type: Type, detail: Signals[Type]): void {
    this.#queue(() => this.events.add({ type, detail }));
  }

  fire<Type extends keyof BoardEvents>(type: Type, detail: BoardEvents[Type]): void {
    this.#queue(() => this.events.add({ type, detail, isPublic: true }));
  }

  report({ attribute, value, message }: ConfigError): void {
    this.fire('config-error', { attribute, value, message });
  }

  warn(text: string): void {
    console.warn(`<${this.host.localName}> ${text}`);
  }

  /** In a transaction, events wait for its end. */
  #queue(add: () => void): void {
    if (this.#isInTransaction) add();
    else this.events.after(add);
  }

  /** Does some work as one change: the features, and then the page, hear of it once it is whole. */
  #transact<Result>(work: () => Result): Result {
    if (this.#isInTransaction) return work();
    return this.events.after(() => {
      this.#isInTransaction = true;
      try {
        return work();
      } finally {
        this.#lifecycle.noteProgress();
        const changes = this.#takeChanges();
        this.#isInTransaction = false;
        if (changes.jump || changes.status) this.host.requestUpdate();
        if (changes.status) this.attributes.warnOfMissingModules();
        if (Object.values(changes).includes(true)) {
          this.events.add({ type: 'update', detail: changes });
          this.clock.noteChange();
        }
      }
    });
  }

  #mustWait({ name, by }: Command, isAnswered: boolean): boolean {
    // The code that is on its way may be what would answer.
    if (!isAnswered) return by === 'player' ? !!this.chunks.busy : !!this.plan.isLoading;
    return name === 'start' && this.chunks[by === 'player' ? 'blocksStart' : 'blocksAnyStart'];
  }

  #settingThatNeeds({ neededBy }: Chunk): string | false {
    return typeof neededBy === 'function' ? neededBy(this) : !!this.settings[neededBy] && neededBy;
  }

  #valueOf(name: SettingName): unknown {
    const { layers, game, settings, words } = this;
    // A game from a save needs chunks for options that are not the board's.
    const ofGame: unknown = game && Reflect.get(game.options, name);
    return layers.given[name] ?? ofGame ?? (name in settings ? settings[name] : words.locale);
  }
}
