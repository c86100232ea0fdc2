import { connectButtons } from '../../input/buttons.js';
import { isAction, type CommandSink } from '../../input/commands.js';
import { Gamepads } from '../../input/gamepad.js';
import { connectKeyboard } from '../../input/keyboard.js';
import { connectPageCommands } from '../../input/page-commands.js';
import { connectTouch } from '../../input/touch.js';
import type { Session } from './session.js';

/** Joins every device to the player, as far as the settings allow. */
export function connectDevices(session: Session, player: CommandSink, settle: () => void): void {
  const { host } = session;
  const { values } = session.settings;
  // Two players share one keyboard, and only one of their boards can have the focus.
  const hearsPage = (): boolean => values.keyboard === 'page' || !!session.opponent?.hasFocus;

  connectKeyboard(host, player, {
    keys: () => (values.keyboard === 'off' ? null : values.keys),
    hearsPage,
  });
  connectButtons(host, player);
  connectTouch(host, player, {
    cellSize: () => host.shadowRoot?.querySelector('td')?.getBoundingClientRect().width ?? 0,
    turn: () => session.game?.pieces,
  });
  new Gamepads(host, player, {
    isOn: () => values.gamepad !== 'off' && !!session.game,
    accepts: ({ index }) =>
      values.gamepad === 'auto'
        ? session.hasFocus ||
          values.keyboard === 'page' ||
          (hearsPage() && !!session.opponent?.isWatched)
        : values.gamepad === index,
  });

  // A swipe no longer scrolls once the game is playing, so its buttons have to come into view.
  session.events.on('status-change', ({ status }) => {
    const isPlayedByTouch =
      status === 'playing' && session.hasFocus && matchMedia('(pointer: coarse)').matches;
    if (isPlayedByTouch && !session.isWatched) host.scrollIntoView({ block: 'nearest' });
  });

  // The overlay is about to go or change, and must not take the focus with it.
  session.events.on('status-change', () => {
    const focused = host.shadowRoot?.activeElement;
    const isInOverlay = session.hasFocus && (!focused || focused.closest('[part=overlay]'));
    if (isInOverlay) host.focus({ preventScroll: true });
  });

  connectPageCommands(host, (command) => {
    // A script may have set attributes just before it clicked.
    settle();
    const restarts = command === 'reset' || command === 'retry';
    if (values.disallow.includes(restarts ? 'restart' : command)) return;
    if (isAction(command) || command === 'start') player.press(command);
    else if (command === 'pause' || command === 'resume' || command === 'undo') session[command]();
    else if (restarts) session.reset();
    else return;
    if (command === 'retry') session.start();
    host.focus({ preventScroll: true });
  });
}
