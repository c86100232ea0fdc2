import type { TemplateResult } from 'lit';
import type { Feature } from '../../board/feature.js';
import { offers } from '../../board/offers.js';
import type { Game } from '../../engine/game.js';
import { codesOf } from '../../input/key-map.js';
import { isOn } from '../../settings/parsers.js';
import { changeDetector } from '../../values/change-detector.js';
import { readClock } from '../../view/figures.js';
import { gameView } from '../../view/game-view.js';
import { isPuzzle, needsGoalView } from '../../view/goal.js';
import { hudItems } from '../../view/hud-items.js';
import { keyLabel } from '../../view/key-labels.js';
import { clearNames, type Clear } from '../../view/phrases.js';
import type { Feat } from '../../view/scene.js';
import { Surroundings } from '../../view/surroundings.js';
import { Tables } from '../../view/tables.js';
import type { Context } from '../context.js';

/** Shows a game. A move only writes cells; Lit renders when something around them changes. */
export function screen({ board, host, loader }: Context): Feature {
  const { settings } = board;
  const surroundings = new Surroundings(host);
  const tables = new Tables();
  const hasGameChanged = changeDetector();
  const hasFrameChanged = changeDetector();
  const wasPositionReset = changeDetector();
  let isRedrawQueued = false;
  let feat: Feat | null = null;
  let topOuts = 0;

  function showsTime(): boolean {
    return hudItems(settings.hud).some((item) => item === 'time' || item === 'pace');
  }

  function drawCells(game: Game): void {
    tables.draw(game, board.positionResets, settings.ghost === 'on', board.features.marks());
  }

  function drawFrame(): TemplateResult | undefined {
    const { status, words, records, turnBased, muted, isWatched, features } = board;
    const game = features.standIn() ?? board.game;
    const knowsGoals = features.having('goal').length > 0;
    // A game appears once, and not first without its goal.
    const isEarly =
      !knowsGoals && loader.busy && needsGoalView(game) && !tables.map.element.isConnected;
    if (!game || isEarly) return undefined;
    const { theme, patterns, previews = 0, controls, keyboard, keys } = settings;
    const { isTouch, hasForcedColors, keyLayout, pixel } = surroundings;
    drawCells(game);
    return gameView({
      ...{ tables, words, theme, pixel, game, status, previews, turnBased, muted, feat },
      patterns: isOn(patterns, hasForcedColors),
      hud: hudItems(settings.hud),
      goal: features.goalOf(game),
      isPuzzle: knowsGoals && isPuzzle(game),
      records,
      recordsBefore: board.round.recordsBefore,
      practice: settings.practice,
      controls: !isWatched && isOn(controls, isTouch),
      watched: isWatched,
      keys:
        keyboard === 'off'
          ? null
          : (command) => codesOf(keys, command).map((code) => keyLabel(code, keyLayout))[0],
      isReplay: !!board.replay,
      isStandIn: game !== board.game,
      drawnIn: (place) => features.drawnIn(place),
      offers: (command) => offers(board, command),
    });
  }

  function redraw(): void {
    const { game, positionResets, status, records, muted, round } = board;
    isRedrawQueued = false;
    if (!game) return;

    const { score, lines, level, pieces, piece, canHold, pendingGarbage } = game;
    const figures = [
      positionResets,
      pieces,
      topOuts,
      score,
      canHold,
      !piece,
      pendingGarbage,
      readClock(game)[0],
    ];
    const shown = board.features.standIn() ?? game;
    const place = piece?.cells.join();
    const above = place?.includes('-') && place;
    drawCells(shown);
    if (
      hasFrameChanged([
        ...figures,
        shown,
        shown.pieces,
        above,
        status,
        records,
        muted,
        round.pausedBy,
      ])
    ) {
      host.requestUpdate();
    }
    if (hasGameChanged([...figures, piece?.rotation, place])) {
      board.tell('game-change', { score, lines, level });
    }
  }

  function celebrate(clear: Clear): void {
    const isSpecial =
      clearNames(board.words, clear).length > 1 || clear.count >= 4 || clear.spin !== 'none';
    feat = {
      rows: clear.rows?.filter((row) => row >= 0) ?? [],
      names: (words) => (isSpecial ? clearNames(words, clear) : []),
    };
  }

  function noteChange(): void {
    const { game, positionResets } = board;
    // Undoing, restoring and seeking celebrate nothing.
    if (wasPositionReset([positionResets])) feat = null;
    else if (game && game.topOuts > topOuts) {
      feat = { rows: [...game.field.keys()], names: (words) => [words('topped-out')] };
    }
    topOuts = game?.topOuts ?? 0;
    // A promise costs a key less than `queueMicrotask` does.
    if (!isRedrawQueued) void Promise.resolve().then(redraw);
    isRedrawQueued = true;
  }

  return {
    hearsReplays: true,
    draw: { frame: drawFrame },
    // Wakes the clock whenever the time on show changes.
    driver: { wait: (game) => (showsTime() ? readClock(game)[1] : Infinity) },
    on: {
      'piece-lock'({ spin, count }) {
        if (spin !== 'none') celebrate({ spin, count });
      },
      'lines-cleared'(clear) {
        celebrate(clear);
        tables.map.lift(clear.rows);
      },
      change: noteChange,
    },
  };
}
