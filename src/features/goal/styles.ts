import { css } from 'lit';

export const styles = css`
  [part='goal'] {
    display: flex;
    justify-content: space-between;
    gap: 0 8px;
    padding: 5px 0 7px;
    background: linear-gradient(90deg, var(--_accent) calc(var(--_done) * 100%), var(--_line) 0)
      bottom / 100% 3px no-repeat;
    font-size: 13px;
    font-weight: 600;
    color: var(--_ink);
    forced-color-adjust: none;
  }
  [part='goal'] span {
    white-space: nowrap;
  }
  /* A race is about its time. */
  .stage .won .result.race > :first-child {
    flex: 100%;
  }
  .stage .won .result.race > :first-child b {
    font-size: calc(var(--_title, 22px) * 1.3);
  }
`;
