import type { TemplateResult } from 'lit';
import type { Feature, Place } from '../../board/feature.js';
import { offers } from '../../board/offers.js';
import { SIMULATION, type Game } from '../../engine/game.js';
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
  const isNewLock = changeDetector();
  let isRedrawQueued = false;
  let clear: Clear | null = null;

  /** What other features draw in a place. */
  function drawnIn(place: Place): unknown[] {
    return board.features.flatMap(({ draw }) => draw?.[place]?.() ?? []);
  }

  function drawCells(game: Game): void {
    tables.drawGame(game, settings.ghost === 'on');
  }

  function drawFrame(): TemplateResult | undefined {
    const { game, status, words, records, turnBased, muted, isWatched } = board;
    if (!game) return undefined;
    const { hud, theme, patterns, previews = 0, controls, keyboard, keys } = settings;
    const { isTouch, hasForcedColors, keyLayout, pixel } = surroundings;
    drawCells(game);
    return gameView({
      ...{ tables, words, theme, pixel, game, status, hud, previews, turnBased, muted, clear },
      patterns: isOn(patterns, hasForcedColors),
      best: records.best,
      controls: !isWatched && isOn(controls, isTouch),
      watched: isWatched,
      keys: keyboard === 'off' ? null : keyLabels(keys, keyLayout),
      replayBar: drawnIn('controls').at(0) as TemplateResult | undefined,
      offers: (command) => offers(board, command),
    });
  }

  function redraw(): void {
    const { game, jumps, status, records, muted, round } = board;
    isRedrawQueued = false;
    if (!game) return;

    const { holdIsSpent, piece } = game[SIMULATION];
    const { score, lines, level, pieces, pendingGarbage } = game;
    const figures = [jumps, pieces, score, holdIsSpent, pendingGarbage, readClock(game)[0]];
    drawCells(game);
    if (hasFrameChanged([...figures, status, records, muted, round.pausedBy])) host.requestUpdate();
    if (hasGameChanged([...figures, piece])) board.tell('game-change', { score, lines, level });
  }

  /** A clear stays on show until the next one. Undoing, restoring and seeking show none. */
  function noteClear(): void {
    const lock = board.game?.[SIMULATION].lastLock;
    const isNew = isNewLock([lock]);
    if (hasJumped([board.jumps])) {
      clear = null;
    } else if (isNew && lock && (lock.award.count || lock.award.spin !== 'none')) {
      clear = { ...lock.award, rows: lock.rows.filter((row) => row >= 0) };
    }
  }

  return {
    draw: { frame: drawFrame },
    // Wakes the clock whenever the time on show changes.
    driver: { wait: (game) => (settings.hud ? readClock(game)[1] : Infinity) },
    on: {
      change() {
        noteClear();
        if (!isRedrawQueued) queueMicrotask(redraw);
        isRedrawQueued = true;
      },
    },
  };
}
