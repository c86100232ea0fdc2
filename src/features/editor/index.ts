import type { Feature } from '../../board/feature.js';
import { listen } from '../../input/listen.js';
import type { Context } from '../context.js';
import { Editor } from './editor.js';
import { Pointer } from './pointer.js';
import { styles } from './styles.js';
import { surface, toolbar } from './view.js';

/** Lets the visitor paint a diagram, for `editable`, and makes it a field of its form. */
export default function editor({ board, host, internals }: Context): Feature {
  const pointer = new Pointer();
  /** It outlasts an error or a spell without `editable`, and with it the visitor's work. */
  let kept: Editor | undefined;

  function current(): Editor | undefined {
    const { diagram, settings } = board;
    return diagram && settings.editable ? (kept ??= new Editor(board, host, diagram)) : undefined;
  }

  // Outside a text field, browsers send these to the selection or the body, wherever the focus is.
  listen(
    host,
    'document',
    {
      copy(event) {
        const editor = board.hasFocus && current();
        if (!editor || !event.clipboardData) return;
        event.preventDefault();
        event.clipboardData.setData('text/plain', editor.text);
        editor.tell('copied');
      },
      paste(event) {
        const editor = board.hasFocus && current();
        if (!editor) return;
        event.preventDefault();
        event.stopPropagation();
        void editor.take(event.clipboardData?.getData('text/plain') ?? '');
      },
    },
    true,
  );

  return {
    styles: [styles],
    draw: {
      cover: () => current() && kept && surface(kept, pointer, board.words),
      controls: () => current() && kept && toolbar(kept, board.words),
    },
    on: {
      change() {
        const { diagram } = board;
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
