import { css } from 'lit';

export const overlay = css`
  .stage {
    --_min-board: 174px;
    --_min-height: 170px;
    /* CSS has no condition on a length, so this is a length that is either huge or below zero. */
    --_if-small: calc(
      max(var(--_min-board) - var(--_board-width), var(--_min-height) - 100cqh) * 9999
    );
  }
  .stage > :is([part='overlay'], [part='effects']) {
    position: absolute;
    inset: var(--_headroom-height) var(--_side-width) 0 0;
    width: var(--_board-width);
    height: calc(var(--_cell) * var(--_rows));
    margin: auto;
  }
  /* Where the card may go. Over a small board that is the whole stage, with the side panel's room. */
  .stage .panel-area {
    container-type: size;
    display: flex;
    flex-direction: column;
    align-items: center;
    position: absolute;
    top: calc(50% - 50cqh - var(--_headroom-height) / 2);
    left: clamp(50% - 50cqw + var(--_side-width) / 2, -1 * var(--_if-small), 6px);
    width: clamp(100% - 12px, var(--_if-small), 100cqw);
    height: 100cqh;
  }
  .covered .side {
    clip-path: inset(-4px -4px -4px max(-4px, var(--_if-small)));
  }
  /* The panel sits high, so that the stack stays in view. */
  .panel-area::before,
  .panel-area::after {
    content: '';
    flex: 1;
  }
  .panel-area::after {
    flex: 2.5;
  }

  .panel,
  .message,
  .choices,
  .result {
    display: flex;
    flex-flow: var(--_flow, column);
    justify-content: center;
    align-items: center;
  }
  .stage .panel {
    display: grid;
    flex: none;
    justify-items: center;
    gap: 12px;
    box-sizing: border-box;
    width: min(244px, 100%);
    max-height: 100%;
    padding: 18px 8px;
    overflow: auto;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 1.4);
    background: var(--_backing, var(--_card));
    box-shadow: 0 6px 24px #0003;
  }
  .message {
    gap: inherit;
    overflow-wrap: anywhere;
  }
  strong,
  ::slotted(strong) {
    font-size: var(--_title, 22px);
    line-height: 1.15;
    /* Optional: it only evens out the lines. */
    text-wrap: balance;
  }
  ::slotted(*) {
    margin: 0;
  }
  .won {
    --_green: color-mix(in srgb, #12b454 55%, var(--_text));
  }
  .stage .won {
    border: 2px solid var(--_green);
  }
  .won strong,
  .badge {
    color: var(--_green, var(--_accent));
    font-weight: bold;
  }
  .result {
    flex-flow: wrap;
    gap: 0 20px;
  }
  .best .figure * {
    display: inline;
    font-size: var(--_small, 12px);
    text-transform: none;
    letter-spacing: 0;
  }

  .choices [value='start'] {
    min-width: 150px;
    border-color: #0000;
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: 16px;
  }
  /* A browser that darkens pages by itself lightens all text, which our own pale accent cannot
     carry. A page's accent is no scheme, and so leaves the browser free. */
  .choices [value='start'] span {
    color-scheme: var(--tetris-accent-color, only light);
  }
  .choices :is([value='turn-based'], [value$='-game']) {
    margin-bottom: -8px;
    border-color: #0000;
    background: none;
    color: var(--_muted-text);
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
    color: var(--_muted-text);
    font-size: var(--_small, 12px);
  }
  kbd {
    display: inline-block;
    min-width: 12px;
    padding: 1px 4px;
    border: 1px solid var(--_line);
    border-radius: 5px;
    background: var(--_button);
    color: var(--_text);
    font: inherit;
    text-align: center;
  }
  .touch-help,
  #keys:empty {
    display: none;
  }

  @container (max-height: 350px) or (max-width: 236px) {
    .stage .panel {
      --_title: 17px;
      --_small: 11px;
      gap: 8px;
      padding: 12px 8px;
    }
    .stage .choices [value='start'] {
      min-width: 84px;
    }
    .stage #keys {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 3px 8px;
    }
  }
  @container (max-height: 350px) {
    /* It grows downwards as the keys show, so that Play stays under the pointer. */
    .panel-area::before {
      flex: none;
    }
    .stage .panel {
      gap: 4px;
      width: min(260px, 100%);
      margin-top: 4px;
      padding: 8px;
    }
    .stage .choices {
      flex-flow: wrap;
    }
    .stage .choices [value] {
      margin: 0;
      font-size: 13px;
    }
    .frame:not(:focus-within) .stage .panel:not(:hover) #keys {
      display: none;
    }
  }
  @container (max-height: 170px) {
    /* One line has no room for a third choice. */
    .stage .choices :nth-child(3) {
      display: none;
    }
    .stage .panel {
      --_flow: wrap;
      display: flex;
      gap: 0 14px;
      width: auto;
      margin: 0;
      padding: 4px 10px;
    }
    .frame .stage #keys {
      display: none;
    }
  }
  /* One line, with as much of the message as fits beside the buttons. */
  @container (max-height: 96px) and (max-width: 560px) {
    .stage .panel {
      --_title: 14px;
      flex-flow: row;
      gap: 8px;
    }
    .stage .choices {
      flex: none;
    }
    .stage slot > div,
    .stage .best {
      display: none;
    }
  }
  @container (max-height: 96px) and (max-width: 300px) {
    .stage .message:not(:only-child) {
      display: none;
    }
  }
  @media (forced-colors: active) {
    .choices {
      gap: 6px;
    }
    .choices [value='start'] {
      color: HighlightText;
      forced-color-adjust: none;
    }
  }
  @media (pointer: coarse) {
    .stage {
      --_min-board: 136px;
      --_min-height: 270px;
    }
    .frame .panel #keys {
      display: none;
    }
    .touch-help {
      display: block;
    }
  }
`;
