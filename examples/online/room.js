// Who is in the room, and who plays next. The relay keeps nothing, so each page tells the others its
// own state again and again, on the same socket that carries the boards' messages.
import ReconnectingWebSocket from './partysocket.js';

const MOST_PLAYERS = 32;
/** Milliseconds between two repeats of a page's state. */
const REPEAT = 2000;
/** After this much silence a visitor has gone, or the connection is dead. */
const SILENCE = 7000;
/** How long those who are ready wait for the rest, from when the last of them got ready. */
const WAIT = 10_000;

export const randomId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

function cleanName(name) {
  const plain = String(name)
    .normalize('NFKC')
    .replace(/\p{DI}/gu, '');
  return plain.replace(/\s+/g, ' ').trim().slice(0, 30) || 'Guest';
}

/** What another page says of itself. It may have been changed to say anything. */
function readVisitor({ id, name, since, wins, isReady, isPlaying, match, lineup }) {
  return {
    id: String(id),
    name: cleanName(name),
    since: Number(since) || 0,
    wins: Number(wins) || 0,
    isReady: isReady === true,
    isPlaying: isPlaying === true,
    match: String(match),
    lineup: (Array.isArray(lineup) ? lineup : [])
      .slice(0, MOST_PLAYERS)
      .map((player) => ({ id: String(player?.id), name: cleanName(player?.name) })),
    heardAt: performance.now(),
  };
}

/** Fires `change` whenever anything may have changed, and `lineup` when a match is to begin. */
export class Room extends EventTarget {
  /** `match` is the one that this page plays or watches, or last did. */
  me = { id: randomId(), since: Date.now(), isReady: false, isPlaying: false, match: '' };
  /** The ids and names of that match's players. */
  lineup = [];
  /** Why the relay has turned this page away, if it has. */
  refusal = '';

  #others = new Map();
  #heardAt = performance.now();
  #toldAt = -Infinity;
  #readyIds = new Set();
  #startAt = 0;
  #isPageHidden = false;

  constructor(roomName, name, wins) {
    super();
    Object.assign(this.me, { name: cleanName(name), wins });
    const address = `${location.origin.replace('http', 'ws')}/rooms/${encodeURIComponent(roomName)}`;
    this.socket = new ReconnectingWebSocket(address, [], {
      minReconnectionDelay: 500,
      maxReconnectionDelay: 2000,
      maxEnqueuedMessages: 0,
      shouldReconnectOnClose: ({ code }) => code < 4000,
    });
    this.socket.addEventListener('open', () => {
      this.#heardAt = performance.now();
      this.set({});
    });
    this.socket.addEventListener('message', ({ data }) => this.#hear(data));
    this.socket.addEventListener('close', ({ code, reason }) => {
      this.refusal = code >= 4000 ? reason : '';
      this.#update();
    });
    setInterval(() => this.#update(), 500);
    addEventListener('pagehide', () => {
      this.#isPageHidden = true;
      this.socket.send(JSON.stringify({ left: this.me.id }));
    });
    addEventListener('pageshow', () => (this.#isPageHidden = false));
  }

  get isConnected() {
    return this.socket.readyState === WebSocket.OPEN;
  }

  /** Everyone here, in the order in which they came. Of two with one name, the second gets a number. */
  get people() {
    const all = [this.me, ...this.#others.values()];
    const taken = new Set();
    all.sort((a, b) => a.since - b.since || (a.id < b.id ? -1 : 1));
    return all.map((person) => {
      let { name } = person;
      for (let n = 2; taken.has(name.toUpperCase()); n++) name = `${person.name} ${n}`;
      taken.add(name.toUpperCase());
      return { ...person, name };
    });
  }

  /** The seconds until the next match, if enough are ready for one. */
  get secondsLeft() {
    const { people } = this;
    if (this.#readyIds.size < 2 || people.some(({ isPlaying }) => isPlaying)) return undefined;
    if (people.every(({ isReady }) => isReady)) return 0;
    return Math.max(Math.ceil((this.#startAt - performance.now()) / 1000), 0);
  }

  /** Changes this page's state, and tells the others. */
  set(changes) {
    Object.assign(this.me, changes);
    this.#toldAt = -Infinity;
    this.#update();
  }

  #hear(data) {
    this.#heardAt = performance.now();
    // The boards' messages are arrays.
    if (data[0] !== '{') return;
    try {
      const { visitor, left } = JSON.parse(data);
      // A newcomer hears of everyone at once.
      if (visitor && !this.#others.has(visitor.id)) this.#toldAt -= REPEAT - 200;
      if (visitor) this.#others.set(String(visitor.id), readVisitor(visitor));
      this.#others.delete(left);
    } catch {
      return;
    }
    this.#update();
  }

  #update() {
    if (this.#isPageHidden) return;
    const now = performance.now();
    const { me } = this;
    // The relay speaks every second, so this connection has died without closing.
    if (this.isConnected && now > this.#heardAt + SILENCE) this.socket.reconnect();
    for (const [id, { heardAt }] of this.#others)
      if (now > heardAt + SILENCE) this.#others.delete(id);
    if (!me.isPlaying) this.#findMatch(now);

    if (now >= this.#toldAt + REPEAT) {
      this.#toldAt = now;
      const isNews = me.isPlaying && this.people.some(({ match }) => match !== me.match);
      this.socket.send(JSON.stringify({ visitor: { ...me, lineup: isNews ? this.lineup : [] } }));
    }
    this.dispatchEvent(new Event('change'));
  }

  /** Joins the match that others have begun. If there is none, the first who is ready begins one. */
  #findMatch(now) {
    const { me, people } = this;
    const playing = people.filter(({ isPlaying }) => isPlaying);
    const ready = people.filter(({ isReady }) => isReady);
    if (playing.length || ready.some(({ id }) => !this.#readyIds.has(id)))
      this.#startAt = now + WAIT;
    this.#readyIds = new Set(ready.map(({ id }) => id));

    if (playing.some(({ match }) => match === me.match)) return;
    const leader = playing.find(({ lineup }) => lineup.length > 1);
    if (leader) this.#enter(leader.match, leader.lineup);
    else if (this.secondsLeft === 0 && ready[0].id === me.id) {
      // Where more are ready than a match holds, those who watched the last one go first. The leader
      // always plays, since only players pass the lineup on.
      const hasPlayed = ({ id }) => id !== me.id && this.lineup.some((player) => player.id === id);
      const players = ready.sort((a, b) => hasPlayed(a) - hasPlayed(b)).slice(0, MOST_PLAYERS);
      this.#enter(
        randomId(),
        players.map(({ id, name }) => ({ id, name })),
      );
    }
  }

  #enter(match, lineup) {
    const { me } = this;
    const isPlaying = lineup.some(({ id }) => id === me.id);
    Object.assign(me, { match, isPlaying, isReady: me.isReady && !isPlaying });
    this.lineup = lineup;
    this.#toldAt = -Infinity;
    this.dispatchEvent(new Event('lineup'));
  }
}
