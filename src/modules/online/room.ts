import { attempt } from '../../values/attempt.js';
import { formatMessage, parseMessage, type Fault, type Message } from './message.js';

/** A `WebSocket`, `RTCDataChannel`, `BroadcastChannel` or `MessagePort`, or anything like one. */
export interface Channel {
  send?(text: string): unknown;
  postMessage?(text: string): unknown;
  addEventListener(type: string, listener: (event: Event) => void): unknown;
  removeEventListener?(type: string, listener: (event: Event) => void): unknown;
  readonly readyState?: number | string;
}

const EVENTS = ['message', 'open', 'close'];

/** A board on a channel. */
export interface Member {
  /** The id that it sends under, or that it shows. */
  id(): string;
  isRemote(): boolean;
  hear(message: Message): void;
  /** Something came that cannot be read. */
  refuse(fault: Fault, data: unknown): void;
  /** The channel has opened or closed. */
  reconnect(): void;
}

const rooms = new WeakMap<Channel, Room>();

/** The boards of this page that share one channel. Each message is read once for all of them. */
export class Room {
  readonly members = new Set<Member>();
  readonly #channel: Channel;

  private constructor(channel: Channel) {
    this.#channel = channel;
  }

  static of(channel: Channel): Room {
    const room = rooms.get(channel) ?? new Room(channel);
    rooms.set(channel, room);
    return room;
  }

  /** A socket counts its states, and a data channel names them. The other kinds have none. */
  get isOpen(): boolean {
    const { readyState = 1 } = this.#channel;
    return readyState === 1 || readyState === 'open';
  }

  join(member: Member): void {
    const channel = this.#channel;
    if (this.members.add(member).size > 1) return;
    for (const type of EVENTS) channel.addEventListener(type, this.#onEvent);
    // A port holds its messages back until it is started.
    if (!channel.send) (channel as Partial<MessagePort>).start?.();
  }

  leave(member: Member): void {
    this.members.delete(member);
    if (this.members.size) return;
    for (const type of EVENTS) this.#channel.removeEventListener?.(type, this.#onEvent);
  }

  /** Nothing is queued: whoever misses a message asks for it. */
  send(message: Message, from: Member): void {
    if (!this.isOpen) return;
    const channel = this.#channel;
    // A channel does not echo, but a page may show one of its own players.
    queueMicrotask(() => this.members.forEach((member) => member === from || member.hear(message)));
    // A channel that is closed or full throws, which is a break like any other.
    attempt(() => channel[channel.send ? 'send' : 'postMessage']?.(formatMessage(message)));
  }

  readonly #onEvent = (event: Event): void => {
    const { type, data } = event as MessageEvent<unknown>;
    const message = parseMessage(data);
    const members = [...this.members];
    if (type === 'open' || type === 'close') for (const member of members) member.reconnect();
    else if (typeof message === 'object') for (const member of members) member.hear(message);
    else if (message)
      (members.find((each) => each.isRemote()) ?? members.at(0))?.refuse(message, data);
  };
}
