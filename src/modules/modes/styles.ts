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
    color: var(--_text);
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
    margin: -8px calc(var(--_tools) * 50px - 4px) 0 -4px;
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
    min-height: 52px;
    padding: 0 4px;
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
  .bar .choices :is([value='turn-based'], [value$='-game']) {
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
  .game.puzzle .stage-box {
    min-height: clamp(120px, 48px + var(--_slots) * 26px, 160px);
  }

  /* Without a HUD there is no such place. The task and Play then stand on either side of the piece. */
  .game.bare-puzzle .panel-area {
    inset: 0;
    width: auto;
    height: auto;
  }
  .bare-puzzle .panel-area::before,
  .game.bare-puzzle .stage .panel :is(#keys, .touch-help, .best) {
    display: none;
  }
  .game.bare-puzzle .stage .panel {
    --_margin-width: calc(50cqw - 200cqw / var(--_columns) - 4px);
    /* Huge where Play is wider than that, which moves it to the floor. */
    --_if-narrow: calc((44px - var(--_margin-width)) * 9999);
    display: flex;
    flex-flow: row;
    justify-content: space-between;
    align-items: start;
    gap: 0;
    width: 100%;
    margin: clamp(0px, var(--_if-narrow), 100cqh - 48px) 0 0;
    padding: 2px;
    border: 0;
    border-radius: 0;
    background: none;
    box-shadow: none;
  }
  .bare-puzzle .stage .panel > :is(.message, .choices) {
    --_title: 11px;
    flex: initial;
    gap: 0;
    max-width: max(var(--_margin-width), 44px);
    border-radius: var(--_radius);
    background: var(--_card);
    font-size: 11px;
  }
  .bare-puzzle strong {
    padding: 3px;
  }
  .game.bare-puzzle .stage .choices [value] {
    width: 100%;
    min-width: 44px;
    margin: 0;
    padding: 0 clamp(0px, var(--_margin-width) / 2 - 24px, 14px);
    font-size: 13px;
  }
`;
