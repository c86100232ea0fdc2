import type { Loader } from '../board/loader.js';
import type { Host } from '../input/listen.js';

/** Focuses what takes the board's keys. If its code is still loading, this waits for it. */
export function focusWithin(host: Host, loader: Loader, options?: FocusOptions): void {
  const target = host.shadowRoot?.querySelector<HTMLElement>('[tabindex]');
  target?.focus(options);
  if (target || !host.isConnected || !loader.busy) return;
  const { activeElement } = host.ownerDocument;
  void host.updateComplete.then(() => {
    // The reader may have moved on.
    const { activeElement: focused, body } = host.ownerDocument;
    if (focused === activeElement || focused === body) host.focus(options);
  });
}
