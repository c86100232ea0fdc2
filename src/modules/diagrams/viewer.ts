import { html, type TemplateResult } from 'lit';
import { isOn, type Board, type Feature, type Handler } from '../../core/api.js';
import { marksOf } from '../../diagram/marks.js';
import { paintRows } from '../../diagram/parts.js';
import { heightOf, layOutPreviews, nextTypes, type PreviewGroup } from '../../diagram/previews.js';
import { shapeOf, type Shape } from '../../grid/pieces.js';
import type { Page } from '../../notation/page.js';
import { CellTable } from '../../view/cell-table.js';
import { hudItems } from '../../view/view-model.js';
import { Environment } from '../../view/environment.js';
import { markStyles } from '../positions/styles.js';
import { pictureIn, showPage, type Diagram } from './diagram.js';
import { styles } from './styles.js';
import { diagramView } from './view.js';

/** Shows the plan's diagram. */
export default function viewer(board: Board): Feature {
  const { host, settings } = board;
  const environment = new Environment(host);
  const map = new CellTable('map');
  const upper = new CellTable('piece');

  function drawCells({ drawn, size: { columns, rows } }: Diagram): void {
    const marks = marksOf(drawn.marks ?? [], rows);
    map.resize(columns, rows);
    upper.resize(columns, rows);
    map.draw((paint) => paintRows(paint, drawn.field, rows));
    upper.draw((paint) => paintRows(paint, drawn.piece ?? [], rows), marks);
    upper.element.classList.toggle('blank', !marks.length && !drawn.piece?.length);
  }

  function previewsOf({ queue, held }: Page, { size, starts }: Diagram): PreviewGroup[] {
    const shown = hudItems(settings.hud);
    const next = nextTypes(
      queue,
      board.layers.isChosen('previews') ? settings.previews : undefined,
    );
    const shapeFor = (type: string): Shape =>
      starts.find(({ shape }) => shape.type === type)?.shape ?? shapeOf(type);
    return layOutPreviews(
      held && shown.includes('held') ? [held] : [],
      shown.includes('next') ? next : [],
      size.columns,
      shapeFor,
    );
  }

  function drawFrame(): TemplateResult | undefined {
    const { words } = board;
    const { diagram } = board.plan;
    const isEarly = !map.element.isConnected && board.chunks.blocksDrawing;
    if (!diagram || isEarly) return undefined;
    const { drawn, given, size, page, pages, isEditable } = diagram;
    const patterns = isOn(settings.patterns, environment.hasForcedColors);
    const placeholder = isEditable ? null : pictureIn(host);
    const placeholderCell = Number(placeholder?.getAttribute('width')) / size.columns;
    drawCells(diagram);
    const frame = diagramView({
      ...{ words, pages, page: page + 1 },
      picture: { ...drawn, ...size },
      tables: [map.element, upper.element],
      previews: previewsOf(drawn, diagram),
      previewsHeight: Math.max(...given.map((page) => heightOf(previewsOf(page, diagram)))),
      classes: `frame ${settings.theme ?? ''} ${patterns ? 'patterns' : ''} ${isEditable ? 'editable' : ''}`,
      variables: {
        pixel: `${environment.pixel}px`,
        pictured: placeholderCell ? `${placeholderCell}px` : 'initial',
      },
      showPage: (page) => showPage(board, page),
      drawnIn: (place) => board.features.drawnIn(place),
    });
    // The placeholder stays, unseen, to keep its room.
    return placeholder ? html`<div class="pictured"><slot></slot>${frame}</div>` : frame;
  }

  function turnBy(step: number): Handler {
    return {
      run: () => showPage(board, (board.plan.diagram?.page ?? 0) + 1 + step),
      leavesFocus: true,
    };
  }

  return {
    styles: [styles, markStyles],
    draw: { frame: drawFrame },
    connect: (signal) => environment.connect(signal),
    commands: { 'next-page': turnBy(1), 'previous-page': turnBy(-1) },
  };
}
