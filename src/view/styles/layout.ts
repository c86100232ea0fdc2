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
    --_size: var(--tetris-cell-size, var(--_usual));
    --_across: calc(var(--_columns) + var(--_side));
    --_least: 0px;
    display: flex;
    flex: auto;
    flex-direction: column;
    justify-content: center;
    position: relative;
    isolation: isolate;
    box-sizing: border-box;
    min-height: 0;
    border-radius: var(--_radius);
    color: var(--_ink);
    /* Pinned against whatever the page hands down. */
    font:
      14px/1.3 system-ui,
      sans-serif;
    font-size: inherit;
    direction: ltr;
    letter-spacing: normal;
    word-spacing: normal;
    text-align: center;
    text-indent: 0;
    text-shadow: none;
    text-transform: none;
    white-space: normal;
    touch-action: manipulation;
    print-color-adjust: exact;
    -webkit-tap-highlight-color: transparent;
  }
  /* The size of text is pinned further in, so that a cell size in em means the page's em. */
  .frame > :not(.stage),
  .side > *,
  .panel,
  .tools,
  .callout {
    font-size: 14px;
  }
  /* Asks for the natural width. Unlike a set width, a track gives way in any container. */
  .frame::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, max(var(--_size) * var(--_across), var(--_least)));
  }
  .frame > * {
    contain: inline-size;
  }
  .game {
    --_least: 248px;
    padding: 12px;
    border-radius: calc(var(--_radius) * 1.6);
    background: var(--_card);
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
  .game:has(.bar [value='mute']) {
    --_least: 288px;
  }
  .bare:not(.with-controls) {
    --_least: 120px;
    padding: 0;
    border-radius: 0;
    background: none;
  }
  .diagram {
    --_usual: 16px;
    --_side: 0;
    --_radius: 4px;
  }
  .diagram.paper {
    --_usual: 30px;
  }
  .paged {
    --_least: 160px;
    padding: 8px;
    border-radius: 10px;
    background: var(--_card);
  }
  /* The page's own words may run right to left. */
  strong,
  button,
  .comment,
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

  .stage {
    /* The largest cell that fits, in whole pixels of the screen so that no seam shows. */
    --_fit: min(
      var(--_size),
      100cqw / var(--_across),
      (100cqw - var(--_least-side)) / var(--_columns),
      100cqh / var(--_rows)
    );
    --_cell: max(round(down, var(--_fit) + 0.01px, var(--_pixel)), min(var(--_fit), var(--_pixel)));
    --_least-side: min(48px, var(--_side) * 48px);
    --_side-width: max(var(--_cell) * var(--_side), var(--_least-side));
    --_board-width: calc(var(--_cell) * var(--_columns));
    container-type: size;
    display: flex;
    justify-content: center;
    align-items: center;
    position: relative;
    width: 100%;
    min-height: 0;
    max-height: calc(var(--_size) * var(--_rows));
    aspect-ratio: var(--_across) / var(--_rows);
  }
  /* Room for the overlay, however flat the board is. */
  .game:not(.bare) .stage {
    min-height: 120px;
  }
  [data-takes-touch] {
    touch-action: none;
  }
  [part='board'] {
    flex: none;
    position: relative;
    width: var(--_board-width);
    height: calc(var(--_cell) * var(--_rows));
    background: var(--_well);
    box-shadow: 0 0 0 1px var(--_line);
    forced-color-adjust: none;
  }
  .paper [part='board'] {
    box-shadow: 0 0 0 1px var(--_soft-ink);
  }

  .comment {
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  .comment:not(:empty) {
    padding: 6px 4px 2px;
    background: var(--_card);
  }
  [part='error'] {
    --_size: 300px;
    --_across: 1;
    padding: 12px 16px;
    border: 2px solid light-dark(#c4261d, #ff8f87);
    background: var(--_card);
    text-align: left;
    overflow-wrap: anywhere;
  }
  [role='status'] {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  /* A game is no use on a phone unless all of it is in view. */
  @media (pointer: coarse), (max-height: 480px) {
    :host {
      max-height: calc(100svh - 16px);
    }
  }
  /* A phone on its side has room beside the board, and none above or below it. */
  @media (max-height: 480px) and (min-width: 540px) {
    .with-controls {
      padding: 8px 144px;
    }
    .with-controls .bar {
      position: absolute;
      inset: 8px 8px auto;
    }
    .with-controls .bar [part='hud'] > * {
      max-width: 128px;
    }
    .with-controls [part='controls'] {
      position: absolute;
      inset: auto 8px 8px;
      justify-content: space-between;
      pointer-events: none;
    }
    .with-controls [part='controls'] > div {
      flex: 0 128px;
      pointer-events: auto;
    }
  }
`;
