import { isSeen, listen, windowOf } from '../../input/page.js';
import type { Board } from '../board.js';
import type { Feature } from '../feature.js';

const PAUSE = { name: 'pause', by: 'absence' } as const;

function resumesByItself({ isWatched, followsRealTime }: Board): boolean {
  return isWatched || followsRealTime;
}

/** The boards that nobody can see. Linked ones have one clock, which stops only if all are here. */
const unseen = new WeakSet<Board>();

/**
 * Stops the game while nobody can see it: in a hidden tab or box, out of the page, or playing by
 * itself off screen. A clock that follows real time is left running.
 */
export function visibility(board: Board): Feature {
  const { host } = board;
  let sizeObserver: ResizeObserver | undefined;
  let viewObserver: IntersectionObserver | undefined;
  let ancestorObserver: MutationObserver | undefined;
  /** A slide deck gives `hidden` to the slides beside the present one, but keeps their boxes. */
  let isMarkedHidden = false;
  /** False under `display: none`, as in a closed dialog. */
  let hasBox = true;
  /** Only a board that plays by itself is watched for this. */
  let isOffScreen = false;
  let wasAway = true;
  /** A game that nobody has seen yet only waits, and needs no pause. */
  let wasVisible = false;
  /** A contest that starts by itself, as in a tab opened in the background, waits for its player. */
  let awaitsPlayer = false;

  function check(): void {
    const group = [board, ...board.linked];
    const isAway = !host.isConnected || host.ownerDocument.hidden || !hasBox || isMarkedHidden;
    const hasMoved = isAway !== wasAway;
    wasAway = isAway;
    watchScrolling(host.isConnected && board.isWatched);

    awaitsPlayer &&= isAway;
    const maySuspend = !board.followsRealTime;
    setUnseen(isAway || isOffScreen);
    const isSuspended = maySuspend && group.every((each) => unseen.has(each));
    board.clock.suspend('unseen', awaitsPlayer || isSuspended);
    if (!hasMoved) return;
    const goesOn = group.every(resumesByItself);
    const needsPause = (hasBox && !isMarkedHidden) || wasVisible;
    const { status, round } = board;
    if (isAway && maySuspend && needsPause && status === 'playing') board.send(PAUSE);
    if (!isAway && goesOn && status === 'paused' && round.pausedBy === PAUSE.by)
      board.send('start');
  }

  /** The clock has no timer while the board is out of the page, and catches up when it is back. */
  function checkPlace(): void {
    check();
    if (board.status === 'playing') board.clock.catchUp();
  }

  function setUnseen(isUnseen: boolean): void {
    if (isUnseen === unseen.has(board)) return;
    if (isUnseen) unseen.add(board);
    else unseen.delete(board);
    for (const other of board.linked) other.signal('links', undefined);
  }

  function watchScrolling(isNeeded: boolean): void {
    if (!isNeeded) {
      viewObserver?.disconnect();
      viewObserver = undefined;
      isOffScreen = false;
    } else if (!viewObserver) {
      viewObserver = new IntersectionObserver((entries) => {
        isOffScreen = !entries[entries.length - 1].isIntersecting;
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
    board.send(PAUSE);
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
      links: check,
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
