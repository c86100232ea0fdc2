/** Has a screen reader say the text. */
export function announce(host: Element, text: string): void {
  const region = host.shadowRoot?.querySelector('[role=status]');
  // The same words twice would not be spoken the second time.
  if (region) region.textContent = text === region.textContent ? `${text}\u00a0` : text;
}
