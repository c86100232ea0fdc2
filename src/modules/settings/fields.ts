// The groups of the panel that are plain form fields.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { isOn } from '../../core/attribute-kinds.js';
import { ATTRIBUTES } from '../../core/attributes.js';
import { THEMES } from '../../view/scene.js';
import type { Panel } from './visitor.js';

/** The sliders span what people play with. The number beside each takes the whole range. */
const SLIDER_ENDS = { das: 300, arr: 100, softDrop: 40 };

const inputOf = ({ target }: Event): HTMLInputElement => target as HTMLInputElement;

function checkbox(
  label: string,
  isChecked: boolean,
  choose: (isOn: boolean) => void,
): TemplateResult {
  return html`<label>
    ${label}
    <input
      type="checkbox"
      .checked=${live(isChecked)}
      @change=${(event: Event) => choose(inputOf(event).checked)}
    />
  </label>`;
}

function amount(panel: Panel, choice: keyof typeof SLIDER_ENDS, exact: number): TemplateResult {
  const { visitor, say, note } = panel;
  const { least = 0, most = 0 } = ATTRIBUTES[choice].parse.allowed?.numbers ?? {};
  const value = String(Math.round(exact * 100) / 100);
  const label = say(choice === 'softDrop' ? 'settings-soft-drop' : `settings-${choice}`);

  function choose(event: Event): void {
    const { validity, valueAsNumber } = inputOf(event);
    if (validity.valid) visitor.choose({ [choice]: valueAsNumber });
  }

  /** Only a finished number counts: on the way to 1500, which is too much, lies 150. */
  function enter(event: Event): void {
    const input = inputOf(event);
    if (input.value === value) return;
    note(input.validity.valid ? '' : say('settings-range', { least, most }));
    if (input.validity.valid) choose(event);
    else input.value = value;
  }

  return html`<label>
      ${label}
      <input
        type="number"
        required
        step="any"
        min=${least}
        max=${most}
        .value=${value}
        @change=${enter}
        @blur=${enter}
      />
    </label>
    <input
      type="range"
      aria-hidden="true"
      tabindex="-1"
      min=${least}
      max=${SLIDER_ENDS[choice]}
      .value=${live(value)}
      @input=${choose}
    />`;
}

export function handlingFields(panel: Panel): TemplateResult {
  const { board, visitor, say } = panel;
  const { das, arr, softDrop } = board.settings;
  const isPagesInstant = board.layers.upTo('page', 'softDrop') === 'instant';
  const gradual = isPagesInstant ? ATTRIBUTES.softDrop.fallback : undefined;
  return html`${amount(panel, 'das', das)}${amount(panel, 'arr', arr)}
  ${checkbox(say('settings-instant'), softDrop === 'instant', (isInstant) =>
    visitor.choose({ softDrop: isInstant ? 'instant' : gradual }),
  )}
  ${softDrop === 'instant' ? nothing : amount(panel, 'softDrop', softDrop)}`;
}

export function lookFields({ board, visitor, say }: Panel): TemplateResult {
  const stored = visitor.stored('theme');
  const chosen = THEMES.find((theme) => theme === stored);
  const switches = [
    ['ghost', false],
    ['patterns', matchMedia('(forced-colors: active)').matches],
    ['controls', matchMedia('(pointer: coarse)').matches],
  ] as const;
  return html`<label>
      ${say('settings-theme')}
      <select
        @change=${(event: Event) => visitor.choose({ theme: inputOf(event).value || undefined })}
      >
        ${[undefined, ...THEMES].map(
          (theme) =>
            html`<option value=${theme ?? ''} .selected=${live(theme === chosen)}>
              ${say(`settings-${theme ?? 'page-theme'}`)}
            </option>`,
        )}
      </select>
    </label>
    ${switches.map(([choice, byDefault]) =>
      checkbox(say(`settings-${choice}`), isOn(board.settings[choice], byDefault), (isChecked) =>
        visitor.choose({ [choice]: isChecked }),
      ),
    )}`;
}

export function soundFields({ board, visitor, say }: Panel): TemplateResult {
  return checkbox(say('settings-effects'), !!Reflect.get(board.settings, 'sound'), (sound) => {
    visitor.choose({ sound });
    // This also takes back a press of the mute button.
    board.setLayer('passing', {});
  });
}
