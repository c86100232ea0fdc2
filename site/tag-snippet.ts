import { html, LitElement, type TemplateResult } from 'lit';
import { escapeAttribute } from './controls.js';

const COPIED_MS = 2000;

function attributeMarkup({ name, value }: Attr): TemplateResult {
  const rest = value && html`="<span class="value">${escapeAttribute(value)}</span>"`;
  return html`${' '}<span class="word"><i>${name}</i>${rest}</span>`;
}

function tagMarkup(element: Element, index: number): TemplateResult {
  const name = html`<b>${element.localName}</b>`;
  const attributes = [...element.attributes].map(attributeMarkup);
  const closing = html`<span class="word">&lt;/${name}&gt;</span>`;
  return html`${index ? '\n' : ''}&lt;${name}${attributes}&gt;<wbr />${element.textContent}${closing}`;
}

/** `<tag-snippet for="id">` shows the HTML of the boards inside that element, ready to copy. */
export class TagSnippet extends LitElement {
  static override properties = { label: { state: true } };

  declare private label: string | undefined;

  readonly #observer = new MutationObserver(() => this.requestUpdate());
  #timer: ReturnType<typeof setTimeout> | undefined;

  get #stand(): Element {
    return document.querySelector(`#${this.getAttribute('for')} .stand`) as Element;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#observer.observe(this.#stand, { attributes: true, childList: true, subtree: true });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer.disconnect();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    return html`<pre>
${[...this.#stand.querySelectorAll('tetris-board, [commandfor]')].map(tagMarkup)}</pre>
      <button type="button" aria-live="polite" @click=${this.#copy}>
        ${this.label ?? 'Copy'}
      </button>`;
  }

  async #copy(): Promise<void> {
    const pre = this.querySelector('pre') as HTMLPreElement;
    try {
      await navigator.clipboard.writeText(pre.textContent);
      this.label = 'Copied';
    } catch {
      // A page that is served without HTTPS has no clipboard, so the reader does the copying.
      getSelection()?.selectAllChildren(pre);
      this.label = 'Selected';
    }
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.label = undefined), COPIED_MS);
  }
}

customElements.define('tag-snippet', TagSnippet);
