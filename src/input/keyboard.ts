import type { CommandSink } from './commands.js';
import type { KeyMap } from './key-map.js';
import { listen, originOf, type Host } from './listen.js';

interface KeyboardScope {
  /** The keys in force, or `null` if the keyboard is off. */
  keys(): KeyMap | null;
  /** Whether keys that are pressed outside the host count too. */
  hearsPage(): boolean;
}

/** Focus on one of these is not on a control, so keys are free for a game. */
const NO_CONTROL =
  'html, body, [data-takes-keys], [tabindex="-1"]:not(a, button, input, select, textarea, [role])';

/** Turns keys into commands, and leaves alone every key that means nothing to the game. */
export function connectKeyboard(host: Host, sink: CommandSink, scope: KeyboardScope): void {
  const down = new Set<string>();

  function release(code: string): void {
    if (down.delete(code)) sink.release(code);
  }

  function releaseAll(): void {
    down.forEach(release);
  }

  function isForGame(event: KeyboardEvent): boolean {
    const origin = originOf(event);
    // A modifier that is itself the key is no shortcut.
    const isShortcut = (event.ctrlKey || event.altKey) && !/^(Control|Alt)/.test(event.code);
    if (event.defaultPrevented || event.metaKey || isShortcut || origin.isContentEditable) {
      return false;
    }
    if (origin === host || (origin.matches?.(NO_CONTROL) ?? true)) return true;
    const isOwnButton = origin.localName === 'button' && origin.getRootNode?.() === host.shadowRoot;
    return isOwnButton && !/Enter|Space/.test(event.code);
  }

  function press(event: KeyboardEvent): void {
    // macOS sends no keyup while Command is down.
    if (event.metaKey) releaseAll();
    // Autofill sends keydown events without a code.
    const code = (event.code as string | undefined)?.toLowerCase() ?? '';
    const command = scope.keys()?.[code];
    if (!command || !isForGame(event)) return;
    // The system's repeats do nothing, but must not scroll the page either.
    if (event.repeat ? down.has(event.code) : sink.press(command, event.code)) {
      down.add(event.code);
      event.preventDefault();
    }
  }

  listen(host, 'host', { keydown: press, focusout: releaseAll });
  listen(host, 'document', {
    keydown(event) {
      if (scope.hearsPage()) press(event);
    },
  });
  listen(host, 'window', { blur: releaseAll, contextmenu: releaseAll });
  // Captured, so that a page that stops the event cannot make a key stick.
  listen(
    host,
    'window',
    {
      keyup({ code }) {
        release(code);
      },
    },
    true,
  );
}
