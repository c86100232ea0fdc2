import { css } from 'lit';

export const layout = css`
  :host {
    display: inline-flex;
    flex-direction: column;
    position: relative;
    box-sizing: border-box;
    min-width: 0;
    max-width: 100%;
    vertical-align: middle;
    writing-mode: horizontal-tb;
  }
  :host([hidden]) {
    display: none;
  }
  .frame {
    --_size: var(--tetris-cell-size, var(--_default-cell));
    --_across: calc(var(--_columns) + var(--_side));
    --_down: calc(var(--_rows) + var(--_headroom, 0));
    --_min-width: 0px;
    display: flex;
    flex: auto;
    flex-direction: column;
    justify-content: center;
    position: relative;
    isolation: isolate;
    box-sizing: border-box;
    /* A page's own display on the tag makes the frame a plain child, which nothing would shrink. */
    height: 100%;
    min-height: 100%;
    max-height: inherit;
    border-radius: var(--_radius);
    color: var(--_text);
    /* Pinned against whatever the page hands down. */
    font: 14px/1.3 var(--tetris-font, system-ui, sans-serif);
    font-size: inherit;
    direction: ltr;
    letter-spacing: normal;
    word-spacing: normal;
    text-align: center;
    text-indent: 0;
    text-shadow: none;
    text-transform: none;
    white-space: normal;
    -webkit-print-color-adjust: exact;
    /* Optional: the line above is its fallback. */
    print-color-adjust: exact;
    -webkit-tap-highlight-color: transparent;
  }
  /* The size of text is pinned further in, so that a cell size in em means the page's em. */
  .frame > :not(.stage-box),
  .side > *,
  .bar,
  .panel,
  .tools {
    font-size: 14px;
  }
  /* Asks for the natural width. Unlike a set width, a track gives way in any container. */
  .frame::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, max(var(--_size) * var(--_across), var(--_min-width)));
  }
  .frame > * {
    contain: inline-size;
  }
  .game {
    --_min-width: calc(254px + 46px * var(--_tools));
    --_padding: 12px;
    padding: var(--_padding);
    border-radius: calc(var(--_radius) * 1.6);
    background: var(--_frame, var(--_default-card));
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
  .bare:not(.with-controls) {
    --_min-width: 120px;
    padding: 0;
    border-radius: 0;
    background: none;
  }
  /* The page's own words may run right to left. */
  strong,
  button,
  ::slotted(*) {
    unicode-bidi: plaintext;
  }
  :focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: 2px;
  }
  /* On the frame's own colour, since the page's is unknown. */
  .frame:focus-visible {
    outline-offset: -2px;
  }
  .bare:not(.with-controls):focus-visible {
    outline-offset: 0;
    box-shadow: 0 0 0 4px var(--_card);
  }

  /* The room that the frame gives its stage. As an item of the frame itself, the stage could not be
     laid out alone, and under a limit of height each change in it would lay out every cell twice. */
  .stage-box {
    position: relative;
    /* With a width of its own, a least height would widen the frame through the ratio. */
    width: 0;
    min-width: 100%;
    min-height: 0;
    max-height: calc(var(--_size) * var(--_down));
    aspect-ratio: var(--_across) / var(--_down);
  }
  .stage {
    /* The largest cell that fits. */
    --_fit: min(
      var(--_size),
      100cqw / var(--_across),
      (100cqw - var(--_min-side)) / var(--_columns),
      100cqh / var(--_down)
    );
    --_cell: var(--_fit);
    --_headroom-height: calc(var(--_cell) * var(--_headroom, 0));
    --_min-side: min(48px, var(--_side) * 48px);
    --_side-width: max(var(--_cell) * var(--_side), var(--_min-side));
    --_board-width: calc(var(--_cell) * var(--_columns));
    container-type: size;
    contain: size layout;
    display: flex;
    justify-content: center;
    align-items: center;
    position: absolute;
    inset: 0;
  }
  /* Whole pixels of the screen leave no seam between cells. */
  @supports (width: round(1px, 1px)) {
    .stage {
      --_cell: max(
        round(down, var(--_fit) + 0.01px, var(--_pixel)),
        min(var(--_fit), var(--_pixel))
      );
    }
  }
  /* Room for the overlay, however flat the board is. */
  .game:not(.bare) .stage-box {
    min-height: 120px;
  }
  /* Browsers work out where this holds row by row at every move, so a tall board has one layer for it. */
  .frame:not(.tall),
  .touch-layer,
  button {
    touch-action: manipulation;
  }
  :not(.tall) > [data-takes-touch],
  [data-takes-touch] :is(.touch-layer, .side),
  .moves.playing button {
    touch-action: none;
  }
  .tall .touch-layer {
    position: absolute;
    inset: 0;
  }
  /* What gives way under a drop. Animating the board itself has Chromium restyle it at every frame. */
  .bounce,
  [part='board'] {
    flex: none;
  }
  [part='board'] {
    position: relative;
    width: var(--_board-width);
    height: calc(var(--_cell) * var(--_rows));
    margin-top: var(--_headroom-height);
    background: var(--_field);
    box-shadow: 0 0 0 1px var(--_line);
    forced-color-adjust: none;
  }
  .paper [part='board'] {
    box-shadow: 0 0 0 1px var(--_muted-text);
  }

  [part='error'] {
    --_size: 300px;
    --_across: 1;
    padding: 12px 16px;
    border: 2px solid #e5484d;
    background: var(--_card);
    text-align: left;
    overflow-wrap: anywhere;
  }
  [role='status'] {
    position: absolute;
    width: 1px;
    height: 1px;
    contain: strict;
    white-space: nowrap;
    clip-path: inset(50%);
  }
`;
