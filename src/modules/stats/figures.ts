import { css } from 'lit';
import type { Board, Feature } from '../../core/api.js';
import type { Game } from '../../engine/game.js';
import { hasGoal, readClock, type Figure } from '../../view/figures.js';
import { sentences } from '../../view/phrases.js';
import { hudItems, type ViewModel } from '../../view/view-model.js';
import { countsOf } from './presses.js';
import { STATS_WORDS } from './words.js';

/** These labels are longer than the core's. */
const styles = css`
  [part='figures'] > :is(.attack, .quads, .keys, .faults) {
    min-width: fit-content;
    white-space: nowrap;
  }
  [part='figures'] > :is(.attack, .keys) small {
    letter-spacing: -0.07em;
  }
`;

/** The figures that `hud` lists, by their words and in its order. */
function listedFigures(board: Board, game: Game): Record<string, Figure> {
  const { words, round, isWatched } = board;
  const { totals, elapsed, lines } = game;
  const { keys, faults, pieces } = countsOf(round);
  const ratio = (part: number, whole: number, decimals: number): string =>
    words.digits((whole && part / whole).toFixed(decimals));
  const values: Partial<Record<string, string>> = {
    attack: ratio(totals.attack * 60_000, elapsed, 1),
    quads: `${ratio(totals.clears[4] * 4 * 100, lines, 0)}%`,
    // Nobody presses the keys of a bot or a replay.
    keys: isWatched ? '–' : ratio(keys, pieces, 2),
    faults: isWatched ? '–' : words.number(faults),
  };
  const say = words.from(STATS_WORDS);
  const entries = hudItems(board.settings.hud).flatMap((name): [string, Figure][] => {
    const value = values[name];
    return value ? [[name, [say(name as keyof typeof STATS_WORDS.en), value]]] : [];
  });
  return Object.fromEntries(entries);
}

/** Shows the words of `hud` that `stats` adds, in the HUD and on the result card. */
export default function figures(board: Board<Game>): Feature {
  function amend(view: ViewModel): void {
    const listed = board.game ? listedFigures(board, board.game) : {};
    view.hudFigures = listed;
    view.figures = [...view.figures, ...Object.values(listed).filter(([, value]) => value !== '–')];
  }

  function sayResult(): void {
    const { game, isWatched } = board;
    // The result of a goal that was reached is spoken with all of its figures.
    if (!game || isWatched || (hasGoal(game) && game.result?.won)) return;
    const phrases = Object.values(listedFigures(board, game)).map((pair) => pair.join(' '));
    board.signal('say', sentences(phrases));
  }

  /** The rows a minute fall with each second. */
  function wait(game: Game): number {
    return hudItems(board.settings.hud).includes('attack') ? readClock(game)[1] : Infinity;
  }

  return { amend, styles: [styles], ticker: { wait }, on: { 'game-over': sayResult } };
}
