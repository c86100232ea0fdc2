import type { Board, Feature } from '../../core/api.js';
import type { Game } from '../../engine/game.js';
import type { Fault } from '../../match/message.js';
import { listen, windowOf } from '../../input/page.js';
import { ConfigError } from '../../values/config-error.js';
import { MatchDisplay } from '../versus/display.js';
import { Connection, type Channel, type Member } from './connection.js';
import { OwnBoard } from './own-board.js';
import { RemoteBoard, styles } from './remote-board.js';

/** Stands in where a board has none, so that a match without a channel still runs out. */
const NO_CHANNEL: Channel = { connected: false };

const remoteBoards = new WeakMap<Board, RemoteBoard | undefined>();
const configurers = new WeakMap<Board, () => void>();

/** Puts a board on its channel, to send its game or to show another's. */
export default function online(board: Board<Game>): Feature {
  const own = new OwnBoard(board, () => connection?.update());
  const display = new MatchDisplay(board, () => (remote ?? own).standing);
  const reported = new Set<Fault>();
  const member: Member = { board, update, refuse };
  let remote: RemoteBoard | undefined;
  let connection: Connection | undefined;
  let isInPage = false;

  function update(): void {
    if (connection) (remote ?? own).update(connection);
    display.update();
  }

  function refuse(fault: Fault, value: unknown): void {
    if (reported.has(fault)) return;
    reported.add(fault);
    board.report(new ConfigError('channel', value, fault));
  }

  /** Takes up the board's settings and links. */
  function configure(): void {
    const { settings, plan, linked } = board;
    const room = connection?.room;
    if (!isInPage && connection) own.leave(connection);
    if (remote) room?.receivers.delete(remote.receiver);
    room?.players.delete(own.player);

    const name = plan.isLive ? settings.remote : undefined;
    const isNewRemote = name !== remote?.wanted;
    if (isNewRemote) remote = name === undefined ? undefined : new RemoteBoard(board, name, refuse);
    remoteBoards.set(board, remote);
    own.link(plan.isLive ? [] : linked.flatMap((other) => remoteBoards.get(other) ?? []));

    const channel = settings.channel?.() ?? ((remote ?? own.hasRivals) && NO_CHANNEL);
    const next = channel && isInPage ? Connection.of(channel) : undefined;
    if (remote) next?.room.receivers.add(remote.receiver);
    else if (plan.kind !== 'playback') next?.room.players.add(own.player);
    if (next !== connection) {
      connection?.leave(member);
      (connection = next)?.join(member);
      reported.clear();
    }
    if (isNewRemote) for (const other of linked) configurers.get(other)?.();
    connection?.update();
    update();
  }

  function setInPage(isThere: boolean): void {
    isInPage = isThere;
    configure();
  }

  configurers.set(board, configure);
  return {
    ...display.feature,
    connect(signal) {
      isInPage = true;
      queueMicrotask(configure);
      const page = { pagehide: () => setInPage(false), pageshow: () => setInPage(true) };
      listen(windowOf(board.host), page, { signal });
    },
    disconnect() {
      isInPage = false;
      // By then an element that was only moved is back.
      queueMicrotask(configure);
    },
    handle: (command, next) => (remote ?? own).handle(command, next),
    amend(view) {
      display.amend(view);
      (remote ?? own).amend(view);
    },
    styles: [...(display.feature.styles ?? []), styles],
    on: {
      ...display.feature.on,
      opponents: configure,
      update: () => remote ?? connection?.update(),
    },
  };
}
