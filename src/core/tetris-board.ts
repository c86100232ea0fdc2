import { html, LitElement, nothing, type CSSResult, type PropertyDeclaration } from 'lit';
import type { Action } from '../engine/movement.js';
import type { PlainGame } from '../engine/plain-game.js';
import type { ReadOnlyGame } from '../engine/read-only-game.js';
import type { ConfigError } from '../values/config-error.js';
import type { Status } from '../view/view-model.js';
import { styles } from '../view/styles/index.js';
import { areSameName, attributeName, type PropertiesOf } from './attribute-kinds.js';
import type { ATTRIBUTES, SettingName } from './attributes.js';
import { BoardController } from './board-controller.js';
import type { Board } from './board.js';
import type { TetrisBoardEventMap } from './events.js';
import { moduleSetOf, type ModuleSet } from './module-set.js';
import type { AddedBy, Module } from './module.js';

/** A class of the tag, whose elements have this type. */
export interface BoardClass<Element> extends Omit<typeof TetrisBoard, 'prototype'> {
  new (): Element;
  readonly prototype: Element;
}

const boards = new WeakMap<object, BoardController>();

/**
 * An element's board, with all that the page has set in effect. A member that is itself one of a
 * batch of changes, as a setter is, leaves those pending.
 *
 * @template Game The class that the calling module declares as its `Game`.
 */
export function boardOf<Game extends PlainGame = PlainGame>(
  element: object,
  { leavePending = false } = {},
): Board<Game> {
  const board = boards.get(element) as BoardController;
  if (!leavePending) {
    board.attributes.applyNow();
    board.makeUpMissedTime();
    // Out of the page, no timer moves the game on.
    if (!board.host.isConnected) board.clock.catchUpQuietly();
  }
  return board as Board as Board<Game>;
}

function setSetting(element: TetrisBoard, name: SettingName, value: unknown): void {
  const board = boards.get(element) as BoardController;
  const { modules } = (element.constructor as typeof TetrisBoard).moduleSet;
  board.attributes.set(name, value);
  for (const { onAttributeSet } of modules) onAttributeSet?.(board);
}

// The properties of the attributes, whose accessors `defineMembers` makes from their table.
export interface TetrisBoard extends PropertiesOf<typeof ATTRIBUTES> {}

