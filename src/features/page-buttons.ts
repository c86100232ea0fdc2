import type { Feature } from '../board/feature.js';
import { isAction, type Command } from '../input/commands.js';
import { connectPageCommands } from '../input/page-commands.js';
import type { Context } from './context.js';

/** Commands that open or turn something, and leave the focus to the feature that takes them. */
const FOR_FEATURES = ['settings', 'next-page', 'previous-page'];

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
    if (FOR_FEATURES.includes(command)) return void board.press(command as Command);
    if (isAction(command) || ['start', 'hint', 'solution'].includes(command))
      board.press(command as Command);
    else if (Object.hasOwn(ownCommands, command)) ownCommands[command]?.();
    else return;
    host.focus({ preventScroll: true });
  });
  return {};
}
