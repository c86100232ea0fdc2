import { css } from 'lit';

export const overlay = css`
  [part='overlay'] {
    display: flex;
    flex-direction: column;
    align-items: center;
    position: absolute;
    inset: 0;
    padding: 0 8px;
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
  /* Where the board is wide enough, the panel leaves the coming pieces uncovered. */
  @container (min-width: 310px) and (min-height: 170px) {
    [part='overlay'] {
      right: calc(var(--_cell) * var(--_side));
    }
  }
  .panel {
    display: grid;
    justify-items: center;
    gap: 12px;
    box-sizing: border-box;
    width: min(244px, 100%);
    max-height: 100%;
    padding: 18px 10px;
    overflow: auto;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 1.4);
    background: var(--_card);
    box-shadow: 0 10px 30px #0003;
  }
  strong {
    font-size: 22px;
    line-height: 1.15;
    text-wrap: balance;
  }
  .won {
    border: 2px solid light-dark(#147a3c, #5fdd8b);
  }
  .won strong {
    color: light-dark(#147a3c, #5fdd8b);
  }
  .result {
    display: flex;
    gap: 24px;
  }
  .choices {
    display: grid;
    gap: 2px;
  }
  .choices [value='start'] {
    min-width: min(150px, 60cqw);
    border-color: #0000;
    background: var(--_accent);
    color: var(--_well);
    font-size: 16px;
  }
  .choices [value='turn-based'] {
    margin-bottom: -10px;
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
  }
  #keys,
  .touch-help {
    color: var(--_soft-ink);
    font-size: 12px;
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

  @container (max-height: 350px) or (max-width: 230px) {
    .panel {
      gap: 6px;
      width: auto;
      max-width: min(340px, 100%);
      padding: 10px 12px;
    }
    strong {
      font-size: 16px;
    }
    .choices {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
    }
    .choices [value] {
      min-width: 80px;
      margin: 0;
    }
    #keys {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 3px 8px;
      font-size: 11px;
    }
  }
  /* A puzzle on a low board must be readable, so its keys show only on the way to Play. */
  @container (max-height: 350px) {
    [part='overlay']::before {
      flex: 0 6px;
    }
    .frame:not(:focus-within) .panel:not(:hover) #keys {
      display: none;
    }
  }
  @container (max-height: 200px) or (max-width: 170px) {
    #keys {
      display: none;
    }
  }
  @media (pointer: coarse) {
    #keys {
      display: none;
    }
    @container (min-height: 200px) {
      .touch-help {
        display: block;
      }
    }
  }
`;
