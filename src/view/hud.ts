import { html, nothing, type TemplateResult } from 'lit';
import type { Game } from '../engine/game.js';
import { splitGoal } from '../engine/goal.js';
import { shapeOf, type PieceType } from '../grid/pieces.js';
import { formatTime, goalPhrase, list } from './phrases.js';
import type { GameScene } from './scene.js';
import { variables } from './variables.js';

/** The seconds that the clock shows, and the milliseconds until that changes. */
export function readClock({ elapsed, options }: Game): [seconds: number, wait: number] {
  if (!options.timeLimit) return [Math.floor(elapsed / 1000), 1000 - (elapsed % 1000)];
  const left = Math.max(Math.round(options.timeLimit * 1000) - elapsed, 0);
  return [Math.ceil(left / 1000), left % 1000 || 1000];
}

export function figure(label: string, value: string): TemplateResult {
  return html`<div class="figure"><small>${label}</small> <b>${value} </b></div>`;
}

export function figures(scene: GameScene): TemplateResult {
  const { game, words } = scene;
  const counts = (['score', 'lines', 'level'] as const).map((name) =>
    figure(words(name), words.number(game[name])),
  );
  return html`<div part="hud">
    <div part="figures">${counts} ${figure(words('time'), formatTime(readClock(game)[0]))}</div>
    ${goal(scene)}
  </div>`;
}

function goal({ game, words }: GameScene): TemplateResult | typeof nothing {
  const { goal } = game.options;
  if (!goal) return nothing;
  const [kind, target] = splitGoal(goal);
  const count = kind === 'lines' || kind === 'score' ? game[kind] : null;
  const done = count === null ? Number(game.result?.reason === 'goal') : count / target;
  const progress = count === null ? '' : `${words.number(count)} / ${words.number(target)}`;
  return html`<div class="goal" ${variables({ done })}>
    ${goalPhrase(words, goal)} <span>${progress}</span>
  </div>`;
}

/** How many pieces the side panel has room for. Without any, there is no panel. */
export function sideSlots({ hud, previews, game }: GameScene): number {
  const { queue, hold } = game.options;
  // A puzzle's few pieces can be drawn larger.
  const coming = queue && !queue.endsWith('.') ? Math.min(previews, queue.length) : previews;
  return hud ? coming + Number(hold) : 0;
}

export function sidePanel(scene: GameScene): TemplateResult {
  const { game, words, previews } = scene;
  const next = game.next.slice(0, previews);
  const held = game.held ? [game.held] : [];
  return html`<div part="hud" class="side" ${variables({ slots: sideSlots(scene) })}>
    ${previews ? tray('next', words('next'), next, false) : nothing}
    ${game.options.hold ? tray('held', words('held'), held, !game.canHold) : nothing}
  </div>`;
}

function tray(part: string, label: string, types: PieceType[], spent: boolean): TemplateResult {
  return html`<div part=${part} role="img" aria-label=${list([label, list(types)], ': ')}>
    <small>${label}</small>
    <div class="tray ${spent ? 'spent' : ''}">${types.map(preview)}</div>
  </div>`;
}

function preview(type: PieceType): TemplateResult {
  const cells = shapeOf(type).cells.map(
    ([row, column]) =>
      html`<i
        part="preview ${type.toLowerCase()}"
        ${variables({ area: `${row + 1} / ${column + 1}` })}
      ></i>`,
  );
  return html`<div>${cells}</div>`;
}
