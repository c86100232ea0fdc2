import { css } from 'lit';

export const phone = css`
  /* A game is no use on a phone unless all of it is in view. */
  @media (pointer: coarse), (max-height: 480px) {
    :host {
      max-height: calc(100svh - 16px);
    }
  }

  /* What stands beside the board, other than a side panel by itself. */
  .column {
    display: flex;
    flex: 0 var(--_side-width);
    flex-direction: column;
    gap: 8px;
    box-sizing: border-box;
    min-width: 0;
    height: calc(var(--_cell) * var(--_rows));
    margin-top: var(--_headroom-height);
    padding-left: 6px;
  }
  .column .tools {
    flex-wrap: wrap;
    margin: 0;
  }
  .column button {
    flex: 1;
    max-width: 94px;
    padding: 0;
  }

  /* The figures have left their bar, and the cells take its height. The tag keeps its size. */
  .flanked .stage-box {
    padding-top: 54px;
  }
  .flanked .stage {
    --_across: var(--_columns);
    --_min-side: 104px;
    --_min-board: 0px;
    --_min-height: 0px;
    --_side-width: 0px;
    inset: 2px -6px -4px;
  }
  .flanked .column {
    flex-basis: 102px;
    padding: 0 2px 0 6px;
  }
  .flanked .column:first-child {
    padding: 0 6px 0 2px;
  }
  .flanked .side {
    flex: 1;
    width: auto;
    min-height: 0;
  }
  .flanked .bar {
    margin: 0;
    text-align: center;
  }
  .flanked .figure b {
    justify-content: center;
    height: 1.1em;
  }
  .flanked [part='figures'] > .figure {
    flex: 100%;
    padding: 0 0 1.5cqh;
  }
  .flanked [part='goal'] {
    flex-direction: column;
    font-size: 11px;
    overflow-wrap: anywhere;
  }
  /* On a narrow board the card reaches up to the columns, and no further. */
  .flanked .stage .panel {
    min-width: min(176px, 100% + 24px);
  }

  /* On its side, a phone has room for each thumb's buttons beside the board, and none below it. */
  .game.landscape {
    --_margin-width: clamp(94px, 20vw, 128px);
    --_padding: 12px calc(var(--_margin-width) + 20px);
    min-height: 196px;
  }
  .landscape .row {
    position: absolute;
    inset: auto 12px 12px;
    justify-content: space-between;
    pointer-events: none;
  }
  .landscape .row > * {
    flex: 0 var(--_margin-width);
    pointer-events: auto;
  }
  .landscape .actions {
    inset: 2px auto auto 12px;
    gap: 6px;
    width: var(--_margin-width);
  }
  .landscape .stage {
    --_min-board: 174px;
  }
  /* The card of a small board takes the pieces' room, and leaves the figures in view. */
  .landscape.flanked .panel-area {
    left: 0;
    width: clamp(100%, var(--_if-small), 50% + 50cqw);
  }
  /* Any wider, a tray would pass for one of the buttons beside it. */
  .landscape.flanked .column {
    flex-basis: 80px;
  }
  .landscape.bare .stage {
    --_side-width: 0px;
  }
  .landscape .column .tools {
    position: absolute;
    inset: 0 auto auto calc(100% + 2px);
    justify-content: end;
    width: var(--_margin-width);
  }
`;
