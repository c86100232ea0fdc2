import { html, nothing, type TemplateResult } from 'lit';
import { button } from './button.js';
import { figureOf, hasRecord, isNewBest } from './figures.js';
import { figure } from './hud.js';
import { endHeading } from './phrases.js';
import type { GameScene } from './scene.js';

/** What shows whenever the game is not running. */
export function overlay(scene: GameScene): TemplateResult | undefined {
  const { status, game, words, records, recordsBefore } = scene;
  if (status === 'playing' || !scene.hasOverlay) return undefined;

  const isOver = status === 'over';
  const isWaiting = !isOver && !scene.isWatched;
  const hasBest = isWaiting && hasRecord(game, recordsBefore);
  // Whoever paused a bot in the corner resumes it there.
  const resumesInCorner =
    status === 'paused' && scene.isWatched && scene.hasPauseButton && !scene.isPuzzle;
  const outcome = isOver && game.result?.won ? 'won' : '';

  return html`<div part="overlay" class=${status}>
    <div class="room">
      <div part="panel" class="panel ${outcome}">
        <div class="message">
          <slot name=${status}>${isOver ? result(scene) : heading(scene)}</slot>
          ${hasBest ? html`<div class="best">${figure(figureOf('best', words, game, records))}</div>` : nothing}
        </div>
        ${scene.offers('start') && !resumesInCorner ? choices(scene, status) : nothing}
        ${isWaiting ? help(scene) : nothing}
      </div>
    </div>
  </div>`;
}

function heading({ status, words, title, heading, task, hud }: GameScene): TemplateResult {
  const text = heading ?? (status === 'paused' ? words(status) : title);
  const isInHud = text === task && hud.includes('goal');
  return html`<strong class=${isInHud ? 'repeated' : ''}>${text}</strong>`;
}

function result(scene: GameScene): TemplateResult {
  const { game, words, task, failure, figures, records, recordsBefore } = scene;
  const isBest = !scene.isWatched && isNewBest(game, records, recordsBefore);
  return html`<strong
      >${scene.heading ?? (game.result ? endHeading(words, game.result) : scene.title)}</strong
    >
    ${failure ? html`<div>${failure}</div>` : nothing}
    ${isBest ? html`<div class="badge">${words('new-best')}</div>` : nothing}
    <div class="result ${task ? 'race' : ''}">${figures.map((pair) => figure(pair))}</div>`;
}

function choices(scene: GameScene, status: 'ready' | 'paused' | 'over'): TemplateResult {
  const { words, isTurnBased } = scene;
  const label = ({ ready: 'start', paused: 'resume', over: 'restart' } as const)[status];
  const mayChangePace = status !== 'paused' && scene.offers('turn-based');
  const pace = words(isTurnBased ? 'real-time' : 'turn-based');
  const other = (['new-game', 'last-game'] as const).find((command) => scene.offers(command));
  return html`<div class="choices">
    ${button('start', words(label), true)} ${other ? button(other, words(other), true) : nothing}
    ${mayChangePace ? button('turn-based', pace, true) : nothing}
  </div>`;
}

function help(scene: GameScene): TemplateResult {
  const { keyHelp, words } = scene;
  const rows = keyHelp?.().map(([key, label]) => html`<span><kbd>${key}</kbd> ${label} </span>`);
  return html`<div part="help" id="keys">${rows}</div>
    <div part="help" class="touch-help">
      ${words('touch-help')} <span>${scene.offers('hold') ? words('touch-hold') : ''}</span>
    </div>`;
}
