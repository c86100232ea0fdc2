import { html, LitElement, nothing, type CSSResult, type PropertyDeclaration } from 'lit';
import type { Action } from '../engine/movement.js';
import type { PlainGame } from '../engine/plain-game.js';
import type { ReadOnlyGame } from '../engine/read-only-game.js';
import type { ConfigError } from '../values/config-error.js';
import type { Status } from '../view/scene.js';
import { styles } from '../view/styles/index.js';
import { areSameName, attributeName, type PropertiesOf } from './attribute-kinds.js';
import type { ATTRIBUTES, SettingName } from './attributes.js';
import { Board } from './board.js';
import type { TetrisBoardEventMap } from './events.js';
import { featuresOf } from './features/index.js';
import { kitOf, type AddedBy, type Kit, type Module } from './module.js';

/** A class of the tag, whose elements have this type. */
export interface BoardClass<Element> extends Omit<typeof TetrisBoard, 'prototype'> {
  new (): Element;
  readonly prototype: Element;
}

const boards = new WeakMap<object, Board>();

/** An element's board, as the page's latest changes have yet to reach it. */
export function rawBoardOf(element: object): Board {
  return boards.get(element) as Board;
}

/** An element's board, with all that the page has set in effect. */
export function boardOf(element: object): Board {
  const board = rawBoardOf(element);
  board.markup.applyNow();
  // Out of the page, no timer moves the game on.
  if (!board.host.isConnected) board.syncTime();
  return board;
}

/** The same for a method, whose caller expects its events before it returns. */
export function boardForCommand(element: object): Board {
  const board = boardOf(element);
  board.delivery.open();
  return board;
}

// The properties of the attributes, whose accessors `equip` makes from their table.
export interface TetrisBoard extends PropertiesOf<typeof ATTRIBUTES> {}

/** A falling-block game, a diagram of one, or a replay. */
export class TetrisBoard extends LitElement {
  static override styles = styles;
  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };
  /** @internal */
  static kit: Kit;
  /** @internal */
  static formAssociated: boolean;

  static {
    equip(this, []);
  }

  /** A subclass that also has these modules, and any that they need. */
  static use<Element extends TetrisBoard, Used extends Module[]>(
    this: new () => Element,
    ...modules: Used
  ): BoardClass<AddedBy<Used[number]> & Element> {
    const Base = this as unknown as typeof TetrisBoard;
    const Subclass = class extends Base {};
    equip(Subclass, [...Base.kit.modules, ...modules]);
    return Subclass as unknown as BoardClass<AddedBy<Used[number]> & Element>;
  }

  readonly #board: Board;
  /** How many features had styles when those were last gathered. */
  #styledFor = -1;

  constructor() {
    super();
    const { kit } = new.target;
    boards.set(this, (this.#board = new Board(this, kit, featuresOf(kit))));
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
    board.syncTime();
    return board.game && board.delivery.viewOf(board.game);
  }

  /** The error of a bad value that is set, or `null`. */
  get error(): ConfigError | null {
    return boardOf(this).markup.errors.at(0) ?? null;
  }

  /** Begins a game that is ready, resumes a paused one, or begins a fresh one after the end. */
  start(): void {
    boardForCommand(this).start();
  }

  /** Pauses a game that is playing. */
  pause(): void {
    boardForCommand(this).pause('script');
  }

  /** Resumes a paused game. */
  resume(): void {
    boardForCommand(this).resume();
  }

  /** Gives a fresh game, ready to start. */
  reset(): void {
    boardForCommand(this).reset();
  }

  /** Makes one move at once. Returns false if it was refused or the game is not playing. */
  act(action: Action): boolean {
    return boardForCommand(this).act(action);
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
    if (target || !this.#board.loader.busy) return;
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
    const { kit, markup } = this.#board;
    const setting = Object.keys(kit.attributes).find((each) => areSameName(each, name));
    if (setting) markup.set(setting as SettingName, null);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#board.markup.connect();
    // In its first update, Lit hands over the properties that were set before the tag was defined.
    if (!this.hasUpdated) super.performUpdate();
    this.#board.features.connect();
    this.requestUpdate();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#board.markup.disconnect();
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
    this.#board.markup.applyNow();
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
    const { markup, loader } = this.#board;
    do {
      markup.applyNow();
      await loader.busy;
      await super.getUpdateComplete();
      markup.applyNow();
    } while (loader.busy ?? this.isUpdatePending);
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
function equip(Class: typeof TetrisBoard, modules: readonly Module[]): void {
  const kit = kitOf(modules);
  const properties: Record<string, PropertyDeclaration> = {};
  const define = (name: string, member: PropertyDescriptor, attribute: string | false): void => {
    if (name in Class.prototype) return;
    Object.defineProperty(Class.prototype, name, { ...member, configurable: true });
    if (member.set) properties[name] = { attribute, noAccessor: true };
  };

  for (const name of Object.keys(kit.attributes) as SettingName[]) {
    const accessor = {
      get(this: TetrisBoard): unknown {
        const { layers } = rawBoardOf(this);
        const value = layers.property(name);
        // Vue makes `null` into `false` for a property that it finds to be a boolean.
        return value === true && !this.hasUpdated && layers.given[name] == null ? undefined : value;
      },
      set(this: TetrisBoard, value: unknown): void {
        rawBoardOf(this).markup.set(name, value);
      },
    };
    define(name, accessor, !!kit.attributes[name].group && attributeName(name));
  }
  for (const { members = {}, reflects } of kit.modules) {
    for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(members))) {
      define(name, member, reflects?.[name] ?? false);
    }
  }
  const formAssociated = kit.modules.some(({ isFormControl }) => isFormControl);
  Object.assign(Class, { kit, properties, formAssociated });
}

declare global {
  // The events bubble, so any ancestor can listen.
  interface GlobalEventHandlersEventMap extends TetrisBoardEventMap {}
}
