import { css } from 'lit';

// Each public property is read with a fallback, never declared, so that any ancestor can set it.
// Private ones begin with an underscore, since slotted content inherits them.
export const themes = css`
  .frame {
    /* System colours follow the colour scheme in browsers that lack light-dark(). */
    --_usual-well: Canvas;
    --_usual-ink: CanvasText;
    --_usual-card: color-mix(in srgb, CanvasText 7%, Canvas);
    --_usual-grid: var(--_usual-card);
    --_usual-accent: color-mix(in srgb, CanvasText 30%, #7070ff);
    --_usual-map: initial;
    --_usual-piece: initial;
    --_well: var(--tetris-background, var(--_usual-well));
    --_ink: var(--tetris-text-color, var(--_usual-ink));
    --_accent: var(--tetris-accent-color, var(--_usual-accent));
    --_grid: var(--tetris-grid-color, var(--_usual-grid));
    /* A page's own background tints the card too, so that its text colour suits both. */
    --_tinted: color-mix(in srgb, var(--tetris-background) 93%, var(--_ink));
    --_card: var(--_tinted, var(--_usual-card));
    --_soft-ink: color-mix(in srgb, var(--_ink) 72%, var(--_card));
    --_line: color-mix(in srgb, var(--_ink) 14%, var(--_card));
    --_edge: #00000070;
    --_gloss: linear-gradient(#ffffff59, #ffffff14 35%, #0000 70%, #00000014);
    --_radius: 10px;
  }
  @supports (color: light-dark(#000, #fff)) {
    .frame {
      --_usual-well: light-dark(#fff, #0d1019);
      --_usual-ink: light-dark(#1b2030, #eef0f8);
      --_usual-card: light-dark(#eef0f6, #1b2030);
      --_usual-grid: light-dark(#ebedf3, #191e2c);
      --_usual-accent: light-dark(#4f46d6, #a9b1ff);
    }
  }
  /* A browser that darkens pages by itself leaves a named theme alone. */
  .light,
  .paper {
    color-scheme: only light;
  }
  .dark,
  .slate {
    color-scheme: only dark;
  }
  .slate {
    --_usual-well: #000;
    --_usual-card: #1c1f24;
    --_usual-grid: #14161a;
    --_usual-accent: #7db4ff;
    --_usual-map: #7d8590;
    --_usual-piece: #2f7bff;
    --_gloss: linear-gradient(#ffffff26, #0000);
  }
  .paper {
    --_usual-card: #f6f2e9;
    --_usual-grid: #c9c3b6;
    --_usual-accent: #b3201b;
    --_usual-map: #d92b25;
    --_usual-piece: #f0453a;
    --_gloss: none;
    --_radius: 4px;
  }
  @media (forced-colors: active) {
    .frame {
      --_well: Canvas;
      --_card: Canvas;
      --_ink: CanvasText;
      --_line: GrayText;
      --_accent: Highlight;
      --_grid: color-mix(in srgb, CanvasText 20%, Canvas);
      --_edge: Canvas;
      --_gloss: none;
    }
  }
`;
