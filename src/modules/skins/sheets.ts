// A skin lays white and black over a cell's colour, so that it suits any theme and any page's colours.
import { css, unsafeCSS, type CSSResult } from 'lit';
import type { Board } from '../../core/board.js';
import type { Feature } from '../../core/feature.js';
import { light, shade } from '../../view/styles/cells.js';

const FILL = css`var(--_layer, var(--_hue))`;

/** A share of a cell's side, and never less than a pixel of the screen. */
const side = (share: number): CSSResult => css`max(var(--_pixel), var(--_square) * ${share})`;

const tinted = (percent: number): CSSResult => css`color-mix(in srgb, ${FILL} ${percent}%, #0000)`;

/** Forced colours have one plain look, whatever the skin. */
function skin(name: string, shape: CSSResult, filled: CSSResult, ghost: CSSResult): CSSResult {
  const frame = unsafeCSS(`[data-skin=${name}]`);
  return css`
    @media (forced-colors: none) {
      ${frame} :is([part~='filled'], [part~='preview'], [part~='ghost'], .tile) {
        --_square: var(--_unit, var(--_cell, 14px));
        ${shape}
      }
      ${frame} :is([part~='filled'], [part~='preview'], .tile) {
        ${filled}
      }
      ${frame} [part~='ghost'] {
        ${ghost}
      }
    }
  `;
}

const spaced = (gap: number, radius: number): CSSResult => css`
  box-sizing: border-box;
  border: ${side(gap)} solid #0000;
  border-radius: ${radius}%;
  background-clip: padding-box;
`;

const styles = [
  skin(
    'flat',
    spaced(0.04, 14),
    css`
      --_face: none;
      --_rim: inset 0 0 0 var(--_pixel) ${shade(44)};
    `,
    css`
      background-color: ${tinted(14)};
    `,
  ),

  skin(
    'pixel',
    css``,
    css`
      --_face:
        linear-gradient(${light(90)} 0 0) 29% 24% / 28% 14% no-repeat,
        linear-gradient(${light(90)} 0 0) 24% 29% / 14% 28% no-repeat,
        linear-gradient(${light(26)} 14%, #0000 0 80%, ${shade(32)} 0),
        linear-gradient(90deg, ${light(26)} 14%, #0000 0 80%, ${shade(32)} 0);
      --_rim: inset 0 0 0 ${side(0.04)} ${shade(80)};
    `,
    css`
      background: repeating-conic-gradient(${tinted(40)} 0 25%, #0000 0 50%) 0 0 / 50% 50%;
    `,
  ),

  skin(
    'neon',
    spaced(0.04, 24),
    css`
      --_pen: color-mix(in srgb, ${FILL} 45%, var(--_white, #fff));
      --_letter: #fff;
      --_face: linear-gradient(${shade(72)} 0 0);
      --_rim:
        inset 0 0 0 calc(var(--_square) * 0.04) ${tinted(70)},
        inset 0 0 0 ${side(0.09)} var(--_pen), inset 0 0 ${side(0.22)} ${side(0.1)} ${FILL},
        0 0 ${side(0.2)} ${tinted(70)};
    `,
    css`
      border: max(2px, ${side(0.05)}) dotted var(--_ghost);
      box-shadow: none;
    `,
  ),

  skin(
    'candy',
    spaced(0.02, 32),
    css`
      --_face:
        radial-gradient(26% 14% at 38% 23%, ${light(90)} 55%, #0000),
        radial-gradient(60% 36% at 54% 88%, ${light(40)}, #0000),
        linear-gradient(${light(16)}, ${shade(5)} 60%);
      --_rim:
        inset 0 0 0 var(--_pixel) ${shade(44)}, inset 0 0 ${side(0.14)} ${side(0.04)} ${shade(10)};
    `,
    css`
      background-color: ${tinted(14)};
    `,
  ),
];

/** Names the skin on the frame, whichever feature has drawn that. */
export default function sheets({ host, settings }: Board): Feature {
  host.addController({
    hostUpdated() {
      const frame = host.renderRoot.querySelector<HTMLElement>('.frame');
      if (frame && frame.dataset.skin !== settings.skin) frame.dataset.skin = settings.skin;
    },
  });
  return { styles };
}
