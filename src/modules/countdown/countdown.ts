import { css, html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Board } from '../../core/board.js';
import type { Feature } from '../../core/feature.js';
import { retrySeed } from '../../core/features/player.js';
import type { PlainGame } from '../../engine/plain-game.js';
import { isAction, type Command, type Source } from '../../input/commands.js';
import { isSeen } from '../../input/page.js';

const styles = css`
  .countdown {
    display: grid;
    place-items: center;
    position: absolute;
    inset: 0 var(--_side-width) 0 0;
    pointer-events: none;
  }
  .countdown b {
    width: 1.7em;
    border: 1px solid var(--_line);
    border-radius: 50%;
    background: var(--_card);
    box-shadow: 0 6px 24px #0003;
    color: var(--_accent);
    font-size: clamp(20px, 16cqmin, 52px);
    line-height: 1.7;
  }
  @media (prefers-reduced-motion: no-preference) {
    .countdown b {
      animation: count 0.25s ease-out;
    }
  }
  @keyframes count {
    from {
      scale: 1.3;
    }
  }
`;

/** Counts down before the player's Start, Resume and Retry take effect, for `countdown`. */
export default function countdown(board: Board): Feature {
  const { host } = board;
  /** The count under way: its number on show, and what it is for. */
  let count: { number: number; game: PlainGame | null; status: string } | undefined;
  /** The number on show of a count that is kept elsewhere. */
  let otherCount = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isPassingOn = false;

  /** Offers a command to the other features alone. */
  function passOn(command: Command, source?: Source): void {
    isPassingOn = true;
    board.press(command, source);
    isPassingOn = false;
  }

  function cancel(): void {
    clearTimeout(timer);
    if (!count && !otherCount) return;
    count = undefined;
    otherCount = 0;
    board.partner?.tell('count', 0);
    host.requestUpdate();
  }

  function countFrom(seconds: number): void {
    const number = Math.ceil(seconds);
    if (number) {
      count = { number, game: board.game, status: board.status };
      timer = setTimeout(countFrom, Math.round((seconds - number + 1) * 1000), number - 1);
      board.partner?.tell('count', number);
      show(number);
      return;
    }
    cancel();
    // A game must not begin where nobody can see it.
    if (!host.ownerDocument.hidden && isSeen(host)) passOn('start');
  }

  function show(number: number): void {
    board.tell('say', board.words.number(number));
    host.requestUpdate();
  }

  /** The fresh game is there during the count, so that its first pieces can be read. */
  function renew(seed: string | undefined): void {
    board.run(() => {
      board.reset(seed);
      if (!board.settings.autostart) return;
      // Left ready, it would start by itself.
      board.start();
      board.pause('player');
    });
  }

  function intercept(command: Command, source?: Source): boolean {
    const { status, settings, partner } = board;
    const seconds = Math.max(settings.countdown ?? 0, partner?.settings.countdown ?? 0);
    const isCounting = !!(count ?? otherCount);
    if (isPassingOn || board.isPlayback) return false;
    // Against a game that is played elsewhere, the match itself counts.
    const keepsCount = seconds > 0 && !partner?.plan.isLive;
    if (isCounting && isAction(command)) {
      // The move charges its repeat, and its key does not scroll the page.
      passOn(command, source);
      return true;
    }
    if (!keepsCount) return false;
    if (isCounting && command === 'pause') cancel();
    if (isCounting && (command === 'start' || command === 'pause')) return true;

    if (status === 'paused' && command === 'pause') command = 'start';
    const starts = command === 'start' && status !== 'playing';
    if (!(starts || ['retry', 'restart', 'turn-based'].includes(command))) return false;
    if (!board.offers(command)) return false;
    if (command === 'turn-based') board.isTurnBased = !board.isTurnBased;
    cancel();
    if (!starts) renew(retrySeed(board));
    else if (status === 'over') renew(undefined);
    // The overlay is about to go, and must not take the focus with it.
    if (board.hasFocus) host.focus({ preventScroll: true });
    countFrom(seconds);
    return true;
  }

  function drawNumber(): TemplateResult | undefined {
    const number = count?.number ?? otherCount;
    if (!number) return undefined;
    return html`<div class="countdown">
      ${keyed(number, html`<b part="countdown">${board.words.number(number)}</b>`)}
    </div>`;
  }

  return {
    intercept,
    disconnect: cancel,
    styles: [styles],
    draw: { cover: drawNumber },
    on: {
      count(number) {
        if (number) show((otherCount = number));
        else cancel();
      },
      partner() {
        if (otherCount) cancel();
      },
      change() {
        if (count && (count.game !== board.game || count.status !== board.status)) cancel();
      },
    },
  };
}
