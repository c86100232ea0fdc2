import { announce, reasonOf, type Board, type Chunk } from '../../core/api.js';
import { PIECE_LETTERS } from '../../grid/pieces.js';
import { windowOf } from '../../input/page.js';
import { holdsFumen, readField, splitLongLine } from '../../notation/field.js';
import { EditableStack, EMPTY, within, type CellPosition } from './editable-stack.js';
import { colourName, EDITOR_WORDS, type Key } from './words.js';

/** No setting needs it, so its failure is only the paste's. */
const fumenReader: Chunk<typeof import('../../notation/fumen-pages.js')> = {
  load: () => import('../../notation/fumen-pages.js'),
  neededBy: () => false,
};

/** What the pointer, the keys and the buttons act on: a stack, with a brush and a cursor. */
export class Editor {
  readonly stack: EditableStack;
  /** Shown under the buttons until the next change. */
  note = '';
  /** The cursor is for the keyboard, so it hides while a pointer paints. */
  showsCursor = true;

  readonly #board: Board;
  readonly #host: Board['host'];
  #brush = 'X';
  #cursor: CellPosition = { up: 0, across: 0 };

  constructor(board: Board) {
    this.#board = board;
    this.#host = board.host;
    this.stack = new EditableStack(board, () => {
      this.note = '';
      this.#host.requestUpdate();
    });
  }

  /** `X`, each piece's letter, and the eraser. */
  get brushes(): string[] {
    return Array.from(`X${PIECE_LETTERS}${this.stack.ownLetters}${EMPTY}`);
  }

  get brush(): string {
    return this.brushes.includes(this.#brush) ? this.#brush : 'X';
  }

  /** Always on the board, whose size may have changed. */
  get cursor(): CellPosition {
    return within(this.#cursor, this.stack.size);
  }

  /** The stack as it is copied. An empty one still tells its width. */
  get text(): string {
    return this.stack.rows.join('\n') || EMPTY.repeat(this.stack.size.columns);
  }

  chooseBrush(brush: string): void {
    this.#brush = brush;
    this.#host.requestUpdate();
  }

  moveCursor(position: CellPosition, showsCursor: boolean): void {
    this.#cursor = position;
    this.showsCursor = showsCursor;
    this.#host.requestUpdate();
  }

  speakCell(): void {
    const { words } = this.#board;
    const { up, across } = this.cursor;
    const colour = colourName(words, this.stack.at(this.cursor));
    const place = [words('say-row', { row: up + 1 }), words('say-column', { from: across + 1 })];
    announce(this.#host, [colour, ...place].join(', '));
  }

  undo(): void {
    if (!this.stack.canUndo) return;
    this.stack.undo();
    announce(this.#host, this.#words('undone'));
  }

  clear(): void {
    this.stack.replace([]);
    announce(this.#host, this.#words('cleared'));
  }

  async copy(): Promise<void> {
    try {
      await this.#clipboard.writeText(this.text);
      this.showNote('copied');
    } catch {
      this.showNote('no-clipboard');
    }
  }

  async paste(): Promise<void> {
    try {
      await this.pasteText(await this.#clipboard.readText());
    } catch {
      this.showNote('no-clipboard');
    }
  }

  /** Replaces the stack with one that was pasted, or says why not. */
  async pasteText(text: string): Promise<void> {
    if (!text.trim()) {
      this.showNote('nothing-to-paste');
      return;
    }
    try {
      this.stack.replace(await this.#read(text));
      this.showNote('pasted');
    } catch (error) {
      this.showNote('not-pasted', { reason: reasonOf(error) });
    }
  }

  showNote(key: Key, values?: Record<string, string>): void {
    this.note = this.#words(key, values);
    this.#host.requestUpdate();
  }

  /** It is missing on a page that is not secure, which callers take as a refusal. */
  get #clipboard(): Clipboard {
    return windowOf(this.#host).navigator.clipboard;
  }

  /** The stack in pasted text, which may be a fumen or a link to one. Throws `ConfigError`. */
  async #read(text: string): Promise<readonly string[]> {
    const { ownLetters, size } = this.stack;
    if (!holdsFumen(text)) return splitLongLine(readField(text, ownLetters), size.columns);
    const { pages, linked } = (await this.#board.chunks.load(fumenReader)).readFumen(text);
    return pages[linked - 1].field;
  }

  #words(key: Key, values?: Record<string, string>): string {
    return this.#board.words.from(EDITOR_WORDS)(key, values);
  }
}
