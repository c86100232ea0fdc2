import { css } from 'lit';

export const styles = css`
  dialog {
    display: flex;
    flex-direction: column;
    box-sizing: border-box;
    width: 440px;
    max-width: calc(100% - 16px);
    max-height: calc(100% - 16px);
    padding: 0;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 1.6);
    background: var(--_backing, var(--_card));
    box-shadow: 0 12px 48px #0006;
    color: var(--_text);
    font-size: 14px;
    text-align: left;
    /* A dialog that is open and unseen would freeze the page. */
    visibility: visible;
  }
  dialog:not([open]) {
    display: none;
  }
  dialog::backdrop {
    background: #0006;
  }
  dialog :is(h2, p) {
    margin: 0;
  }
  dialog .title,
  dialog label,
  .key {
    display: flex;
    justify-content: space-between;
    align-items: center;
    gap: 8px;
    min-height: 44px;
  }
  dialog .title {
    flex: none;
    padding: 10px 14px;
    border-bottom: 1px solid var(--_line);
  }
  dialog .title button {
    padding: 0 20px;
    border-color: #0000;
    background: var(--_text);
    color: var(--_button);
  }
  .groups {
    display: grid;
    gap: 18px;
    padding: 14px;
    overflow: auto;
    overscroll-behavior: contain;
  }
  dialog fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  dialog legend {
    padding: 0 0 6px;
    color: var(--_muted-text);
    font-size: 12px;
    font-weight: 700;
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }
  /* It keeps its room, so that nothing moves under the pointer. */
  .note {
    flex: none;
    min-height: 2.6em;
    padding: 8px 14px;
    border-top: 1px solid var(--_line);
    font-size: 13px;
  }

  .bindings {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(170px, 1fr));
    gap: 6px;
  }
  .bindings > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 32px;
  }
  .key.replace {
    border-top-right-radius: 0;
    border-bottom-right-radius: 0;
  }
  .key.add {
    justify-content: center;
    min-width: 0;
    margin-left: -1px;
    border-top-left-radius: 0;
    border-bottom-left-radius: 0;
    font-size: 16px;
  }
  .key {
    gap: 4px;
    padding: 0 8px;
    font-size: 13px;
    font-weight: 500;
    text-align: left;
  }
  .key kbd {
    background: var(--_card);
    font-weight: 600;
  }
  .key.waiting {
    z-index: 1;
    border-color: var(--_accent);
    box-shadow: inset 0 0 0 1px var(--_accent);
  }

  dialog :is(input, select) {
    flex: none;
    box-sizing: border-box;
    margin: 0;
    accent-color: var(--_accent);
    font: inherit;
    /* An iPhone zooms in on a smaller field. */
    font-size: 16px;
  }
  dialog :is([type='number'], select) {
    height: 40px;
    padding: 0 8px;
    border: 1px solid var(--_muted-text);
    border-radius: calc(var(--_radius) * 0.8);
    background: var(--_button);
    color: inherit;
    -webkit-user-select: text;
    user-select: text;
  }
  dialog [type='number'] {
    width: 88px;
  }
  dialog [type='checkbox'] {
    width: 24px;
    height: 24px;
  }
  dialog [type='range'] {
    display: block;
    width: 100%;
    height: 28px;
    margin-bottom: 4px;
    touch-action: pan-y;
  }
  dialog label [type='range'] {
    width: 55%;
  }

  .trial {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 8px;
    margin-top: 6px;
    padding: 10px;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    text-align: center;
  }
  .trial > :not(span) {
    grid-column: 1 / -1;
  }
  .trial > span {
    display: grid;
    place-items: center;
    height: 44px;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_button);
    cursor: pointer;
    touch-action: none;
  }
  .well {
    display: grid;
    grid-template: repeat(var(--_rows), 22px) / repeat(var(--_columns), 22px);
    justify-self: center;
    background: repeating-conic-gradient(var(--_field) 0 25%, var(--_grid) 0 50%) 0 0 / 44px 44px;
    box-shadow: 0 0 0 1px var(--_line);
    forced-color-adjust: none;
  }
  .well i {
    background: var(--_accent);
  }
`;
