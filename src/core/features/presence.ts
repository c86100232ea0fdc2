import { isSeen, listen, windowOf } from '../../input/page.js';
import type { Board } from '../board.js';
import type { Feature } from '../feature.js';

function resumesByItself({ isWatched, settings }: Board): boolean {
  return isWatched || settings.disallow.includes('pause');
}

/** Stops the game while nobody can see it: in a hidden tab or box, out of the page, or playing by itself off screen. */
export function presence(board: Board): Feature {
  const { host } = board;
  let sizeObserver: ResizeObserver | undefined;
  let viewObserver: IntersectionObserver | undefined;
  let ancestorObserver: MutationObserver | undefined;
  /** A slide deck gives `hidden` to the slides beside the present one, but keeps their boxes. */
  let isMarkedHidden = false;
  /** False under `display: none`, as in a closed dialog. */
  let hasBox = true;
  let wasAway = true;
  /** A game that nobody has seen yet only waits, and needs no pause. */
  let wasVisible = false;

  function check(): void {
    const { partner } = board;
    const isAway = !host.isConnected || host.ownerDocument.hidden || !hasBox || isMarkedHidden;
    const hasMoved = isAway !== wasAway;
    wasAway = isAway;
    watchScrolling(host.isConnected && board.isWatched);

    // Partners rest only together.
    board.brake('presence', isAway || (board.isOffScreen && (partner?.isOffScreen ?? true)));
    if (!hasMoved) return;
    const goesOn = resumesByItself(board) && (!partner || resumesByItself(partner));
    if (isAway && board.status === 'playing' && ((hasBox && !isMarkedHidden) || wasVisible))
      board.pause('absence');
    else if (!isAway && goesOn && board.round.pausedBy === 'absence') board.resume();
  }

  function setOffScreen(isOffScreen: boolean): void {
    if (isOffScreen === board.isOffScreen) return;
    board.isOffScreen = isOffScreen;
    board.partner?.tell('partner', undefined);
  }

  function watchScrolling(isNeeded: boolean): void {
    if (!isNeeded) {
      viewObserver?.disconnect();
      viewObserver = undefined;
      setOffScreen(false);
    } else if (!viewObserver) {
      viewObserver = new IntersectionObserver((entries) => {
        setOffScreen(!entries[entries.length - 1].isIntersecting);
        check();
      });
      viewObserver.observe(host);
    }
  }

  function checkBox(): void {
    if (!host.isConnected) return;
    hasBox = host.getClientRects().length > 0 || getComputedStyle(host).display === 'contents';
    wasVisible ||= hasBox && isSeen(host);
    check();
  }

  function watchAncestors(): void {
    ancestorObserver = new MutationObserver(() => {
      isMarkedHidden = !!host.closest('[hidden]');
      checkBox();
    });
    for (let node = host.parentElement; node; node = node.parentElement) {
      ancestorObserver.observe(node, { attributeFilter: ['hidden'] });
    }
  }

  /** No event tells of `visibility: hidden` or a closed `<details>`, so each lock has a look. */
  function pauseIfHidden(): void {
    if (!wasVisible || board.isWatched || isSeen(host)) return;
    wasVisible = false;
    board.pause('absence');
  }

  return {
    connect(signal) {
      listen(host.ownerDocument, { visibilitychange: check }, { signal });
      // An observer from another window reports a loop where there is none.
      sizeObserver = new (windowOf(host).ResizeObserver)(checkBox);
      sizeObserver.observe(host);
      watchAncestors();
      queueMicrotask(check);
    },
    disconnect() {
      sizeObserver?.disconnect();
      ancestorObserver?.disconnect();
      hasBox = true;
      isMarkedHidden = false;
      // By then an element that was only moved is back.
      queueMicrotask(check);
    },
    on: {
      settings: check,
      partner: check,
      'piece-lock': pauseIfHidden,
      'status-change'({ status }) {
        if (status !== 'playing') return;
        wasVisible = false;
        isMarkedHidden = !!host.closest('[hidden]') && !isSeen(host);
        checkBox();
      },
    },
  };
}
