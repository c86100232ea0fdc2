import { cells } from './cells.js';
import { controls } from './controls.js';
import { hud } from './hud.js';
import { layout } from './layout.js';
import { overlay } from './overlay.js';
import { themes } from './themes.js';

export const styles = [themes, layout, cells, controls, hud, overlay];

/** A style sheet belongs to one document, so an element that moves to another needs a new one. */
export function restyle({ shadowRoot, ownerDocument }: HTMLElement): void {
  if (!shadowRoot || !ownerDocument.defaultView) return;
  const sheet = new ownerDocument.defaultView.CSSStyleSheet();
  sheet.replaceSync(styles.join(''));
  shadowRoot.adoptedStyleSheets = [sheet];
}
