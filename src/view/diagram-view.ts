import { html, nothing, type TemplateResult } from 'lit';
import { icon } from './button.js';
import { diagramPhrase } from './phrases.js';
import { frameClasses, type Scene } from './scene.js';
import type { Drawing } from './tables.js';
import { variables } from './variables.js';

export interface DiagramPage {
  readonly stack: Drawing;
  readonly piece: Drawing;
  readonly comment: string;
}

interface DiagramScene extends Scene, DiagramPage {
  /** From 0. */
  readonly page: number;
  readonly pages: number;
  turnTo(page: number): void;
}

export function diagramView(scene: DiagramScene): TemplateResult {
  const { stack, piece, comment, words, tables, pixel, page, pages } = scene;
  const { columns, rows } = stack.cells;
  const paged = pages > 1;

  function stepByKey(event: KeyboardEvent): void {
    const targets = { ArrowLeft: page - 1, ArrowRight: page + 1, Home: 0, End: pages - 1 };
    if (!(event.key in targets) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    scene.turnTo(targets[event.key as keyof typeof targets]);
  }

  return html`<div
    class="${frameClasses(scene)} diagram ${paged ? 'paged' : ''}"
    lang=${words.lang}
    role=${paged ? 'group' : nothing}
    aria-label=${paged ? words('diagram', { columns, rows }) : nothing}
    tabindex=${paged ? 0 : nothing}
    @keydown=${paged ? stepByKey : nothing}
    ${variables({ columns, rows, pixel: `${pixel}px` })}
  >
    <div class="stage">
      <div part="board" role="img" aria-label=${diagramPhrase(words, stack.cells, piece.cells)}>
        ${tables.map.element}${tables.piece.element}
      </div>
    </div>
    ${paged ? pager(scene) : nothing}
    <div class="comment" aria-live="polite" .textContent=${comment}></div>
  </div>`;
}

function pager(scene: DiagramScene): TemplateResult {
  const { words, page, pages } = scene;
  // A button at the end stays focusable, so that reaching the last page does not drop the focus.
  const step = (name: 'previous-page' | 'next-page', target: number): TemplateResult =>
    html`<button
      part="button ${name}"
      aria-label=${words(name)}
      aria-disabled=${target < 0 || target === pages}
      @click=${() => {
        scene.turnTo(target);
      }}
    >
      ${icon(target < page ? 'left' : 'right')}
    </button>`;
  return html`<div part="controls" class="row">
    ${step('previous-page', page - 1)}
    <span aria-live="polite">${words('page', { page: page + 1, pages })}</span>
    ${step('next-page', page + 1)}
  </div>`;
}
