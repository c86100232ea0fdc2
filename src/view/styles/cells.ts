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
  td {
    flex: 1;
    box-sizing: border-box;
    min-width: 0;
    padding: 0;
  }

  [part='map'] {
    --layer: var(--tetris-map-color);
    --usual-layer: var(--usual-map);
    background:
      linear-gradient(var(--grid) var(--pixel), #0000 0) 0 0 / 100% calc(100% / var(--rows)),
      linear-gradient(90deg, var(--grid) var(--pixel), #0000 0) 0 0 / calc(100% / var(--columns))
        100%;
  }
  [part='piece'],
  .tray {
    --layer: var(--tetris-piece-color);
    --usual-layer: var(--usual-piece);
  }

  /* A cell that came as a bare mask has no type. */
  [part='map'] {
    --hue: var(--usual-layer, #8d96aa);
  }
  [part='piece'] {
    --hue: var(--usual-layer, var(--accent));
  }
  .frame {
    --mark: none;
    --pen: #000c;
  }
  [part~='i'] {
    --hue: var(--tetris-color-i, var(--usual-layer, #1fc3e0));
    --mark: linear-gradient(#0000 40%, var(--pen) 0 60%, #0000 0);
  }
  [part~='j'] {
    --hue: var(--tetris-color-j, var(--usual-layer, #4a7dff));
    --mark: linear-gradient(90deg, #0000 40%, var(--pen) 0 60%, #0000 0);
  }
  [part~='l'] {
    --hue: var(--tetris-color-l, var(--usual-layer, #ff922b));
    --mark: linear-gradient(45deg, var(--pen) 36%, #0000 0);
  }
  [part~='o'] {
    --hue: var(--tetris-color-o, var(--usual-layer, #f7cd2e));
    --mark: radial-gradient(#0000 28%, var(--pen) 32% 48%, #0000 52%);
  }
  [part~='s'] {
    --hue: var(--tetris-color-s, var(--usual-layer, #43cb6a));
    --mark: linear-gradient(-45deg, #0000 42%, var(--pen) 0 58%, #0000 0);
  }
  [part~='t'] {
    --hue: var(--tetris-color-t, var(--usual-layer, #b265f5));
    --mark: radial-gradient(var(--pen) 26%, #0000 30%);
  }
  [part~='z'] {
    --hue: var(--tetris-color-z, var(--usual-layer, #f8545f));
    --mark: linear-gradient(45deg, #0000 42%, var(--pen) 0 58%, #0000 0);
  }
  [part~='garbage'] {
    --hue: var(--tetris-color-garbage, var(--usual-layer, #8d96aa));
  }

  [part~='filled'],
  [part~='preview'] {
    background-color: var(--layer, var(--hue));
    background-image: var(--gloss);
    box-shadow: inset 0 0 0 var(--pixel) var(--edge);
  }
  .patterns [part~='filled'],
  .patterns [part~='preview'] {
    background-image: var(--mark);
  }
  /* Hollow, so that it cannot be taken for the stack. */
  [part~='ghost'] {
    box-shadow: inset 0 0 0 2px
      var(--tetris-ghost-color, color-mix(in srgb, var(--layer, var(--hue)) 66%, var(--ink)));
  }

  @media (forced-colors: active) {
    .frame {
      --pen: Canvas;
    }
    [part='map'] {
      --layer: CanvasText;
    }
    [part='piece'],
    .tray {
      --layer: Highlight;
      forced-color-adjust: none;
    }
  }
`;