/** A falling-block game, a diagram of one, or a replay. */
export class TetrisBoard extends LitElement {
  static override styles = styles;
  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };
  /** @internal */
  static moduleSet: ModuleSet;
  /** @internal */
  static formAssociated: boolean;

  static {
    defineMembers(this, []);
  }

  /** A subclass that also has these modules, and any that they need. */
  static use<Element extends TetrisBoard, Used extends Module[]>(
    this: new () => Element,
    ...modules: Used
  ): BoardClass<AddedBy<Used[number]> & Element> {
    const Base = this as unknown as typeof TetrisBoard;
    const Subclass = class extends Base {};
    defineMembers(Subclass, [...Base.moduleSet.modules, ...modules]);
    return Subclass as unknown as BoardClass<AddedBy<Used[number]> & Element>;
  }

  readonly #board: BoardController;
  /** How many features had styles when those were last gathered. */
  #styledFor = -1;

  constructor() {
    super();
    boards.set(this, (this.#board = new BoardController(this, new.target.moduleSet)));
  }

  /** `ready`, `playing`, `paused` or `over`. CSS can match it as `:state(playing)`. */
  get status(): Status {
    return boardOf(this).status;
  }

  /** The present game's score. */
  get score(): number {
    return boardOf(this).game?.score ?? 0;
  }

  /** The lines cleared in the present game. */
  get lines(): number {
    return boardOf(this).game?.lines ?? 0;
  }

  /** The present game's level. */
  get level(): number {
    return boardOf(this).game?.level ?? 1;
  }

  /** The highest score so far with these game attributes and at this pace, or the stored one. */
  get best(): number {
    return Math.max(boardOf(this).records.best, this.score);
  }

  /** A read-only view of the present game, or `null` where there is none. */
  get game(): ReadOnlyGame<PlainGame> | null {
    const board = boardOf(this);
    this.#board.clock.catchUpQuietly();
    return board.game && this.#board.events.viewOf(board.game);
  }

  /** The error of a bad value that is set, or `null`. */
  get error(): ConfigError | null {
    this.#board.attributes.applyNow();
    return this.#board.configuration.errors.at(0) ?? null;
  }

  /** Begins a game that is ready, resumes a paused one, or begins a fresh one after the end. */
  start(): void {
    boardOf(this).send({ name: 'start', by: 'script' });
  }

  /** Pauses a game that is playing. */
  pause(): void {
    boardOf(this).send({ name: 'pause', by: 'script' });
  }

  /** Resumes a paused game. */
  resume(): void {
    if (this.status === 'paused') boardOf(this).send({ name: 'start', by: 'script' });
  }

  /** Gives a fresh game, ready to start. */
  reset(): void {
    boardOf(this).send({ name: 'reset', by: 'script' });
  }

  /** Makes one move at once. Returns false if it was refused or the game is not playing. */
  act(action: Action): boolean {
    const board = boardOf(this);
    return board.send({ name: 'act', by: 'script', handler: { run: () => board.act(action) } });
  }

  /** Where a cell is in the viewport, or `null` outside the board. */
  cellRect(row: number, column: number): DOMRect | null {
    if (!this.isConnected) return null;
    this.performUpdate();
    // The upper table, since the rows of the lower one move as they fall.
    const table = this.renderRoot.querySelector<HTMLTableElement>('[part=piece]');
    const cell = table?.rows[row]?.cells[column];
    return cell?.getBoundingClientRect() ?? null;
  }

  /** Gives the board the keys. */
  override focus(options?: FocusOptions): void {
    if (!this.isConnected) return;
    // What takes the focus may have yet to be rendered, or even to be loaded.
    this.performUpdate();
    const target = this.renderRoot.querySelector<HTMLElement>('[tabindex]');
    target?.focus(options);
    if (target || !this.#board.chunks.busy) return;
    const { activeElement } = this.ownerDocument;
    void this.updateComplete.then(() => {
      // The reader may have moved on.
      const { activeElement: focused, body } = this.ownerDocument;
      if (focused === activeElement || focused === body) this.focus(options);
    });
  }

  /** @internal Vue unsets a property by giving it 0 or '', and then removing its attribute. */
  override removeAttribute(name: string): void {
    super.removeAttribute(name);
    const setting = Object.keys(this.#board.layers.declared).find((each) =>
      areSameName(each, name),
    );
    if (setting) setSetting(this, setting as SettingName, null);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#board.attributes.connect();
    // In its first update, Lit hands over the properties that were set before the tag was defined.
    if (!this.hasUpdated) super.performUpdate();
    this.#board.features.connect();
    this.requestUpdate();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#board.attributes.disconnect();
    this.#board.features.disconnect();
  }

  /** @internal */
  adoptedCallback(): void {
    this.#adoptStyles();
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    // Lit's own style sheets would be refused by another document.
    if (this.ownerDocument === document) return super.createRenderRoot();
    return this.attachShadow(TetrisBoard.shadowRootOptions);
  }

  protected override performUpdate(): void {
    this.#board.attributes.applyNow();
    if (this.#styledFor !== this.#board.features.having('styles').length) this.#adoptStyles();
    super.performUpdate();
  }

  protected override render(): unknown {
    // A server draws nothing, and hydration wants the first render to be the same.
    if (!this.hasUpdated) return nothing;
    const { features, words } = this.#board;
    return html`${features.drawnIn('frame').at(0)}
      <div role="status" lang=${words.lang}></div>`;
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const { attributes, chunks } = this.#board;
    do {
      attributes.applyNow();
      await chunks.busy;
      await super.getUpdateComplete();
      attributes.applyNow();
    } while (chunks.busy ?? this.isUpdatePending);
    return true;
  }

  #adoptStyles(): void {
    const { shadowRoot, ownerDocument } = this;
    const features = this.#board.features.having('styles');
    const window = ownerDocument.defaultView;
    if (!shadowRoot || !window) return;
    this.#styledFor = features.length;
    const all = new Set([
      ...styles,
      ...features.flatMap((feature) => feature.styles ?? []),
      // What a subclass adds has the last word.
      ...(this.constructor as typeof LitElement).elementStyles,
    ]);
    shadowRoot.adoptedStyleSheets = [...all].map((style) => {
      const { cssText, styleSheet = style as CSSStyleSheet } = style as CSSResult;
      if (ownerDocument === document) return styleSheet;
      // A sheet belongs to one document, so another needs its own.
      const sheet = new window.CSSStyleSheet();
      sheet.replaceSync(cssText);
      return sheet;
    });
  }
}

/** Gives a class the attributes and members of the core and some modules. */
function defineMembers(Class: typeof TetrisBoard, modules: readonly Module[]): void {
  const moduleSet = moduleSetOf(modules);
  const properties: Record<string, PropertyDeclaration> = {};
  const define = (name: string, member: PropertyDescriptor, attribute: string | false): void => {
    if (name in Class.prototype) return;
    Object.defineProperty(Class.prototype, name, { ...member, configurable: true });
    if (member.set) properties[name] = { attribute, noAccessor: true };
  };

  for (const name of Object.keys(moduleSet.attributes) as SettingName[]) {
    const accessor = {
      get(this: TetrisBoard): unknown {
        const { layers } = boardOf(this, { leavePending: true });
        const value = layers.property(name);
        // Vue makes `null` into `false` for a property that it finds to be a boolean.
        return value === true && !this.hasUpdated && layers.given[name] == null ? undefined : value;
      },
      set(this: TetrisBoard, value: unknown): void {
        setSetting(this, name, value);
      },
    };
    define(name, accessor, !!moduleSet.attributes[name].group && attributeName(name));
  }
  for (const { members = {}, reflects } of moduleSet.modules) {
    for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(members))) {
      define(name, member, reflects?.[name] ?? false);
    }
  }
  const formAssociated = moduleSet.modules.some(({ isFormControl }) => isFormControl);
  Object.assign(Class, { moduleSet, properties, formAssociated });
}

declare global {
  // The events bubble, so any ancestor can listen.
  interface GlobalEventHandlersEventMap extends TetrisBoardEventMap {}
}
