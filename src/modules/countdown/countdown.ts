import { css, html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Board, Command, Feature, Handler, Round } from '../../core/api.js';
import { isAction } from '../../input/commands.js';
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
  /** The count under way: its number on show, the Start that it defers, and what that is for. */
  let count: { number: number; start: Command; status: string } | undefined;
  /** The number on show of a count that is kept elsewhere. */
  let otherCount = 0;
  /** The round that was on the board at the latest number. Retry brings another, and a new count. */
  let countedRound: Round | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function tellLinked(number: number): void {
    for (const other of board.linked) other.signal('count', number);
  }

  function cancel(): void {
    clearTimeout(timer);
    if (!count && !otherCount) return;
    count = undefined;
    otherCount = 0;
    tellLinked(0);
    host.requestUpdate();
  }

  function countFrom(seconds: number, start: Command): void {
    const number = Math.ceil(seconds);
    clearTimeout(timer);
    if (number) {
      otherCount = 0;
      count = { number, start, status: board.status };
      timer = setTimeout(countFrom, Math.round((seconds - number + 1) * 1000), number - 1, start);
      tellLinked(number);
      show(number);
      return;
    }
    // A game must not begin where nobody can see it.
    if (!host.ownerDocument.hidden && isSeen(host)) board.send(start);
    cancel();
  }

  function show(number: number): void {
    countedRound = board.round;
    board.signal('say', board.words.number(number));
    host.requestUpdate();
  }

  /** It takes over from any count of this board's own. */
  function followOtherCount(number: number): void {
    clearTimeout(timer);
    count = undefined;
    show((otherCount = number));
  }

  function deferStart(start: Command, seconds: number): void {
    board.run(() => {
      // The fresh game is there during the count, so that its first pieces can be read.
      if (board.status === 'over') board.send('reset');
      if (board.status !== 'ready' || !board.settings.autostart) return;
      // Left ready, it would start by itself.
      board.send('start');
      board.send('pause');
    });
    // The overlay is about to go, and must not take the focus with it.
    if (board.hasFocus) host.focus({ preventScroll: true });
    countFrom(seconds, start);
  }

  function handle(command: Command, next: () => Handler | undefined): Handler | undefined {
    const { name, by } = command;
    const { status, plan, linked } = board;
    const handler = next();
    const isCounting = !!(count ?? otherCount) && countedRound === board.round;
    if (!handler || plan.kind === 'playback' || command === count?.start) return handler;
    // The move charges its repeat, and its key does not scroll the page.
    if (isCounting && isAction(name)) return { run: () => void handler.run(command) };

    const seconds = Math.max(...[board, ...linked].map(({ settings }) => settings.countdown ?? 0));
    // Against a game that is played elsewhere, the match itself counts.
    if (!seconds || linked.some((other) => other.plan.isLive)) return handler;
    if (by !== 'player') return handler;
    if (isCounting && name === 'pause') return { run: cancel };
    if (name !== 'start' || status === 'playing') return handler;
    return { run: () => isCounting || deferStart(command, seconds) };
  }

  function drawNumber(): TemplateResult | undefined {
    const number = count?.number ?? otherCount;
    if (!number) return undefined;
    return html`<div class="countdown">
      ${keyed(number, html`<b part="countdown">${board.words.number(number)}</b>`)}
    </div>`;
  }

  return {
    handle,
    disconnect: cancel,
    styles: [styles],
    draw: { cover: drawNumber },
    on: {
      count(number) {
        if (number) followOtherCount(number);
        else cancel();
      },
      links() {
        if (otherCount) cancel();
      },
      update() {
        // A linked board is given its fresh game only after the count has begun.
        if (otherCount) countedRound = board.round;
        if (count && (countedRound !== board.round || count.status !== board.status)) cancel();
      },
    },
  };
}
