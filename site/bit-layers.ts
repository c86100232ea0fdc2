import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import '../src/index.js';

/** The part of a game that the two tables are drawn from. */
export interface Position {
  readonly columns: number;
  readonly rows: number;
  readonly mapMasks: readonly number[];
  readonly pieceMasks: readonly number[];
}

type Layer = 'map' | 'piece';

/** A row in binary, with its ones marked so that the shape shows in the digits. */
export function binary(value: number, columns: number): (TemplateResult | string)[] {
  const runs = value.toString(2).padStart(columns, '0').split(/(1+)/);
  return runs.map((run, index) => (index % 2 ? html`<b>${run}</b>` : run));
}

/** `<bit-layers>` shows a position's two tables apart, each beside its bit rows. */
export class BitLayers extends LitElement {
  static override properties = {
    position: { attribute: false },
    marked: { attribute: false },
  };

  static override styles = css`
    :host {
      --cell: var(--tetris-cell-size);
      display: flex;
      gap: var(--cell);
    }
    figure {
      display: grid;
      grid-template-columns: minmax(0, auto) auto;
      align-content: start;
      gap: 8px calc(var(--cell) / 4);
      margin: 0;
    }
    figcaption {
      grid-column: 1 / -1;
      font-size: 0.875rem;
      font-weight: 600;
    }
    .piece {
      --tetris-background: transparent;
    }
    ol {
      display: grid;
      grid-auto-rows: minmax(0, 1fr);
      margin: 0;
      padding: 0;
      font-family: var(--mono);
      font-size: clamp(10px, var(--cell) * 0.6, 15px);
      line-height: 1;
    }
    li {
      display: flex;
      align-items: center;
      gap: 1ch;
      padding: 0 calc(var(--cell) / 5);
    }
    .marked {
      background: light-dark(#4f46d61f, #a9b1ff2b);
    }
    .binary,
    .empty .decimal {
      color: light-dark(#5d6478, #9ba3b9);
    }
    b {
      color: light-dark(#1b2030, #eef0f8);
    }
    .piece b {
      color: var(--brand);
    }
    .decimal {
      white-space: pre;
    }
  `;

  declare position: Position | undefined;
  /** Rows to light up. */
  declare marked: Partial<Record<Layer, readonly number[]>> | undefined;

  protected override render(): TemplateResult | typeof nothing {
    const { position } = this;
    if (!position) return nothing;
    return html`${this.#layer('piece', position)} ${this.#layer('map', position)}`;
  }

  #layer(layer: Layer, position: Position): TemplateResult {
    const { columns, rows } = position;
    const masks = position[`${layer}Masks`];
    const digits = String(2 ** columns - 1).length;
    const lines = masks.map((value, row) => {
      const isMarked = this.marked?.[layer]?.includes(row);
      return html`<li class="${value ? '' : 'empty'} ${isMarked ? 'marked' : ''}">
        <span class="binary">${binary(value, columns)}</span>
        <span class="decimal">${String(value).padStart(digits)}</span>
      </li>`;
    });
    return html`<figure class=${layer}>
      <figcaption>${layer === 'map' ? 'Map' : 'Piece'} table</figcaption>
      <tetris-board
        readonly
        .columns=${columns}
        .rows=${rows}
        .mapMasks=${layer === 'map' ? masks : null}
        .pieceMasks=${layer === 'piece' ? masks : null}
      ></tetris-board>
      <ol>
        ${lines}
      </ol>
    </figure>`;
  }
}

customElements.define('bit-layers', BitLayers);
