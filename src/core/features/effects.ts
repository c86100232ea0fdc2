import type { LinesClearedDetail, PieceLockDetail } from '../../engine/events.js';
import type { PlainGame } from '../../engine/plain-game.js';
import { fall, glow, sparks, sweep, thud, wipe } from '../../view/effects.js';
import { clearNames, type Clear } from '../../view/phrases.js';
import type { ViewModel } from '../../view/view-model.js';
import { Show } from '../../view/show.js';
import type { Board } from '../board.js';
import type { Changes } from '../changes.js';
import type { Feature } from '../feature.js';

/** What has happened since the board was last drawn. */
interface News {
  lock?: PieceLockDetail;
  /** How many rows the piece fell at once, just before it locked. */
  drop?: number;
  clear?: LinesClearedDetail;
  /** A new level, the end, or a stack that topped out. */
  turn?: 'good' | 'bad';
}

/** Milliseconds. Locks that follow each other sooner than this leave the stack still. */
const RUSHED = 120;
/** On a larger board, a clear's effects would take longer than a frame to draw. */
const MOST_CELLS = 2000;
/** Nothing bright comes more than three times a second. */
const BETWEEN_FLASHES = 350;

/** When a board last showed a lock, and something bright. */
const noTimes = (): { lock: number; flash: number } => ({ lock: -Infinity, flash: -Infinity });
/** A page may show dozens of live games, so these thin out their effects as one. */
const liveTimes = noTimes();

/** Celebrates what happens in play, in words and with effects, over tables that are already true. */
export function effects(board: Board): Feature {
  const { host, settings } = board;
  let knownGame = board.game;
  let news: News | undefined;
  let callout: ViewModel['callout'];
  /** The animations of the board and its rows, which suit only the stack that they were made for. */
  let ofStack: Animation[] = [];
  let pieceRow = 0;
  const ownTimes = noTimes();

  const find = (selector: string): Element | null =>
    host.shadowRoot?.querySelector(selector) ?? null;

  function settle(): void {
    for (const animation of ofStack.splice(0)) animation.cancel();
  }

  function showOf(game: PlainGame, { lock, drop = 0, clear, turn }: News, body: Element): Show {
    const show = new Show(game);
    const now = performance.now();
    const last = board.plan.isLive ? liveTimes : ownTimes;
    const isCalm = now - last.lock > RUSHED;
    const mayFlash = now - last.flash > BETWEEN_FLASHES;
    const wait = game.piece || game.result ? 0 : game.nextDeadline / board.clock.rate;
    const isSpin = !!lock && lock.spin !== 'none';
    const isBig = isSpin || (!!clear && clear.count > 3);
    const isTriumph = clear?.perfectClear || game.result?.won;
    if (lock ?? clear) last.lock = now;
    if (mayFlash && (clear || turn)) last.flash = now;

    if (clear && (isCalm || mayFlash)) wipe(show, clear, wait);
    if (settings.theme !== 'paper') {
      if (isCalm && lock && (drop > 0 || clear || isSpin)) {
        glow(show, lock, drop, clear && mayFlash && !wait ? clear.rows : []);
        // A board without a frame would give way into the page around it.
        const target = find('.frame:not(.bare) .bounce') ?? body;
        thud(show, target, isBig ? 6 : Math.min(1 + drop / 6, 3), Number(isSpin));
      }
      if (mayFlash || game.result) {
        const height = isTriumph ? game.rows / 2 : Math.min(game.rows / 3, 5);
        if (clear && (isBig || isTriumph))
          sparks(show, clear.cleared, clear.rows[clear.count - 1] + 1, height);
        else if (isTriumph) sparks(show, game.field, game.rows, height);
        if (turn || isTriumph) sweep(show, turn ?? 'good');
      }
    }
    if (clear && isCalm) fall(show, body, clear.rows, game.stackTop, wait);
    return show;
  }

  function playNews(): void {
    const { game } = board;
    const told = news;
    news = undefined;
    if (!told) return;
    const layer = find('[part=effects]');
    const body = find('tbody');
    const isStill =
      !settings.effects || document.hidden || matchMedia('(prefers-reduced-motion)').matches;
    settle();
    if (isStill || !game || game.columns * game.rows > MOST_CELLS) return;
    if (layer && body) ofStack = showOf(game, told, body).play(layer);
  }

  function callOut(clear: Clear): void {
    const isSpecial =
      clearNames(board.words, clear).length > 1 || clear.count > 3 || clear.spin !== 'none';
    if (isSpecial) callout = (words) => clearNames(words, clear);
  }

  function update({ jump, topOut }: Changes): void {
    const { game, plan } = board;
    // Undoing, restoring and seeking celebrate nothing. A playback's end only looks like a reset.
    if (jump && !(game === knownGame && plan.kind === 'playback')) {
      news = callout = undefined;
      settle();
      find('[part=effects]')?.replaceChildren();
    } else if (topOut) {
      news = { turn: 'bad' };
      callout = (words) => [words('topped-out')];
    }
    knownGame = game;
    pieceRow = game?.piece?.cells[0][0] ?? 0;
  }

  host.addController({ hostUpdated: playNews });
  return {
    hearsPlayback: true,
    amend(view) {
      view.callout = callout;
    },
    on: {
      'piece-lock'(lock) {
        news = { lock, drop: Math.max(lock.cells[0][0] - pieceRow, 0) };
        if (!lock.count) callOut(lock);
      },
      'lines-cleared'(clear) {
        news = { ...news, clear };
        callOut(clear);
      },
      'level-up'({ level }) {
        const clear = news?.clear;
        news = { ...news, turn: 'good' };
        callout = (words) => [
          ...(clear ? clearNames(words, clear) : []),
          `${words('level')} ${words.number(level)}`,
        ];
      },
      'game-over'({ won }) {
        news = { ...news, turn: won ? 'good' : 'bad' };
      },
      update,
    },
  };
}
