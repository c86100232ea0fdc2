import { css } from 'lit';

export const effects = css`
  [part='effects'],
  [part='effects'] :not(b),
  .game [part='board']::before {
    content: '';
    position: absolute;
    inset: 0;
  }
  [part='effects'] {
    contain: strict;
    font-size: var(--_cell);
    pointer-events: none;
  }
  [part='effects'] i {
    display: grid;
    color: var(--_layer, var(--_hue));
  }
  .glow i {
    background: linear-gradient(#0000, color-mix(in srgb, currentcolor 40%, #0000));
  }
  .glow [part=''] {
    background: #fffa;
  }
  .good {
    background: linear-gradient(var(--_accent), #0000 40%);
  }
  .bad {
    background: linear-gradient(#0000, var(--_danger));
  }

  .game [part='board']::before {
    border-radius: inherit;
    box-shadow: 0 0 0 2px var(--_danger);
    visibility: hidden;
  }
  .game:not(.paper) [part='board']::before {
    background: linear-gradient(color-mix(in srgb, var(--_danger) 26%, #0000), #0000 40%);
  }
  /* The warning lingers, so that a stack at the very line does not make it flicker. */
  .playing [part='board']::before {
    transition: visibility 0s 0.35s;
  }
  .game.danger [part='board']::before {
    visibility: inherit;
    transition: none;
  }

  /* Between the figures and the board, where it covers nothing. */
  .callout {
    position: absolute;
    bottom: calc(50% + 50cqh + var(--_headroom-height) / 2);
    left: calc(50% + var(--_side-width) / 2);
    box-sizing: border-box;
    width: max-content;
    max-width: 100cqw;
    padding: 0 0.3em;
    overflow: hidden;
    border-radius: 0.7em;
    background: var(--_text);
    color: var(--_button);
    font-size: 11px;
    line-height: 14px;
    text-overflow: ellipsis;
    white-space: nowrap;
    translate: -50%;
    opacity: 0;
    animation: call 1s cubic-bezier(1, 0, 1, 0);
  }
  .callout b {
    margin: 0 0.3em;
  }
  /* On an empty board: below the entering piece, and behind it as it falls. */
  .on-board {
    display: grid;
    inset: calc(var(--_cell) * 5) auto auto 50%;
    font-size: max(11px, var(--_cell) * 0.7);
    line-height: 1.4;
  }
  @keyframes call {
    from {
      opacity: 1;
    }
  }
  @media (prefers-reduced-motion) {
    .callout {
      animation-timing-function: step-end;
    }
  }
`;
