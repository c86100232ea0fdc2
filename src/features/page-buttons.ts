import type { Feature } from '../board/feature.js';
import { isAction, type Command } from '../input/commands.js';
import { connectPageCommands } from '../input/page-commands.js';
import type { Context } from './context.js';

/** Works a page's own `commandfor` buttons. They obey `disallow`, and need no `practice`. */
export function pageButtons({ board, host, applySettings }: Context): Feature {
  connectPageCommands(host, (command) => {
    // A script may have set attributes just before it clicked.
    applySettings();
    if (board.settings.disallow.includes(command === 'reset' ? 'restart' : command)) return;
    // These have nothing to do with the keys, and so leave the focus alone.
    if (/^(settings|(next|previous)-page)$/.test(command))
      return void board.press(command as Command);

    if (isAction(command) || /^(start|hint|solution)$/.test(command))
      board.press(command as Command);
    else if (command === 'retry') board.press('restart');
    else if (command === 'pause') board.pause('player');
    else if (command === 'undo') board.undo();
    else if (command === 'reset') board.reset();
    else if (command !== 'resume') return;
    else if (board.status === 'paused') board.press('start');
    host.focus({ preventScroll: true });
  });
  return {};
}
