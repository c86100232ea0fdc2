import { css } from 'lit';

// Each public property is read with a fallback, never declared, so that any ancestor can set it.
export const themes = css`
  .frame {
    --usual-well: light-dark(#fff, #0d1019);
    --usual-card: light-dark(#eef0f6, #1b2030);
    --usual-grid: light-dark(#ebedf3, #191e2c);
    --usual-accent: light-dark(#4f46d6, #a9b1ff);
    --usual-map: initial;
    --usual-piece: initial;
    --well: var(--tetris-background, var(--usual-well));
    --ink: var(--tetris-text-color, light-dark(#1b2030, #eef0f8));
    --accent: var(--tetris-accent-color, var(--usual-accent));
    --grid: var(--tetris-grid-color, var(--usual-grid));
    /* A page's own background tints the card too, so that its text colour suits both. */
    --tinted: color-mix(in srgb, var(--tetris-background) 93%, var(--ink));
    --card: var(--tinted, var(--usual-card));
    --soft-ink: color-mix(in srgb, var(--ink) 72%, var(--card));
    --line: color-mix(in srgb, var(--ink) 14%, var(--card));
    --edge: light-dark(#00000070, #00000060);
    --gloss: linear-gradient(#ffffff59, #ffffff14 35%, #0000 70%, #00000014);
    --radius: 10px;
  }
  .light,
  .paper {
    color-scheme: light;
  }
  .dark,
  .slate {
    color-scheme: dark;
  }
  .slate {
    --usual-well: #000;
    --usual-card: #1c1f24;
    --usual-grid: #14161a;
    --usual-accent: #7db4ff;
    --usual-map: #7d8590;
    --usual-piece: #2f7bff;
    --gloss: linear-gradient(#ffffff26, #0000);
  }
  .paper {
    --usual-card: #f6f2e9;
    --usual-grid: #c9c3b6;
    --usual-accent: #b3201b;
    --usual-map: #d92b25;
    --usual-piece: #f0453a;
    --gloss: none;
    --radius: 4px;
  }
  @media (forced-colors: active) {
    .frame {
      --well: Canvas;
      --card: Canvas;
      --ink: CanvasText;
      --line: CanvasText;
      --accent: Highlight;
      --grid: color-mix(in srgb, CanvasText 20%, Canvas);
      --edge: Canvas;
      --gloss: none;
    }
  }
`;
