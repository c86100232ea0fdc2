// A browser takes every element of a form-associated class for a control. This undoes what that
// would cost the page around a game or a diagram.
import type { Board, Feature } from '../../core/api.js';
import { listen, originOf } from '../../input/page.js';
import { isEditor } from './form-field.js';

/** Holds the `for` that a label was given here, to tell it from the page's own, also in a copy. */
const MARK = 'data-tetris-for';
const ID_PREFIX = 'tetris-labelled-';

function isLabelable(element: Partial<HTMLInputElement>): unknown {
  return element.labels ?? (element.constructor as { formAssociated?: boolean }).formAssociated;
}

/** An id that leads to this element alone, or none where the page has given it a shared one. */
function idOf(element: Element): string {
  const root = element.getRootNode() as Document;
  const isShared = (): boolean => root.querySelectorAll(`#${CSS.escape(element.id)}`).length > 1;
  if (!element.id || (element.id.startsWith(ID_PREFIX) && isShared())) {
    element.id = ID_PREFIX + Math.random().toString(36).slice(2);
  }
  return isShared() ? '' : element.id;
}

/** A label belongs to its first control. Where that is only a board, `for` leads past it. */
function redirect(label: HTMLLabelElement): void {
  const current = label.getAttribute('for');
  if (current !== null && current !== label.getAttribute(MARK)) return;
  const labelable = [...label.querySelectorAll<HTMLInputElement>('*')].filter(isLabelable);
  const control = labelable.find(({ labels }) => labels !== null);
  const target = control === labelable[0] ? null : control ? idOf(control) : '';
  if (target === current) return;
  for (const name of ['for', MARK]) {
    if (target === null) label.removeAttribute(name);
    else label.setAttribute(name, target);
  }
}

export function nonControl(board: Board): Feature {
  const { host } = board;
  const observer = new MutationObserver(updateLabel);
  let label: HTMLLabelElement | null = null;

  function updateLabel(): void {
    if (label) redirect(label);
  }

  /** These events stop short of a disabled control, so the page gets a copy. */
  function passOn(event: MouseEvent): void {
    const isSlotted = host.contains(originOf(event) as Node);
    if (isSlotted || isEditor(board) || !host.matches(':disabled')) return;
    event.stopPropagation();
    const isRefused = !host.dispatchEvent(new MouseEvent(event.type, event));
    // The copy of a click has already activated any link or `<summary>` around the board.
    if (isRefused || event.type === 'click') event.preventDefault();
  }

  return {
    connect(signal) {
      listen(
        host.shadowRoot,
        { mousedown: passOn, mouseup: passOn, click: passOn, dblclick: passOn },
        { signal },
      );
      label = host.closest('label');
      if (label) observer.observe(label, { childList: true, attributes: true, subtree: true });
    },
    disconnect() {
      observer.disconnect();
      updateLabel();
      label = null;
    },
    on: { settings: updateLabel },
  };
}
