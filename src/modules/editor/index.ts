import { inGroup, offByDefault } from '../../core/attribute-kinds.js';
import type { PropertiesOf, ValuesOf } from '../../core/attribute-kinds.js';
import type { Board } from '../../core/board.js';
import type { Feature } from '../../core/feature.js';
import type { AddedBy, Module } from '../../core/module.js';
import type { Plan } from '../../core/plan.js';
import { boardOf, rawBoardOf } from '../../core/tetris-board.js';
import type { ConfigError } from '../../values/config-error.js';
import { diagrams } from '../diagrams/index.js';
import type { Key } from './words.js';

const attributes = inGroup('Position', {
  /** Makes a diagram that the visitor paints. With `name`, its `value` is sent with its form. */
  editable: offByDefault,
});

/** A script's `value` waits here until the board has a diagram to paint it on. */
const waitingValues = new WeakMap<Board, unknown>();

const members = {
  /** An editable board's present stack, as clean rows joined by `/`, from its highest cell down. Setting it fires no event. */
  get value(): string {
    return boardOf(this).plan.diagram?.value ?? '';
  },

  set value(value: string | null | undefined) {
    const board = rawBoardOf(this);
    waitingValues.set(board, value);
    board.markup.applySoon();
  },

  /** The name under which a form sends an editable board's `value`. It reflects the attribute. */
  get name(): string {
    return rawBoardOf(this).host.getAttribute('name') ?? '';
  },

  set name(name: string | null | undefined) {
    const { host } = rawBoardOf(this);
    if (name == null) host.removeAttribute('name');
    else host.setAttribute('name', name);
  },

  /** @internal */
  formResetCallback(): void {
    rawBoardOf(this).tell('form-reset', undefined);
  },

  /** @internal */
  formStateRestoreCallback(value: string): void {
    this.value = value;
  },
};

/** It is in the first load, so that `value` and its error answer at once. */
function scriptsValue(board: Board): Feature {
  function paint(): void {
    const { diagram } = board.plan;
    const value = waitingValues.get(board);
    if (!diagram?.isEditable || !waitingValues.delete(board)) return;
    try {
      diagram.paintText(value);
    } catch (error) {
      board.report(error as ConfigError);
    }
  }

  return { on: { settings: paint } };
}

function askForCanvas(plan: Plan, { settings, layers }: Board): void {
  if (settings.editable || layers.errors.has('editable')) plan.paintedBy = 'editable';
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
  order: 70,
  needs: [diagrams],
  attributes,
  members,
  isFormControl: true,
  plan: askForCanvas,
  features: [
    { attach: scriptsValue, when: ({ settings }) => settings.editable },
    { load: () => import('./painting.js'), neededBy: 'editable' },
  ],
};
