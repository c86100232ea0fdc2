import { css } from 'lit';

export const styles = css`
  /* Dashed and tinted, so that it cannot be taken for the ghost or for a target. */
  [part~='hint'] {
    outline: 2px dashed color-mix(in srgb, var(--_hue) 60%, var(--_ink));
    outline-offset: -3px;
  }
  [part~='hint']:not([part~='filled']) {
    background-color: color-mix(in srgb, var(--_hue) 28%, #0000);
  }
  .row > [part~='solution-button'] {
    flex: 2 0 auto;
  }
  /* It keeps room for two lines, so that the board does not move when it speaks. */
  .row > [part='hint-text'] {
    contain: inline-size;
    flex: 100%;
    min-height: 2.6em;
    margin: 0;
    color: var(--_soft-ink);
    font-size: 13px;
    line-height: 1.3;
    text-align: center;
  }
`;
