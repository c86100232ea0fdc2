import { css } from 'lit';

// Each public property is read with a fallback, never declared, so that any ancestor can set it.
// Private ones begin with an underscore, since slotted content inherits them.
export const themes = css`
  .frame {
    /* System colours follow the colour scheme in browsers that lack light-dark(). */
    --_default-field: Canvas;
    --_default-text: CanvasText;
    --_default-card: color-mix(in srgb, CanvasText 7%, Canvas);
    --_default-grid: var(--_default-card);
    --_default-accent: color-mix(in srgb, CanvasText 30%, #7070ff);
    --_default-map: initial;
    --_default-piece: initial;
    --_field: var(--tetris-background, var(--_default-field));
    --_text: var(--tetris-text-color, var(--_default-text));
    --_accent: var(--tetris-accent-color, var(--_default-accent));
    --_grid: var(--tetris-grid-color, var(--_default-grid));
    /* A page's own background tints the frame and the cards, so that its text colour suits them. */
    --_frame: color-mix(in srgb, var(--tetris-background) 93%, var(--_text));
    --_opaque: var(--tetris-background);
    --_tinted: color-mix(in srgb, var(--_opaque) 93%, var(--_text));
    --_card: var(--tetris-panel-background, var(--_tinted, var(--_default-card)));
    /* Behind the text of a button or a key. */
    --_button: var(--tetris-panel-background, var(--_opaque, var(--_default-field)));
    --_on-accent: var(--tetris-accent-text-color, var(--_opaque, var(--_default-field)));
    --_muted-text: color-mix(in srgb, var(--_text) 72%, var(--_card));
    --_line: color-mix(in srgb, var(--_text) 14%, var(--_card));
    --_danger: #f0323f;
    --_radius: 10px;
  }
  @supports (color: light-dark(#000, #fff)) {
    .frame {
      --_default-field: light-dark(#fff, #0d1019);
      --_default-text: light-dark(#1b2030, #eef0f8);
      --_default-card: light-dark(#eef0f6, #1b2030);
      --_default-grid: light-dark(#ebedf3, #191e2c);
      --_default-accent: light-dark(#4f46d6, #a9b1ff);
    }
  }
  /* Text cannot stand on a see-through background. It gets white or near black, whichever suits it. */
  @supports (color: rgb(from light-dark(red, red) r g b)) {
    .frame {
      --_unless-clear: rgb(from var(--tetris-background) r g b / calc(alpha * 4 - 3));
      --_against-text: lch(from var(--_text) clamp(6, (50 - l) * 99, 100) 0 0);
      --_opaque: rgb(
        from color-mix(in srgb, var(--_unless-clear) 99.9%, var(--_against-text)) r g b / 1
      );
    }
  }
  /* Older browsers paint the usual colour under the page's. */
  @supports not (color: rgb(from light-dark(red, red) r g b)) {
    .frame {
      --_backing: linear-gradient(var(--_card) 0 0) var(--_default-card);
    }
    .choices [value='start'],
    .callout {
      text-shadow: 0 0 var(--_default-field);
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
    --_default-field: #000;
    --_default-card: #1c1f24;
    --_default-grid: #14161a;
    --_default-accent: #7db4ff;
    --_default-map: #7d8590;
    --_default-piece: #2f7bff;
  }
  .paper {
    --_default-card: #f6f2e9;
    --_default-grid: #c9c3b6;
    --_default-accent: #b3201b;
    --_default-map: #d92b25;
    --_default-piece: #f0453a;
    --_radius: 4px;
  }
  @media (forced-colors: active) {
    .frame {
      --_field: Canvas;
      --_frame: Canvas;
      --_card: Canvas;
      --_button: Canvas;
      --_text: CanvasText;
      --_line: GrayText;
      --_accent: Highlight;
      --_danger: Highlight;
      --_grid: color-mix(in srgb, CanvasText 20%, Canvas);
    }
  }
`;
