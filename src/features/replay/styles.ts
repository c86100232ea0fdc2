import { css } from 'lit';

export const styles = css`
  .replay > :not(input) {
    flex: none;
  }
  .replay input {
    width: 0;
    height: 44px;
    margin: 0;
    accent-color: var(--_accent);
  }
`;
