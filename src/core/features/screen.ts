import type { TemplateResult } from 'lit';
import { ACTIONS } from '../../engine/movement.js';
import { stackMarksOf, type PlainGame } from '../../engine/plain-game.js';
import { codesOf } from '../../input/key-map.js';
import { changeDetector } from '../../values/change-detector.js';
import { Tables } from '../../view/cell-table.js';
import { figureOf, readClock } from '../../view/figures.js';
import { gameView } from '../../view/game-view.js';
import { keyLabel } from '../../view/key-labels.js';
import { hudItems, type Scene } from '../../view/scene.js';
import { Surroundings } from '../../view/surroundings.js';
import { isOn } from '../attribute-kinds.js';
import type { Board } from '../board.js';
import type { Feature } from '../feature.js';

/** The moves that have keys, in the order in which lists of keys give them. */
export const MOVES = [...ACTIONS.slice(0, 4), 'rotate-ccw', 'rotate-cw', 'rotate-180', 'hold'];

/** What is shown and said of a game, once each feature has amended it. */
export function sceneOf(board: Board, game: PlainGame): Scene {
  const { words, records, features } = board;
  const scene: Scene = {
    game,
    name: words('name'),
    title: words('ready'),
    figures: (['score', 'best'] as const).map((name) => figureOf(name, words, game, records)),
    hasOverlay: board.settings.overlay,
    hasPauseButton: board.offers('pause'),
  };
  for (const feature of features.having('amend')) feature.amend?.(scene);
  return scene;
}

/** While keys steer, the board is a single tab stop. */
export function hasTabStops({ status, settings }: Board): boolean {
  return status !== 'playing' || settings.keyboard === 'off';
}

export function labelOf({ features, words }: Board, command: string): string {
  return features.offerOf(command)?.label?.() ?? words(command as 'start');
}

/** All that play can change in a game, but for where the piece is. */
function progressOf(game: PlainGame): unknown[] {
  const { score, canHold, piece, pendingGarbage } = game;
  return [...stackMarksOf(game), score, canHold, !piece, pendingGarbage, readClock(game)[0]];
}

/**
 * Shows a game. Lit renders after each of the board's commands and whenever the game progresses.
 * A move that does neither only writes cells.
 */
export function screen(board: Board): Feature {
  const { host, settings, features } = board;
  const surroundings = new Surroundings(host);
  const tables = new Tables();
  const hasGameChanged = changeDetector();
  const hasProgressed = changeDetector();
  let isRedrawQueued = false;
  /** The game that a feature shows in place of the board's own. */
  let otherGame: PlainGame | undefined;

  function showsTime(): boolean {
    return hudItems(settings.hud).some((item) => item === 'time' || item === 'pace');
  }

  function drawCells(game: PlainGame): void {
    tables.draw(game, board.positionResets, settings.ghost === 'on', features.marks(game));
  }

  function keyHelp(): [key: string, label: string][] {
    const commands = new Set([...MOVES, ...board.kit.commands, 'retry', 'pause', 'describe']);
    return [...commands].flatMap((command) => {
      const code = codesOf(settings.keys, command).at(0);
      if (!code || !board.offers(command)) return [];
      return [[keyLabel(code, surroundings.keyLayout), labelOf(board, command)]];
    });
  }

  function drawFrame(): TemplateResult | undefined {
    const { game, status, words, records, isTurnBased, isWatched } = board;
    const isEarly = !tables.map.element.isConnected && features.delaysFirstDrawing;
    if (!game || isEarly) return undefined;
    const { theme, patterns, previews = 0, controls, keyboard } = settings;
    const { isTouch, hasForcedColors, pixel } = surroundings;
    const scene = sceneOf(board, game);
    otherGame = scene.game === game ? undefined : scene.game;
    drawCells(scene.game);
    return gameView({
      ...scene,
      ...{ tables, words, theme, pixel, status, previews, isTurnBased, isWatched, records },
      isUncovered: !settings.overlay,
      recordsBefore: board.round.recordsBefore,
      patterns: isOn(patterns, hasForcedColors),
      hud: hudItems(settings.hud),
      controls: !isWatched && isOn(controls, isTouch),
      keyHelp: keyboard === 'off' ? null : keyHelp,
      drawnIn: (place) => features.drawnIn(place),
      offers: (command) => board.offers(command),
    });
  }

  function redraw(): void {
    const { game, positionResets } = board;
    isRedrawQueued = false;
    if (!game) return;

    const { score, lines, level, piece } = game;
    const progress = progressOf(game);
    const place = piece?.cells.join();
    drawCells(otherGame ?? game);
    // Cells above the board are drawn by Lit, outside the tables.
    if (hasProgressed([...progress, place?.includes('-') && place])) host.requestUpdate();
    if (hasGameChanged([...progress, positionResets, piece?.rotation, place])) {
      board.fire('game-change', { score, lines, level });
    }
  }

  function redrawSoon(): void {
    // A promise costs a key less than `queueMicrotask` does.
    if (!isRedrawQueued) void Promise.resolve().then(redraw);
    isRedrawQueued = true;
  }

  return {
    hearsPlayback: true,
    connect: (signal) => surroundings.connect(signal),
    draw: { frame: drawFrame },
    // Wakes the clock whenever the time on show changes.
    driver: { wait: (game) => (showsTime() ? readClock(game)[1] : Infinity) },
    on: {
      'lines-cleared': ({ rows }) => tables.map.lift(rows),
      change: redrawSoon,
    },
  };
}
