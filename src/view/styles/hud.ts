import { css } from 'lit';

export const hud = css`
  .bar {
    flex: none;
    /* Below it is room for the words of a clear. */
    margin: -4px 0 14px;
    text-align: left;
  }
  /* Text has a background of its own, which shows only where the frame is see-through. */
  .game [part='hud'],
  .row:not(.moves) {
    border-radius: var(--_radius);
    background: var(--_backing, var(--_card));
    box-shadow: 0 0 0 4px var(--_card);
  }
  /* On a layer of its own, the text is not drawn again at every move. Watched boards come in crowds,
     where it is far cheaper to make each board one whole layer. */
  .playing:not(.watched) .bar,
  .playing.watched {
    will-change: opacity;
  }
  [part='figures'] {
    display: flex;
    flex-wrap: wrap;
    gap: 0 7px;
    min-height: 44px;
  }
  /* What changes at each lock has a size of its own, so that the frame is not laid out again. */
  [part='figures'] b,
  .tray,
  .game:not(.bare) [part='board'] {
    contain: size layout;
  }
  .figure {
    padding: 3px 0;
  }
  [part='figures'] > * {
    flex: 1 28px;
  }
  [part='figures'] > .time {
    flex: 2 34px;
  }
  [part='figures'] > :is(.score, .best) {
    flex: 4 34px;
  }
  [part='figures'] b {
    container-type: inline-size;
    display: flex;
    flex: 1;
    align-items: center;
    height: 1.3em;
    white-space: nowrap;
  }
  [part='figures'] span {
    font-size: min(1em, 155cqw / var(--_length));
  }
  small {
    display: block;
    color: var(--_muted-text);
    font-size: 10px;
    font-weight: 600;
    text-transform: uppercase;
  }
  .figure b {
    font-size: 19px;
    font-variant-numeric: tabular-nums;
  }

  .side {
    --_gap: min(10px, var(--_side-width) / 7);
    --_slot: calc(var(--_tall) + 1);
    /* The cell of a preview: as large as both the panel's width and its height allow. */
    --_max-unit: min(100cqw / (var(--_wide) + 1), (100cqh - 48px) / var(--_slots) / var(--_slot));
    --_unit: max(var(--_max-unit), 1px);
    container-type: size;
    /* Clipped, it costs a move less to paint. */
    contain: strict;
    flex: none;
    width: calc(var(--_side-width) - var(--_gap));
    height: calc(var(--_cell) * var(--_down));
    min-height: min(100cqh, 160px);
    margin-left: var(--_gap);
  }
  @supports (width: round(1px, 1px)) {
    .side {
      --_unit: max(round(down, var(--_max-unit), var(--_pixel)), 1px);
    }
  }
  .side > * + * {
    margin-top: 10px;
  }
  .side small {
    white-space: nowrap;
  }
  .tray {
    height: calc(var(--_unit) * var(--_slot) * var(--_count));
    margin-top: 4px;
    border-radius: calc(var(--_radius) * 0.8);
    background: var(--_field);
  }
  .tray > div {
    display: grid;
    grid-auto-columns: var(--_unit);
    grid-auto-rows: var(--_unit);
    place-content: center;
    height: calc(var(--_unit) * var(--_slot));
  }
  i {
    grid-area: var(--_area);
  }
  .spent > div {
    opacity: 0.45;
  }

  /* Where the board has no headroom, the hidden rows are squeezed into its margin. */
  .above {
    display: grid;
    grid-template: repeat(var(--_tall), 1fr) / repeat(var(--_columns), 1fr);
    position: absolute;
    inset: auto 0 100%;
    height: max(var(--_headroom-height), 12px);
  }

  [part='meter'] {
    position: absolute;
    inset: auto 100% 0 auto;
    width: 5px;
    height: min(100%, 100% * var(--_count) / var(--_rows));
    margin-right: 3px;
    border-radius: 3px;
    background: var(--_danger);
  }
`;
