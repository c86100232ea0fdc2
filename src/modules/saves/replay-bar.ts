import { css, html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Board } from '../../core/api.js';
import { button, icon, ICONS } from '../../view/button.js';
import { formatTime } from '../../view/phrases.js';
import { SPEEDS, type ReplayControls } from './replay-keys.js';
import { REPLAY_WORDS } from './replay-words.js';

const STEP_ICONS = {
  'previous-piece': 'M7 7v10M17 7l-6 5 6 5',
  'next-piece': 'M17 7v10M7 7l6 5-6 5',
};

export const styles = css`
  .replay {
    display: grid;
    container-type: inline-size;
    gap: 0 6px;
    grid-template-columns: repeat(3, minmax(0, 44px)) minmax(0, 1fr) minmax(0, 56px);
  }
  .replay input {
    grid-column: 1 / -1;
    width: 100%;
    height: 32px;
    margin: -6px 0 2px;
    accent-color: var(--_accent);
  }
  .replay > button {
    min-width: 0;
    padding: 0;
  }
  .replay > span {
    white-space: nowrap;
  }
  @container (width < 290px) {
    .replay > span {
      visibility: hidden;
      overflow: hidden;
    }
  }
`;

export function replayBar(board: Board, controls: ReplayControls): TemplateResult {
  const { host, words, game, plan, clock } = board;
  const say = words.from(REPLAY_WORDS);
  const [time, duration] = [game?.elapsed ?? 0, plan.duration ?? 0];
  const position = `${formatTime(words, time / 1000)} / ${formatTime(words, duration / 1000)}`;
  const speed = `${words.number(clock.rate)}×`;
  const toggle = board.status === 'playing' ? 'pause' : 'start';

  /** After a pointer's click the keys work the replay. A keyboard's leaves the focus where it is. */
  const onClick = (action: () => void) => (event: MouseEvent) => {
    if (event.detail) host.focus({ preventScroll: true });
    action();
  };
  const stepButton = (name: keyof typeof STEP_ICONS, pieces: number): TemplateResult =>
    html`<button
      part="button ${name}"
      title=${say(name)}
      aria-label=${say(name)}
      @click=${onClick(() => controls.step(pieces))}
    >
      ${icon(STEP_ICONS[name])}
    </button>`;
  const nextSpeed = (): void =>
    controls.setRate(SPEEDS.find((each) => each > clock.rate) ?? SPEEDS[0]);

  return html`<div part="controls" class="row replay">
    <input
      part="seek"
      type="range"
      max=${duration}
      aria-label=${say('seek')}
      aria-valuetext=${position}
      .value=${live(String(time))}
      @input=${(event: Event) => controls.seek((event.target as HTMLInputElement).valueAsNumber)}
    />
    ${button(toggle, words(toggle), true, toggle === 'pause' ? ICONS.pause : ICONS.play)}
    ${stepButton('previous-piece', -1)}${stepButton('next-piece', 1)}
    <span aria-hidden="true">${position}</span>
    <button part="button speed" aria-label="${say('speed')} ${speed}" @click=${onClick(nextSpeed)}>
      ${speed}
    </button>
  </div>`;
}
