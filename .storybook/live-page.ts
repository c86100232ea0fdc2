// A story is plain HTML text. This puts it on the page, and keeps its game going as controls change.
import type { Decorator } from '@storybook/web-components-vite';
import { html } from 'lit';
import { directive, Directive } from 'lit/directive.js';
import { action } from 'storybook/actions';
import { EVENT_TYPES } from '../site/controls.js';

function boardsIn(markup: string): NodeListOf<Element> {
  const template = document.createElement('template');
  template.innerHTML = markup;
  return template.content.querySelectorAll('tetris-board');
}

function applyDifference(board: Element, before: Element, after: Element): void {
  for (const name of before.getAttributeNames()) {
    if (!after.hasAttribute(name)) board.removeAttribute(name);
  }
  for (const { name, value } of after.attributes) {
    if (before.getAttribute(name) !== value) board.setAttribute(name, value);
  }
}

/** Storybook itself runs the page's scripts, once it is in the document. */
function createPage(markup: string): HTMLElement {
  const page = document.createElement('div');
  page.className = 'page';
  for (const type of EVENT_TYPES) {
    const log = action(type, { limit: 500 });
    page.addEventListener(type, (event) => log((event as CustomEvent).detail));
  }
  page.innerHTML = markup;
  return page;
}

class LivePage extends Directive {
  readonly #problem = Object.assign(document.createElement('p'), {
    className: 'problem',
    role: 'status',
  });
  #page: HTMLElement | undefined;
  #markup = '';

  render(markup: string, left: AbortSignal): HTMLElement[] {
    if (!this.#page) {
      this.#page = createPage(markup);
      // Storybook only hides a story behind a docs page, where its boards would still take keys.
      left.addEventListener('abort', () => this.#page?.remove());
    } else {
      const [before, after] = [boardsIn(this.#markup), boardsIn(markup)];
      this.#page.querySelectorAll('tetris-board').forEach((board, index) => {
        applyDifference(board, before[index], after[index]);
      });
      void this.#showProblem(this.#page);
    }
    this.#markup = markup;
    return [this.#problem, this.#page];
  }

  /** For most bad values a board falls back on the default, and tells only the console. */
  async #showProblem(page: HTMLElement): Promise<void> {
    const boards = [...page.querySelectorAll('tetris-board')];
    await Promise.all(boards.map((board) => board.updateComplete));
    this.#problem.textContent = boards.find((board) => board.error)?.error?.message ?? '';
  }
}

const livePage = directive(LivePage);

export const asLivePage: Decorator = (story, context) => {
  const { args, globals, parameters, viewMode, abortSignal } = context;
  if (viewMode === 'story') document.documentElement.dataset.scheme = String(globals.scheme);
  else delete document.documentElement.dataset.scheme;

  const markup = story({ args: { ...args, lang: languageOf(globals) } }) as string;
  return html`<main>
    ${parameters.about ? html`<p class="about">${parameters.about}</p>` : ''}
    ${livePage(markup, abortSignal)}
  </main>`;
};

/** The toolbar's language goes on the tag, so that it is copied with it. */
export function languageOf({ lang }: Record<string, unknown>): string {
  return lang === 'page' ? '' : String(lang);
}
