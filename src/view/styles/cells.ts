import { css } from 'lit';

export const cells = css`
  /* Flex boxes split fractions of a pixel alike in every browser, which table layout does not. */
  table {
    display: flex;
    position: absolute;
    inset: 0;
    contain: strict;
    color: inherit;
  }
  tbody,
  tr {
    display: flex;
    flex: 1;
  }
  tbody {
    flex-direction: column;
  }
  /* Containing each row keeps the cost of a move from growing with the board. */
  tr {
    contain: strict;
  }
  /* A move pays a little for each contained row, which a small map never earns back. */
  .game:not(.tall) [part='map'] tr {
    contain: size;
  }
  td {
    /* A real basis keeps cells equal when the page gives some of them a border. */
    flex: calc(100% / var(--_columns));
    box-sizing: border-box;
    min-width: 0;
    padding: 0;
  }

  [part='map'],
  .cleared {
    --_layer: var(--tetris-map-color);
    --_default-layer: var(--_default-map);
    /* For a cell that came as a bare mask, and has no type. */
    --_hue: var(--_default-layer, #8d96aa);
  }
  [part='map'] {
    background:
      linear-gradient(var(--_grid) var(--_pixel), #0000 0) 0 0 / 100% calc(100% / var(--_rows)),
      linear-gradient(90deg, var(--_grid) var(--_pixel), #0000 0) 0 0 / calc(100% / var(--_columns))
        100%;
  }
  [part='piece'],
  [part='effects'],
  .tray,
  .above {
    --_layer: var(--tetris-piece-color);
    --_default-layer: var(--_default-piece);
    --_hue: var(--_default-layer, var(--_accent));
  }

  .frame {
    --_pattern: none;
    --_image: initial;
  }
  [part~='i'] {
    --_hue: var(--tetris-color-i, var(--_default-layer, #1fc3e0));
    --_image: var(--tetris-image-i);
    --_pattern: linear-gradient(#0000 40%, var(--_pattern-color) 0 60%, #0000 0);
  }
  [part~='j'] {
    --_hue: var(--tetris-color-j, var(--_default-layer, #4a7dff));
    --_image: var(--tetris-image-j);
    --_pattern: linear-gradient(90deg, #0000 40%, var(--_pattern-color) 0 60%, #0000 0);
  }
  [part~='l'] {
    --_hue: var(--tetris-color-l, var(--_default-layer, #ff922b));
    --_image: var(--tetris-image-l);
    --_pattern: linear-gradient(45deg, var(--_pattern-color) 36%, #0000 0);
  }
  [part~='o'] {
    --_hue: var(--tetris-color-o, var(--_default-layer, #f7cd2e));
    --_image: var(--tetris-image-o);
    --_pattern: radial-gradient(#0000 28%, var(--_pattern-color) 32% 48%, #0000 52%);
  }
  [part~='s'] {
    --_hue: var(--tetris-color-s, var(--_default-layer, #43cb6a));
    --_image: var(--tetris-image-s);
    --_pattern: linear-gradient(-45deg, #0000 42%, var(--_pattern-color) 0 58%, #0000 0);
  }
  [part~='t'] {
    --_hue: var(--tetris-color-t, var(--_default-layer, #b265f5));
    --_image: var(--tetris-image-t);
    --_pattern: radial-gradient(var(--_pattern-color) 26%, #0000 30%);
  }
  [part~='z'] {
    --_hue: var(--tetris-color-z, var(--_default-layer, #f8545f));
    --_image: var(--tetris-image-z);
    --_pattern: linear-gradient(45deg, #0000 42%, var(--_pattern-color) 0 58%, #0000 0);
  }
  [part~='garbage'] {
    --_hue: var(--tetris-color-garbage, var(--_default-layer, #8d96aa));
    --_image: var(--tetris-image-garbage);
  }

  /* Whatever holds cells. It works these out once for all of them, and a skin redefines them. */
  table,
  .tiles {
    /* White and black with the alpha of the layer's colour, so that a clear layer leaves no trace.
       The minifier would turn the none of an rgb() into 0. */
    --_layer-white: color-mix(in srgb, var(--_layer) 0%, color(srgb 1 1 1 / none));
    --_layer-black: color-mix(in srgb, var(--_layer) 0%, color(srgb 0 0 0 / none));
    --_white: var(--_layer-white, #fff);
    --_black: var(--_layer-black, #000);
    --_pattern-color: color-mix(in srgb, var(--_black) 80%, #0000);
    --_layer-gloss: linear-gradient(
      color-mix(in srgb, var(--_layer-white) 35%, #0000),
      color-mix(in srgb, var(--_layer-white) 8%, #0000) 35%,
      #0000 70%,
      color-mix(in srgb, var(--_layer-black) 8%, #0000)
    );
    --_layer-edge: color-mix(in srgb, var(--_layer-black) 44%, #0000);
    /* Without a layer's colour these are plain colours, which are quicker to paint. */
    --_texture: var(
      --_layer-gloss,
      linear-gradient(#ffffff59, #ffffff14 35%, #0000 70%, #00000014)
    );
    --_shadow: inset 0 0 0 var(--_pixel) var(--_layer-edge, #00000070);
  }
  .slate :is(table, .tiles) {
    --_texture: linear-gradient(color-mix(in srgb, var(--_white) 15%, #0000), #0000);
  }
  .paper :is(table, .tiles) {
    --_texture: none;
  }
  [part~='filled'],
  [part~='preview'] {
    --_picture: var(--_image, var(--tetris-image)) 0 0 / 100% 100%;
    background: var(--_picture, var(--_texture)) var(--_layer, var(--_hue));
    /* A picture is no shadow, and so leaves the cell without one. */
    box-shadow: var(--_picture, var(--_shadow));
  }
  /* Unseen. Chromium takes a square cell for opaque, and rebuilds its layers whenever one moves. */
  [part='piece'] [part~='filled'] {
    border-radius: 0.1px;
  }
  .patterns [part~='filled'],
  .patterns [part~='preview'] {
    background:
      var(--_pattern),
      var(--_picture, var(--_texture)) var(--_layer, var(--_hue));
  }
  /* Hollow, so that it cannot be taken for the stack. */
  [part~='ghost'] {
    --_ghost: var(
      --tetris-ghost-color,
      color-mix(in srgb, var(--_layer, var(--_hue)) 66%, var(--_text))
    );
    box-shadow: inset 0 0 0 2px var(--_ghost);
  }

  @media (forced-colors: active) {
    .frame :is([part~='filled'], [part~='preview']) {
      --_pattern-color: Canvas;
      --_texture: none;
      --_shadow: inset 0 0 0 var(--_pixel) Canvas;
      --_picture: initial;
    }
    [part='map'],
    .cleared {
      --_layer: CanvasText;
    }
    [part='piece'],
    [part='effects'],
    .tray,
    .above {
      --_layer: Highlight;
      forced-color-adjust: none;
    }
  }
`;
