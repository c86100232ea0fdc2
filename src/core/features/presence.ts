import { isSeen, listen, windowOf } from '../../input/page.js';
import type { Board } from '../board.js';
import type { Feature } from '../feature.js';

function resumesByItself({ isWatched, followsRealTime }: Board): boolean {
  return isWatched || followsRealTime;
}

/**
 * Stops the game while nobody can see it: in a hidden tab or box, out of the page, or playing by
 * itself off screen. A clock that follows real time is left running.
 */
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
  /** A contest that starts by itself, as in a tab opened in the background, waits for its player. */
  let awaitsPlayer = false;

  function check(): void {
    const { partner } = board;
    const isAway = !host.isConnected || host.ownerDocument.hidden || !hasBox || isMarkedHidden;
    const hasMoved = isAway !== wasAway;
    wasAway = isAway;
    watchScrolling(host.isConnected && board.isWatched);

    awaitsPlayer &&= isAway;
    const mayRest = !board.followsRealTime;
    // Partners rest only together.
    const isUnseen = isAway || (board.isOffScreen && (partner?.isOffScreen ?? true));
    board.clock.brake('presence', awaitsPlayer || (mayRest && isUnseen));
    if (!hasMoved) return;
    const goesOn = resumesByItself(board) && (!partner || resumesByItself(partner));
    const needsPause = (hasBox && !isMarkedHidden) || wasVisible;
    if (isAway && mayRest && needsPause && board.status === 'playing') board.pause('absence');
    else if (!isAway && goesOn && board.round.pausedBy === 'absence') board.resume();
  }

  /** The clock has no timer while the board is out of the page, and catches up when it is back. */
  function checkPlace(): void {
    check();
    if (board.status === 'playing') board.play(() => undefined);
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
    if (!wasVisible || resumesByItself(board) || isSeen(host)) return;
    wasVisible = false;
    board.pause('absence');
  }

  return {
    connect(signal) {
      listen(host.ownerDocument, { visibilitychange: checkPlace }, { signal });
      // An observer from another window reports a loop where there is none.
      sizeObserver = new (windowOf(host).ResizeObserver)(checkBox);
      sizeObserver.observe(host);
      watchAncestors();
      queueMicrotask(checkPlace);
    },
    disconnect() {
      sizeObserver?.disconnect();
      ancestorObserver?.disconnect();
      hasBox = true;
      isMarkedHidden = false;
      // By then an element that was only moved is back.
      queueMicrotask(checkPlace);
    },
    on: {
      settings: check,
      partner: check,
      'piece-lock': pauseIfHidden,
      'game-start'() {
        awaitsPlayer = board.settings.autostart && board.settings.disallow.includes('pause');
      },
      'status-change'({ status }) {
        if (status !== 'playing') return;
        wasVisible = false;
        isMarkedHidden = !!host.closest('[hidden]') && !isSeen(host);
        checkBox();
      },
    },
  };
}
