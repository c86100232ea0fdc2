import type { TemplateResult } from 'lit';
import type { PlainGame } from '../../engine/plain-game.js';
import { codesOf, MOVES } from '../../input/key-map.js';
import { Tables } from '../../view/cell-table.js';
import { figureOf, readClock } from '../../view/figures.js';
import { gameView } from '../../view/game-view.js';
import { keyLabel } from '../../view/key-labels.js';
import { hudItems, type Scene } from '../../view/scene.js';
import { Surroundings } from '../../view/surroundings.js';
import { isOn } from '../attribute-kinds.js';
import type { Board } from '../board.js';
import type { Feature } from '../feature.js';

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
  features.amend(scene);
  return scene;
}

/**
 * Shows a game. Lit renders whenever the settings, the status or the game's progress change.
 * A mere move only writes cells.
 */
export function screen(board: Board): Feature {
  const { host, settings, features } = board;
  const surroundings = new Surroundings(host);
  const tables = new Tables();
  const takeChanges = board.trackChanges();
  let jumps = 0;
  let wasAboveBoard = false;
  let isRedrawQueued = false;
  /** The game that a feature shows in place of the board's own. */
  let otherGame: PlainGame | undefined;

  function showsTime(): boolean {
    return hudItems(settings.hud).some((item) => item === 'time' || item === 'pace');
  }

  function drawCells(game: PlainGame): void {
    tables.draw(game, jumps, settings.ghost === 'on', features.marks(game));
  }

  function keyHelp(): [key: string, label: string][] {
    const commands = new Set([...MOVES, ...settings.keys.added, 'retry', 'pause', 'describe']);
    return [...commands].flatMap((command) => {
      const code = codesOf(settings.keys, command).at(0);
      if (!code || !board.offers(command)) return [];
      return [[keyLabel(code, surroundings.keyLayout), board.labelOf(command)]];
    });
  }

  function drawFrame(): TemplateResult | undefined {
    const { game, status, words, records, round, isWatched } = board;
    const isTurnBased = round.pace === 'turn-based';
    const isEarly = !tables.map.element.isConnected && board.chunks.blocksDrawing;
    if (!game || isEarly) return undefined;
    const { theme, patterns, previews = 0, controls, keyboard } = settings;
    const { isTouch, hasForcedColors, isLandscape, pixel } = surroundings;
    const hasControls = !isWatched && isOn(controls, isTouch);
    const scene = sceneOf(board, game);
    otherGame = scene.game === game ? undefined : scene.game;
    drawCells(scene.game);
    return gameView({
      ...scene,
      ...{ tables, words, theme, pixel, status, previews, isTurnBased, isWatched, records },
      isLandscape,
      isUncovered: !settings.overlay,
      recordsBefore: round.recordsBefore,
      patterns: isOn(patterns, hasForcedColors),
      hud: hudItems(settings.hud),
      controls: hasControls,
      size: hasControls ? surroundings.measure() : undefined,
      isLandscape: surroundings.isLandscape,
      size: !isWatched && isOn(controls, isTouch) ? surroundings.measure() : undefined,
      keyHelp: keyboard === 'off' ? null : keyHelp,
      drawnIn: (place) => features.drawnIn(place),
      offers: (command) => board.offers(command),
    });
  }

  function redraw(): void {
    const { game } = board;
    isRedrawQueued = false;
    if (!game) return;

    const { stack, hold, entry, figures, move, fall } = takeChanges();
    const { score, lines, level, piece } = game;
    const hasProgressed = stack || hold || entry || figures;
    // Cells above the board are drawn by Lit, outside the tables.
    const isAboveBoard = !!piece && piece.cells[0][0] < 0;
    drawCells(otherGame ?? game);
    if (hasProgressed || isAboveBoard || wasAboveBoard) host.requestUpdate();
    wasAboveBoard = isAboveBoard;
    if (hasProgressed || move || fall) board.fire('game-change', { score, lines, level });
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
    ticker: { wait: (game) => (showsTime() ? readClock(game)[1] : Infinity) },
    on: {
      'lines-cleared': ({ rows }) => tables.map.lift(rows),
      update({ jump }) {
        if (jump) jumps++;
        redrawSoon();
      },
    },
  };
}
