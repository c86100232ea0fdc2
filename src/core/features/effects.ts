import type { LinesClearedDetail, PieceLockDetail } from '../../engine/events.js';
import type { PlainGame } from '../../engine/plain-game.js';
import { AnimationBatch } from '../../view/animation-batch.js';
import { bounce, dropRows, shrinkCells, sparks, streak, sweep } from '../../view/effects.js';
import type { RemovedCells } from '../../view/effects.js';
import { clearNames, type Clear } from '../../view/phrases.js';
import type { ViewModel } from '../../view/view-model.js';
import type { Board } from '../board.js';
import type { Changes } from '../changes.js';
import type { Feature } from '../feature.js';

declare module '../additions.js' {
  interface AddedSignals {
    /** Cells have left the stack other than by a clear, and are to be seen going. */
    'cells-removed': RemovedCells;
  }
}

/** What has happened since the last lock, and is yet to be shown. */
interface Pending {
  lock?: PieceLockDetail;
  /** How many rows the piece fell at once, just before it locked. */
  drop?: number;
  /** The clears, and what else took cells away, the latest first. */
  removals?: RemovedCells[];
  /** The latest clear. */
  clear?: LinesClearedDetail;
  /** Of a new level, the end, or a stack that topped out. */
  outcome?: 'good' | 'bad';
}

/** Milliseconds. Locks that follow each other sooner than this leave the stack still. */
const RUSHED = 120;
/** A drop's streak comes no sooner than this after a flash, which leaves room for a clear's. */
const BEFORE_STREAK = 350;
const BETWEEN_REMOVALS = 200;
const MOST_REMOVALS = 4;
/** On a larger board, a clear's effects would take longer than a frame to draw. */
const MOST_CELLS = 2000;

/** When a board last showed a lock, and when its last three flashes were, the latest first. */
const noTimes = (): { lock: number; flashes: number[] } => ({
  lock: -Infinity,
  flashes: [-Infinity, -Infinity, -Infinity],
});
/** A page may show dozens of live games, so these thin out their effects as one. */
const liveTimes = noTimes();

