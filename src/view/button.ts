import { html, nothing, type TemplateResult } from 'lit';

/** Strokes on a 24 × 24 grid. */
export const ICONS = {
  left: 'm15 5-7 7 7 7',
  right: 'm9 5 7 7-7 7',
  'soft-drop': 'm5 9 7 7 7-7',
  'hard-drop': 'M12 4v11M7 10l5 5 5-5M5 20h14',
  'rotate-cw': 'M19 15a7.5 7.5 0 1 1 0-6m1-5v5h-5',
  'rotate-ccw': 'M5 15a7.5 7.5 0 1 0 0-6M4 4v5h5',
  pause: 'M9 6v12m6-12v12',
  play: 'M8 6v12l10-6z',
};

export function icon(path: string): TemplateResult {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

/** A button that sends a command. With an icon, its label is a tooltip and its accessible name. */
export function button(
  command: string,
  label: string,
  tabbable: boolean,
  iconPath?: string,
): TemplateResult {
  const name = iconPath ? label : nothing;
  const content = iconPath ? icon(iconPath) : html`<span>${label}</span>`;
  return html`<button
    part="button ${command}"
    value=${command}
    tabindex=${tabbable ? 0 : -1}
    title=${name}
    aria-label=${name}
  >
    ${content}
  </button>`;
}
