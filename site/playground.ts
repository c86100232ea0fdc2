import type { TetrisBoard } from '../src/index.js';

type Control = HTMLInputElement | HTMLSelectElement;

/** The attribute's text, or `null` where the control asks for the default. */
function attributeValue(control: Control): string | null {
  if (control.type !== 'checkbox') return control.value || null;
  if (control.checked === control.defaultChecked) return null;
  return control.checked ? '' : 'off';
}

/** Lets each control of a form set the board's attribute of the same name. */
export function connectForm(form: HTMLFormElement, board: TetrisBoard): void {
  // The rule set gives the usual size, so the sliders show what is in effect.
  function showSliders(): void {
    if (!board.game) return;
    const { columns, rows, startLevel } = board.game.options;
    for (const [name, value] of Object.entries({ columns, rows, 'start-level': startLevel })) {
      const slider = form.elements.namedItem(name) as HTMLInputElement;
      // As the default too, because a form resets its controls only after its `reset` event.
      slider.value = slider.defaultValue = String(value);
      slider.nextElementSibling?.replaceChildren(slider.value);
    }
  }

  form.addEventListener('input', ({ target }) => {
    const control = target as Control;
    const value = attributeValue(control);
    if (value === null) board.removeAttribute(control.name);
    else board.setAttribute(control.name, value);
    showSliders();
  });
  form.addEventListener('reset', () => {
    for (const name of board.getAttributeNames()) board.removeAttribute(name);
    showSliders();
  });
  form.addEventListener('submit', (event) => event.preventDefault());
  showSliders();
}
