import { isAction } from '../../input/commands.js';
import { listen } from '../../input/page.js';
import type { Board } from '../board.js';
import type { Feature } from '../feature.js';

/** Works a page's own `<button commandfor="id" command="--left">`, which obeys `disallow`. */
export function pageButtons(board: Board): Feature {
  const { host } = board;

  function run(command: string): void {
    if (board.putsOff(command, () => run(command))) return;
    if (isAction(command) || command === 'start') board.press(command);
    else if (command === 'retry') board.press('restart');
    else if (command === 'pause') board.pause('player');
    else if (command === 'reset') board.reset();
    else if (command !== 'resume') {
      board.tell('page-command', command);
      return;
    } else if (board.status === 'paused') board.press('start');
    host.focus({ preventScroll: true });
  }

  function hear(written: string | null | undefined): void {
    if (!written?.startsWith('--')) return;
    const command = written.slice(2);
    // A script may have set attributes just before it clicked.
    board.markup.applyNow();
    if (!board.settings.disallow.includes(command === 'reset' ? 'restart' : command)) run(command);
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

  return {
    connect(signal) {
      listen(host, { command }, { signal });
      if ('commandForElement' in HTMLButtonElement.prototype) return;
      listen(host.ownerDocument, { click }, { signal });
    },
  };
}
