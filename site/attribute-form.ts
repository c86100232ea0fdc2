import { html, LitElement, type TemplateResult } from 'lit';
import type { TetrisBoard } from '../src/index.js';
import { readAddress, writeAddress } from './address.js';
import { controlRow, type Row } from './control-row.js';
import { errorsOf, stateOf } from './control-state.js';
import { attributesOf, CONTROLS_WITH_LANG as ALL, type Control, type Values } from './controls.js';
import { paintedValues } from './painting.js';
import { setAttributes } from './set-attributes.js';

const GROUPS = [...new Set(ALL.map(({ group }) => group))];

/** `<attribute-form for="id">` has a control for each attribute of the board inside that element. */
export class AttributeForm extends LitElement {
  static override properties = { descriptions: { attribute: false }, group: { state: true } };

  declare descriptions: Partial<Record<string, string>> | undefined;
  declare private group: string;

  #values: Values = {};
  #errors = new Map<string, string>();
  readonly #rival = document.createElement('tetris-board');

  constructor() {
    super();
    this.group = GROUPS[0];
    addEventListener('popstate', () => this.#apply(readAddress()));
  }

  get #board(): TetrisBoard {
    return document.querySelector(`#${this.getAttribute('for')} tetris-board`) as TetrisBoard;
  }

  /** Replaces every value. */
  show(values: Values): void {
    this.#apply(values);
    writeAddress(this.#values);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#board.addEventListener('field-change', this.#keepPainting);
    this.#apply(readAddress());
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    return html`<form
      aria-label="Attributes"
      autocomplete="off"
      @submit=${(event: Event) => event.preventDefault()}
      @input=${this.#keepTyping}
      @change=${() => writeAddress(this.#values)}
    >
      <div class="segments" role="radiogroup" aria-label="Group of attributes">
        ${GROUPS.map((group) => this.#tab(group))}
      </div>
      ${GROUPS.map(
        (group) =>
          html`<fieldset aria-label=${group} ?hidden=${group !== this.group}>
            ${ALL.filter((each) => each.group === group).map((each) => controlRow(this.#row(each)))}
          </fieldset>`,
      )}
      <button type="button" name="clear" @click=${() => this.show({})}>Reset all</button>
    </form>`;
  }

  #tab(group: string): TemplateResult {
    const isUsed = ALL.some((each) => each.group === group && this.#board.hasAttribute(each.name));
    return html`<label class=${isUsed ? 'used' : ''}>
      <input
        type="radio"
        name="group"
        value=${group}
        ?checked=${group === this.group}
        @input=${() => (this.group = group)}
      />${group}
    </label>`;
  }

  #row(control: Control): Row {
    const { name, unset } = control;
    const value = this.#values[name] ?? unset;
    return {
      ...stateOf(control, value, this.#board.game, this.#errors.get(name)),
      description: this.descriptions?.[name] ?? '',
      set: (value) => this.#apply({ ...this.#values, [name]: value }),
    };
  }

  /** A slider waits for its release, as browsers limit how often the address may change. */
  readonly #keepTyping = ({ target }: Event): void => {
    if ((target as HTMLInputElement).type === 'text') writeAddress(this.#values);
  };

  readonly #keepPainting = (): void => {
    this.show({ ...this.#values, ...paintedValues(this.#board) });
  };

  #apply(values: Values): void {
    const board = this.#board;
    this.#values = values;
    this.#placeRival(String(values.opponent ?? '').trim());
    setAttributes(board, attributesOf(values));
    this.requestUpdate();
    // Some errors, and a fumen's size, are known only once their code has loaded.
    void errorsOf(board).then((errors) => {
      if (values !== this.#values) return;
      this.#errors = errors;
      this.requestUpdate();
    });
  }

  /** An opponent needs a second board, so a bot steps in. */
  #placeRival(id: string): void {
    if (!id) return this.#rival.remove();
    setAttributes(this.#rival, [
      ['id', id],
      ...attributesOf({ bot: '1', hud: 'off', controls: 'off' }),
    ]);
    if (!this.#rival.isConnected) this.#board.after(this.#rival);
  }
}

customElements.define('attribute-form', AttributeForm);
