/** False where CSS hides the element or makes it clear, as far as the browser tells. */
export function isSeen(host: HTMLElement): boolean {
  // The host itself may have `display: contents`.
  const box: Partial<Element> = host.shadowRoot?.firstElementChild ?? host;
  return box.checkVisibility?.({ checkOpacity: true, checkVisibilityCSS: true }) ?? true;
}
