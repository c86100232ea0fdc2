import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { ControlState } from './control-state.js';
import type { Value } from './controls.js';

/** A slider is of use only where each of its steps can be hit. */
const MOST_STEPS = 128;

export interface Row extends ControlState {
  readonly description: string;
  readonly set: (value: Value) => void;
}

const inputOf = ({ target }: Event): HTMLInputElement => target as HTMLInputElement;

function switchInput({ control: { name }, value, set }: Row): TemplateResult {
  return html`<input
    type="checkbox"
    role="switch"
    id="set-${name}"
    name=${name}
    aria-describedby="about-${name}"
    .checked=${live(value === true)}
    @input=${(event: Event) => set(inputOf(event).checked)}
  />`;
}

function choiceInput({ control: { name, options }, value, set }: Row): TemplateResult {
  return html`<select
    id="set-${name}"
    name=${name}
    aria-describedby="about-${name}"
    @input=${(event: Event) => set(inputOf(event).value)}
  >
    ${options.map(
      (word) =>
        html`<option value=${word} .selected=${live(word === value)}>${word || 'default'}</option>`,
    )}
  </select>`;
}

function choicesInput({ control: { name, options }, value, set }: Row): TemplateResult {
  const ticked = value as readonly string[];
  const flip = (word: string): void =>
    set(options.filter((each) => ticked.includes(each) !== (each === word)));
  return html`<div class="ticks" role="group" aria-label=${name} aria-describedby="about-${name}">
    ${options.map(
      (word) =>
        html`<label>
          <input
            type="checkbox"
            name=${name}
            value=${word}
            .checked=${live(ticked.includes(word))}
            @input=${() => flip(word)}
          />${word}
        </label>`,
    )}
  </div>`;
}

function slider({
  control,
  value,
  inEffect,
  isDisabled,
  set,
}: Row): TemplateResult | typeof nothing {
  const { numbers, words } = control.allowed;
  if (!numbers?.whole || words || numbers.most - numbers.least > MOST_STEPS) return nothing;
  return html`<input
    type="range"
    aria-label=${control.name}
    min=${numbers.least}
    max=${numbers.most}
    .value=${live(String(value) || inEffect || String(numbers.least))}
    ?disabled=${isDisabled}
    @input=${(event: Event) => set(inputOf(event).value)}
  />`;
}

/** An `<input>` would run pasted lines together, so they go into the value, which then has a box. */
function pasteLines(event: ClipboardEvent, set: Row['set']): void {
  const text = event.clipboardData?.getData('text').trim() ?? '';
  if (!text.includes('\n')) return;
  const { value, selectionStart, selectionEnd } = inputOf(event);
  event.preventDefault();
  set(value.slice(0, selectionStart ?? 0) + text + value.slice(selectionEnd ?? 0));
  // It stands for the event that the paste would have fired.
  inputOf(event).dispatchEvent(new Event('change', { bubbles: true }));
}

function linesInput({ control: { name }, value, problem, set }: Row): TemplateResult {
  return html`<textarea
    id="set-${name}"
    name=${name}
    rows="4"
    wrap="off"
    autocapitalize="off"
    spellcheck="false"
    aria-describedby="about-${name}"
    aria-invalid=${!!problem}
    .value=${live(String(value))}
    @input=${(event: Event) => set(inputOf(event).value)}
  ></textarea>`;
}

function textInput(row: Row): TemplateResult {
  if (String(row.value).includes('\n')) return linesInput(row);
  const { control, value, inEffect, suggestions, problem, isDisabled, set } = row;
  const { name, allowed } = control;
  const isNumber = allowed.numbers && !allowed.words && !allowed.list;
  return html`${slider(row)}
    <input
      id="set-${name}"
      name=${name}
      list="try-${name}"
      inputmode=${isNumber ? 'decimal' : 'text'}
      placeholder=${inEffect}
      autocapitalize="off"
      spellcheck="false"
      aria-describedby="about-${name}"
      aria-invalid=${!!problem && !isDisabled}
      .value=${live(String(value))}
      ?disabled=${isDisabled}
      @input=${(event: Event) => set(inputOf(event).value)}
      @paste=${(event: ClipboardEvent) => pasteLines(event, set)}
    />
    <datalist id="try-${name}">
      ${suggestions.map((text) => html`<option value=${text}></option>`)}
    </datalist>`;
}

const INPUTS = { switch: switchInput, choice: choiceInput, choices: choicesInput, text: textInput };

function withCode(text: string): (TemplateResult | string)[] {
  return text.split('`').map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
}

/** One attribute in the playground: its name, its control and what it means. */
export function controlRow(row: Row): TemplateResult {
  const { name, kind } = row.control;
  return html`<div class="row">
    <label for=${kind === 'choices' ? nothing : `set-${name}`}>${name}</label>
    <div class="inputs">${INPUTS[kind](row)}</div>
    <div class="about" id="about-${name}">
      <p class="problem" aria-live="polite">${row.problem}</p>
      <p>${withCode(row.description)}</p>
    </div>
  </div>`;
}
