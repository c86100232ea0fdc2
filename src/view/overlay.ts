import { html, nothing, type TemplateResult } from 'lit';
import { button } from './button.js';
import { figureOf, hasRecord } from './figures.js';
import { figure } from './hud.js';
import { endHeading } from './phrases.js';
import type { GameViewModel } from './view-model.js';

/** What shows whenever the game is not running. */
export function overlay(view: GameViewModel): TemplateResult | undefined {
  const { status, game, words, records, recordsBefore } = view;
  if (status === 'playing' || !view.hasOverlay) return undefined;

  const isOver = status === 'over';
  const isWaiting = !isOver && !view.isWatched;
  const hasBest = isWaiting && hasRecord(game, recordsBefore);
  // Whoever paused a bot in the corner resumes it there.
  const resumesInCorner =
    status === 'paused' && view.isWatched && view.hasPauseButton && !view.isPuzzle;
  const outcome = isOver && (view.outcome ?? (game.result?.won ? 'won' : ''));

  return html`<div part="overlay" class=${status}>
    <div class="panel-area">
      <div part="panel" class="panel ${outcome || ''}">
        <div class="message">
          <slot name=${status}>${isOver ? result(view) : heading(view)}</slot>
          ${hasBest ? html`<div class="best">${figure(figureOf('best', words, game, records))}</div>` : nothing}
        </div>
        ${view.offers('start') && !resumesInCorner ? choices(view, status) : nothing}
        ${isWaiting ? help(view) : nothing}
      </div>
    </div>
  </div>`;
}

function heading({ status, words, title, heading, task, hud }: GameViewModel): TemplateResult {
  const text = heading ?? (status === 'paused' ? words(status) : title);
  const isInHud = text === task && hud.includes('goal');
  return html`<strong class=${isInHud ? 'repeated' : ''}>${text}</strong>`;
}

function result(view: GameViewModel): TemplateResult {
  const { game, words, task, failure, figures, isNewBest } = view;
  return html`<strong
      >${view.heading ?? (game.result ? endHeading(words, game.result) : view.title)}</strong
    >
    ${failure ? html`<div>${failure}</div>` : nothing}
    ${isNewBest ? html`<div class="badge">${words('new-best')}</div>` : nothing}
    <div class="result ${task ? 'race' : ''}">${figures.map((pair) => figure(pair))}</div>`;
}

function choices(view: GameViewModel, status: 'ready' | 'paused' | 'over'): TemplateResult {
  const { words, isTurnBased } = view;
  const label = ({ ready: 'start', paused: 'resume', over: 'restart' } as const)[status];
  const mayChangePace = status !== 'paused' && view.offers('turn-based');
  const pace = words(isTurnBased ? 'real-time' : 'turn-based');
  const other = (['new-game', 'last-game'] as const).find((command) => view.offers(command));
  return html`<div class="choices">
    ${button('start', (status === 'over' && view.restartLabel) || words(label), true)}
    ${other ? button(other, words(other), true) : nothing}
    ${mayChangePace ? button('turn-based', pace, true) : nothing}
  </div>`;
}

function help(view: GameViewModel): TemplateResult {
  const { keyHelp, words } = view;
  const rows = keyHelp?.().map(([key, label]) => html`<span><kbd>${key}</kbd> ${label} </span>`);
  return html`<div part="help" id="keys">${rows}</div>
    <div part="help" class="touch-help">
      ${words('touch-help')} <span>${view.offers('hold') ? words('touch-hold') : ''}</span>
    </div>`;
}
