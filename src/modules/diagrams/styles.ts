import { css } from 'lit';
import { LABEL_HEIGHT, LABEL_SIZE, PREVIEW_CELL } from '../../diagram/previews.js';

export const styles = css`
  .diagram {
    --_default-cell: var(--_pictured, 16px);
    --_side: 0;
    --_radius: 4px;
  }
  .diagram.paper {
    --_default-cell: var(--_pictured, 30px);
  }
  /* Most diagrams have nothing on the upper table, which is half of their cells. */
  @supports (content-visibility: hidden) {
    .blank {
      content-visibility: hidden;
    }
  }
  .paged {
    --_min-width: 160px;
    padding: 8px;
    border-radius: 10px;
    background: var(--_frame, var(--_default-card));
  }
  @media (pointer: fine) {
    .paged button {
      min-height: 30px;
    }
  }
  .comment {
    white-space: pre-line;
    overflow-wrap: anywhere;
    unicode-bidi: plaintext;
  }
  .comment:not(:empty) {
    padding: 6px 4px 2px;
    background: var(--_card);
  }

  .strip {
    --_dot: calc(100cqw / var(--_width));
    --_layer: var(--tetris-piece-color);
    --_default-layer: var(--_default-piece);
    container-type: inline-size;
    flex: none;
    align-self: center;
    position: relative;
    width: 100%;
    max-width: calc(var(--_size) * var(--_columns));
    aspect-ratio: var(--_width) / var(--_height);
    background: var(--_card);
    box-shadow: 0 0 0 1px var(--_card);
  }
  /* A cell size in em means the page's em. */
  .frame > .strip {
    font-size: inherit;
  }
  .strip > * {
    position: absolute;
    inset: 0;
  }
  .strip > * > * {
    position: absolute;
    left: calc(var(--_x) * var(--_dot));
    top: calc(var(--_y) * var(--_dot));
  }
  .strip small {
    font-size: calc(${LABEL_SIZE} * var(--_dot));
    line-height: calc(${LABEL_HEIGHT} * var(--_dot));
    letter-spacing: 0;
    white-space: nowrap;
  }
  .strip i {
    width: calc(${PREVIEW_CELL} * var(--_dot));
    height: calc(${PREVIEW_CELL} * var(--_dot));
  }
  @media (forced-colors: active) {
    .strip i {
      --_layer: Highlight;
      forced-color-adjust: none;
    }
  }

  /* It stands in the line where the placeholder stood, on the same baseline. */
  .pictured {
    display: inline-grid;
    grid-template-columns: minmax(0, auto);
    max-width: 100%;
  }
  .pictured > * {
    grid-area: 1 / 1;
    align-self: start;
  }
  .pictured > slot {
    display: flex;
    visibility: hidden;
    font-size: 0;
  }
  .pictured > ::slotted(*) {
    display: none !important;
  }
  .pictured > ::slotted(:is(svg, img):first-of-type) {
    display: block !important;
    max-width: 100%;
    height: auto;
  }
`;
