import { css, unsafeCSS } from 'lit';
import { HIGHLIGHT } from '../../diagram/marks.js';

// Each kind has a shape of its own, and a light and a dark part. So it can be told on any cell, and
// without colour.
export const markStyles = css`
  [part~='mark'] {
    --_stroke: max(1.5px, var(--_cell) * 0.094);
    position: relative;
    isolation: isolate;
  }
  [part~='mark']::before,
  [part~='mark']::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: -1;
  }
  [part~='outline']::after {
    --_colour: var(--_layer, var(--_hue));
    background: color-mix(in srgb, var(--_colour) 20%, transparent);
    box-shadow:
      inset 0 0 0 var(--_stroke) color-mix(in srgb, var(--_colour) 60%, var(--_text)),
      inset 0 0 0 calc(var(--_stroke) * 1.5) var(--_field);
  }
  /* The ghost is an outline too, and would not be seen on one. */
  [part~='outline'][part~='ghost']::after {
    background: color-mix(in srgb, var(--_colour) 55%, transparent);
  }
  [part~='label'] {
    color: var(--_text);
    font-size: calc(var(--_cell) * 0.75);
    font-weight: 700;
    line-height: var(--_cell);
    text-align: center;
  }
  [part~='label']::before {
    inset: 8%;
    border-radius: 30%;
    background: var(--_button);
  }
  [part~='highlight']::before {
    background: ${unsafeCSS(HIGHLIGHT.wash)};
    opacity: 0.8;
  }
  [part~='highlight']::after {
    background: ${unsafeCSS(HIGHLIGHT.star)};
    clip-path: polygon(50% 16%, 60% 40%, 84% 50%, 60% 60%, 50% 84%, 40% 60%, 16% 50%, 40% 40%);
  }
  /* A plus sign, turned: one in the well's colour as a rim, and a thinner one of ink. */
  [part~='cross']::before,
  [part~='cross']::after {
    background:
      linear-gradient(var(--_colour) 0 0) center / 100% var(--_width) no-repeat,
      linear-gradient(var(--_colour) 0 0) center / var(--_width) 100% no-repeat;
    rotate: 45deg;
  }
  [part~='cross']::before {
    --_colour: var(--_field);
    --_width: calc(var(--_stroke) * 2.4);
    inset: 3%;
  }
  [part~='cross']::after {
    --_colour: var(--_text);
    --_width: calc(var(--_stroke) * 1.2);
    inset: 10%;
  }
`;
