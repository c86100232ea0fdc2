import { isAction, type CommandName, type CommandSink } from './commands.js';
import { listen, originOf, windowOf } from './page.js';

/**
 * Works the buttons in the host's shadow root, whose `value` is their command. A move happens as
 * the pointer goes down, and repeats while it stays down.
 */
export function connectButtons(host: HTMLElement, sink: CommandSink, signal: AbortSignal): void {
  function commandOf(event: Event): CommandName | undefined {
    const button = originOf(event).closest?.<HTMLButtonElement>('button[value]');
    return button?.getRootNode() === host.shadowRoot ? button.value : undefined;
  }

  function press(command: CommandName, pointerId?: number): void {
    host.focus({ preventScroll: true });
    sink.press(command, pointerId);
  }

  function release({ pointerId }: PointerEvent): void {
    sink.release(pointerId);
  }

  // In a disabled fieldset, the host counts as a disabled field and hears no clicks.
  listen(
    host.shadowRoot,
    {
      pointerdown(event) {
        const command = commandOf(event);
        if (isAction(command) && event.button === 0) press(command, event.pointerId);
      },
      mousedown(event) {
        // The button would take the focus from the board.
        if (commandOf(event)) event.preventDefault();
      },
      click(event) {
        const command = commandOf(event);
        // A click without a count comes from a key or a script, and no pointer went down for it.
        if (command && !(isAction(command) && event.detail)) press(command);
      },
      contextmenu(event) {
        if (isAction(commandOf(event))) event.preventDefault();
      },
    },
    { signal },
  );
  listen(windowOf(host), { pointerup: release, pointercancel: release }, { signal, capture: true });
}
