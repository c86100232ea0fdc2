import { css } from 'lit';

export const controls = css`
  button {
    display: inline-grid;
    place-items: center;
    min-width: 44px;
    min-height: 44px;
    padding: 0 10px;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_button);
    color: inherit;
    font: inherit;
    font-weight: 600;
    cursor: pointer;
  }
  @media (hover: hover) {
    button:hover {
      border-color: var(--_accent);
    }
  }
  button:active {
    background: var(--_line);
  }
  [aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
  }
  svg {
    width: 22px;
    height: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .row {
    display: flex;
    flex: none;
    align-items: center;
    gap: 8px;
    margin-top: 10px;
    font-variant-numeric: tabular-nums;
  }
  .row > * {
    flex: 1;
  }
  .actions {
    flex-wrap: wrap;
  }
  .actions > button {
    min-width: fit-content;
  }
  .moves {
    gap: 16px;
  }
  .moves > div {
    display: flex;
    flex-wrap: wrap;
    align-self: stretch;
    gap: 6px;
  }
  .moves button,
  .game.landscape .actions > button {
    flex: 40%;
    min-width: 44px;
    padding: 0;
    font-size: 12px;
    line-height: 1;
    overflow-wrap: anywhere;
  }

  .tools {
    display: flex;
    float: right;
    gap: 6px;
    margin-left: 6px;
    z-index: 1;
    forced-color-adjust: auto;
  }
  /* It keeps its place, so that nothing moves when play begins. */
  .tools:is(.ready, .over) [value='pause'],
  /* These would lie over the cells. */
  .bare.uncovered .tools > button {
    visibility: hidden;
  }
  [part='board'] .tools {
    position: absolute;
    inset: 6px 6px auto auto;
  }
  @media print {
    button {
      visibility: hidden;
    }
  }
`;
