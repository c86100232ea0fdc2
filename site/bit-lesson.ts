import { html, LitElement, type TemplateResult } from 'lit';
import { binary } from './bit-layers.js';
import { lessonSteps, type Operation, type Term } from './lesson-steps.js';

const OPERATIONS: [operation: Operation, name: string, code: string][] = [
  ['shift', 'Shift', 'piece >> 1'],
  ['and', 'AND', 'piece & map'],
  ['or', 'OR', 'piece | map'],
  ['full', 'Full row', 'map === 63'],
];

function termRow([sign, value]: Term, columns: number): TemplateResult {
  const isRow = typeof value === 'number';
  return html`<div>
    <span>${sign}</span> <span>${isRow ? binary(value, columns) : html`<b>${value}</b>`}</span>
    <span>${isRow ? value : ''}</span>
  </div>`;
}

/** `<bit-lesson>` steps through the life of one piece, lighting up each operation in its turn. */
export class BitLesson extends LitElement {
  static override properties = { index: { state: true } };

  declare private index: number;

  readonly #steps = lessonSteps();

  constructor() {
    super();
    this.index = 0;
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    const { operation, caption, position, marked, sums } = this.#steps[this.index];
    const { columns, rows, mapMasks, pieceMasks } = position;
    const count = this.#steps.length;
    return html`
      <div class="tables">
        <figure>
          <figcaption>What you see</figcaption>
          <tetris-board
            readonly
            .columns=${columns}
            .rows=${rows}
            .mapMasks=${mapMasks}
            .pieceMasks=${pieceMasks}
          ></tetris-board>
        </figure>
        <bit-layers .position=${position} .marked=${marked}></bit-layers>
      </div>
      <ol class="operations">
        ${OPERATIONS.map(
          ([each, name, code]) =>
            html`<li aria-current=${each === operation ? 'step' : 'false'}>
              <b>${name}</b> <code>${code}</code>
            </li>`,
        )}
      </ol>
      <div class="working">
        <p aria-live="polite">${caption}</p>
        <div class="sums">
          ${sums.map((terms) => html`<div class="sum">${terms.map((term) => termRow(term, columns))}</div>`)}
        </div>
        <div class="stepper">
          <button
            name="back"
            aria-disabled=${this.index === 0}
            @click=${() => (this.index = Math.max(this.index - 1, 0))}
          >
            Back
          </button>
          <span>${this.index + 1} / ${count}</span>
          <button
            name="step"
            class="primary"
            @click=${() => (this.index = (this.index + 1) % count)}
          >
            ${this.index === count - 1 ? 'Again' : 'Step'}
          </button>
        </div>
      </div>
    `;
  }
}

customElements.define('bit-lesson', BitLesson);
