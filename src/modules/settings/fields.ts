// The groups of the panel that are plain form fields.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ATTRIBUTES, isOn } from '../../core/api.js';
import type { Panel } from './visitor.js';
import type { SettingsKey } from './words.js';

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

/** A list of a setting's words, after the page's own choice. */
function menu({ board, visitor, say }: Panel, choice: 'theme' | 'skin'): TemplateResult {
  const words = board.layers.declared[choice].parse.allowed?.words ?? [];
  const chosen = words.find((word) => word === visitor.stored(choice));
  return html`<label>
    ${say(`settings-${choice}`)}
    <select
      @change=${(event: Event) => visitor.choose({ [choice]: inputOf(event).value || undefined })}
    >
      ${[undefined, ...words].map(
        (word) =>
          html`<option value=${word ?? ''} .selected=${live(word === chosen)}>
            ${say(`settings-${word ?? 'page-theme'}` as SettingsKey)}
          </option>`,
      )}
    </select>
  </label>`;
}

export function lookFields(panel: Panel): TemplateResult {
  const { board, visitor, say } = panel;
  const switches = [
    ['ghost', false],
    ['patterns', matchMedia('(forced-colors: active)').matches],
    ['controls', matchMedia('(pointer: coarse)').matches],
  ] as const;
  return html`${menu(panel, 'theme')}${'skin' in board.layers.declared ? menu(panel, 'skin') : nothing}
  ${switches.map(([choice, byDefault]) =>
    checkbox(say(`settings-${choice}`), isOn(board.settings[choice], byDefault), (isChecked) =>
      visitor.choose({ [choice]: isChecked }),
    ),
  )}
  ${checkbox(say('settings-animations'), board.settings.effects, (effects) =>
    visitor.choose({ effects }),
  )}`;
}

export function soundFields({ board, visitor, say }: Panel): TemplateResult {
  // These are another module's, whose types may not be there.
  const values: Record<string, unknown> = { ...board.settings };
  const isHeard = !!values.sound && !values.muted;
  function choose(sound: boolean): void {
    visitor.choose({ sound });
    // This also takes back a press of the mute button.
    if (sound) Object.assign(board.host, { muted: false });
  }
  return html`${checkbox(say('settings-effects'), isHeard, choose)}
    <label>
      ${say('settings-volume')}
      <input
        type="range"
        max="100"
        step="5"
        ?disabled=${!isHeard}
        .value=${live(String(Number(values.volume) * 100))}
        @input=${(event: Event) => visitor.choose({ volume: inputOf(event).valueAsNumber / 100 })}
      />
    </label>`;
}
