import type { Feature } from '../board/feature.js';
import { isAction } from '../input/commands.js';
import { connectPageCommands } from '../input/page-commands.js';
import type { Context } from './context.js';

/** Works a page's own `commandfor` buttons. They obey `disallow`, and need no `practice`. */
export function pageButtons({ board, host, applySettings }: Context): Feature {
  const ownCommands: Record<string, (() => unknown) | undefined> = {
    pause: () => board.pause('player'),
    resume: () => board.status === 'paused' && board.press('start'),
    undo: () => board.undo(),
    reset: () => board.reset(),
    retry: () => board.retry(),
  };

  connectPageCommands(host, (command) => {
    // A script may have set attributes just before it clicked.
    applySettings();
    const restarts = command === 'reset' || command === 'retry';
    if (board.settings.disallow.includes(restarts ? 'restart' : command)) return;
    if (isAction(command) || command === 'start') board.press(command);
    else if (Object.hasOwn(ownCommands, command)) ownCommands[command]?.();
    else return;
    host.focus({ preventScroll: true });
  });
  return {};
}
