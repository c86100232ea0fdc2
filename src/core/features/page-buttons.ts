import { isAction } from '../../input/commands.js';
import { listen } from '../../input/page.js';
import type { Board } from '../board.js';
import type { Command, Handler } from '../command.js';
import type { Feature } from '../feature.js';

/** Works a page's own `<button commandfor="id" command="--left">`, as one of the player's devices. */
export function pageButtons(board: Board): Feature {
  const { host } = board;
  const takeFocus = (): void => host.focus({ preventScroll: true });

  function hear(written: string | null | undefined): void {
    if (!written?.startsWith('--')) return;
    // A script may have set attributes just before it clicked.
    board.attributes.applyNow();
    board.chunks.retry();
    const name = written === '--retry' ? 'restart' : written.slice(2);
    const isResume = name === 'resume';
    // Even a move that this game lacks must not leave it without the keys.
    if (isAction(name) || isResume) takeFocus();
    if (isResume && board.status !== 'paused') return;
    board.send({ name: isResume ? 'start' : name, by: 'player', device: 'page' });
  }

  function command(event: Event): void {
    if (!event.defaultPrevented) hear((event as { command?: string }).command);
  }

  /** For browsers that do not send the command event yet. */
  function click(event: Event): void {
    if (event.defaultPrevented) return;
    const button = (event.composedPath() as Partial<Element>[]).find(
      (node) =>
        node.localName === 'button' &&
        node.getAttribute?.('commandfor') === host.id &&
        node.getRootNode?.() === host.getRootNode(),
    );
    hear(button?.getAttribute?.('command'));
  }

  function handle({ device }: Command, next: () => Handler | undefined): Handler | undefined {
    const handler = next();
    if (device !== 'page' || !handler || handler.leavesFocus) return handler;
    return {
      run(command) {
        takeFocus();
        return handler.run(command);
      },
    };
  }

  return {
    handle,
    connect(signal) {
      listen(host, { command }, { signal });
      if ('commandForElement' in HTMLButtonElement.prototype) return;
      listen(host.ownerDocument, { click }, { signal });
    },
  };
}
