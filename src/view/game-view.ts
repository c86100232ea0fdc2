import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button } from './button.js';
import { figures, sidePanel, sideSlots } from './hud.js';
import { overlay } from './overlay.js';
import { clearNames } from './phrases.js';
import { frameClasses, type GameScene } from './scene.js';
import { variables } from './variables.js';

/** One group for each thumb. */
const MOVE_BUTTONS = [
  ['left', 'right', 'soft-drop', 'hard-drop'],
  ['rotate-ccw', 'rotate-cw', 'hold', 'rotate-180'],
] as const;

/** Pixels, before the page sets a cell size or the board shrinks to fit. */
const CELL = 26;
const PAPER_CELL = 30;
const TALLEST_BOARD = 780;
const SIDE_PANEL = 78;

export function gameView(scene: GameScene): TemplateResult {
  const { game, words, status, hud, tables, pixel, isReplay } = scene;
  const { columns, rows } = game;
  const usual = scene.theme === 'paper' ? PAPER_CELL : CELL;
  const cell = Math.min(usual, Math.floor(TALLEST_BOARD / rows));
  // In cells. It grows with a wide board, which is the likeliest to be shrunk.
  const side = sideSlots(scene) && Math.max(SIDE_PANEL / cell, columns / 7);

  return html`<div
    class="${frameClasses(scene)} game ${hud ? '' : 'bare'} ${scene.controls ? 'with-controls' : ''}"
    lang=${words.lang}
    role="application"
    tabindex="0"
    aria-label=${words(isReplay ? 'replay' : 'name')}
    aria-describedby=${status === 'ready' && !scene.watched ? 'keys' : nothing}
    data-takes-keys
    ${variables({ columns, rows, side, usual: `${cell}px`, pixel: `${pixel}px` })}
  >
    ${hud ? html`<div class="bar">${figures(scene)} ${tools(scene)}</div>` : nothing}
    <div class="stage" ?data-takes-touch=${status === 'playing' && !scene.watched}>
      <div part="board">
        ${tables.map.element}${tables.piece.element}
        <div part="meter" ${variables({ count: game.pendingGarbage })}></div>
        ${keyed(scene.clear, celebration(scene))} ${hud ? nothing : tools(scene)}
      </div>
      ${side ? sidePanel(scene) : nothing} ${scene.drawnIn('cover').at(0) ?? overlay(scene)}
    </div>
    ${actions(scene)} ${scene.drawnIn('controls').at(0) ?? moveButtons(scene)}
  </div>`;
}

/** While keys steer, the board is a single tab stop. */
function isTabbable({ status, keys }: GameScene): boolean {
  return status !== 'playing' || !keys;
}

function tools(scene: GameScene): TemplateResult {
  const { words, status, muted } = scene;
  const paused = status === 'paused';
  const mute = button(
    'mute',
    words(muted ? 'unmute' : 'mute'),
    isTabbable(scene),
    muted ? 'muted' : 'sound',
  );
  const pause = button(
    'pause',
    words(paused ? 'resume' : 'pause'),
    !scene.keys,
    paused ? 'play' : 'pause',
  );
  return html`<div class="tools ${status}">
    ${scene.drawnIn('tools')} ${scene.offers('mute') ? mute : nothing}
    ${scene.offers('pause') && !scene.isReplay ? pause : nothing}
  </div>`;
}

function actions(scene: GameScene): TemplateResult | typeof nothing {
  const buttons = (['undo', 'retry'] as const)
    .filter((command) => scene.practice && scene.offers(command))
    .map((command) => button(command, scene.words(command), isTabbable(scene)));
  const all = [...buttons, ...scene.drawnIn('actions')];
  return all.length ? html`<div class="row">${all}</div>` : nothing;
}

function moveButtons(scene: GameScene): TemplateResult | typeof nothing {
  if (!scene.controls) return nothing;
  const groups = MOVE_BUTTONS.map((moves) => {
    const buttons = moves
      .filter((move) => scene.offers(move))
      .map((move) => button(move, scene.words(move), !scene.keys, move));
    return html`<div>${buttons}</div>`;
  });
  return html`<div part="controls" class="row">${groups}</div>`;
}

/** A flash on the cleared rows, and the name of a special clear. Both fade by CSS alone. */
function celebration({ clear, words, hud }: GameScene): TemplateResult | typeof nothing {
  if (!clear) return nothing;
  const names = clearNames(words, clear);
  const isSpecial = names.length > 1 || clear.count >= 4 || clear.spin !== 'none';
  const callout = html`<div class="callout">${names.map((name) => html`<b>${name} </b>`)}</div>`;
  return html`${clear.rows?.filter((row) => row >= 0).map((row) => html`<div class="flash" ${variables({ row })}></div>`)}
  ${isSpecial && hud ? callout : nothing}`;
}
