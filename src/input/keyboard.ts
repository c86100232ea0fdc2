import { isAction, isRepeatable, type CommandName, type CommandSink } from './commands.js';
import { codesOf, type KeyMap } from './key-map.js';
import { isSeen, listen, originOf, windowOf } from './page.js';

/** What the keyboard needs of a board. */
export interface KeyboardTarget extends CommandSink {
  readonly board: {
    readonly settings: { readonly keyboard: string; readonly keys: KeyMap };
    readonly game: object | null;
    readonly status: string;
    readonly isWatched: boolean;
    readonly hasFocus: boolean;
  };
  /** Gives a function that takes back the move which is made next. */
  prepareTakeBack(): () => void;
}

const FRAME_MARK = 'data-takes-keys';
/** Focus on one of these is not on a control, so keys are free for a game. */
const NO_CONTROL = `html,body,[tabindex="-1"]:not(a,button,input,select,textarea,[role])`;
const CLOSED_BY_ESCAPE = 'dialog,[popover],[role$=dialog]';

/** Whether a key that is pressed here is no control's. */
export function isFreeForGame(element: Partial<HTMLElement>): boolean {
  const isFrame = element.hasAttribute?.(FRAME_MARK);
  return !!isFrame || (!element.isContentEditable && (element.matches?.(NO_CONTROL) ?? true));
}

/** Z by its letter, wherever the layout has it, and by its place where the letters are not Latin. */
export function isUndoChord({ key, code, shiftKey, altKey }: KeyboardEvent): boolean {
  return !shiftKey && !altKey && (/^[a-z]$/i.test(key) ? /z/i.test(key) : code === 'KeyZ');
}

/**
 * Turns keys into commands. A key that the game takes goes no further, and all others go on.
 * Returns a function to call when the settings have changed.
 *
 * @param targets The host's own board, and then any that share its keyboard, since only one of
 * them can have the focus.
 */
export function connectKeyboard(
  host: HTMLElement,
  targets: () => readonly KeyboardTarget[],
  signal: AbortSignal,
): () => void {
  const [{ board }] = targets();
  /** The keys that are down, and whether the game took each. */
  const down = new Map<string, boolean>();
  // Shift may be the beginning of Shift+Tab. Its move is then taken back. What cannot be, such as a
  // hard drop, waits until Shift comes up or a game key follows.
  let takeBackShift: (() => void) | undefined;
  const waitingShifts = new Map<string, () => void>();

  function settleShift(code: string): void {
    const press = waitingShifts.get(code);
    waitingShifts.delete(code);
    press?.();
  }

  function release(code: string): void {
    if (!down.delete(code)) return;
    for (const target of targets()) target.release(code);
  }

  function releaseAll(): void {
    waitingShifts.clear();
    for (const code of down.keys()) release(code);
  }

  function takenKeys(): string {
    return [...down.keys()].filter((code) => down.get(code)).join();
  }

  function commandOf(event: KeyboardEvent, to: KeyboardTarget): CommandName | undefined {
    const { settings, game } = to.board;
    const { code, ctrlKey, altKey, metaKey } = event;
    if (settings.keyboard === 'off' || !game) return undefined;
    // A modifier that is itself one of the game's keys makes no shortcut.
    const isShortcut = metaKey || ((ctrlKey || altKey) && !/Control|Alt/.test(code + takenKeys()));
    if (!isShortcut) return settings.keys.commands[code.toLowerCase()];
    return isUndoChord(event) && codesOf(settings.keys, 'undo').length ? 'undo' : undefined;
  }

  function isForGame(event: KeyboardEvent): boolean {
    const path = event.composedPath() as Partial<HTMLElement>[];
    const [origin] = path;
    if (event.defaultPrevented) return false;
    if (board.status !== 'playing' && !event.repeat) {
      // The first Escape pauses, and the second closes whatever the board is in.
      const closes =
        event.code === 'Escape' && path.some((node) => node.matches?.(CLOSED_BY_ESCAPE));
      if (closes || !isSeen(host)) return false;
    }
    if (isFreeForGame(origin) || (origin === host && !host.isContentEditable)) return true;
    const isOwnButton = origin.localName === 'button' && origin.getRootNode?.() === host.shadowRoot;
    return isOwnButton && !/Enter|Space/.test(event.code);
  }

  function offer(event: KeyboardEvent, to: KeyboardTarget): boolean {
    const { status, isWatched } = to.board;
    const { code } = event;
    const command = commandOf(event, to);
    if (!command || !isForGame(event)) return false;
    // The system's repeats do nothing, but must not scroll the page either.
    if (event.repeat) {
      const isSteering = status === 'playing' && !isWatched && isRepeatable(command);
      return isSteering || !!down.get(code);
    }
    const isShift = code.startsWith('Shift');
    if (isShift && (!isAction(command) || command === 'hard-drop')) {
      waitingShifts.set(code, () => to.press(command));
      return false;
    }
    for (const shift of waitingShifts.keys()) settleShift(shift);
    if (isShift && status === 'playing') takeBackShift = to.prepareTakeBack();
    const isTaken = to.press(command, code);
    down.set(code, isTaken);
    return isTaken;
  }

  /** A paused player's Space is a drop or a try to resume, and never meant to scroll. */
  function isIdleSpace(event: KeyboardEvent): boolean {
    const { status, hasFocus, isWatched, settings } = board;
    const isPausedPlayer = status === 'paused' && hasFocus && !isWatched;
    return (
      event.code === 'Space' && isPausedPlayer && settings.keyboard !== 'off' && isForGame(event)
    );
  }

  function takes(event: KeyboardEvent): boolean {
    // macOS sends no keyup while Command is down.
    if (event.metaKey) releaseAll();
    // Autofill sends keydown events without a code.
    if (!event.code) return false;
    if (event.code === 'Tab' && event.shiftKey) takeBackShift?.();
    if (!event.repeat) takeBackShift = undefined;
    const isTaken = targets().some((target) => offer(event, target)) || isIdleSpace(event);
    // Shift went with a key that is not the game's.
    if (!event.repeat && !event.code.startsWith('Shift')) waitingShifts.clear();
    return isTaken;
  }

  function hear(event: KeyboardEvent): void {
    // `keyup` below has already marked the release of a key that the game took.
    const isTaken = event.type === 'keydown' ? takes(event) : event.defaultPrevented;
    if (!isTaken) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** A board that has the focus goes first. Anywhere else, this one goes ahead of the page. */
  function hearPage(capture: boolean): void {
    const listener = (event: KeyboardEvent): void => {
      if (board.settings.keyboard !== 'page') return;
      if (capture === !originOf(event).closest?.(`[${FRAME_MARK}]`)) hear(event);
    };
    listen(host.ownerDocument, { keydown: listener, keyup: listener }, { signal, capture });
  }

  function keyup(event: KeyboardEvent): void {
    if (down.get(event.code)) event.preventDefault();
    if (event.code.startsWith('Shift')) takeBackShift = undefined;
    settleShift(event.code);
    release(event.code);
  }

  const window = windowOf(host);
  listen(host, { keydown: hear, keyup: hear, focusout: releaseAll }, { signal });
  listen(
    window,
    {
      blur: releaseAll,
      contextmenu: releaseAll,
      visibilitychange: releaseAll,
    },
    { signal },
  );
  // Captured, so that a page that stops the event cannot make a key stick.
  listen(window, { keyup }, { signal, capture: true });

  let hearsPage = false;
  return () => {
    if (hearsPage || board.settings.keyboard !== 'page') return;
    hearsPage = true;
    hearPage(true);
    hearPage(false);
  };
}
