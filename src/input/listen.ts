import type { ReactiveControllerHost } from 'lit';

export type Host = HTMLElement & ReactiveControllerHost;

type Events = WindowEventMap & DocumentEventMap & { command: Event };
type Listeners = { [Type in keyof Events]?: (event: Events[Type]) => void };

/**
 * Adds a controller that listens while the host is connected. The target is found anew each time,
 * since the host may have moved to another document.
 */
export function listen(
  host: Host,
  where: 'shadow' | 'host' | 'document' | 'window',
  listeners: Listeners,
  options: boolean | AddEventListenerOptions = false,
): void {
  const entries = Object.entries(listeners) as [string, EventListener][];
  let target: EventTarget | null = null;
  host.addController({
    hostConnected(): void {
      const document = host.ownerDocument;
      target = { shadow: host.shadowRoot, host, document, window: document.defaultView }[where];
      for (const [type, listener] of entries) target?.addEventListener(type, listener, options);
    },
    hostDisconnected(): void {
      for (const [type, listener] of entries) target?.removeEventListener(type, listener, options);
    },
  });
}

/** The element where an event began, inside any open shadow roots. */
export function originOf(event: Event): Partial<HTMLElement> {
  return event.composedPath()[0];
}
