import { inGroup, offByDefault } from '../../core/api.js';
import type { AddedBy, Board, Module, Plan, PropertiesOf, ValuesOf } from '../../core/api.js';
import { diagrams } from '../diagrams/index.js';
import { nonControl } from './non-control.js';
import { formField, applyForForm, members } from './form-field.js';
import type { Key } from './words.js';

const attributes = inGroup('Position', {
  /** Makes an editor: a diagram that the visitor paints, and a field of its form. */
  editable: offByDefault,
});

function planEditor(plan: Plan, { settings, layers, host }: Board): void {
  if (!settings.editable && !layers.errors.has('editable')) return;
  plan.paintedBy = 'editable';
  plan.defaultValue = host.getAttribute('value') ?? '';
}

declare module '../../core/additions.js' {
  interface AddedSettings extends ValuesOf<typeof attributes> {}
  interface AddedWords extends Record<Key, string> {}
  interface AddedEvents {
    /** The visitor changed an editable stack, by a stroke, a paste or an undo. */
    'field-change': {
      /** The new `value`. */
      value: string;
    };
  }
  interface AddedSignals {
    /** The form that the element is in was reset. */
    'form-reset': undefined;
  }
}

/**
 * A stack that the visitor paints, as a field of a form.
 *
 * @csspart palette - The editor's colours and eraser.
 * @csspart swatch - One of them.
 * @csspart cursor - The editor's cell under the keyboard's cursor.
 */
export const editor: Module<
  PropertiesOf<typeof attributes> & typeof members & AddedBy<typeof diagrams>
> = {
  name: 'editor',
  needs: [diagrams],
  attributes,
  members,
  reflects: { name: 'name', defaultValue: 'value', required: 'required', disabled: 'disabled' },
  isFormControl: true,
  onAttributeSet: applyForForm,
  plan: planEditor,
  features: [
    { attach: formField, when: ({ plan }) => plan.paintedBy },
    { attach: nonControl, when: ({ host }) => host.matches('label *, :disabled') },
    { load: () => import('./painting.js'), neededBy: 'editable' },
  ],
};
