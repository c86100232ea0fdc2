import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { stackTopOf } from '../engine/plain-game.js';
import { button, ICONS } from './button.js';
import { isInDanger } from './figures.js';
import { hudBar } from './hud.js';
import { overlay } from './overlay.js';
import { list } from './phrases.js';
import { aboveBoard, sidePanel, sideSlots } from './previews.js';
import type { GameScene } from './scene.js';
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
const MOST_ROWS_UNSHIELDED = 40;
/** The rows that a new piece needs. */
const HEADROOM = 2;
const FIRST_CALLOUT_ROW = 5;

export function gameView(scene: GameScene): TemplateResult {
  const { game, words, status, tables, pixel, isWatched } = scene;
  const { columns, rows } = game;
  const usual = scene.theme === 'paper' ? PAPER_CELL : CELL;
  const cell = Math.min(usual, Math.floor(TALLEST_BOARD / rows));
  const slots = sideSlots(scene);
  // In cells. It grows with a wide board, which is the likeliest to be shrunk.
  const side = slots && Math.max(SIDE_PANEL / cell, columns / 7);
  const headroom =
    game.options.field.length + (game.options.startGarbage ?? 0) + HEADROOM > rows ? HEADROOM : 0;

  const hasBar = scene.hud.length > 0;
  const hasBanner = hasBar && scene.isPuzzle;
  const cover = scene.drawnIn('cover').at(0);
  const panel = cover ? undefined : overlay(scene);
  const buttons = scene.drawnIn('tools');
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
    !hasBar && 'bare',
    rows > MOST_ROWS_UNSHIELDED && 'tall',
    hasBanner ? 'puzzle' : panel && 'covered',
  ];
  const isSteered = status === 'playing' && !isWatched;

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
    ${hasBar ? html`<div class="bar">${tools}${hasBanner ? panel : nothing}${hudBar(scene)}</div>` : nothing}
    <div class="lot" ?data-takes-touch=${isSteered}>
      <div class="stage">
        <div class="spring">
          <div part="board">
            ${tables.map.element}
            <div part="effects" aria-hidden="true"></div>
            ${keyed(scene.callout, callout(scene))}${tables.piece.element}${aboveBoard(scene)}
            <div class="shield"></div>
            <div part="meter" ${variables({ count: game.pendingGarbage })}></div>
            ${hasBar ? nothing : tools}
          </div>
        </div>
        ${side ? sidePanel(scene) : nothing}${hasBanner ? nothing : panel}${cover}
      </div>
    </div>
    ${actions(scene)}${scene.drawnIn('controls').at(0) ?? moveButtons(scene)}
  </div>`;
}

function pauseButton(scene: GameScene): TemplateResult | typeof nothing {
  if (!scene.hasPauseButton) return nothing;
  const paused = scene.status === 'paused';
  const label = scene.words(paused ? 'resume' : 'pause');
  return button('pause', label, !scene.keyHelp, paused ? ICONS.play : ICONS.pause);
}

function actions(scene: GameScene): TemplateResult | typeof nothing {
  const buttons = scene.drawnIn('actions');
  return buttons.length ? html`<div class="row actions">${buttons}</div>` : nothing;
}

function moveButtons(scene: GameScene): TemplateResult | typeof nothing {
  if (!scene.controls) return nothing;
  const groups = MOVE_BUTTONS.map((moves) => {
    const buttons = moves
      .filter((move) => scene.offers(move))
      .map((move) => button(move, scene.words(move), !scene.keyHelp, ICONS[move]));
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
