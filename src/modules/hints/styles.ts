import { css } from 'lit';

export const styles = css`
  /* A hinted cell may also be the ghost's or a target's, so its mark has a colour and a shape of its own. */
  [part~='hint'] {
    outline: 2px dashed var(--_accent);
    outline-offset: -2px;
  }
  [part~='hint']:not([part~='filled']) {
    background: radial-gradient(closest-side, var(--_accent) 38%, #0000 44%);
  }
  /* Four buttons fit in a row only if each takes no more than its words need. */
  .row.actions > button {
    flex: auto;
    padding-inline: 6px;
  }
  /* Its line is kept while it is empty, so that the board does not move when it speaks. */
  .row > [part='hint-text'] {
    contain: inline-size;
    flex: 100%;
    min-height: 1.3em;
    margin: -2px 0 -4px;
    color: var(--_muted-text);
    font-size: 13px;
    line-height: 1.3;
    text-align: center;
  }
`;
