import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { ConfigError } from '../values/config-error.js';
import { Game } from '../engine/game.js';
import type { Action } from '../engine/movement.js';
import { readOnlyGame, type ReadOnlyGame } from '../engine/read-only-game.js';
import type { Status } from '../view/scene.js';
import { restyle, styles } from '../view/styles/index.js';
import {
  ATTRIBUTES,
  SETTINGS,
  type SettingName,
  type TetrisBoardProperties,
} from '../settings/attributes/index.js';
import { Configuration } from './config/configuration.js';
import { Loader } from './config/loader.js';
import { blame } from '../settings/settings.js';
import type { TetrisBoardEventMap } from '../board/events.js';
import { connectExtras } from './extras.js';
import { hasDom } from './has-dom.js';
import { Announcer } from './output/announcer.js';
import { Dispatcher } from './output/dispatcher.js';
import { Language } from './output/language.js';
import { Screen } from './output/screen.js';

import { connectDevices } from './play/devices.js';
import { Player } from './play/player.js';
import { Presence } from './play/presence.js';
import { Session } from './play/session.js';
import { Starter } from './play/starter.js';
import { connectStorage } from './play/storage.js';
import { Versus } from './play/versus.js';

// The properties of the attributes, whose accessors the class makes from their table.
export interface TetrisBoard extends TetrisBoardProperties {}

/**
 * A falling-block game, a diagram of one, or a replay.
 *
 * @tagname tetris-board
 *
 * @slot ready - Replaces the overlay's text before the start.
 * @slot paused - Replaces the overlay's text during a pause.
 * @slot over - Replaces the overlay's text after the end.
 *
 * @csspart board - The box that holds the two tables.
 * @csspart map - The table of the fixed stack.
 * @csspart piece - The transparent table of the moving piece and its ghost.
 * @csspart cell - Every cell of both tables.
 * @csspart filled - A cell of the stack or of the piece.
 * @csspart ghost - A cell where the piece would land.
 * @csspart i - A cell of an I piece.
 * @csspart j - A cell of a J piece.
 * @csspart l - A cell of an L piece.
 * @csspart o - A cell of an O piece.
 * @csspart s - A cell of an S piece.
 * @csspart t - A cell of a T piece.
 * @csspart z - A cell of a Z piece.
 * @csspart garbage - A cell of garbage.
 * @csspart preview - A cell of a coming or held piece. It has its type's part too.
 * @csspart hud - The figures above the board, and the panel beside it.
 * @csspart figures - The score, lines, level and time, without the goal.
 * @csspart next - The coming pieces.
 * @csspart held - The held piece.
 * @csspart meter - The bar beside the board that shows incoming garbage.
 * @csspart controls - The buttons for the moves, for a diagram's pages or for a replay.
 * @csspart button - Every button. Each has its action's name as a part too, such as `left`, `start` or `pause`.
 * @csspart seek - A replay's seek bar.
 * @csspart overlay - What covers the board when it is ready, paused or over.
 * @csspart error - The message that stands in for a bad stack, queue or replay.
 *
 * @cssprop --tetris-cell-size - The side of a cell, before the board shrinks to fit.
 * @cssprop --tetris-background - The colour behind the cells. It also tints the frame.
 * @cssprop --tetris-grid-color - The lines between empty cells.
 * @cssprop --tetris-text-color - Text and icons.
 * @cssprop --tetris-accent-color - The start button, progress and the focus ring.
 * @cssprop --tetris-ghost-color - The ghost's outline.
 * @cssprop --tetris-color-i - I pieces.
 * @cssprop --tetris-color-j - J pieces.
 * @cssprop --tetris-color-l - L pieces.
 * @cssprop --tetris-color-o - O pieces.
 * @cssprop --tetris-color-s - S pieces.
 * @cssprop --tetris-color-t - T pieces.
 * @cssprop --tetris-color-z - Z pieces.
 * @cssprop --tetris-color-garbage - Garbage.
 * @cssprop --tetris-piece-color - The moving piece and the previews, whatever their type.
 * @cssprop --tetris-map-color - The whole stack, whatever its types.
 *
 * @cssstate ready - The game has yet to start.
 * @cssstate playing - The game is running.
 * @cssstate paused - The game is paused.
 * @cssstate over - The game has ended.
 */
