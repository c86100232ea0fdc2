import type { TemplateResult } from 'lit';
import type { PlainGame } from '../../engine/plain-game.js';
import { codesOf, MOVES } from '../../input/key-map.js';
import { Tables } from '../../view/cell-table.js';
import { figureOf, isNewBest, readClock, type Records } from '../../view/figures.js';
import { gameView } from '../../view/game-view.js';
import { keyLabel } from '../../view/key-labels.js';
import { hudItems, type ViewModel } from '../../view/view-model.js';
import { Environment } from '../../view/environment.js';
import { isOn } from '../attribute-kinds.js';
import type { Board } from '../board.js';
import type { Feature } from '../feature.js';

/** As with the `best` property, the best is never below the score beside it, whoever made that. */
function shownRecords({ records }: Board, game: PlainGame): Records {
  return { ...records, best: Math.max(records.best, game.score) };
}

/** What is shown and said of a game, once each feature has amended it. */
export function viewModelOf(board: Board, game: PlainGame): ViewModel {
  const { words, round, features } = board;
  const records = shownRecords(board, game);
  const isOwnPlay = !round.wasAutoplayed && !round.isImported && !board.isWatched;
  const view: ViewModel = {
    game,
    name: words('name'),
    title: words('ready'),
    figures: (['score', 'best'] as const).map((name) => figureOf(name, words, game, records)),
    isNewBest: isOwnPlay && isNewBest(game, board.records, round.recordsBefore),
    hasOverlay: board.settings.overlay,
    hasPauseButton: board.offers('pause'),
  };
  features.amend(view);
  return view;
}

/**
 * Shows a game. Lit renders whenever the settings, the status or the game's progress change.
 * A mere move only writes cells.
 */
export function screen(board: Board): Feature {
  const { host, settings, features } = board;
  const environment = new Environment(host);
  const tables = new Tables();
  const takeChanges = board.trackChanges();
  let wasAboveBoard = false;
  let isRedrawQueued = false;
  /** The game that a feature shows in place of the board's own. */
  let otherGame: PlainGame | undefined;

  function showsTime(): boolean {
    return hudItems(settings.hud).some((item) => item === 'time' || item === 'pace');
  }

  function drawCells(game: PlainGame): void {
    // No update tells of another game's stack.
    if (otherGame) tables.invalidateMap();
    tables.draw(game, settings.ghost === 'on', features.marks(game));
  }

  function keyHelp(): [key: string, label: string][] {
    const commands = new Set([...MOVES, ...settings.keys.added, 'retry', 'pause', 'describe']);
    return [...commands].flatMap((command) => {
      const code = codesOf(settings.keys, command).at(0);
      if (!code || !board.offers(command)) return [];
      return [[keyLabel(code, environment.keyLayout), board.labelOf(command)]];
    });
  }

  function drawFrame(): TemplateResult | undefined {
    const { game, status, words, round, isWatched } = board;
    const isTurnBased = round.pace === 'turn-based';
    const isEarly = !tables.map.element.isConnected && board.chunks.blocksDrawing;
    if (!game || isEarly) return undefined;
    const { theme, patterns, previews = 0, controls, keyboard } = settings;
    const { isTouch, hasForcedColors, isLandscape, pixel } = environment;
    const hasControls = !isWatched && isOn(controls, isTouch);
    const view = viewModelOf(board, game);
    otherGame = view.game === game ? undefined : view.game;
    drawCells(view.game);
    return gameView({
      ...view,
      ...{ tables, words, theme, pixel, status, previews, isTurnBased, isWatched },
      records: shownRecords(board, game),
      isLandscape,
      isUncovered: !settings.overlay,
      recordsBefore: round.recordsBefore,
      patterns: isOn(patterns, hasForcedColors),
      hud: hudItems(settings.hud),
      controls: hasControls,
      size: hasControls ? environment.measure() : undefined,
      keyHelp: keyboard === 'off' ? null : keyHelp,
      drawnIn: (region) => features.drawnIn(region),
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
    connect: (signal) => environment.connect(signal),
    draw: { frame: drawFrame },
    // Wakes the clock whenever the time on show changes.
    ticker: { wait: (game) => (showsTime() ? readClock(game)[1] : Infinity) },
    on: {
      'lines-cleared': ({ rows }) => tables.map.lift(rows),
      update({ stack }) {
        if (stack) tables.invalidateMap();
        redrawSoon();
      },
    },
  };
}
