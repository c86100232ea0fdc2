// Looking at the page around the element, and listening to it.

/** False on a server, where the tag can be imported and rendered but has nothing to draw on. */
export const hasDom = typeof MutationObserver === 'function';

type Events = WindowEventMap & DocumentEventMap & { command: Event };

export function listen(
  target: EventTarget | null,
  listeners: { [Type in keyof Events]?: (event: Events[Type]) => void },
  options: AddEventListenerOptions & { signal: AbortSignal },
): void {
  for (const [type, listener] of Object.entries(listeners)) {
    target?.addEventListener(type, listener as EventListener, options);
  }
}

/** Whether the page's own scripts have run. Module scripts run while it is already "interactive". */
function hasLoaded({ readyState, defaultView }: Document): boolean {
  if (readyState !== 'interactive') return readyState === 'complete';
  const [timing] = defaultView?.performance.getEntriesByType('navigation') ?? [];
  return (timing as PerformanceNavigationTiming | undefined)?.domContentLoadedEventStart !== 0;
}

/** Calls back once the page's own scripts can be listening, and never at once. */
export function afterPageLoad(document: Document, callback: () => void): void {
  queueMicrotask(() => {
    if (hasLoaded(document)) callback();
    else document.addEventListener('DOMContentLoaded', callback, { once: true });
  });
}

/** The element may have moved to another window than this code's. */
export function windowOf(host: Element): typeof window {
  return host.ownerDocument.defaultView ?? window;
}

/** The element where an event began, inside any open shadow roots. */
export function originOf(event: Event): Partial<HTMLElement> {
  return event.composedPath()[0];
}

/** The element that has the focus, inside any open shadow roots. */
export function focusedIn({ activeElement }: DocumentOrShadowRoot): Element | null {
  return (activeElement?.shadowRoot && focusedIn(activeElement.shadowRoot)) ?? activeElement;
}

/** The element, and the host of each shadow root around it. */
export function hostsAround(element: Element): Element[] {
  const root = element.getRootNode();
  const outer = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && (root as Partial<ShadowRoot>).host;
  return outer ? [element, ...hostsAround(outer)] : [element];
}

/** The nearest `lang`, or empty. */
export function langOf(element: Element): string {
  const nearest = hostsAround(element)
    .map((each) => each.closest('[lang]'))
    .find(Boolean);
  return nearest?.getAttribute('lang')?.trim().replaceAll('_', '-') ?? '';
}

/** False where CSS hides the element or makes it clear, as far as the browser tells. */
export function isSeen(host: HTMLElement): boolean {
  // The host itself may have `display: contents`.
  const box: Partial<Element> = host.shadowRoot?.firstElementChild ?? host;
  return box.checkVisibility?.({ checkOpacity: true, checkVisibilityCSS: true }) ?? true;
}
