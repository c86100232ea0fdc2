import type { Board } from '../../core/board.js';
import type { Feature } from '../../core/feature.js';
import { listen } from '../../input/page.js';
import { Editor } from './editor.js';
import { Pointer } from './pointer.js';
import { styles } from './styles.js';
import { surface, toolbar } from './view.js';

/** Lets the visitor paint a diagram, for `editable`, and makes it a field of its form. */
export default function painting(board: Board): Feature {
  const { host, internals } = board;
  const pointer = new Pointer();
  /** It outlasts an error or a spell without `editable`, and with it the visitor's work. */
  let kept: Editor | undefined;

  function current(): Editor | undefined {
    const { diagram } = board.plan;
    return diagram?.isEditable ? (kept ??= new Editor(board, diagram)) : undefined;
  }

  function copy(event: ClipboardEvent): void {
    const editor = board.hasFocus && current();
    if (!editor || !event.clipboardData) return;
    event.preventDefault();
    event.clipboardData.setData('text/plain', editor.text);
    editor.tell('copied');
  }

  function paste(event: ClipboardEvent): void {
    const editor = board.hasFocus && current();
    if (!editor) return;
    event.preventDefault();
    event.stopPropagation();
    void editor.take(event.clipboardData?.getData('text/plain') ?? '');
  }

  return {
    styles: [styles],
    // Outside a text field, browsers send these to the selection or the body, wherever the focus is.
    connect: (signal) => listen(host.ownerDocument, { copy, paste }, { signal, capture: true }),
    draw: {
      cover: () => current() && kept && surface(kept, pointer, board.words),
      controls: () => current() && kept && toolbar(kept, board.words),
    },
    on: {
      change() {
        const { diagram } = board.plan;
        const editor = current();
        internals.setFormValue(diagram && editor ? diagram.value : null);
        if (!diagram || !editor) return;
        editor.canvas.moveTo(diagram);
        host.requestUpdate();
      },
      'field-change'() {
        if (kept) kept.note = '';
        host.requestUpdate();
      },
      'form-reset': () => current()?.canvas.reset(),
    },
  };
}
