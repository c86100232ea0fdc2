import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { typePart } from '../../diagram/parts.js';
import { icon } from '../../view/button.js';
import { variables } from '../../view/variables.js';
import type { Words } from '../../view/words.js';
import { EMPTY } from './editable-stack.js';
import { paintByKey, undoByKey } from './keys.js';
import type { Pointer } from './pointer.js';
import type { Editor } from './editor.js';
import { colourName, EDITOR_WORDS } from './words.js';

const ERASER = 'M9 19l-5-5L14 4l7 7-8 8zm-1-9l7 7M9 19h11';

/** Lies over the board, and takes the pointer and the keys. */
export function surface(editor: Editor, pointer: Pointer, words: Words): TemplateResult {
  const own = words.from(EDITOR_WORDS);
  const point = (event: PointerEvent): void => pointer.handle(event, editor);
  return html`<div
    class="surface ${editor.showsCursor ? '' : 'pointed'} ${editor.stack.isLocked ? 'locked' : ''}"
    role="application"
    tabindex="0"
    aria-label=${own('editor')}
    aria-describedby="editor-help"
    @focus=${() => editor.speakCell()}
    @keydown=${(event: KeyboardEvent) => paintByKey(event, editor)}
    @pointerdown=${point}
    @pointermove=${point}
    @pointerup=${point}
    @pointercancel=${point}
    @contextmenu=${(event: Event) => event.preventDefault()}
  >
    <div part="cursor" ${variables({ ...editor.cursor })}></div>
    <span id="editor-help" hidden>${editor.stack.isLocked ? '' : own('editor-help')}</span>
  </div>`;
}

export function toolbar(editor: Editor, words: Words): TemplateResult {
  const own = words.from(EDITOR_WORDS);
  const action = (name: 'undo' | 'clear' | 'copy' | 'paste', isUseful: boolean): TemplateResult =>
    html`<button part="button ${name}" aria-disabled=${!isUseful} @click=${() => editor[name]()}>
      ${own(name)}
    </button>`;
  const { canUndo, rows } = editor.stack;
  return html`<div
    part="controls"
    class="toolbar"
    @keydown=${(event: KeyboardEvent) => undoByKey(event, editor)}
  >
    <div part="palette" class="tiles" role="radiogroup" aria-label=${own('palette')}>
      ${editor.brushes.map((brush) => swatch(editor, brush, words))}
    </div>
    <div class="actions">
      ${action('undo', canUndo)}${action('clear', rows.length > 0)}${action('copy', true)}${action('paste', true)}
    </div>
    <div class="note" aria-live="polite" .textContent=${editor.note}></div>
  </div>`;
}

function swatch(editor: Editor, brush: string, words: Words): TemplateResult {
  const isEraser = brush === EMPTY;
  const name = isEraser ? words.from(EDITOR_WORDS)('eraser') : colourName(words, brush);
  return html`<label part="swatch ${isEraser ? 'eraser' : typePart(brush)}" title=${name}>
    <input
      type="radio"
      name="brush"
      aria-label=${name}
      .checked=${live(brush === editor.brush)}
      @input=${(event: Event) => event.stopPropagation()}
      @change=${() => editor.chooseBrush(brush)}
    />
    <b class=${isEraser ? '' : 'tile'} aria-hidden="true">
      ${isEraser ? icon(ERASER) : brush === 'X' ? nothing : brush}
    </b>
  </label>`;
}
