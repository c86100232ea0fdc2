// Pieces that are drawn outside the tables: coming, held, or still above the board.
import { html, nothing, type TemplateResult } from 'lit';
import { typePart } from '../diagram/parts.js';
import type { PlainGame } from '../engine/plain-game.js';
import { startOf } from '../rules/rule-set.js';
import type { Cell, PieceType, Shape } from '../grid/pieces.js';
import { splitQueue } from '../notation/queue.js';
import { list } from './phrases.js';
import type { GameViewModel } from './view-model.js';
import { variables } from './variables.js';

/** How many pieces the side panel has room for. Without any, there is no panel. */
export function sideSlots({ hud, previews, game }: GameViewModel): number {
  const { queue, hold } = game.options;
  const [written, isEndless] = splitQueue(queue);
  // A puzzle's few pieces can be drawn larger.
  const coming = isEndless ? previews : Math.min(previews, written.length);
  return (hud.includes('next') ? coming : 0) + Number(hold && hud.includes('held'));
}

function shapeFor(game: PlainGame, type: PieceType): Shape {
  return startOf(game.ruleSet.starts, type).shape;
}

export function sidePanel(view: GameViewModel): TemplateResult {
  const { game, hud, previews } = view;
  // Every tray is as large as the game's largest shape needs, so that nothing moves.
  const shapes = game.ruleSet.starts.map(({ shape }) => shapeFor(game, shape.type));
  const wide = Math.max(4, ...shapes.map(({ width }) => width));
  const tall = Math.max(2, ...shapes.map(({ height }) => height));
  const trays = hud.map((name) => {
    if (name === 'next' && previews) return tray(view, name, game.next.slice(0, previews));
    if (name === 'held' && game.options.hold) return tray(view, name, game.held ? [game.held] : []);
    return nothing;
  });
  return html`<div part="hud" class="side" ${variables({ wide, tall })}>${trays}</div>`;
}

function tray(
  { game, words }: GameViewModel,
  name: 'next' | 'held',
  types: PieceType[],
): TemplateResult {
  return html`<div part=${name} role="img" aria-label=${list([words(name), list(types)], ': ')}>
    <small>${words(name)}</small>
    <div
      class="tray tiles ${name === 'held' && !game.canHold ? 'spent' : ''}"
      ${variables({ count: types.length || 1 })}
    >
      ${types.map((type) => html`<div>${squares(typePart(type), shapeFor(game, type).cells)}</div>`)}
    </div>
  </div>`;
}

/** The cells of the moving piece that lie in the hidden rows, over their own columns. */
export function aboveBoard(
  { piece }: PlainGame,
  headroom: number,
): TemplateResult | typeof nothing {
  const cells = piece?.cells.filter(([row]) => row < 0);
  if (!piece || !cells?.length) return nothing;
  const top = Math.min(cells[0][0], -headroom);
  const shifted = cells.map(([row, column]): Cell => [row - top, column]);
  return html`<div class="above tiles" ${variables({ tall: -top })}>
    ${squares(`above ${typePart(piece.type)}`, shifted)}
  </div>`;
}

function squares(parts: string, cells: readonly Cell[]): TemplateResult[] {
  return cells.map(
    ([row, column]) =>
      html`<i part="preview ${parts}" ${variables({ area: `${row + 1} / ${column + 1}` })}></i>`,
  );
}
