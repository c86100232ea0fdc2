import assert from 'node:assert/strict';
import { on, once } from 'node:events';
import { createServer } from 'node:http';
import { describe, test } from 'node:test';
import { WebSocket } from 'ws';
import { LIMITS, relay } from '../../examples/online/relay.js';

const ORIGIN = 'https://game.example';

/** Starts a relay on loopback, with the test's own time. Gives a function that enters a room. */
async function start(t, limits = {}) {
  t.mock.timers.enable({ apis: ['setInterval', 'Date'] });
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const sockets = relay(server, [ORIGIN], { ...LIMITS, ...limits });
  t.after(async () => {
    for (const socket of sockets.clients) socket.terminate();
    server.close();
    await new Promise((resolve) => sockets.close(resolve));
  });

  return function enter(room, visitor, options = { origin: ORIGIN }) {
    const address = `ws://127.0.0.1:${server.address().port}/rooms/${room}?visitor=${visitor}`;
    const socket = new WebSocket(address, options);
    const messages = on(socket, 'message');
    const far = new Promise((resolve) =>
      sockets.on('connection', (other, { url }) => address.endsWith(url) && resolve(other)),
    );
    const next = async () => String((await messages.next()).value[0]);
    return Object.assign(socket, {
      next,
      seat: async () => JSON.parse(await next()).seat,
      closed: new Promise((resolve) => socket.on('close', resolve)),
      /** Leaves, and waits until the relay has noticed. */
      async leave() {
        const noticed = once(await far, 'close');
        socket.close();
        await noticed;
      },
    });
  };
}

async function seated(socket) {
  await socket.seat();
  return socket;
}

describe('the relay', () => {
  test('passes text to the others in the room, and to nobody else', async (t) => {
    const enter = await start(t);
    const [a, b, c, x, y] = await Promise.all(
      ['1a', '1b', '1c', '2x', '2y'].map(([room, visitor]) => seated(enter(room, visitor))),
    );
    a.send(Buffer.from('binary'));
    a.send('hello');
    assert.deepEqual([await b.next(), await c.next()], ['hello', 'hello']);
    b.send('back');
    y.send('elsewhere');
    assert.deepEqual([await a.next(), await x.next()], ['back', 'elsewhere']);
  });

  test('keeps a seat for 30 seconds, and then gives it to the next visitor', async (t) => {
    const enter = await start(t);
    const a = enter('r', 'a');
    assert.equal(await a.seat(), 0);
    await a.leave();
    t.mock.timers.tick(29_000);
    assert.equal(await enter('r', 'b').seat(), 1);
    const again = enter('r', 'a');
    assert.equal(await again.seat(), 0);
    await again.leave();
    t.mock.timers.tick(31_000);
    assert.equal(await enter('r', 'c').seat(), 0);
  });

  test('moves a visitor’s seat to their newest connection', async (t) => {
    const enter = await start(t);
    const first = await seated(enter('r', 'a'));
    assert.equal(await enter('r', 'a').seat(), 0);
    assert.equal(await first.closed, 4002);
  });

  for (const [name, room, options] of [
    ['a page of another origin', 'r', { origin: 'https://other.example' }],
    ['a client that names no origin', 'r', {}],
    ['a room with a name that is too long', 'r'.repeat(65), undefined],
  ]) {
    test(`refuses ${name}`, async (t) => {
      const enter = await start(t);
      const [error] = await once(enter(room, 'a', options), 'error');
      assert.match(error.message, /401/);
    });
  }

  test('closes a socket whose message is too large, and goes on for the others', async (t) => {
    const enter = await start(t);
    const [a, b, c] = await Promise.all([...'abc'].map((name) => seated(enter('r', name))));
    a.send('x'.repeat(LIMITS.bytesInMessage + 1));
    assert.equal(await a.closed, 1009);
    b.send('x'.repeat(LIMITS.bytesInMessage));
    assert.equal((await c.next()).length, LIMITS.bytesInMessage);
  });

  for (const limits of [{ messagesPerSecond: 3 }, { bytesPerSecond: 30 }]) {
    test(`holds each socket to its ${Object.keys(limits)}`, async (t) => {
      const enter = await start(t, limits);
      const [a, b] = await Promise.all([...'ab'].map((name) => seated(enter('r', name))));
      for (let i = 0; i < 6; i++) {
        if (i === 3) t.mock.timers.tick(1000);
        a.send('ten bytes.');
        assert.equal(await b.next(), 'ten bytes.');
      }
      a.send('.');
      assert.equal(await a.closed, 1008);
    });
  }

  test('limits seats and rooms, and frees a room that was left', async (t) => {
    const enter = await start(t, { rooms: 1, seatsInRoom: 1 });
    const a = await seated(enter('r', 'a'));
    assert.equal(await enter('r', 'b').closed, 4001);
    assert.equal(await enter('s', 'c').closed, 4001);
    await a.leave();
    t.mock.timers.tick(31_000);
    assert.equal(await enter('s', 'd').seat(), 0);
  });

  test('drops a connection that has died without a word', async (t) => {
    const enter = await start(t);
    const a = await seated(enter('r', 'a', { origin: ORIGIN, autoPong: false }));
    t.mock.timers.tick(21_000);
    assert.equal(await a.closed, 1006);
  });
});
