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

/** A puzzle's overlay, which stands in the figures' place so that the whole position stays in view. */
export const banner = css`
  .bar [part='overlay'] {
    position: absolute;
    inset: var(--_padding);
    bottom: auto;
    z-index: 1;
    max-height: calc(100% - 16px);
    margin: -4px calc(var(--_tools) * 50px - 4px) 0 -4px;
    overflow: auto;
    background: var(--_card);
  }
  .bar [part='overlay'] + * [part='figures'],
  .puzzle .tools:not(.playing) [value='pause'] {
    visibility: hidden;
    order: -1;
  }
  .bar .panel {
    --_flow: wrap;
    --_title: 15px;
    --_small: 10px;
    gap: 0 6px;
    min-height: 44px;
    padding: 4px;
    line-height: 1.15;
  }
  .bar :is(.message, .touch-help) {
    flex: 99 1 min-content;
    justify-content: start;
  }
  .bar .message > * > div {
    font-size: 11px;
  }
  .bar strong,
  .bar [value='start'] {
    white-space: nowrap;
  }
  .bar :is(.ready .message, .result, .choices) {
    display: contents;
  }
  .bar .figure {
    padding: 0;
    white-space: nowrap;
  }
  .bar .result .figure * {
    display: inline;
    font-size: var(--_small);
    text-transform: none;
    letter-spacing: 0;
  }
  .bar .choices [value] {
    flex: 1 0 min-content;
    order: 1;
    min-width: 64px;
    margin: 0;
    padding: 0 8px;
    font-size: 13px;
  }
  .bar .choices [value='turn-based'] {
    min-width: 84px;
    padding: 0;
  }
  .bar #keys {
    display: flex;
    flex: 100%;
    flex-wrap: wrap;
    order: 2;
    padding: 8px 0 4px;
  }
  /* The goal has its own line, and the keys wait until the player is on the way to Play. */
  .bar .repeated,
  .bar .touch-help span,
  .bar .choices:not(:hover, :focus-within) + #keys {
    display: none;
  }
  /* Room for the coming pieces to be told apart. */
  .game.puzzle .stage {
    min-height: clamp(120px, 48px + var(--_slots) * 26px, 160px);
  }
`;
