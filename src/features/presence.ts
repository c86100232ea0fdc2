import type { Board } from '../board/board.js';
import type { Feature } from '../board/feature.js';
import { listen } from '../input/listen.js';
import type { Context } from './context.js';

function resumesByItself({ isWatched, settings }: Board): boolean {
  return isWatched || settings.disallow.includes('pause');
}

/** Stops the game while nobody can see it: in a hidden tab or box, out of the page, or a bot off screen. */
export function presence({ board, host }: Context): Feature {
  let sizeObserver: ResizeObserver | undefined;
  let viewObserver: IntersectionObserver | undefined;
  /** False under `display: none`, as in a closed dialog. */
  let hasBox = true;
  let wasAway = true;
  /** A game that nobody has seen yet only waits, and needs no pause. */
  let wasVisible = false;

  function check(): void {
    const { opponent } = board;
    const isAway = !host.isConnected || host.ownerDocument.hidden || !hasBox;
    const hasMoved = isAway !== wasAway;
    wasAway = isAway;
    watchScrolling(host.isConnected && board.isWatched);

    // A match rests only as a whole.
    board.brake('presence', isAway || (board.offScreen && (opponent?.offScreen ?? true)));
    if (!hasMoved) return;
    const goesOn = resumesByItself(board) && (!opponent || resumesByItself(opponent));
    if (isAway && board.status === 'playing' && (hasBox || wasVisible)) board.pause('absence');
    else if (!isAway && goesOn && board.round.pausedBy === 'absence') board.resume();
  }

  function watchScrolling(isNeeded: boolean): void {
    if (!isNeeded) {
      viewObserver?.disconnect();
      viewObserver = undefined;
      board.setOffScreen(false);
    } else if (!viewObserver) {
      viewObserver = new IntersectionObserver((entries) => {
        board.setOffScreen(!entries[entries.length - 1].isIntersecting);
        check();
      });
      viewObserver.observe(host);
    }
  }

  function checkBox(): void {
    if (!host.isConnected) return;
    hasBox = host.getClientRects().length > 0 || getComputedStyle(host).display === 'contents';
    wasVisible ||= hasBox && isVisible();
    check();
  }

  function isVisible(): boolean {
    return (host as Partial<Element>).checkVisibility?.({ checkVisibilityCSS: true }) ?? true;
  }

  /** No event tells of `visibility: hidden` or a closed `<details>`, so each lock has a look. */
  function pauseIfHidden(): void {
    if (!wasVisible || board.isWatched || isVisible()) return;
    wasVisible = false;
    board.pause('absence');
  }

  listen(host, 'document', { visibilitychange: check });
  host.addController({
    hostConnected() {
      sizeObserver = new ResizeObserver(checkBox);
      sizeObserver.observe(host);
      queueMicrotask(check);
    },
    hostDisconnected() {
      sizeObserver?.disconnect();
      hasBox = true;
      // By then an element that was only moved is back.
      queueMicrotask(check);
    },
  });
  return {
    on: {
      settings: check,
      opponent: check,
      'piece-lock': pauseIfHidden,
      'status-change'({ status }) {
        if (status !== 'playing') return;
        wasVisible = false;
        checkBox();
      },
    },
  };
}
