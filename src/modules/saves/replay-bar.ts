import { css, html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { button, ICONS } from '../../view/button.js';
import { formatTime } from '../../view/phrases.js';
import type { Words } from '../../view/words.js';
import { SAVES_WORDS } from './words.js';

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

interface ReplayControls {
  readonly playing: boolean;
  /** Milliseconds. */
  readonly time: number;
  readonly duration: number;
  readonly speed: number;
  readonly seek: (time: number) => void;
  readonly changeSpeed: (click: MouseEvent) => void;
}

export function replayBar(words: Words, controls: ReplayControls): TemplateResult {
  const { playing, time, duration, speed, seek, changeSpeed } = controls;
  const say = words.from(SAVES_WORDS);
  const pace = `${words.number(speed)}×`;
  return html`<div part="controls" class="row replay">
    ${button(playing ? 'pause' : 'start', words(playing ? 'pause' : 'start'), true, playing ? ICONS.pause : ICONS.play)}
    <input
      part="seek"
      type="range"
      max=${duration}
      aria-label=${say('seek')}
      aria-valuetext="${formatTime(words, time / 1000)} / ${formatTime(words, duration / 1000)}"
      .value=${live(String(time))}
      @input=${(event: Event) => {
        seek((event.target as HTMLInputElement).valueAsNumber);
      }}
    />
    <span aria-hidden="true">${formatTime(words, duration / 1000)}</span>
    <button part="button speed" aria-label="${say('speed')} ${pace}" @click=${changeSpeed}>
      ${pace}
    </button>
  </div>`;
}
