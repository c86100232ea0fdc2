import type { ReactiveController } from 'lit';
import { listen, type Host } from '../input/listen.js';
import { readKeyLayout, type KeyLayout } from './key-labels.js';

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
    listen(host, 'window', {
      resize: () => {
        if (this.pixel !== this.#drawnPixel) this.#redraw();
      },
    });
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

  hostConnected(): void {
    this.#queries = QUERIES.map((query) => matchMedia(query));
    for (const query of this.#queries) query.addEventListener('change', this.#redraw);
    void (keyLayout ??= readKeyLayout()).then((layout) => {
      if (layout !== this.keyLayout && this.#host.shadowRoot?.querySelector('kbd')) this.#redraw();
      this.keyLayout = layout;
    });
  }

  hostDisconnected(): void {
    for (const query of this.#queries) query.removeEventListener('change', this.#redraw);
  }

  hostUpdated(): void {
    this.#drawnPixel = this.pixel;
  }

  readonly #redraw = (): void => {
    this.#host.requestUpdate();
  };
}
