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
    /* A page's own background tints the frame and the cards, so that its text colour suits them. */
    --_frame: color-mix(in srgb, var(--tetris-background) 93%, var(--_ink));
    --_opaque: var(--tetris-background);
    --_tinted: color-mix(in srgb, var(--_opaque) 93%, var(--_ink));
    --_card: var(--tetris-panel-background, var(--_tinted, var(--_usual-card)));
    /* Behind the text of a button or a key. */
    --_plate: var(--tetris-panel-background, var(--_opaque, var(--_usual-well)));
    --_on-accent: var(--tetris-accent-text-color, var(--_opaque, var(--_usual-well)));
    --_soft-ink: color-mix(in srgb, var(--_ink) 72%, var(--_card));
    --_line: color-mix(in srgb, var(--_ink) 14%, var(--_card));
    --_alarm: #f0323f;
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
  /* Text cannot stand on a see-through background. It gets white or near black, whichever suits it. */
  @supports (color: rgb(from light-dark(red, red) r g b)) {
    .frame {
      --_unless-clear: rgb(from var(--tetris-background) r g b / calc(alpha * 4 - 3));
      --_against-ink: lch(from var(--_ink) clamp(6, (50 - l) * 99, 100) 0 0);
      --_opaque: rgb(
        from color-mix(in srgb, var(--_unless-clear) 99.9%, var(--_against-ink)) r g b / 1
      );
    }
  }
  /* Older browsers paint the usual colour under the page's. */
  @supports not (color: rgb(from light-dark(red, red) r g b)) {
    .frame {
      --_backing: linear-gradient(var(--_card) 0 0) var(--_usual-card);
    }
    .choices [value='start'],
    .callout {
      text-shadow: 0 0 var(--_usual-well);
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
  }
  .paper {
    --_usual-card: #f6f2e9;
    --_usual-grid: #c9c3b6;
    --_usual-accent: #b3201b;
    --_usual-map: #d92b25;
    --_usual-piece: #f0453a;
    --_radius: 4px;
  }
  @media (forced-colors: active) {
    .frame {
      --_well: Canvas;
      --_frame: Canvas;
      --_card: Canvas;
      --_plate: Canvas;
      --_ink: CanvasText;
      --_line: GrayText;
      --_accent: Highlight;
      --_alarm: Highlight;
      --_grid: color-mix(in srgb, CanvasText 20%, Canvas);
    }
  }
`;
