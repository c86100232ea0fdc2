import { html, nothing, type TemplateResult } from 'lit';
import { button } from './button.js';
import { figureOf, isNewBest } from './figures.js';
import { figure } from './hud.js';
import type { GameScene } from './scene.js';

const KEY_HELP = [
  'left',
  'right',
  'soft-drop',
  'hard-drop',
  'rotate-ccw',
  'rotate-cw',
  'rotate-180',
  'hold',
  'undo',
  'retry',
  'hint',
  'pause',
  'describe',
] as const;

/** What shows whenever the game is not running. */
export function overlay(scene: GameScene): TemplateResult | undefined {
  const { status, game, words, records, recordsBefore, isReplay } = scene;
  // People pause a replay to look at it.
  if (status === 'playing' || scene.isStandIn || (isReplay && status === 'paused'))
    return undefined;

  const isOver = status === 'over';
  const isWaiting = !isOver && !scene.watched;
  const hasBest = isWaiting && (recordsBefore.best > 0 || recordsBefore.bestTime !== null);
  const outcome = isOver && game.result?.won ? 'won' : '';

  return html`<div part="overlay" class=${status}>
    <div class="panel ${outcome}">
      <div class="message">
        <slot name=${status}>${isOver ? result(scene) : heading(scene)}</slot>
        ${hasBest ? html`<div class="best">${figure(figureOf('best', words, game, records))}</div>` : nothing}
      </div>
      ${scene.offers('start') ? choices(scene, status) : nothing}
      ${isWaiting ? help(scene) : nothing}
    </div>
  </div>`;
}

function heading({ status, words, goal, hud, isReplay }: GameScene): TemplateResult {
  const name = status === 'paused' ? status : isReplay && 'replay';
  const isInHud = !name && goal && hud.includes('goal');
  const title = name ? words(name) : (goal?.task ?? words('ready'));
  return html`<strong class=${isInHud ? 'repeated' : ''}>${title}</strong>`;
}

function result(scene: GameScene): TemplateResult {
  const { game, words, goal, records, recordsBefore } = scene;
  const { result } = game;
  const isBest = !scene.watched && isNewBest(game, records, recordsBefore);
  const figures =
    goal?.figures ??
    (['score', 'best'] as const).map((name) => figureOf(name, words, game, records));
  return html`<strong>${words(result ? `end-${result.reason}` : 'replay')}</strong>
    ${goal?.failure ? html`<div>${goal.failure}</div>` : nothing}
    ${isBest ? html`<div class="badge">${words('new-best')}</div>` : nothing}
    <div class="result ${goal ? 'race' : ''}">${figures.map((pair) => figure(pair))}</div>`;
}

function choices(scene: GameScene, status: 'ready' | 'paused' | 'over'): TemplateResult {
  const { words, turnBased } = scene;
  const label = ({ ready: 'start', paused: 'resume', over: 'restart' } as const)[status];
  const mayChangePace = status !== 'paused' && scene.offers('turn-based');
  const pace = words(turnBased ? 'real-time' : 'turn-based');
  return html`<div class="choices">
    ${button('start', words(label), true)}
    ${mayChangePace ? button('turn-based', pace, true) : nothing}
  </div>`;
}

function help(scene: GameScene): TemplateResult {
  const { keys, words } = scene;
  const rows = KEY_HELP.filter((command) => keys?.(command) && scene.offers(command)).map(
    (command) => html`<span><kbd>${keys?.(command)}</kbd> ${words(command)} </span>`,
  );
  return html`<div id="keys">${rows}</div>
    <div class="touch-help">
      ${words('touch-help')} <span>${scene.offers('hold') ? words('touch-hold') : ''}</span>
    </div>`;
}
