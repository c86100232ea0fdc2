import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button, ICONS } from './button.js';
import { isInDanger } from './figures.js';
import { geometryOf, isFlanked } from './geometry.js';
import { hudBar } from './hud.js';
import { overlay } from './overlay.js';
import { list } from './phrases.js';
import { aboveBoard, sidePanel } from './previews.js';
import { variables } from './variables.js';
import type { GameViewModel } from './view-model.js';

/** One group for each thumb. */
const MOVE_BUTTONS = [
  ['left', 'right', 'soft-drop', 'hard-drop'],
  ['rotate-ccw', 'rotate-cw', 'hold', 'rotate-180'],
] as const;

const MOST_ROWS_WITHOUT_TOUCH_LAYER = 40;
const FIRST_CALLOUT_ROW = 5;

const effects = html`<div part="effects" aria-hidden="true"></div>`;

export function gameView(view: GameViewModel): TemplateResult {
  const { game, words, status, tables, pixel, isWatched } = view;
  const { columns, rows } = game;
  const buttons = view.drawnIn('tools');
  const actions = view.drawnIn('actions');
  const hasTools = view.hasPauseButton || buttons.length > 0;
  const { cell, slots, side, headroom, hasToolColumn } = geometryOf(view, hasTools);
  const flanked = isFlanked(view, actions.length > 0);

  const hasBar = view.hud.length > 0;
  const hasBanner = hasBar && view.isPuzzle;
  const cover = view.drawnIn('cover').at(0);
  const panel = cover ? undefined : overlay(view);
  const tools = html`<div class="tools ${status}">${pauseButton(view)}${buttons}</div>`;
  const classes = [
    view.theme,
    status === 'playing' && status,
    isWatched && 'watched',
    status === 'playing' && isInDanger(game) && 'danger',
    !hasBar && view.isPuzzle && status === 'ready' && 'bare-puzzle',
    view.isUncovered && 'uncovered',
    view.patterns && 'patterns',
    view.controls && 'with-controls',
    view.controls && view.isLandscape && 'landscape',
    !hasBar && 'bare',
    flanked && 'flanked',
    rows > MOST_ROWS_WITHOUT_TOUCH_LAYER && 'tall',
    hasBanner ? 'puzzle' : panel && 'covered',
  ];
  const isSteered = status === 'playing' && !isWatched;
  const bar = html`<div class="bar">
    ${flanked ? nothing : tools}${hasBanner ? panel : nothing}${hudBar(view)}
  </div>`;
  const pieces = slots ? sidePanel(view) : nothing;

  return html`<div
    part="frame"
    class="frame game ${list(classes, ' ')}"
    lang=${words.lang}
    role="application"
    tabindex="0"
    aria-label=${view.name}
    aria-describedby=${status === 'ready' && panel && !isWatched ? 'keys' : nothing}
    data-takes-keys
    ${variables({ columns, rows, headroom, slots, side, tools: buttons.length, 'default-cell': `${cell}px`, pixel: `${pixel}px` })}
  >
    ${hasBar && !flanked ? bar : nothing}
    <div class="stage-box" ?data-takes-touch=${isSteered}>
      <div class="stage">
        ${flanked ? column(bar) : nothing}
        <div class="bounce">
          <div part="board">
            ${tables.map.element} ${effects}
            ${keyed(view.callout, callout(view))}${tables.piece.element}${aboveBoard(game, headroom)}
            <div class="touch-layer"></div>
            <div part="meter" ${variables({ count: game.pendingGarbage })}></div>
            ${hasBar || hasToolColumn ? nothing : tools}
          </div>
        </div>
        ${flanked || hasToolColumn ? column([tools, pieces]) : pieces}
        ${hasBanner ? nothing : panel}${cover} ${status === 'over' ? effects : nothing}
      </div>
    </div>
    ${actions.length ? html`<div class="row actions">${actions}</div>` : nothing}
    ${view.drawnIn('controls').at(0) ?? moveButtons(view)}
  </div>`;
}

function pauseButton(view: GameViewModel): TemplateResult | typeof nothing {
  if (!view.hasPauseButton) return nothing;
  const paused = view.status === 'paused';
  const label = view.words(paused ? 'resume' : 'pause');
  return button('pause', label, !view.keyHelp, paused ? ICONS.play : ICONS.pause);
}

function column(content: unknown): TemplateResult {
  return html`<div class="column">${content}</div>`;
}

function moveButtons(view: GameViewModel): TemplateResult | typeof nothing {
  if (!view.controls) return nothing;
  // Hold and the half turn are spelled out, since no picture says them.
  const icons: Partial<Record<string, string>> = ICONS;
  const groups = MOVE_BUTTONS.map((moves) => {
    const buttons = moves
      .filter((move) => view.offers(move))
      .map((move) => button(move, view.words(move), !view.keyHelp, icons[move]));
    return html`<div>${buttons}</div>`;
  });
  return html`<div part="controls" class="row moves ${view.status}">${groups}</div>`;
}

/** It fades by CSS alone. Speech has words of its own for the same event. */
function callout(view: GameViewModel): TemplateResult | typeof nothing {
  const { game, status } = view;
  const names = view.callout?.(view.words);
  if (!names || !view.hud.length) return nothing;
  const hasRoom =
    status === 'playing' &&
    !view.isUncovered &&
    game.columns > 7 &&
    game.stackTop > FIRST_CALLOUT_ROW + names.length;
  return html`<div part="callout" class="callout ${hasRoom ? 'on-board' : ''}" aria-hidden="true">
    ${names.map((name) => html`<b>${name} </b>`)}
  </div>`;
}
