import { html, LitElement, type TemplateResult } from 'lit';
import { readAddress, writeAddress } from './address.js';
import { controlRow, type Row } from './control-row.js';
import { errorsOf, stateOf } from './control-state.js';
import {
  CONTROLS_WITH_LANG as ALL,
  type AttributeName,
  type Control,
  type Value,
  type Values,
} from './controls.js';
import { fittedField, paintedValues, stackIn } from './painting.js';
import { Preview } from './preview.js';
import { forgetChoice, onChoicesChange, visitorChoices } from './visitor-choices.js';

const GROUPS = [...new Set(ALL.map(({ group }) => group))];
const OVERRIDDEN = 'Your own choice in the board’s settings takes the place of this.';

/** `<attribute-form for="id">` has a control for each attribute of the board inside that element. */
export class AttributeForm extends LitElement {
  static override properties = { descriptions: { attribute: false }, group: { state: true } };

  declare descriptions: Partial<Record<string, string>> | undefined;
  declare private group: string;

  readonly #preview = new Preview(
    document.querySelector(`#${this.getAttribute('for')} .stand`) as HTMLElement,
  );
  #values: Values = {};
  /** The whole of a stack that nobody typed. `field` holds as much of it as fits. */
  #stack: string[] | undefined;
  #errors = new Map<string, string>();

  constructor() {
    super();
    this.group = GROUPS[0];
    addEventListener('popstate', () => this.#replace(readAddress()));
    onChoicesChange(() => this.#apply());
  }

  /** The groups of settings that the board offers its visitor. */
  get #offered(): readonly string[] {
    return (this.#values.settings ?? []) as readonly string[];
  }

  /** A look that the visitor chose on the board goes into the tag, since that is what they see. */
  get #chosenLook(): Values {
    return visitorChoices(this.#offered.filter((group) => group === 'look'));
  }

  /** Replaces every value. */
  show(values: Values): void {
    this.#replace(values);
    writeAddress(this.#values);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#preview.stand.addEventListener('field-change', this.#keepPainting);
    this.#replace(readAddress());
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
    const isUsed = ALL.some(
      (each) => each.group === group && this.#preview.board.hasAttribute(each.name),
    );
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
    const look = this.#chosenLook;
    const value = look[name] ?? this.#values[name] ?? unset;
    const isOverridden = name in visitorChoices(this.#offered) && !(name in look);
    const problem = this.#errors.get(name) ?? (isOverridden && value ? OVERRIDDEN : undefined);
    return {
      ...stateOf(control, value, this.#preview.board.game, problem),
      description: this.descriptions?.[name] ?? '',
      set: (value) => this.#set(name, value),
    };
  }

  /** A slider waits for its release, as browsers limit how often the address may change. */
  readonly #keepTyping = ({ target }: Event): void => {
    if ((target as HTMLInputElement).type.startsWith('text')) writeAddress(this.#values);
  };

  readonly #keepPainting = (): void => {
    this.show({ ...this.#values, ...paintedValues(this.#preview.board) });
  };

  #replace(values: Values): void {
    this.#values = values;
    this.#stack = stackIn(values);
    this.#apply();
  }

  #set(name: AttributeName, value: Value): void {
    this.#values = { ...this.#values, [name]: value };
    if (name === 'field') this.#stack = undefined;
    if (this.#stack) this.#values.field = fittedField(this.#stack, this.#values);
    if (name in this.#chosenLook) forgetChoice(name);
    this.#apply();
    // Text moves to another control as it gains or loses its line breaks.
    const focused = document.activeElement;
    void this.updateComplete.then(() => {
      if (!focused?.isConnected) this.querySelector<HTMLElement>(`#set-${name}`)?.focus();
    });
  }

  #apply(): void {
    const values = this.#values;
    this.#preview.show({ ...values, ...this.#chosenLook });
    this.requestUpdate();
    // Some errors, and a fumen's size, are known only once their code has loaded.
    void errorsOf(this.#preview.board).then((errors) => {
      if (values !== this.#values) return;
      this.#errors = errors;
      this.requestUpdate();
    });
  }
}

customElements.define('attribute-form', AttributeForm);
