import type { Board, Command, Feature, Handler } from '../../core/api.js';
import type { Game } from '../../engine/game.js';
import { ConfigError } from '../../values/config-error.js';
import { Contender } from './contender.js';
import { isRequest, type Fault, type Message } from './message.js';
import { Room, type Member } from './room.js';
import { BEAT, Sender } from './sender.js';
import { OWN_START, styles, Viewer } from './viewer.js';

/** Milliseconds between a viewer's looks at how long its player has been silent. */
const WATCH = 200;

interface Station extends Member {
  viewer(): Viewer | undefined;
  isInMatch(): boolean;
  /** Takes up the board's settings and its partner. */
  tune(): void;
  wake(): void;
}

const stations = new WeakMap<Board, Station>();

/**
 * Puts a board on its channel, to send its game or to show another's. All follows from `update`,
 * which runs on each change, message and timer, so that none of the three is relied on alone.
 */
export default function online(board: Board<Game>): Feature {
  const sender = new Sender();
  let viewer: Viewer | undefined;
  let contender: Contender | undefined;
  let room: Room | undefined;
  let isConnected = false;
  let isUpdating = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const reported = new Set<Fault>();

  const name = (): string => board.settings.player ?? '';
  const partner = (): Station | undefined => stations.get(board.linked[0]);
  const station: Station = {
    id: () => viewer?.receiver.id ?? sender.id,
    isRemote: () => !!viewer,
    viewer: () => viewer,
    isInMatch: () => !!contender?.match.isOn,
    ...{ hear, refuse, reconnect, tune, wake },
  };

  function tune(): void {
    const { remote, channel } = board.settings;
    const wanted = board.plan.isLive ? remote : undefined;
    if (wanted !== viewer?.wanted) {
      viewer = wanted === undefined ? undefined : new Viewer(board, wanted, { mayShow, refuse });
    }
    const rival = viewer ? undefined : partner()?.viewer();
    if (rival !== contender?.rival) {
      const former = contender;
      contender = rival && new Contender(board, sender.id, rival);
      former?.match.leave();
      contender?.join();
    }
    const next = channel && isConnected ? Room.of(channel()) : undefined;
    if (next !== room) {
      room?.leave(station);
      (room = next)?.join(station);
      reported.clear();
      viewer?.receiver.reconnect();
    }
  }

  /** A board never plays itself, and one without a name leaves a player to whoever has them. */
  function mayShow(id: string): boolean {
    const others = viewer?.wanted ? [] : (room?.members ?? []);
    const isTaken = [partner(), ...others].some((other) => other?.id() === id);
    return !isTaken && !partner()?.isInMatch();
  }

  function hear(message: Message): void {
    const now = performance.now();
    if (viewer) {
      if (!isRequest(message) && viewer.receiver.hear(now, message)) update();
      return;
    }
    if ((isRequest(message) && sender.hear(message, name())) || now >= sender.dueAt) wake();
  }

  function refuse(fault: Fault, data: unknown): void {
    if (reported.has(fault)) return;
    reported.add(fault);
    board.report(new ConfigError('channel', data, fault));
  }

  function reconnect(): void {
    viewer?.receiver.reconnect();
    update();
  }

  function wake(): void {
    contender?.catchUp();
    update();
  }

  function update(): void {
    if (isUpdating) return;
    // The page's listeners wait until the work is done, as they may call for more.
    board.run(() => {
      isUpdating = true;
      try {
        const wait = viewer ? watch(viewer) : send();
        clearTimeout(timer);
        if (isConnected && wait < Infinity) timer = setTimeout(wake, wait);
      } finally {
        isUpdating = false;
      }
    });
  }

  /** This and `send` give the milliseconds until they are next due. */
  function watch(viewer: Viewer): number {
    const request = viewer.update(performance.now(), !!room?.isOpen);
    if (request) room?.send(request, station);
    partner()?.wake();
    const { id, isGone, copy } = viewer.receiver;
    if (copy?.isBehind) return 0;
    return id && !isGone ? WATCH : Infinity;
  }

  function send(): number {
    const now = performance.now();
    contender?.update(now);
    const soonest = contender?.wait ?? Infinity;
    const { match, rival } = contender ?? {};
    const game = match?.bout?.game ?? board.game;
    if (!room || !game || board.plan.kind === 'playback') return soonest;
    if (!room.isOpen) return Math.min(soonest, BEAT);
    const status = game === board.game ? board.status : 'over';
    const card = { name: name(), status, rival: rival?.receiver.id, ...match?.card };
    const report = sender.report(now, game, card);
    if (report) room.send(report, station);
    return Math.min(soonest, Math.ceil(sender.dueAt - now));
  }

  function handle(command: Command, next: () => Handler | undefined): Handler | undefined {
    const { name, by } = command;
    const side = contender;
    if (command === OWN_START || !(viewer ?? side)) return next();
    const isPlayers = by === 'player';
    if (viewer) {
      if (isPlayers) return ['describe', 'settings', 'mute'].includes(name) ? next() : undefined;
      // Another `remote`, or none, needs a fresh board.
      return name === 'renew' && viewer.wanted !== board.settings.remote ? next() : undefined;
    }
    if ((isPlayers && side?.forbids(name)) || name === 'pause' || name === 'edit') return undefined;
    return name === 'start' ? { run: () => side?.ready() } : next();
  }

  function retune(): void {
    tune();
    partner()?.tune();
    update();
  }

  stations.set(board, station);
  return {
    connect() {
      isConnected = true;
      queueMicrotask(retune);
    },
    disconnect() {
      isConnected = false;
      // By then an element that was only moved is back.
      queueMicrotask(retune);
    },
    handle,
    amend: (scene) => (viewer ?? contender)?.amend(scene),
    draw: { actions: () => viewer?.drawName() },
    styles: [styles],
    on: { settings: retune, links: retune, update },
  };
}
