import { css } from 'lit';
import type { Board, Feature } from '../../core/api.js';

// A skin lays white and black over a cell's colour, so that it suits any theme and any page's
// colours. Forced colours have one plain look, whatever the skin.
const styles = css`
  @media (forced-colors: none) {
    [data-skin] :is(table, .tiles) {
      --_square: var(--_unit, var(--_cell, 14px));
      --_thin: max(var(--_pixel), var(--_square) * 0.04);
    }
    /* Browsers share no styles between cells that use container units, which a cell's size is in.
       As the table's font size it is worked out once. */
    [data-skin]:not([data-skin='gloss']) table {
      --_square: 1em;
      font-size: var(--_cell);
    }
    [data-skin] :is([part~='filled'], [part~='preview'], [part~='ghost'], .tile) {
      --_fill: var(--_layer, var(--_hue));
    }
    /* The piece's empty cells have the border too, since a border that comes or goes is a layout. */
    :is([data-skin='flat'], [data-skin='neon'], [data-skin='candy'])
      :is([part='piece'] td, [part~='filled'], [part~='preview'], .tile) {
      box-sizing: border-box;
      border: var(--_thin) solid #0000;
    }
    :is([data-skin='flat'], [data-skin='neon'], [data-skin='candy'])
      :is([part~='filled'], [part~='preview'], [part~='ghost'], .tile) {
      border-radius: var(--_corner);
      background-clip: padding-box;
    }
    :is([data-skin='flat'], [data-skin='candy']) [part~='ghost'] {
      background-color: color-mix(in srgb, var(--_fill) 14%, #0000);
    }

    [data-skin='flat'] {
      --_corner: 14%;
    }
    [data-skin='flat'] :is([part~='filled'], [part~='preview'], .tile) {
      --_texture: none;
    }

    [data-skin='pixel'] :is([part~='filled'], [part~='preview'], .tile) {
      --_glint: linear-gradient(color-mix(in srgb, var(--_white) 90%, #0000) 0 0);
      --_bevel:
        color-mix(in srgb, var(--_white) 26%, #0000) 14%, #0000 0 80%,
        color-mix(in srgb, var(--_black) 32%, #0000) 0;
      --_texture:
        var(--_glint) 29% 24% / 28% 14% no-repeat, var(--_glint) 24% 29% / 14% 28% no-repeat,
        linear-gradient(var(--_bevel)), linear-gradient(90deg, var(--_bevel));
      --_shadow: inset 0 0 0 var(--_thin) color-mix(in srgb, var(--_black) 80%, #0000);
    }
    [data-skin='pixel'] [part~='ghost'] {
      background: repeating-conic-gradient(
          color-mix(in srgb, var(--_fill) 40%, #0000) 0 25%,
          #0000 0 50%
        )
        0 0 / 50% 50%;
    }

    [data-skin='neon'] {
      --_corner: 24%;
    }
    [data-skin='neon'] :is([part~='filled'], [part~='preview'], .tile) {
      --_pattern-color: color-mix(in srgb, var(--_fill) 45%, var(--_white));
      --_letter: #fff;
      --_texture: linear-gradient(color-mix(in srgb, var(--_black) 72%, #0000) 0 0);
      --_shadow:
        inset 0 0 0 calc(var(--_square) * 0.04) color-mix(in srgb, var(--_fill) 70%, #0000),
        inset 0 0 0 calc(var(--_square) * 0.09) var(--_pattern-color),
        inset 0 0 calc(var(--_square) * 0.22) calc(var(--_square) * 0.1) var(--_fill),
        0 0 calc(var(--_square) * 0.2) color-mix(in srgb, var(--_fill) 70%, #0000);
    }
    [data-skin='neon'] [part~='ghost'] {
      outline: max(2px, var(--_thin)) dotted var(--_ghost);
      outline-offset: min(-2px, -1 * var(--_thin));
      box-shadow: none;
    }

    [data-skin='candy'] {
      --_corner: 32%;
    }
    [data-skin='candy'] :is([part~='filled'], [part~='preview'], .tile) {
      --_texture:
        radial-gradient(
          26% 14% at 38% 23%,
          color-mix(in srgb, var(--_white) 90%, #0000) 55%,
          #0000
        ),
        radial-gradient(60% 36% at 54% 88%, color-mix(in srgb, var(--_white) 40%, #0000), #0000),
        linear-gradient(
          color-mix(in srgb, var(--_white) 16%, #0000),
          color-mix(in srgb, var(--_black) 5%, #0000) 60%
        );
      --_shadow:
        inset 0 0 0 var(--_pixel) color-mix(in srgb, var(--_black) 44%, #0000),
        inset 0 0 calc(var(--_square) * 0.14) var(--_thin)
          color-mix(in srgb, var(--_black) 10%, #0000);
    }
  }
`;

/** Names the skin on the frame, whichever feature has drawn that. */
export default function sheets({ host, settings }: Board): Feature {
  host.addController({
    hostUpdated() {
      const frame = host.renderRoot.querySelector<HTMLElement>('.frame');
      if (frame && frame.dataset.skin !== settings.skin) frame.dataset.skin = settings.skin;
    },
  });
  return { styles: [styles] };
}