/** Celebrates what happens in play, in words and with effects, over tables that are already true. */
export function effects(board: Board): Feature {
  const { host, settings } = board;
  let knownGame = board.game;
  let pending: Pending | undefined;
  let callout: ViewModel['callout'];
  /** The animations of the board and its rows, which suit only the stack that they were made for. */
  let stackAnimations: Animation[] = [];
  let pieceRow = 0;
  const ownTimes = noTimes();

  const find = (selector: string): Element | null | undefined =>
    host.shadowRoot?.querySelector(selector);

  function stopStack(): void {
    for (const animation of stackAnimations.splice(0)) animation.cancel();
  }

  function compose(batch: AnimationBatch, game: PlainGame, happened: Pending, body: Element): void {
    const { lock, drop = 0, removals = [], clear, outcome } = happened;
    const now = performance.now();
    const last = board.plan.isLive ? liveTimes : ownTimes;
    const isCalm = now - last.lock > RUSHED;
    const wait = game.piece || game.result ? 0 : game.nextDeadline / board.clock.rate;
    const isSpin = !!lock && lock.spin !== 'none';
    const isBig = isSpin || (!!clear && clear.count > 3);
    const isTriumph = clear?.perfectClear || game.result?.won;
    const hasImpact = drop > 0 || clear || isSpin;
    // Nothing bright comes more than three times a second.
    const mayFlash =
      now - last.flashes[2] > 1000 &&
      now - last.flashes[0] > ((clear ?? outcome) ? RUSHED : BEFORE_STREAK);
    if (lock) last.lock = now;
    if (mayFlash && (hasImpact || outcome)) last.flashes = [now, ...last.flashes.slice(0, 2)];

    // They go one after the other, and the earlier ones lie on top until they do.
    removals.forEach((removal, index) => {
      batch.delay = (removals.length - 1 - index) * BETWEEN_REMOVALS;
      if (!lock || isCalm || mayFlash) shrinkCells(batch, removal, removal === clear ? wait : 0);
      if (removal === clear && isCalm) dropRows(batch, body, clear.rows, game.stackTop, wait);
    });
    if (settings.theme === 'paper') return;

    if (lock && isCalm && hasImpact) {
      if (mayFlash)
        streak(batch, lock, drop, lock.count && !wait ? removals[removals.length - 1].rows : []);
      // A board without a frame would give way into the page around it.
      const target = find('.frame:not(.bare) .bounce') ?? body;
      bounce(batch, target, isBig ? 6 : Math.min(1 + drop / 6, 3), Number(isSpin));
    }
    if (!mayFlash && !game.result) return;
    if (outcome || isTriumph) sweep(batch, outcome ?? 'good');
    const height = isTriumph ? game.rows / 2 : Math.min(game.rows / 3, 5);
    // After the end there is a second layer, in front of the result.
    batch.container = find('.stage > [part=effects]') ?? batch.container;
    if (clear && (isBig || isTriumph))
      sparks(batch, clear.cleared, clear.rows[clear.count - 1] + 1, height);
    else if (isTriumph) sparks(batch, game.field, game.rows, height);
  }

  function playPending(): void {
    const { game } = board;
    const happened = pending;
    pending = undefined;
    if (!happened) return;
    if (callout) void removeCalloutAfterUse();
    const container = find('[part=effects]');
    const body = find('tbody');
    const isStill =
      !settings.effects || document.hidden || matchMedia('(prefers-reduced-motion)').matches;
    stopStack();
    if (isStill || !game || !container || !body || game.columns * game.rows > MOST_CELLS) return;
    const batch = new AnimationBatch(game, container);
    compose(batch, game, happened, body);
    stackAnimations = batch.play();
  }

  function addRemoval(removal: RemovedCells): void {
    const removals = [removal, ...(pending?.removals ?? [])].slice(0, MOST_REMOVALS);
    pending = { ...pending, removals };
  }

  function callOut(clear: Clear): void {
    const isSpecial =
      clearNames(board.words, clear).length > 1 || clear.count > 3 || clear.spin !== 'none';
    if (isSpecial) callout = (words) => clearNames(words, clear);
  }

  /** Left in place, its animation would begin again whenever the board is shown again. */
  async function removeCalloutAfterUse(): Promise<void> {
    const shown = callout;
    await Promise.allSettled([find('.callout')?.getAnimations().at(0)?.finished]);
    if (callout !== shown) return;
    callout = undefined;
    host.requestUpdate();
  }

  function update({ jump, topOut }: Changes): void {
    const { game, plan } = board;
    // Undoing, restoring and seeking celebrate nothing. A playback's end only looks like a reset.
    if (jump && !(game === knownGame && plan.kind === 'playback')) {
      pending = callout = undefined;
      stopStack();
      find('[part=effects]')?.replaceChildren();
    } else if (topOut) {
      pending = { ...pending, outcome: 'bad' };
      callout = (words) => [words('topped-out')];
    }
    knownGame = game;
    pieceRow = game?.piece?.cells[0][0] ?? 0;
  }

  host.addController({ hostUpdated: playPending });
  return {
    hearsPlayback: true,
    amend(view) {
      view.callout = callout;
    },
    on: {
      'piece-lock'(lock) {
        pending = { lock, drop: Math.max(lock.cells[0][0] - pieceRow, 0) };
        if (!lock.count) callOut(lock);
      },
      'lines-cleared'(detail) {
        const clear = { ...detail, type: pending?.lock?.type };
        pending = { ...pending, clear };
        addRemoval(clear);
        callOut(clear);
      },
      'cells-removed': addRemoval,
      'level-up'({ level }) {
        const clear = pending?.clear;
        pending = { ...pending, outcome: 'good' };
        callout = (words) => [
          ...(clear ? clearNames(words, clear) : []),
          `${words('level')} ${words.number(level)}`,
        ];
      },
      'game-over'({ won }) {
        pending = { ...pending, outcome: won ? 'good' : 'bad' };
      },
      update,
    },
  };
}