export class TetrisBoard extends LitElement {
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
          return this.#session.settings.get(name);
        },
        set(this: TetrisBoard, value: unknown) {
          this.#configuration.set(name, value);
        },
      });
    }
  }

  readonly #session: Session;
  readonly #configuration: Configuration;
  readonly #screen: Screen;
  readonly #dispatcher: Dispatcher;

  constructor() {
    super();
    const loader = new Loader(() => {
      this.#configuration.schedule();
    });
    const session = (this.#session = new Session(this, loader));
    this.#configuration = new Configuration(session);

    // Controllers hear of a change in this order.
    const player = new Player(session);
    const language = new Language(session);
    const extras = connectExtras(session, player, this.#configuration);
    connectDevices(session, player, this.#configuration.settle);
    connectStorage(session);
    new Versus(session);
    new Presence(session);
    new Starter(session);
    this.#screen = new Screen(session, { player, language, extras });
    new Announcer(session, language, () => this.#screen.previews);
    this.#dispatcher = new Dispatcher(session);
  }

  /** `ready`, `playing`, `paused` or `over`. CSS can match it as `:state(playing)`. */
  get status(): Status {
    return this.#settled.status;
  }

  /** The present game's score. */
  get score(): number {
    return this.#settled.game?.score ?? 0;
  }

  /** The lines cleared in the present game. */
  get lines(): number {
    return this.#settled.game?.lines ?? 0;
  }

  /** The present game's level. */
  get level(): number {
    return this.#settled.game?.level ?? 1;
  }

  /** The highest score so far with these game attributes, or the stored one. */
  get best(): number {
    return Math.max(this.#settled.best, this.score);
  }

  /** A read-only view of the present game, or `null` where there is none. */
  get game(): ReadOnlyGame | null {
    const game = this.#settled.presentGame;
    return game && readOnlyGame(game);
  }

  /** The error of a bad value that is set, or `null`. */
  get error(): ConfigError | null {
    this.#configuration.settle();
    return this.#configuration.error;
  }

  /** Begins a game that is ready, resumes a paused one, or begins a fresh one after the end. */
  start(): void {
    this.#called.start();
  }

  /** Pauses a game that is playing. */
  pause(): void {
    this.#called.pause();
  }

  /** Resumes a paused game. */
  resume(): void {
    this.#called.resume();
  }

  /** Gives a fresh game, ready to start. */
  reset(): void {
    this.#called.reset();
  }

  /** Makes one move at once. Returns false if it was refused or the game is not playing. */
  act(action: Action): boolean {
    return this.#called.act(action);
  }

  /** Rewinds to where the last locked piece appeared. Returns false if none has locked. */
  undo(): boolean {
    return this.#called.undo();
  }

  /** Queues incoming rows, with a hole in the given column or in one that the seed picks. */
  addGarbage(rows: number, hole?: number): void {
    const session = this.#called;
    try {
      if (!session.replay) session.change(() => session.game?.addGarbage(rows, hole));
    } catch (error) {
      session.report(blame('garbage', (error as ConfigError).value, error));
    }
  }

  /** The game as URL-safe text, for `restore()`, the `replay` attribute or `Game.restore`. */
  save(): string {
    const session = this.#called;
    return session.change(() => {
      if (!session.game) throw new ConfigError('save', null, 'the board holds no game');
      return session.replay || session.game.save();
    });
  }

  /** Brings a saved game back, paused. Bad text throws `ConfigError`, and the present game stays. */
  restore(text: string): void {
    const session = this.#called;
    if (session.replay || this.readOnly) {
      throw new ConfigError('save', text, 'a board with readonly or replay cannot take a game');
    }
    session.show(Game.restore(text), 'paused');
  }

  /** Gives the board the keys. */
  override focus(options?: FocusOptions): void {
    // What takes the focus may have yet to be rendered.
    if (this.isConnected) this.performUpdate();
    this.shadowRoot?.querySelector<HTMLElement>('[tabindex]')?.focus(options);
    if (!this.isConnected || this.#settled.setup.kind !== 'loading') return;
    // While a fumen loads there is nothing to focus. Try again then, unless the reader has moved on.
    const { activeElement } = this.ownerDocument;
    void this.updateComplete.then(() => {
      const focused = this.ownerDocument.activeElement;
      if (focused === activeElement || focused === this.ownerDocument.body) this.focus(options);
    });
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    const property = ATTRIBUTES.get(name);
    if (property) this.#configuration.set(property, value);
    else super.attributeChangedCallback(name, old, value);
  }

  /** @internal */
  adoptedCallback(): void {
    restyle(this);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    if (this.ownerDocument === document) return super.createRenderRoot();
    const root = this.attachShadow(TetrisBoard.shadowRootOptions);
    restyle(this);
    return root;
  }

  protected override performUpdate(): void {
    this.#configuration.settle();
    super.performUpdate();
  }

  protected override render(): TemplateResult {
    return html`${hasDom ? this.#screen.render() : nothing}
      <div role="status"></div>`;
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    do {
      await this.#settled.loader.busy;
      await super.getUpdateComplete();
    } while (this.#settled.loader.busy ?? this.isUpdatePending);
    return true;
  }

  /** The session, with everything that has been set in effect. */
  get #settled(): Session {
    this.#configuration.settle();
    return this.#session;
  }

  /** The same for a method, whose caller expects its events before it returns. */
  get #called(): Session {
    const session = this.#settled;
    this.#dispatcher.open();
    return session;
  }
}

declare global {
  // The events bubble, so any ancestor can listen.
  interface GlobalEventHandlersEventMap extends TetrisBoardEventMap {}
}
