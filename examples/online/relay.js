// Passes each message on to the others in its room. It knows nothing of the game, and keeps nothing.
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import { WebSocketServer } from 'ws';

export const LIMITS = {
  bytesInMessage: 64 * 1024,
  /** For each socket. */
  messagesPerSecond: 100,
  bytesPerSecond: 1024 * 1024,
  rooms: 1000,
  visitorsInRoom: 50,
};

/** Room for a name of 64 characters in any script, once it is percent-encoded. */
const ADDRESS = /^\/rooms\/([^/?]{1,768})$/;

/**
 * Whether a page is one of this server's own. Another site can point a name of its own at this
 * computer, so the `Host` header counts only if it is an address or one of the computer's names.
 */
function isOwnPage(origin, host = '') {
  const name = host.replace(/:\d+$/, '').replace(/^\[|\]$/g, '');
  const own = hostname().toLowerCase();
  const isOwnName = isIP(name) || ['localhost', own, `${own}.local`].includes(name);
  return Boolean(isOwnName) && origin === `http://${host}`;
}

/**
 * Serves `/rooms/<name>` to the server's own pages, and to those of the given `origins`. Each second
 * it sends every visitor `{}`, by which a page can tell a quiet room from a dead connection.
 */
export function relay(server, { origins = [], limits = LIMITS, log = console.warn } = {}) {
  /** Each room is a set of visitors. */
  const rooms = new Map();

  function mayEnter({ origin, req: { url, headers } }) {
    const isAllowed = origins.includes(origin) || isOwnPage(origin, headers.host);
    if (!isAllowed) log(`Refused a page of ${JSON.stringify(origin)}. If it is yours, set ORIGIN.`);
    return isAllowed && ADDRESS.test(url);
  }

  function enter(socket, request) {
    // `ws` closes a socket that breaks the protocol or the size limit, and then reports it here.
    socket.on('error', () => {});
    const [, name] = ADDRESS.exec(request.url);
    const room = rooms.get(name) ?? new Set();
    if (room.size >= limits.visitorsInRoom) return socket.close(4001, 'This room is full.');
    if (!room.size && rooms.size >= limits.rooms) return socket.close(4001, 'No room is free.');

    const visitor = { socket, messages: 0, bytes: 0, heardAt: Date.now() };
    rooms.set(name, room.add(visitor));
    socket.on('message', (data, binary) => {
      if (count(visitor, data)) passOn(data, binary, visitor, room);
    });
    for (const type of ['ping', 'pong']) socket.on(type, (data) => count(visitor, data));
    socket.on('close', () => {
      room.delete(visitor);
      if (!room.size) rooms.delete(name);
    });
  }

  /** Counts a frame of any kind, and returns whether its sender is within the limits. */
  function count(visitor, data) {
    visitor.heardAt = Date.now();
    visitor.messages++;
    visitor.bytes += data.length;
    const isWithin =
      visitor.messages <= limits.messagesPerSecond && visitor.bytes <= limits.bytesPerSecond;
    // To close it politely would let it go on sending until it had answered.
    if (!isWithin) visitor.socket.terminate();
    return isWithin;
  }

  function passOn(data, binary, from, room) {
    for (const { socket } of room) {
      if (socket === from.socket) continue;
      // One that does not read would fill the memory.
      if (socket.bufferedAmount > limits.bytesPerSecond) socket.terminate();
      else socket.send(data, { binary });
    }
  }

  function eachSecond() {
    for (const visitor of [...rooms.values()].flatMap((room) => [...room])) {
      const { socket, heardAt } = visitor;
      visitor.messages = visitor.bytes = 0;
      socket.send('{}');
      // A connection can die without a word.
      if (Date.now() > heardAt + 20_000) socket.terminate();
      else if (Date.now() > heardAt + 10_000) socket.ping();
    }
  }

  const sockets = new WebSocketServer({
    server,
    maxPayload: limits.bytesInMessage,
    verifyClient: mayEnter,
  });
  const timer = setInterval(eachSecond, 1000).unref();
  return sockets.on('connection', enter).on('close', () => clearInterval(timer));
}
