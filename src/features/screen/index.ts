import type { TemplateResult } from 'lit';
import type { Feature, Place } from '../../board/feature.js';
import { offers } from '../../board/offers.js';
import type { Game } from '../../engine/game.js';
import { isOn } from '../../settings/parsers.js';
import { changeDetector } from '../../values/change-detector.js';
import { gameView } from '../../view/game-view.js';
import { readClock } from '../../view/hud.js';
import { keyLabels } from '../../view/key-labels.js';
import type { Clear } from '../../view/phrases.js';
import { Surroundings } from '../../view/surroundings.js';
import { Tables } from '../../view/tables.js';
import type { Context } from '../context.js';

/** Shows a game. A move only writes cells; Lit renders when something around them changes. */
export function screen({ board, host }: Context): Feature {
  const { settings } = board;
  const surroundings = new Surroundings(host);
  const tables = new Tables();
  const hasGameChanged = changeDetector();
  const hasFrameChanged = changeDetector();
  const hasJumped = changeDetector();
  let isRedrawQueued = false;
  let clear: Clear | null = null;

  /** What other features draw in a place. */
  function drawnIn(place: Place): unknown[] {
    return board.features.flatMap(({ draw }) => draw?.[place]?.() ?? []);
  }

  function standIn(): Game | undefined {
    return board.features.find((feature) => feature.standIn?.())?.standIn?.();
  }

  function drawCells(game: Game): void {
    const marks = board.features.flatMap((feature) => feature.marks?.() ?? []);
    tables.drawGame(game, board.jumps, settings.ghost === 'on', marks);
  }

  function drawFrame(): TemplateResult | undefined {
    const { status, words, records, turnBased, muted, isWatched } = board;
    const game = standIn() ?? board.game;
    if (!game) return undefined;
    const { hud, theme, patterns, previews = 0, controls, keyboard, keys } = settings;
    const { isTouch, hasForcedColors, keyLayout, pixel } = surroundings;
    drawCells(game);
    return gameView({
      ...{ tables, words, theme, pixel, game, status, hud, previews, turnBased, muted, clear },
      patterns: isOn(patterns, hasForcedColors),
      best: records.best,
      practice: settings.practice,
      controls: !isWatched && isOn(controls, isTouch),
      watched: isWatched,
      keys: keyboard === 'off' ? null : keyLabels(keys, keyLayout),
      isReplay: !!board.replay,
      isStandIn: game !== board.game,
      drawnIn,
      offers: (command) => offers(board, command),
    });
  }

  function redraw(): void {
    const { game, jumps, status, records, muted, round } = board;
    isRedrawQueued = false;
    if (!game) return;

    const { score, lines, level, pieces, piece, canHold, pendingGarbage } = game;
    const figures = [jumps, pieces, score, canHold, !piece, pendingGarbage, readClock(game)[0]];
    const shown = standIn() ?? game;
    drawCells(shown);
    if (
      hasFrameChanged([...figures, shown, shown.pieces, status, records, muted, round.pausedBy])
    ) {
      host.requestUpdate();
    }
    if (hasGameChanged([...figures, piece?.rotation, piece?.cells.join()])) {
      board.tell('game-change', { score, lines, level });
    }
  }

  return {
    hearsReplays: true,
    draw: { frame: drawFrame },
    // Wakes the clock whenever the time on show changes.
    driver: { wait: (game) => (settings.hud ? readClock(game)[1] : Infinity) },
    on: {
      'piece-lock'({ spin, count }) {
        if (spin !== 'none') clear = { spin, count };
      },
      'lines-cleared'(detail) {
        clear = detail;
        tables.map.lift(detail.rows);
      },
      change() {
        // A clear stays on show until the next one. Undoing, restoring and seeking show none.
        if (hasJumped([board.jumps])) clear = null;
        if (!isRedrawQueued) queueMicrotask(redraw);
        isRedrawQueued = true;
      },
    },
  };
}
