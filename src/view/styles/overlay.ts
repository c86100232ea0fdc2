import { css } from 'lit';

export const overlay = css`
  /* It covers the board alone. Over a small board it takes the side panel's room as well. */
  .stage {
    --_least-board: 174px;
    /* CSS has no condition on a length, so this is a length that is either huge or below zero. */
    --_if-small: calc(max(var(--_least-board) - var(--_board-width), 170px - 100cqh) * 9999);
  }
  [part='overlay'] {
    container-type: size;
    display: flex;
    flex-direction: column;
    align-items: center;
    position: absolute;
    inset: 0 clamp(0px, -1 * var(--_if-small), var(--_side-width)) 0 0;
    width: clamp(var(--_board-width) - 12px, var(--_if-small), 100cqw);
    margin: 0 auto;
  }
  .side:not(:last-child) {
    clip-path: inset(0 0 0 max(0px, var(--_if-small)));
  }
  /* The panel sits high, so that the stack stays in view. */
  [part='overlay']::before,
  [part='overlay']::after {
    content: '';
    flex: 1;
  }
  [part='overlay']::after {
    flex: 2.5;
  }

  .panel {
    display: grid;
    flex: none;
    justify-items: center;
    gap: 12px;
    box-sizing: border-box;
    width: min(244px, 100%);
    max-height: 100%;
    padding: 18px 8px;
    overflow: auto;
    overflow-wrap: anywhere;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 1.4);
    background: var(--_card);
    box-shadow: 0 6px 24px #0003;
  }
  strong,
  ::slotted(strong) {
    font-size: var(--_title, 22px);
    line-height: 1.15;
    text-wrap: balance;
  }
  ::slotted(*) {
    margin: 0;
  }
  .won {
    border: 2px solid light-dark(#147a3c, #5fdd8b);
  }
  .won strong {
    color: light-dark(#147a3c, #5fdd8b);
  }
  .result,
  .choices {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }
  .result {
    gap: 0 20px;
  }
  .choices {
    flex-direction: column;
    align-items: center;
  }
  .choices [value='start'] {
    min-width: min(150px, 60cqw);
    border-color: #0000;
    background: var(--_accent);
    color: var(--_well);
    font-size: 16px;
  }
  .choices [value='turn-based'] {
    margin-bottom: -8px;
    border-color: #0000;
    background: none;
    color: var(--_soft-ink);
    font-size: 13px;
    font-weight: 500;
    text-decoration: underline;
    text-underline-offset: 3px;
  }

  #keys {
    display: grid;
    grid-template-columns: auto auto;
    gap: 5px 10px;
    text-align: left;
    white-space: nowrap;
  }
  #keys,
  .touch-help {
    color: var(--_soft-ink);
    font-size: 12px;
    text-wrap-style: balance;
  }
  kbd {
    display: inline-block;
    min-width: 12px;
    padding: 1px 4px;
    border: 1px solid var(--_line);
    border-radius: 5px;
    background: var(--_well);
    color: var(--_ink);
    font: inherit;
    text-align: center;
  }
  .touch-help,
  #keys:empty {
    display: none;
  }

  @container (max-height: 350px) or (max-width: 236px) {
    .panel {
      --_title: 17px;
      gap: 8px;
      padding: 12px 8px;
    }
    #keys {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 3px 8px;
      font-size: 11px;
    }
  }
  /* A puzzle on a low board must be readable: the panel is small, and leaves the piece in view. */
  @container (max-height: 350px) {
    .ready[part='overlay']::before {
      flex: 0 1 calc(200% / var(--_rows) + 2px);
    }
    .panel {
      gap: 4px;
      width: auto;
      max-width: min(300px, 100%);
      padding: 8px;
    }
    .choices {
      flex-direction: row;
    }
    .choices [value] {
      min-width: 84px;
      margin: 0;
      font-size: 13px;
    }
    .frame:has(.goal) .ready strong,
    .frame:not(:focus-within) .panel:not(:hover) #keys {
      display: none;
    }
  }
  @container (max-height: 170px) {
    .panel {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      align-items: center;
      gap: 0 14px;
      max-width: 100%;
      padding: 4px;
    }
    #keys {
      display: none;
    }
  }
  @container (max-height: 96px) {
    slot {
      display: none;
    }
  }
  @media (forced-colors: active) {
    .choices {
      gap: 6px;
    }
    .choices [value] {
      margin: 0;
    }
    .choices [value='start'] {
      color: HighlightText;
      forced-color-adjust: none;
    }
  }
  @media (pointer: coarse) {
    .stage {
      --_least-board: 136px;
    }
    #keys {
      display: none;
    }
    @container (min-height: 260px) {
      .touch-help {
        display: block;
      }
    }
  }
`;
