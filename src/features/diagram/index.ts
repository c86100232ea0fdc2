import { html, type TemplateResult } from 'lit';
import type { Diagram } from '../../board/diagram.js';
import type { Feature } from '../../board/feature.js';
import { paintRows } from '../../diagram/parts.js';
import { heightOf, layOutTrays, nextTypes, type Tray } from '../../diagram/trays.js';
import { shapeOf, type Shape } from '../../grid/pieces.js';
import type { Page } from '../../notation/page.js';
import { isOn } from '../../settings/parsers.js';
import { CellTable } from '../../view/cell-table.js';
import { hudItems } from '../../view/hud-items.js';
import { placeholderIn } from '../../view/placeholder.js';
import { Surroundings } from '../../view/surroundings.js';
import type { Context } from '../context.js';
import { styles } from './styles.js';
import { diagramView } from './view.js';

/** Shows a diagram, for `readonly` and `editable`. */
export default function diagram({ board, host }: Context): Feature {
  const { settings } = board;
  const surroundings = new Surroundings(host);
  const map = new CellTable('map');
  const upper = new CellTable('piece');

  function drawCells({ drawn, size: { columns, rows } }: Diagram): void {
    const marks = board.features.marks();
    map.resize(columns, rows);
    upper.resize(columns, rows);
    map.draw((paint) => paintRows(paint, drawn.field, rows));
    upper.draw((paint) => paintRows(paint, drawn.piece ?? [], rows), marks);
    upper.element.classList.toggle('blank', !marks.length && !drawn.piece?.length);
  }

  function traysOf({ queue, held }: Page, { size, starts }: Diagram): Tray[] {
    const shown = hudItems(settings.hud);
    const next = nextTypes(
      queue,
      board.layers.isChosen('previews') ? settings.previews : undefined,
    );
    const shapeFor = (type: string): Shape =>
      starts.find(({ shape }) => shape.type === type)?.shape ?? shapeOf(type);
    return layOutTrays(
      held && shown.includes('held') ? [held] : [],
      shown.includes('next') ? next : [],
      size.columns,
      shapeFor,
    );
  }

  function drawFrame(): TemplateResult | undefined {
    const { diagram, words } = board;
    if (!diagram) return undefined;
    const { drawn, given, size, page, pages } = diagram;
    const patterns = isOn(settings.patterns, surroundings.hasForcedColors);
    const placeholder = settings.editable ? null : placeholderIn(host);
    const placeholderCell = Number(placeholder?.getAttribute('width')) / size.columns;
    drawCells(diagram);
    const frame = diagramView({
      ...{ words, pages, page: page + 1 },
      picture: { ...drawn, ...size },
      tables: [map.element, upper.element],
      trays: traysOf(drawn, diagram),
      traysHeight: Math.max(...given.map((page) => heightOf(traysOf(page, diagram)))),
      classes: `frame ${settings.theme ?? ''} ${patterns ? 'patterns' : ''} ${settings.editable ? 'editable' : ''}`,
      variables: {
        pixel: `${surroundings.pixel}px`,
        pictured: placeholderCell ? `${placeholderCell}px` : 'initial',
      },
      showPage: (page) => board.showPage(page),
      drawnIn: (place) => board.features.drawnIn(place),
    });
    // The placeholder stays, unseen, to keep its room.
    return placeholder ? html`<div class="pictured"><slot></slot>${frame}</div>` : frame;
  }

  return {
    styles: [styles],
    draw: { frame: drawFrame },
    press(command) {
      const { diagram } = board;
      if (!diagram || (command !== 'next-page' && command !== 'previous-page')) return false;
      board.showPage(diagram.page + 1 + (command === 'next-page' ? 1 : -1));
      return true;
    },
    on: { 'page-change': () => host.requestUpdate() },
  };
}
