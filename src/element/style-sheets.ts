import type { Feature } from '../board/feature.js';

/** Gives the shadow root these styles. A sheet belongs to one document, so another needs its own. */
export function adoptStyles(
  { shadowRoot, ownerDocument }: HTMLElement,
  styles: NonNullable<Feature['styles']>,
): void {
  const window = ownerDocument.defaultView;
  if (!shadowRoot || !window) return;
  shadowRoot.adoptedStyleSheets = styles.map(({ cssText, styleSheet }) => {
    if (ownerDocument === document && styleSheet) return styleSheet;
    const sheet = new window.CSSStyleSheet();
    sheet.replaceSync(cssText);
    return sheet;
  });
}
