import type { TemplateResult } from 'lit';
import type { Feature } from '../../board/feature.js';
import { isOn } from '../../settings/parsers.js';
import { diagramView } from '../../view/diagram-view.js';
import { Surroundings } from '../../view/surroundings.js';
import { Tables } from '../../view/tables.js';
import type { Context } from '../context.js';

/** Shows a diagram, for `readonly`. */
export default function diagram({ board, host }: Context): Feature {
  const surroundings = new Surroundings(host);
  const tables = new Tables();

  function drawFrame(): TemplateResult | undefined {
    const { diagram, settings, words } = board;
    if (!diagram) return undefined;
    const { drawn, page, pages } = diagram;
    tables.drawLayers(drawn.stack, drawn.piece);
    return diagramView({
      ...{ tables, words, page, pages, ...drawn },
      theme: settings.theme,
      patterns: isOn(settings.patterns, surroundings.hasForcedColors),
      pixel: surroundings.pixel,
      turnTo: (index) => board.showPage(index + 1),
    });
  }

  return { draw: { frame: drawFrame }, on: { 'page-change': () => host.requestUpdate() } };
}
