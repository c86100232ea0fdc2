import type { Board } from '../../core/api.js';
import { LONGEST_MESSAGE, parseMessage, type Fault } from '../../match/message.js';
import { Room, type Transport } from '../../match/room.js';
import { attempt } from '../../values/attempt.js';

/** A `WebSocket`, `RTCDataChannel`, `BroadcastChannel`, `MessagePort` or Socket.IO client, or the like. */
export interface Channel {
  send?(text: string): unknown;
  postMessage?(text: string): unknown;
  addEventListener?(type: string, listener: (event: Event) => void): unknown;
  removeEventListener?(type: string, listener: (event: Event) => void): unknown;
  readonly readyState?: number | string;
  readonly connected?: boolean;
}

/** A board on a channel. */
export interface Member {
  readonly board: Board;
  /** Shows what has changed in the room. */
  update(): void;
  /** Something came that cannot be read. */
  refuse(fault: Fault, value: unknown): void;
}

/** The last two are Socket.IO's names for the first two. */
const CONNECTION_EVENTS = ['open', 'close', 'connect', 'disconnect'];
/** No message takes more in UTF-8, and so much of a longer one is enough to refuse it. */
const MOST_BYTES = 4 * LONGEST_MESSAGE;

const connections = new WeakMap<Channel, Connection>();

/** Runs the room of one channel for all of this page's boards on it, so each message is read once. */
export class Connection implements Transport {
  readonly room = new Room(this);

  readonly #channel: Channel;
  readonly #members = new Set<Member>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isUpdating = false;

  private constructor(channel: Channel) {
    this.#channel = channel;
  }

  static of(channel: Channel): Connection {
    const connection = connections.get(channel) ?? new Connection(channel);
    connections.set(channel, connection);
    return connection;
  }

  /** A socket counts its states, and a data channel names them. Some kinds have none. */
  get isOpen(): boolean {
    const { readyState = 1, connected = true } = this.#channel;
    return connected && (readyState === 1 || readyState === 'open');
  }

  join(member: Member): void {
    const channel = this.#channel;
    this.room.reconnect();
    if (this.#members.add(member).size > 1) return;
    this.#listen('addEventListener');
    // A port holds its messages back until it is started.
    if (!channel.send) (channel as Partial<MessagePort>).start?.();
  }

  leave(member: Member): void {
    this.#members.delete(member);
    if (this.#members.size) return;
    this.#listen('removeEventListener');
    clearTimeout(this.#timer);
  }

  send(text: string): void {
    const channel = this.#channel;
    // A channel that is closed or full throws, which is a break like any other.
    attempt(() => channel[channel.send ? 'send' : 'postMessage']?.(text));
  }

  readonly update = (): void => {
    if (this.#isUpdating) return;
    const members = [...this.#members];
    const own = members.filter(({ board }) => !board.plan.isLive);
    // A message may be all that wakes a hidden tab.
    for (const { board } of own.slice(1)) board.clock.catchUp();
    // The page's listeners wait until all the boards are in step.
    (own.at(0) ?? members.at(0))?.board.run(() => {
      this.#isUpdating = true;
      try {
        const wait = this.room.update(performance.now());
        for (const member of this.#members) member.update();
        clearTimeout(this.#timer);
        if (wait < Infinity) this.#timer = setTimeout(this.update, Math.ceil(wait));
      } finally {
        this.#isUpdating = false;
      }
    });
  };

  #listen(method: 'addEventListener' | 'removeEventListener'): void {
    this.#channel[method]?.('message', this.#onMessage);
    for (const type of CONNECTION_EVENTS) this.#channel[method]?.(type, this.#onConnectionChange);
  }

  readonly #onConnectionChange = (): void => {
    this.room.reconnect();
    this.update();
  };

  /** Socket.IO gives its listeners the data itself. */
  readonly #onMessage = (event: unknown): void => {
    const data = (event as Partial<MessageEvent<unknown>> | null)?.data ?? event;
    if (data instanceof Blob) void data.slice(0, MOST_BYTES).text().then(this.#hear);
    else if (data instanceof ArrayBuffer || ArrayBuffer.isView(data)) {
      this.#hear(new TextDecoder().decode(data));
    } else this.#hear(data);
  };

  readonly #hear = (text: unknown): void => {
    const message = parseMessage(text);
    if (typeof message === 'string') {
      const members = [...this.#members];
      (members.find(({ board }) => board.plan.isLive) ?? members.at(0))?.refuse(message, text);
    } else if (message) {
      this.room.hear(performance.now(), message);
      this.update();
    }
  };
}
