import { css } from 'lit';

export const styles = css`
  .frame.editable {
    --_usual: 24px;
    --_least: 240px;
    --_target: 44px;
    --_radius: 8px;
    padding: 12px;
    border-radius: 16px;
    background: var(--_frame, var(--_usual-card));
  }
  :host(:disabled) :is(.surface, .toolbar) {
    display: none;
  }
  .surface {
    position: absolute;
    inset: 0;
    width: calc(var(--_cell) * var(--_columns));
    height: calc(var(--_cell) * var(--_rows));
    margin: auto;
    cursor: crosshair;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
  [part='cursor'] {
    position: absolute;
    bottom: calc(var(--_cell) * var(--_up));
    left: calc(var(--_cell) * var(--_across));
    width: var(--_cell);
    height: var(--_cell);
    box-shadow:
      0 0 0 2px var(--_ink),
      inset 0 0 0 2px var(--_well);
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
    background: var(--_face) var(--_hue);
    box-shadow: var(--_rim);
    color: var(--_letter, #000);
    font-size: 12px;
    forced-color-adjust: none;
  }
  [part~='eraser'] b {
    background: var(--_plate);
    color: var(--_ink);
  }
  [part~='eraser'] svg {
    width: 16px;
    height: 16px;
  }
  [part~='swatch'] :checked + b {
    box-shadow:
      0 0 0 1px var(--_card),
      0 0 0 3px var(--_ink);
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
  @media print {
    .toolbar {
      display: none;
    }
  }
`;
