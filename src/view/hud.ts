import { html, nothing, type TemplateResult } from 'lit';
import { figureOf, type Figure } from './figures.js';
import { HUD_ITEMS, type GameViewModel, type HudItem } from './view-model.js';
import { variables } from './variables.js';

type FigureName = Parameters<typeof figureOf>[0];

/** The value's type shrinks as it grows longer, so that the layout never depends on it. */
export function figure([label, value]: Figure, name = ''): TemplateResult {
  return html`<div class="figure ${name}">
    <small>${label}</small> <b><span ${variables({ length: value.length })}>${value} </span></b>
  </div>`;
}

/** The figures and the goal, above the board. */
export function hudBar(view: GameViewModel): TemplateResult {
  const { game, words, hud, records, isPuzzle } = view;
  const names = hud.filter((name) => name !== 'goal' && name !== 'next' && name !== 'held');
  // A module's word keeps its place while its code is on its way.
  const figureNamed = (name: HudItem): Figure =>
    HUD_ITEMS.includes(name)
      ? figureOf(name as FigureName, words, game, records)
      : (view.hudFigures?.[name] ?? ['', '']);
  const figures = html`<div part="figures">
    ${names.map((name) => figure(figureNamed(name), name))}
  </div>`;
  // A puzzle's overlay needs the figures' place, above the goal.
  const isGoalFirst = !isPuzzle && hud.indexOf('goal') < hud.indexOf(names[0]);
  const both = [
    names.length || isPuzzle ? figures : nothing,
    hud.includes('goal') ? view.taskLine : nothing,
  ];
  return html`<div part="hud">${isGoalFirst ? both.reverse() : both}</div>`;
}
