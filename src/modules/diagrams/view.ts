import { html, nothing, type TemplateResult } from 'lit';
import type { Picture } from '../../diagram/size.js';
import { summaryOf } from '../../diagram/summary.js';
import { CELL, type PreviewGroup } from '../../diagram/previews.js';
import { typePart } from '../../diagram/parts.js';
import { icon, ICONS } from '../../view/button.js';
import type { Region } from '../../view/view-model.js';
import { variables } from '../../view/variables.js';
import type { Words } from '../../view/words.js';
import { sayWith } from '../positions/words.js';
import { PAGE_WORDS } from './words.js';

export interface DiagramViewModel {
  readonly picture: Picture;
  readonly tables: readonly Element[];
  readonly previews: readonly PreviewGroup[];
  /** That of the page with the most pieces, so that the board stays put as pages turn. */
  readonly previewsHeight: number;
  /** The frame's, which give it its theme. */
  readonly classes: string;
  /** The frame's private custom properties. */
  readonly variables: Record<string, string | number>;
  readonly words: Words;
  /** From 1. */
  readonly page: number;
  readonly pages: number;
  showPage(page: number): void;
  /** What other features draw in a place. */
  drawnIn(place: Region): unknown[];
}

export function diagramView(view: DiagramViewModel): TemplateResult {
  const { picture, words, page, pages } = view;
  const { columns, rows } = picture;
  const paged = pages > 1;

  function stepByKey(event: KeyboardEvent): void {
    const targets = { ArrowLeft: page - 1, ArrowRight: page + 1, Home: 1, End: pages };
    if (!(event.key in targets) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    view.showPage(targets[event.key as keyof typeof targets]);
  }

  return html`<div
    part="frame"
    class="${view.classes} diagram ${paged ? 'paged' : ''}"
    lang=${words.lang}
    role=${paged ? 'group' : nothing}
    aria-label=${paged ? sayWith(words)('diagram', { columns, rows }) : nothing}
    tabindex=${paged ? 0 : nothing}
    @keydown=${paged ? stepByKey : nothing}
    ${variables({ columns, rows, ...view.variables })}
  >
    ${view.previewsHeight ? strip(view) : nothing}
    <div class="stage-box">
      <div class="stage">
        <div part="board" role="img" aria-label=${summaryOf(picture, sayWith(words))}>
          ${view.tables}
        </div>
        ${view.drawnIn('cover')}
      </div>
    </div>
    ${paged ? pager(view) : view.drawnIn('controls')}
    <div
      part="comment"
      class="comment"
      aria-live="polite"
      .textContent=${picture.comment ?? ''}
    ></div>
  </div>`;
}

function strip({ previews, previewsHeight, picture, words }: DiagramViewModel): TemplateResult {
  const group = ({ name, types, cells, x, y }: PreviewGroup): TemplateResult =>
    html`<div part=${name} role="img" aria-label="${words(name)}: ${types.join(', ')}">
      <small ${variables({ x, y })}>${words(name)}</small>
      ${cells.map(
        ({ type, x, y }) => html`<i part="preview ${typePart(type)}" ${variables({ x, y })}></i>`,
      )}
    </div>`;
  const size = { width: picture.columns * CELL, height: previewsHeight };
  return html`<div part="hud" class="strip tiles" ${variables(size)}>${previews.map(group)}</div>`;
}

function pager(view: DiagramViewModel): TemplateResult {
  const { page, pages } = view;
  const words = view.words.from(PAGE_WORDS);
  // A button at the end stays focusable, so that reaching the last page does not drop the focus.
  const step = (name: 'previous-page' | 'next-page', target: number): TemplateResult =>
    html`<button
      part="button ${name}"
      aria-label=${words(name)}
      aria-disabled=${target < 1 || target > pages}
      @click=${() => view.showPage(target)}
    >
      ${icon(target < page ? ICONS.left : ICONS.right)}
    </button>`;
  return html`<div part="controls" class="row">
    ${step('previous-page', page - 1)}
    <span aria-live="polite">${words('page', { page, pages })}</span>
    ${step('next-page', page + 1)}
  </div>`;
}
