import { html, nothing, type CSSResult, type LitElement, type ReactiveController } from 'lit';
import type { Board } from '../board/board.js';
import { styles } from '../view/styles/index.js';

/** Fills the shadow root with what the features draw, and gives it their styles. */
export class Drawing implements ReactiveController {
  readonly #host: LitElement;
  readonly #board: Board;
  /** A server draws nothing, and hydration wants the first render to be the same. */
  #drawsNothing = true;
  /** How many features had styles when those were last gathered. */
  #styledFor = -1;

  constructor(host: LitElement, board: Board) {
    this.#host = host;
    this.#board = board;
    host.addController(this);
  }

  hostUpdate(): void {
    const host = this.#host;
    this.#drawsNothing = !host.hasUpdated && host.renderRoot.hasChildNodes();
    if (this.#styledFor !== this.#board.features.having('styles').length) this.adoptStyles();
  }

  hostUpdated(): void {
    if (this.#drawsNothing) this.#host.requestUpdate();
  }

  render(): unknown {
    if (this.#drawsNothing) return nothing;
    const frames = this.#board.features.drawnIn('frame');
    return html`${frames.at(0)}
      <div role="status" lang=${this.#board.words.lang}></div>`;
  }

  adoptStyles(): void {
    const { shadowRoot, ownerDocument, constructor } = this.#host;
    const features = this.#board.features.having('styles');
    const window = ownerDocument.defaultView;
    if (!shadowRoot || !window) return;
    this.#styledFor = features.length;
    const all = new Set([
      ...styles,
      ...features.flatMap((feature) => feature.styles ?? []),
      // What a subclass adds has the last word.
      ...(constructor as typeof LitElement).elementStyles,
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
