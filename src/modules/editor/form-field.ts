// An editor as a field of its form. To the form, any other board is like a hidden, nameless input.
import { boardOf, type Board, type Feature } from '../../core/api.js';
import { hasDom } from '../../input/page.js';
import { editorValueOf } from './editor-value.js';

const customErrors = new WeakMap<Board, string>();

/** By what the page has set, which may not be in effect yet. */
export function isEditor({ layers }: Board): boolean {
  return layers.property('editable') === true;
}

/** The browser's own, in the visitor's language. */
function wordsForMissingValue(): string {
  return Object.assign(document.createElement('input'), { required: true }).validationMessage;
}

/** Gives the form the board's value and validity. */
export function updateForm(board: Board): void {
  const { host, internals, settings, plan } = board;
  const { diagram, state, cells } = editorValueOf(board);
  const value = isEditor(board) ? (diagram?.value ?? '') : null;
  const isJudged = value !== null && !settings.readOnly;
  // Its stack is still being read, or could not be and nothing is painted.
  const lacksStack = plan.isLoading === true || !(plan.diagram ?? cells);
  const valueMissing =
    isJudged && host.matches(':enabled') && (lacksStack || (!value && host.matches('[required]')));
  const custom = (isJudged && customErrors.get(board)) || '';
  // eslint-disable-next-line browser-floor/script -- Without it, a label only loses its spoken name.
  internals.role = value === null ? null : 'group';
  internals.setFormValue(value, state);
  internals.setValidity(
    { valueMissing, customError: !!custom },
    custom || (valueMissing ? wordsForMissingValue() : ''),
    host.shadowRoot?.querySelector<HTMLElement>('.surface') ?? undefined,
  );
}

export function formField(board: Board): Feature {
  return {
    on: {
      settings() {
        editorValueOf(board).show();
        updateForm(board);
      },
    },
  };
}

/** A form reads its fields without asking them, so an editor in one cannot wait for a microtask. */
export function applyForForm(board: Board): void {
  if (!hasDom || !board.internals.form) return;
  if (isEditor(board)) board.attributes.applySoFar();
  else if (board.plan.paintedBy) updateForm(board);
}

function change(element: object, make?: (board: Board) => void): void {
  const board = boardOf(element, { leavePending: true });
  make?.(board);
  board.attributes.applySoon();
  applyForForm(board);
}

function attributeOf(element: object, name: string): string | null {
  return (element as Element).getAttribute(name);
}

/** Lit calls the property's setter in turn, with what the attribute has become. */
function reflect(element: object, name: string, value: string | null | undefined): void {
  change(element, ({ host }) => {
    if (attributeOf(host, name) === (value ?? null)) return;
    if (value == null) host.removeAttribute(name);
    else host.setAttribute(name, value);
  });
}

function reflectSwitch(element: object, name: string, value: unknown): void {
  change(element, ({ host }) => host.toggleAttribute(name, value === '' || !!value));
}

export const members = {
  /** An editor's present stack, as clean rows joined by `/`, from its highest cell down. Setting it fires no event. */
  get value(): string {
    const board = boardOf(this);
    return (board.plan.paintedBy ? editorValueOf(board) : board.plan).diagram?.value ?? '';
  },

  set value(value: string | null | undefined) {
    change(this, (board) => editorValueOf(board).assign(value));
  },

  /** An editor's stack until it is painted, and after a reset. It beats the given one. */
  get defaultValue(): string {
    return attributeOf(this, 'value') ?? '';
  },

  set defaultValue(value: string | null | undefined) {
    boardOf(this, { leavePending: true }).attributes.replanSoon();
    reflect(this, 'value', value);
  },

  /** The name under which a form sends an editor's `value`. */
  get name(): string {
    return attributeOf(this, 'name') ?? '';
  },

  set name(name: string | null | undefined) {
    reflect(this, 'name', name);
  },

  /** An empty editor keeps its form from being sent. */
  get required(): boolean {
    return attributeOf(this, 'required') !== null;
  },

  set required(isRequired: boolean | null | undefined) {
    reflectSwitch(this, 'required', isRequired);
  },

  /** An editor is neither painted nor sent. */
  get disabled(): boolean {
    return attributeOf(this, 'disabled') !== null;
  },

  set disabled(isDisabled: boolean | null | undefined) {
    reflectSwitch(this, 'disabled', isDisabled);
  },

  /** As on `<input>`. Setting an id sets the attribute. */
  get form(): HTMLFormElement | null {
    return boardOf(this, { leavePending: true }).internals.form;
  },

  // React sets a property wherever there is one.
  set form(id: string | null | undefined) {
    reflect(this, 'form', id);
  },

  /** As on `<input>`. Only an editor has any. */
  get labels(): NodeList | null {
    const board = boardOf(this, { leavePending: true });
    return isEditor(board) ? board.internals.labels : null;
  },

  /** As on `<input>`. */
  get willValidate(): boolean {
    const { settings, internals } = boardOf(this);
    return settings.editable && !settings.readOnly && internals.willValidate;
  },

  /** As on `<input>`. */
  get validity(): ValidityState {
    return boardOf(this).internals.validity;
  },

  /** As on `<input>`. */
  get validationMessage(): string {
    return this.willValidate
      ? boardOf(this, { leavePending: true }).internals.validationMessage
      : '';
  },

  /** As on `<input>`. */
  checkValidity(): boolean {
    return boardOf(this).internals.checkValidity();
  },

  /** As on `<input>`. */
  reportValidity(): boolean {
    return boardOf(this).internals.reportValidity();
  },

  /** As on `<input>`. */
  setCustomValidity(message: string): void {
    change(this, (board) => customErrors.set(board, message));
  },

  /** @internal */
  formAssociatedCallback(): void {
    change(this);
  },

  /** @internal */
  formDisabledCallback(): void {
    change(this);
  },

  /** @internal */
  formResetCallback(): void {
    change(this, (board) => {
      editorValueOf(board).keep(undefined);
      board.signal('form-reset', undefined);
    });
  },

  /** @internal */
  formStateRestoreCallback(state: string | null): void {
    change(this, (board) => editorValueOf(board).restore(state ?? ''));
  },
};
