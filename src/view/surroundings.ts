import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { readKeyLayout, type KeyLayout } from './key-labels.js';

type Host = HTMLElement & ReactiveControllerHost;

const QUERIES = ['(pointer: coarse)', '(forced-colors: active)'];

let keyLayout: Promise<KeyLayout> | undefined;

/** What the screen and the keyboard are like. A change redraws the host. */
export class Surroundings implements ReactiveController {
  keyLayout: KeyLayout = {};

  readonly #host: Host;
  #queries: MediaQueryList[] = [];
  #drawnPixel = 0;

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  get isTouch(): boolean {
    return !!this.#queries.at(0)?.matches;
  }

  get hasForcedColors(): boolean {
    return !!this.#queries.at(1)?.matches;
  }

  /** CSS pixels in one pixel of the screen, which zooming changes. */
  get pixel(): number {
    return 1 / (this.#host.ownerDocument.defaultView?.devicePixelRatio ?? 1);
  }

  connect(signal: AbortSignal): void {
    this.#host.ownerDocument.defaultView?.addEventListener('resize', this.#followZoom, { signal });
    this.#queries = QUERIES.map((query) => matchMedia(query));
    for (const query of this.#queries) query.addEventListener('change', this.#redraw, { signal });
    void (keyLayout ??= readKeyLayout()).then((layout) => {
      if (layout !== this.keyLayout && this.#host.shadowRoot?.querySelector('kbd')) this.#redraw();
      this.keyLayout = layout;
    });
  }

  hostUpdated(): void {
    this.#drawnPixel = this.pixel;
  }

  readonly #followZoom = (): void => {
    if (this.pixel !== this.#drawnPixel) this.#redraw();
  };

  readonly #redraw = (): void => {
    this.#host.requestUpdate();
  };
}
