import { css } from 'lit';

export const hud = css`
  .bar {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr) auto;
    column-gap: 6px;
    margin-bottom: 10px;
    text-align: left;
  }
  .bar > [part='hud'] {
    display: grid;
    grid-area: 1 / 1 / 2 / 3;
    grid-template-columns: subgrid;
  }
  [part='figures'] {
    container-type: inline-size;
    display: flex;
    flex-wrap: wrap;
    gap: 0 6px;
    min-height: 44px;
  }
  .figure {
    padding: 3px 0;
  }
  [part='figures'] > * {
    flex: auto;
  }
  /* The score has room to grow, so that the others seldom move. */
  [part='figures'] > :first-child {
    min-width: 25%;
  }
  small {
    display: block;
    color: var(--_soft-ink);
    font-size: 10px;
    font-weight: 600;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  .figure b {
    font-size: clamp(15px, 9cqw, 19px);
    font-variant-numeric: tabular-nums;
  }
  .goal {
    display: flex;
    justify-content: space-between;
    grid-column: 1 / 3;
    gap: 8px;
    padding: 5px 0 7px;
    background: linear-gradient(90deg, var(--_accent) calc(var(--_done) * 100%), var(--_line) 0)
      bottom / 100% 3px no-repeat;
    font-size: 13px;
    font-weight: 600;
    color: var(--_ink);
    forced-color-adjust: none;
  }
  .goal span {
    white-space: nowrap;
  }

  .side {
    /* The cell of a preview: as large as both the panel's width and its height allow. */
    --_unit: max(
      round(down, min(100cqw / 5, (100cqh - 56px) / var(--_slots) / 3.2), var(--_pixel)),
      1px
    );
    container-type: size;
    flex: none;
    box-sizing: border-box;
    width: var(--_side-width);
    height: calc(var(--_cell) * var(--_rows));
    min-height: min(100cqh, 120px);
    overflow: clip;
    padding-left: min(10px, var(--_side-width) / 7);
  }
  .side > * + * {
    margin-top: 10px;
  }
  .side small {
    white-space: nowrap;
  }
  .tray {
    min-height: calc(var(--_unit) * 3.2);
    margin-top: 4px;
    border-radius: calc(var(--_radius) * 0.8);
    background: var(--_well);
  }
  .tray > div {
    display: grid;
    grid-auto-columns: var(--_unit);
    grid-auto-rows: var(--_unit);
    place-content: center;
    height: calc(var(--_unit) * 3.2);
  }
  .tray i {
    grid-area: var(--_area);
  }
  .spent > div {
    opacity: 0.45;
  }

  [part='meter'] {
    position: absolute;
    inset: auto 100% 0 auto;
    width: 5px;
    height: min(100%, 100% * var(--_count) / var(--_rows));
    margin-right: 3px;
    border-radius: 3px;
    background: #f0323f;
  }
  .flash,
  .callout {
    position: absolute;
    inset-inline: 0;
    visibility: hidden;
  }
  .flash {
    top: calc(100% * var(--_row) / var(--_rows));
    height: calc(100% / var(--_rows));
    background: light-dark(var(--_accent), #fff);
    opacity: 0.6;
    animation: fade 0.3s ease-out;
  }
  .callout {
    display: grid;
    justify-items: center;
    gap: 3px;
    top: 20%;
    animation: fade 1.6s cubic-bezier(1, 0, 1, 0);
  }
  .callout b {
    padding: 3px 12px;
    border-radius: 20px;
    background: var(--_ink);
    color: var(--_well);
  }
  @keyframes fade {
    from {
      visibility: visible;
    }
    to {
      opacity: 0;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .flash {
      animation: none;
    }
    .callout {
      animation-timing-function: step-end;
    }
  }
`;
