// Passes each text on to the others in its room. It knows nothing of the game.
import { WebSocketServer } from 'ws';

export const LIMITS = {
  bytesInMessage: 64 * 1024,
  /** For each socket. */
  messagesPerSecond: 100,
  bytesPerSecond: 1024 * 1024,
  rooms: 1000,
  seatsInRoom: 50,
  /** A seat waits this long for its visitor to come back. */
  secondsAway: 30,
};

const ADDRESS = /^\/rooms\/([\w-]{1,64})\?visitor=([\w-]{1,64})$/;

/**
 * Serves `/rooms/<room>?visitor=<secret>` to pages of the given origins. A visitor is first told
 * `{ "seat": n }`: the lowest that is free, from 0, and the same one again after a break.
 */
export function relay(server, origins, limits = LIMITS) {
  /** Each room is a list of seats. */
  const rooms = new Map();
  const isFree = (seat) => !seat.socket && Date.now() - seat.leftAt > limits.secondsAway * 1000;

  function seatFor(visitor, seats) {
    const own = seats.findIndex((seat) => seat.visitor === visitor);
    const number = own < 0 ? seats.findIndex(isFree) : own;
    return number < 0 ? seats.length : number;
  }

  function enter(socket, request) {
    // `ws` closes a socket that breaks the protocol or the size limit, and then reports it here.
    socket.on('error', () => {});
    const [, room, visitor] = ADDRESS.exec(request.url);
    const seats = rooms.get(room) ?? [];
    const number = seatFor(visitor, seats);
    if (number >= limits.seatsInRoom) return socket.close(4001, 'This room is full.');
    if (!rooms.has(room) && rooms.size >= limits.rooms)
      return socket.close(4001, 'No room is free.');

    seats[number]?.socket?.close(4002, 'This room is open in another tab.');
    const seat = { visitor, socket, messages: 0, bytes: 0, heardAt: Date.now() };
    seats[number] = seat;
    rooms.set(room, seats);
    socket.send(JSON.stringify({ seat: number }));
    socket.on('message', (data, isBinary) => isBinary || passOn(data, seat, seats));
    socket.on('pong', () => (seat.heardAt = Date.now()));
    socket.on('close', () => Object.assign(seat, { socket: null, leftAt: Date.now() }));
  }

  function passOn(data, from, seats) {
    from.bytes += data.length;
    if (++from.messages > limits.messagesPerSecond || from.bytes > limits.bytesPerSecond) {
      return from.socket.close(1008, 'Too much, too fast.');
    }
    for (const { socket } of seats) {
      if (!socket || socket === from.socket) continue;
      // One that does not read would fill the memory.
      if (socket.bufferedAmount > limits.bytesPerSecond) socket.terminate();
      else socket.send(data, { binary: false });
    }
  }

  function eachSecond() {
    for (const [room, seats] of rooms) {
      if (seats.every(isFree)) rooms.delete(room);
      for (const seat of seats) {
        seat.messages = seat.bytes = 0;
        // A connection can die without a word.
        const silence = Date.now() - seat.heardAt;
        if (silence > 20_000) seat.socket?.terminate();
        else if (silence > 10_000) seat.socket?.ping();
      }
    }
  }

  const sockets = new WebSocketServer({
    server,
    maxPayload: limits.bytesInMessage,
    verifyClient: ({ origin, req }) => origins.includes(origin) && ADDRESS.test(req.url),
  });
  const timer = setInterval(eachSecond, 1000).unref();
  return sockets.on('connection', enter).on('close', () => clearInterval(timer));
}
