// A story is plain HTML text. This puts it on the page, and keeps its game going as controls change.
import { html } from 'lit';
import { directive, Directive } from 'lit/directive.js';
import { action } from 'storybook/actions';
import { events } from './element.js';

function boardsIn(markup) {
  const template = document.createElement('template');
  template.innerHTML = markup;
  return template.content.querySelectorAll('tetris-board');
}

function applyDifference(board, before, after) {
  for (const name of before.getAttributeNames()) {
    if (!after.hasAttribute(name)) board.removeAttribute(name);
  }
  for (const { name, value } of after.attributes) {
    if (before.getAttribute(name) !== value) board.setAttribute(name, value);
  }
}

/** Storybook itself runs the page's scripts, once it is in the document. */
function createPage(markup) {
  const page = document.createElement('div');
  page.className = 'page';
  for (const { name } of events) {
    const log = action(name, { limit: 500 });
    page.addEventListener(name, ({ detail }) => log(detail));
  }
  page.innerHTML = markup;
  return page;
}

const livePage = directive(
  class extends Directive {
    #page;
    #markup;

    render(markup) {
      if (this.#page) {
        const [before, after] = [boardsIn(this.#markup), boardsIn(markup)];
        this.#page.querySelectorAll('tetris-board').forEach((board, index) => {
          applyDifference(board, before[index], after[index]);
        });
      }
      this.#markup = markup;
      return (this.#page ??= createPage(markup));
    }
  },
);

export function asLivePage(story, { globals, parameters, viewMode }) {
  if (viewMode === 'story') document.documentElement.dataset.scheme = globals.scheme;
  else delete document.documentElement.dataset.scheme;

  return html`<main lang=${globals.lang}>
    ${parameters.about ? html`<p class="about" lang="en">${parameters.about}</p>` : ''}
    ${livePage(story())}
  </main>`;
}
