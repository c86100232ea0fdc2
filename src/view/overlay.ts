import { html, nothing, type TemplateResult } from 'lit';
import { button } from './button.js';
import { figure } from './hud.js';
import { formatTime, goalPhrase } from './phrases.js';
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
  'pause',
  'describe',
] as const;

/** Covers the board whenever the game is not running. */
export function overlay(scene: GameScene): TemplateResult | typeof nothing {
  const { status, game, words, isReplay } = scene;
  // People pause a replay to look at it.
  if (status === 'playing' || scene.isStandIn || (isReplay && status === 'paused')) return nothing;

  const label = ({ ready: 'start', paused: 'resume', over: 'restart' } as const)[status];
  const mayStart = scene.offers('start');
  const mayChangePace = mayStart && status !== 'paused' && scene.offers('turn-based');
  const pace = words(scene.turnBased ? 'real-time' : 'turn-based');
  const outcome = game.result && status === 'over' ? (game.result.won ? 'won' : 'lost') : '';

  return html`<div part="overlay" class=${status}>
    <div class="panel ${outcome}">
      <slot name=${status}>${status === 'over' ? result(scene) : heading(scene)}</slot>
      <div class="choices">
        ${mayStart ? button('start', words(label), true) : nothing}
        ${mayChangePace ? button('turn-based', pace, true) : nothing}
      </div>
      ${status === 'over' || scene.watched ? nothing : help(scene)}
    </div>
  </div>`;
}

function heading({ status, game, words, isReplay }: GameScene): TemplateResult {
  const { goal } = game.options;
  let title = words(isReplay ? 'replay' : 'ready');
  if (status === 'paused') title = words('paused');
  else if (goal && !isReplay) title = goalPhrase(words, goal);
  return html`<strong>${title}</strong>`;
}

function result({ game, words, best }: GameScene): TemplateResult {
  const { result, score, elapsed, options } = game;
  const failed = options.goal && result && !result.won;
  // Hundredths decide a race to a goal.
  const hundredths = String(1000 + (elapsed % 1000)).slice(1, 3);
  const second = options.goal
    ? figure(words('time'), `${formatTime(elapsed / 1000)}.${hundredths}`)
    : figure(words('best'), words.number(Math.max(best, score)));
  return html`<strong>${words(result ? `end-${result.reason}` : 'replay')}</strong>
    ${failed ? html`<div>${words('failed')}</div>` : nothing}
    <div class="result">${figure(words('score'), words.number(score))} ${second}</div>`;
}

function help(scene: GameScene): TemplateResult {
  const { keys, words } = scene;
  const rows = KEY_HELP.filter((command) => keys?.has(command) && scene.offers(command)).map(
    (command) => html`<span><kbd>${keys?.get(command)}</kbd> ${words(command)} </span>`,
  );
  return html`<div id="keys">${rows}</div>
    <div class="touch-help">${words('touch-help')}</div>`;
}
