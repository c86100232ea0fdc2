import { css } from 'lit';

export const styles = css`
  .frame.editable {
    --_default-cell: 24px;
    --_min-width: 240px;
    --_target: 44px;
    --_radius: 8px;
    padding: 12px;
    border-radius: 16px;
    background: var(--_frame, var(--_default-card));
  }
  :host(:disabled) :is(.surface, .toolbar) {
    display: none;
  }
  :host(:disabled) .editable {
    opacity: 0.6;
  }
  .surface {
    position: absolute;
    inset: 0;
    width: calc(var(--_cell) * var(--_columns));
    height: calc(var(--_cell) * var(--_rows));
    margin: auto;
    cursor: crosshair;
    touch-action: pinch-zoom;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
  .locked {
    pointer-events: none;
  }
  [part='cursor'] {
    position: absolute;
    bottom: calc(var(--_cell) * var(--_up));
    left: calc(var(--_cell) * var(--_across));
    width: var(--_cell);
    height: var(--_cell);
    box-shadow:
      0 0 0 2px var(--_text),
      inset 0 0 0 2px var(--_field);
    forced-color-adjust: none;
  }
  .surface:not(:focus) [part='cursor'],
  .pointed [part='cursor'] {
    display: none;
  }

  .toolbar {
    flex: none;
  }
  [part='palette'] {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(var(--_target), 1fr));
    margin-top: 10px;
  }
  [part~='swatch'] {
    display: grid;
    position: relative;
    height: max(var(--_target), 30px);
  }
  [part~='swatch'] input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  [part~='swatch'] b {
    display: grid;
    place-items: center;
    margin: 3px;
    border-radius: 5px;
    background: var(--_texture) var(--_hue);
    box-shadow: var(--_shadow);
    color: var(--_letter, #000);
    font-size: 12px;
    forced-color-adjust: none;
  }
  [part~='eraser'] b {
    background: var(--_button);
    color: var(--_text);
  }
  [part~='eraser'] svg {
    width: 16px;
    height: 16px;
  }
  [part~='swatch'] :checked + b {
    box-shadow:
      0 0 0 1px var(--_card),
      0 0 0 3px var(--_text);
  }
  [part~='swatch'] :focus-visible + b {
    outline: 2px solid var(--_accent);
    outline-offset: 4px;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    margin-top: 8px;
  }
  .actions button {
    flex: auto;
    min-height: max(var(--_target), 32px);
    padding: 0 4px;
    font-size: 13px;
  }
  .note:not(:empty) {
    margin-top: 8px;
    background: var(--_card);
    font-size: 13px;
    overflow-wrap: anywhere;
  }
  @media (pointer: fine) {
    .frame.editable {
      --_target: 26px;
    }
  }
  /* Unlike a game, an editor may be scrolled, which is better than cells too small for a finger. */
  @media (pointer: coarse), (max-height: 480px) {
    :host {
      max-height: none;
    }
    .game {
      max-height: calc(100svh - 16px);
    }
  }
  /* On a phone's side, the tools stay in view beside the cells, where there is room for both. */
  @media (max-height: 480px) and (min-width: 560px) {
    .frame.editable {
      --_cells: calc(var(--_size) * var(--_columns));
      --_min-width: 0px;
      flex-flow: row wrap;
      column-gap: 12px;
    }
    .editable::before,
    .editable > .comment {
      flex: 100%;
    }
    .editable > .strip {
      margin-right: max(100% - var(--_cells), 0px);
    }
    .editable > .stage-box {
      flex: 0 1 var(--_cells);
      min-width: 0;
    }
    .editable > .toolbar {
      flex: auto;
      width: 240px;
      align-self: start;
      position: sticky;
      top: 0;
    }
  }
  @media print {
    .toolbar {
      display: none;
    }
  }
`;
