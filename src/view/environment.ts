import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { readKeyLayout, type KeyLayout } from './key-labels.js';
import type { Size } from './view-model.js';

type Host = HTMLElement & ReactiveControllerHost;

const QUERIES = [
  '(pointer: coarse)',
  '(forced-colors: active)',
  // Not in the styles, where WebKit misses a turn of the phone while the page has no board.
  '(max-height: 480px) and (min-width: 420px)',
];

let keyLayout: Promise<KeyLayout> | undefined;

/** What the screen and the keyboard are like. A change redraws the host. */
export class Environment implements ReactiveController {
  keyLayout: KeyLayout = {};

  readonly #host: Host;
  #queries: MediaQueryList[] = [];
  #drawnPixel = 0;
  #size: Size | undefined;
  #sizeObserver: ResizeObserver | undefined;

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

  /** Whether the window is like a phone on its side. */
  get isLandscape(): boolean {
    return !!this.#queries.at(2)?.matches;
  }

  /** CSS pixels in one pixel of the screen, which zooming changes. */
  get pixel(): number {
    return 1 / (this.#host.ownerDocument.defaultView?.devicePixelRatio ?? 1);
  }

  /** The host's size, which is followed from the first time that it is asked for. */
  measure(): Size | undefined {
    if (!this.#sizeObserver && this.#host.isConnected) {
      this.#sizeObserver = new ResizeObserver(this.#followSize);
      this.#sizeObserver.observe(this.#host);
    }
    return this.#size;
  }

  hostDisconnected(): void {
    this.#sizeObserver?.disconnect();
    this.#sizeObserver = undefined;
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
    if (this.#sizeObserver && !this.#size) this.#followSize();
  }

  readonly #followSize = (): void => {
    this.#size = [this.#host.offsetWidth, this.#host.offsetHeight];
    this.#redraw();
  };

  readonly #followZoom = (): void => {
    if (this.pixel !== this.#drawnPixel) this.#redraw();
  };

  readonly #redraw = (): void => {
    this.#host.requestUpdate();
  };
}
