import { formatMessage, isRequest, type Message } from './message.js';
import { LOST, Peer } from './peer.js';
import type { Player } from './player.js';
import type { Receiver } from './receiver.js';
import { HEARTBEAT } from './sender.js';

/** More are ignored until some have gone, so that a flood of ids cannot fill the memory. */
const MOST_PEERS = 200;
/** Milliseconds between looks at how long each peer has been silent. */
const WATCH = 200;
/** And between looks at the clock, while a start or a stop is near. */
const URGENT = 20;

/** The way out of a room. */
export interface Transport {
  readonly isOpen: boolean;
  send(text: string): void;
}

/**
 * One page's part of a channel: its players and receivers, and the peers whom it hears. All follows
 * from `update`, which is run on each change, message and timer, so that none is relied on alone.
 */
export class Room {
  readonly players = new Set<Player>();
  readonly receivers = new Set<Receiver>();

  readonly #transport: Transport;
  readonly #peers = new Map<string, Peer>();
  #heardAt = -Infinity;
  #lacksStates = true;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  get peers(): Peer[] {
    return [...this.#peers.values()];
  }

  /** There is a new connection, so whatever was sent until now may be lost. */
  reconnect(): void {
    this.#lacksStates = true;
    for (const receiver of this.receivers) receiver.askAgain();
  }

  hear(now: number, message: Message): void {
    if (!isRequest(message)) {
      const silence = now - this.#heardAt;
      if (silence > LOST) for (const peer of this.#allPeers) peer.excuse(silence);
      this.#heardAt = now;
    }
    this.#take(now, message);
  }

  /** Gives the milliseconds after which it is due again, if nothing happens until then. */
  update(now: number): number {
    const { peers, players, receivers } = this;
    const { isOpen } = this.#transport;
    for (const peer of this.#allPeers) peer.update(now);
    for (const { id, isGone } of peers) if (isGone && !this.#isShown(id)) this.#peers.delete(id);
    if (isOpen) this.#assign();
    for (const receiver of receivers) {
      receiver.play();
      receiver.watchMatch(peers);
    }
    for (const player of players) player.update(now, isOpen ? peers : []);
    if (isOpen) this.#sendWhatIsDue(now);

    const waits = [...players].map(({ sender, match }) =>
      Math.min(match?.isUrgent ? URGENT : HEARTBEAT, isOpen ? sender.dueAt - now : Infinity),
    );
    for (const { copy, peer } of receivers) {
      waits.push(copy?.isBehind ? 0 : peer && !peer.isGone ? WATCH : Infinity);
    }
    return Math.min(...waits);
  }

  /** Takes a player out of the room, and tells the others at once. Gives the message that does. */
  leave(now: number, player: Player): string | undefined {
    const report = this.players.delete(player) && player.report(now, 'left');
    if (!report) return undefined;
    if (this.#transport.isOpen) this.#send(now, report);
    return formatMessage(report);
  }

  /** After a change of channel, a receiver has a peer from another room. */
  get #allPeers(): Set<Peer> {
    return new Set([...this.peers, ...[...this.receivers].flatMap(({ peer }) => peer ?? [])]);
  }

  #take(now: number, message: Message): void {
    if (isRequest(message)) {
      for (const { sender } of this.players) sender.hear(message);
      return;
    }
    const [id, , , , , , state] = message;
    const isNew = !!state && !this.#peers.has(id) && this.#peers.size < MOST_PEERS;
    if (isNew) this.#peers.set(id, new Peer(now, id, state));
    this.#peers.get(id)?.hear(now, message);
    if (isNew) this.#assign();
    for (const receiver of this.receivers) receiver.hear(now, message);
  }

  #isShown(id: string): boolean {
    return [...this.receivers].some(({ peer }) => peer?.id === id);
  }

  /** Finds a player for each receiver that has none, or has one who is gone. */
  #assign(): void {
    const peers = this.peers.filter(({ isLive }) => isLive);
    const receivers = [...this.receivers];
    // A board without a name leaves a player to the board that has them, or asks for them.
    const isFree = ({ id, nameKey }: Peer): boolean =>
      !this.#isShown(id) &&
      ![...this.players].some(({ sender }) => sender.id === id) &&
      !receivers.some(({ wanted }) => wanted && wanted === nameKey);
    for (const receiver of receivers) {
      const { peer: present, owner, wanted } = receiver;
      const next = peers.find(
        (peer) =>
          (owner ? owner.prefers(peer, present) : !present || present.isGone) &&
          (wanted ? wanted === peer.nameKey : isFree(peer)),
      );
      if (next) receiver.follow(next);
    }
  }

  #sendWhatIsDue(now: number): void {
    for (const player of this.players) {
      const report = player.report(now);
      if (report) this.#send(now, report);
    }
    if (this.#lacksStates && this.receivers.size) {
      this.#lacksStates = false;
      this.#send(now, ['?', []]);
    }
    const wanted = [...this.receivers].map((each) => each.request(now)).filter((each) => !!each);
    if (wanted.length) this.#send(now, ['?', wanted]);
  }

  /** Nothing is queued: whoever misses a message asks for it. */
  #send(now: number, message: Message): void {
    this.#transport.send(formatMessage(message));
    // A channel does not echo, but a page may show one of its own players.
    this.#take(now, message);
  }
}
