import { css, html } from 'lit';
import type { Feature } from '../board/feature.js';

/** The tag is laid out as it was before the script came, so that the page around it stays put. */
const styles = css`
  :host {
    display: inline-block;
    max-height: none;
    vertical-align: baseline;
  }
`;

/** Keeps the picture inside the tag on show while the diagram's code loads. */
export function placeholder(): Feature {
  return { styles: [styles], draw: { frame: () => html`<slot></slot>` } };
}
