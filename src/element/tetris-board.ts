import { LitElement } from 'lit';
import type { Solution } from '../bot/solver/index.js';
import { Board } from '../board/board.js';
import type { TetrisBoardEventMap } from '../board/events.js';
import { Loader } from '../board/loader.js';
import type { Status } from '../board/round.js';
import { Game } from '../engine/game.js';
import type { Action } from '../engine/movement.js';
import type { ReadOnlyGame } from '../engine/read-only-game.js';
import { ATTRIBUTES, SETTINGS, type SettingName } from '../settings/attributes/index.js';
import { settingError } from '../settings/settings.js';
import { ConfigError } from '../values/config-error.js';
import { styles } from '../view/styles/index.js';
import { Drawing } from './drawing.js';
import { FeatureAttacher } from './feature-attacher.js';
import { focusWithin } from './focus.js';
import { hasDom } from './has-dom.js';
import { MarkupReader } from './markup-reader.js';
import { PageEvents } from './page-events.js';
import type { TetrisBoardProperties } from './properties.js';
import { settingNamed, straySettings } from './stray-settings.js';

// The properties of the attributes, whose accessors the class makes from their table.
export interface TetrisBoard extends TetrisBoardProperties {}

/** A falling-block game, a diagram of one, or a replay. */
export class TetrisBoard extends LitElement {
  static readonly formAssociated = true;
  static override styles = styles;
  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...ATTRIBUTES.keys()];
  }

  static {
    for (const name of Object.keys(SETTINGS) as SettingName[]) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: TetrisBoard) {
          return this.#board.layers.property(name);
        },
        set(this: TetrisBoard, value: unknown) {
          this.#set(name, value);
        },
      });
    }
  }

  readonly #events = new PageEvents(this);
  readonly #loader = new Loader(() => this.#markup.applySoon());
  readonly #board = new Board(
    {
      tell: (event) => {
        // A feature, too, may change the settings.
        if (event.type === 'settings') this.#followSettings();
        this.#events.tell(event);
      },
      hasFocus: () => this.contains((this.getRootNode() as Document).activeElement ?? null),
    },
    this.#loader,
  );
  readonly #takeStraySettings = straySettings(this, (name, value) => this.#set(name, value));
  readonly #markup: MarkupReader = new MarkupReader(this, (pres) => {
    this.#board.run(() => {
      this.#takeStraySettings();
      this.#board.applySettings(pres);
      this.#followSettings();
    });
  });
  readonly #features = hasDom ? this.#attachFeatures() : undefined;
  readonly #drawing = new Drawing(this, this.#board);

  /** `ready`, `playing`, `paused` or `over`. CSS can match it as `:state(playing)`. */
  get status(): Status {
    return this.#currentBoard().status;
  }

  /** The present game's score. */
  get score(): number {
    return this.#currentBoard().game?.score ?? 0;
  }

  /** The lines cleared in the present game. */
  get lines(): number {
    return this.#currentBoard().game?.lines ?? 0;
  }

  /** The present game's level. */
  get level(): number {
    return this.#currentBoard().game?.level ?? 1;
  }

  /** The highest score so far with these game attributes, or the stored one. */
  get best(): number {
    return Math.max(this.#currentBoard().records.best, this.score);
  }

  /** The fewest milliseconds in which their goal was won without undo or hint, or `null`. */
  get bestTime(): number | null {
    return this.#currentBoard().records.bestTime;
  }

  /** A read-only view of the present game, or `null` where there is none. */
  get game(): ReadOnlyGame | null {
    const board = this.#currentBoard();
    board.syncTime();
    return board.game && this.#events.viewOf(board.game);
  }

  /** The diagram's page on show, from 1. */
  get page(): number {
    return (this.#currentBoard().diagram?.page ?? 0) + 1;
  }

  /** How many pages the diagram has. */
  get pageCount(): number {
    return this.#currentBoard().diagram?.pages || 1;
  }

  /** An editable board's present stack, as clean rows joined by `/`, from its highest cell down. Setting it fires no event. */
  get value(): string {
    return this.#currentBoard().diagram?.value ?? '';
  }

  set value(value: string | null | undefined) {
    this.#board.setValue(value);
    this.#markup.applySoon();
  }

  /** The name under which a form sends an editable board's `value`. It reflects the attribute. */
  get name(): string {
    return this.getAttribute('name') ?? '';
  }

  set name(name: string | null | undefined) {
    if (name == null) this.removeAttribute('name');
    else this.setAttribute('name', name);
  }

  /** The error of a bad value that is set, or `null`. */
  get error(): ConfigError | null {
    return this.#currentBoard().error;
  }

  /** Begins a game that is ready, resumes a paused one, or begins a fresh one after the end. */
  start(): void {
    this.#boardForCommand().start();
  }

  /** Pauses a game that is playing. */
  pause(): void {
    this.#boardForCommand().pause('script');
  }

  /** Resumes a paused game. */
  resume(): void {
    this.#boardForCommand().resume();
  }

  /** Gives a fresh game, ready to start. */
  reset(): void {
    this.#boardForCommand().reset();
  }

  /** Makes one move at once. Returns false if it was refused or the game is not playing. */
  act(action: Action): boolean {
    return this.#boardForCommand().act(action);
  }

  /** Rewinds to where the last locked piece appeared. Returns false if none has locked. */
  undo(): boolean {
    return this.#boardForCommand().undo();
  }

  /** Shows the hint, and resolves to what `solve` gives. */
  async hint(): Promise<Solution> {
    this.#boardForCommand();
    const hints = await this.#features?.demand('hints');
    return (await hints?.answer?.()) as Solution;
  }

  /** Queues incoming rows, with a hole in the given column or in one that the seed picks. */
  addGarbage(rows: number, hole?: number): void {
    const board = this.#boardForCommand();
    try {
      board.addGarbage(rows, hole);
    } catch (error) {
      board.report(settingError('garbage', (error as ConfigError).value, error));
    }
  }

  /** The game as URL-safe text, for `restore()`, the `replay` attribute or `Game.restore`. */
  save(): string {
    const board = this.#boardForCommand();
    return board.run(() => {
      if (!board.game) throw new ConfigError('save', null, 'the board holds no game');
      return board.replay || board.game.save();
    });
  }

  /** Brings a saved game back, paused. Bad text throws `ConfigError`, and the present game stays. */
  restore(text: string): void {
    const board = this.#boardForCommand();
    if (board.replay || board.settings.editable || this.readOnly) {
      throw new ConfigError('save', text, 'a board with readonly or replay cannot take a game');
    }
    board.show(Game.restore(text), 'paused');
  }

  /** Turns a diagram to a page, from 1. It does nothing where there is no such page. */
  showPage(page: number): void {
    const board = this.#boardForCommand();
    if (board.plan.kind === 'loading') void this.updateComplete.then(() => board.showPage(page));
    else board.showPage(page);
  }

  /** Gives the board the keys. */
  override focus(options?: FocusOptions): void {
    // What takes the focus may have yet to be rendered.
    if (this.isConnected) this.performUpdate();
    focusWithin(this, this.#loader, options);
  }

  /** @internal Vue unsets a property by giving it 0 or '', and then removing its attribute. */
  override removeAttribute(name: string): void {
    super.removeAttribute(name);
    const setting = settingNamed(name);
    if (setting) this.#set(setting, null);
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    const property = ATTRIBUTES.get(name);
    if (property) this.#set(property, value);
    else super.attributeChangedCallback(name, old, value);
  }

  /** @internal */
  formResetCallback(): void {
    this.#board.tell('form-reset', undefined);
  }

  /** @internal */
  formStateRestoreCallback(value: string): void {
    this.value = value;
  }

  /** @internal */
  adoptedCallback(): void {
    this.#drawing.adoptStyles();
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    // Lit's own style sheets would be refused by another document.
    if (this.ownerDocument === document) return super.createRenderRoot();
    return this.attachShadow(TetrisBoard.shadowRootOptions);
  }

  protected override performUpdate(): void {
    this.#markup.applyNow();
    super.performUpdate();
  }

  protected override render(): unknown {
    return this.#drawing.render();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    do {
      this.#markup.applyNow();
      await this.#loader.busy;
      await super.getUpdateComplete();
      this.#markup.applyNow();
    } while (this.#loader.busy ?? this.isUpdatePending);
    return true;
  }

  #set(name: SettingName, value: unknown): void {
    this.#board.set(name, value);
    this.#markup.applySoon();
  }

  #followSettings(): void {
    this.#features?.attachNeeded();
    this.requestUpdate();
  }

  /** The board, with all that the page has set in effect. */
  #currentBoard(): Board {
    this.#markup.applyNow();
    return this.#board;
  }

  /** The same for a method, whose caller expects its events before it returns. */
  #boardForCommand(): Board {
    this.#markup.applyNow();
    this.#events.open();
    return this.#board;
  }

  #attachFeatures(): FeatureAttacher {
    const context = {
      board: this.#board,
      host: this,
      internals: this.attachInternals(),
      loader: this.#loader,
      applySettings: this.#markup.applyNow,
    };
    return new FeatureAttacher(context, this.#markup.applySoon);
  }
}

declare global {
  // The events bubble, so any ancestor can listen.
  interface GlobalEventHandlersEventMap extends TetrisBoardEventMap {}
}
