import type { Board, Feature } from '../../core/api.js';
import { listen } from '../../input/page.js';
import { Editor } from './editor.js';
import { updateForm } from './form-field.js';
import { Pointer } from './pointer.js';
import { styles } from './styles.js';
import { surface, toolbar } from './view.js';

/** Lets the visitor paint a diagram, for `editable`. */
export default function painting(board: Board): Feature {
  const { host } = board;
  const pointer = new Pointer();
  /** It outlasts an error or a spell without `editable`, and with it what can be undone. */
  let created: Editor | undefined;

  function current(): Editor | undefined {
    return board.plan.diagram?.isEditable ? (created ??= new Editor(board)) : undefined;
  }

  function copy(event: ClipboardEvent): void {
    const editor = board.hasFocus && current();
    if (!editor || !event.clipboardData) return;
    event.preventDefault();
    event.clipboardData.setData('text/plain', editor.text);
    editor.showNote('copied');
  }

  function paste(event: ClipboardEvent): void {
    const editor = board.hasFocus && current();
    if (!editor || editor.stack.isLocked) return;
    event.preventDefault();
    event.stopPropagation();
    void editor.pasteText(event.clipboardData?.getData('text/plain') ?? '');
  }

  host.addController({
    // The form points at the surface when it complains, so it has to hear of a new one.
    hostUpdated: () => current() && updateForm(board),
  });
  return {
    styles: [styles],
    // Outside a text field, browsers send these to the selection or the body, wherever the focus is.
    connect: (signal) => listen(host.ownerDocument, { copy, paste }, { signal, capture: true }),
    draw: {
      cover() {
        const editor = current();
        return editor && surface(editor, pointer, board.words);
      },
      controls() {
        const editor = board.settings.readOnly ? undefined : current();
        return editor && toolbar(editor, board.words);
      },
    },
    on: {
      settings: () => created?.stack.follow(),
      'form-reset': () => created?.stack.forget(),
    },
  };
}
