import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { stackTopOf } from '../engine/plain-game.js';
import { button, ICONS } from './button.js';
import { isInDanger } from './figures.js';
import { geometryOf, isFlanked } from './geometry.js';
import { hudBar } from './hud.js';
import { overlay } from './overlay.js';
import { list } from './phrases.js';
import { aboveBoard, sidePanel } from './previews.js';
import type { GameScene } from './scene.js';
import { variables } from './variables.js';

/** One group for each thumb. */
const MOVE_BUTTONS = [
  ['left', 'right', 'soft-drop', 'hard-drop'],
  ['rotate-ccw', 'rotate-cw', 'hold', 'rotate-180'],
] as const;

const MOST_ROWS_UNSHIELDED = 40;
const FIRST_CALLOUT_ROW = 5;

export function gameView(scene: GameScene): TemplateResult {
  const { game, words, status, tables, pixel, isWatched } = scene;
  const { columns, rows } = game;
  const buttons = scene.drawnIn('tools');
  const actions = scene.drawnIn('actions');
  const hasTools = scene.hasPauseButton || buttons.length > 0;
  const { cell, slots, side, headroom, hasToolColumn } = geometryOf(scene, hasTools);
  const flanked = isFlanked(scene, actions.length > 0);

  const hasBar = scene.hud.length > 0;
  const hasBanner = hasBar && scene.isPuzzle;
  const cover = scene.drawnIn('cover').at(0);
  const panel = cover ? undefined : overlay(scene);
  const tools = html`<div class="tools ${status}">${pauseButton(scene)}${buttons}</div>`;
  const classes = [
    scene.theme,
    status === 'playing' && status,
    isWatched && 'watched',
    status === 'playing' && isInDanger(game) && 'danger',
    !hasBar && scene.isPuzzle && status === 'ready' && 'studied',
    scene.isUncovered && 'uncovered',
    scene.patterns && 'patterns',
    scene.controls && 'with-controls',
    scene.controls && scene.isLandscape && 'landscape',
    !hasBar && 'bare',
    flanked && 'flanked',
    rows > MOST_ROWS_UNSHIELDED && 'tall',
    hasBanner ? 'puzzle' : panel && 'covered',
  ];
  const isSteered = status === 'playing' && !isWatched;
  const bar = html`<div class="bar">
    ${flanked ? nothing : tools}${hasBanner ? panel : nothing}${hudBar(scene)}
  </div>`;
  const pieces = slots ? sidePanel(scene) : nothing;

  return html`<div
    part="frame"
    class="frame game ${list(classes, ' ')}"
    lang=${words.lang}
    role="application"
    tabindex="0"
    aria-label=${scene.name}
    aria-describedby=${status === 'ready' && panel && !isWatched ? 'keys' : nothing}
    data-takes-keys
    ${variables({ columns, rows, headroom, slots, side, tools: buttons.length, usual: `${cell}px`, pixel: `${pixel}px` })}
  >
    ${hasBar && !flanked ? bar : nothing}
    <div class="lot" ?data-takes-touch=${isSteered}>
      <div class="stage">
        ${flanked ? column(bar) : nothing}
        <div class="spring">
          <div part="board">
            ${tables.map.element}
            <div part="effects" aria-hidden="true"></div>
            ${keyed(scene.callout, callout(scene))}${tables.piece.element}${aboveBoard(game, headroom)}
            <div class="shield"></div>
            <div part="meter" ${variables({ count: game.pendingGarbage })}></div>
            ${hasBar || hasToolColumn ? nothing : tools}
          </div>
        </div>
        ${flanked || hasToolColumn ? column([tools, pieces]) : pieces}
        ${hasBanner ? nothing : panel}${cover}
      </div>
    </div>
    ${actions.length ? html`<div class="row actions">${actions}</div>` : nothing}
    ${scene.drawnIn('controls').at(0) ?? moveButtons(scene)}
  </div>`;
}

function pauseButton(scene: GameScene): TemplateResult | typeof nothing {
  if (!scene.hasPauseButton) return nothing;
  const paused = scene.status === 'paused';
  const label = scene.words(paused ? 'resume' : 'pause');
  return button('pause', label, !scene.keyHelp, paused ? ICONS.play : ICONS.pause);
}

function column(content: unknown): TemplateResult {
  return html`<div class="column">${content}</div>`;
}

function moveButtons(scene: GameScene): TemplateResult | typeof nothing {
  if (!scene.controls) return nothing;
  // Hold and the half turn are spelled out, since no picture says them.
  const icons: Partial<Record<string, string>> = ICONS;
  const groups = MOVE_BUTTONS.map((moves) => {
    const buttons = moves
      .filter((move) => scene.offers(move))
      .map((move) => button(move, scene.words(move), !scene.keyHelp, icons[move]));
    return html`<div>${buttons}</div>`;
  });
  return html`<div part="controls" class="row moves ${scene.status}">${groups}</div>`;
}

/** It fades by CSS alone. Speech has words of its own for the same news. */
function callout(scene: GameScene): TemplateResult | typeof nothing {
  const { game, status } = scene;
  const names = scene.callout?.(scene.words);
  if (!names || !scene.hud.length) return nothing;
  const isRoomy =
    status === 'playing' &&
    !scene.isUncovered &&
    game.columns > 7 &&
    stackTopOf(game) > FIRST_CALLOUT_ROW + names.length;
  return html`<div part="callout" class="callout ${isRoomy ? 'roomy' : ''}" aria-hidden="true">
    ${names.map((name) => html`<b>${name} </b>`)}
  </div>`;
}
