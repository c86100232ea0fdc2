import assert from 'node:assert/strict';
import { on, once } from 'node:events';
import { createServer } from 'node:http';
import { describe, test } from 'node:test';
import { WebSocket } from 'ws';
import { LIMITS, relay } from '../../examples/online/relay.js';

const ORIGIN = 'https://game.example';

/** Starts a relay on loopback, with the test's own time. `enter` resolves once a socket is open. */
async function start(t, limits = {}) {
  t.mock.timers.enable({ apis: ['setInterval', 'Date'] });
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const logged = [];
  const sockets = relay(server, {
    origins: [ORIGIN],
    limits: { ...LIMITS, ...limits },
    log: (line) => logged.push(line),
  });
  t.after(async () => {
    for (const socket of sockets.clients) socket.terminate();
    server.close();
    await new Promise((resolve) => sockets.close(resolve));
  });

  async function enter(room, options = { origin: ORIGIN }) {
    const socket = new WebSocket(
      `ws://127.0.0.1:${port}/rooms/${encodeURIComponent(room)}`,
      options,
    );
    const messages = on(socket, 'message');
    const closed = new Promise((resolve) => socket.on('close', resolve));
    const [[far]] = await Promise.all([once(sockets, 'connection'), once(socket, 'open')]);
    const frame = async () => String((await messages.next()).value[0]);
    const next = () => frame().then((text) => (text === '{}' ? next() : text));
    /** Leaves, and waits until the relay has noticed. */
    const leave = () => Promise.all([once(far, 'close'), socket.close()]);
    return Object.assign(socket, { frame, next, closed, leave });
  }

  async function enterAll(rooms) {
    const entered = [];
    for (const room of rooms) entered.push(await enter(room));
    return entered;
  }
  return { enter, enterAll, logged };
}

describe('the relay', () => {
  test('passes messages to the others in the room, and to nobody else', async (t) => {
    const { enterAll } = await start(t);
    const [a, b, c, x, y] = await enterAll(['müller', 'müller', 'müller', 'mäx', 'mäx']);
    a.send('hello');
    assert.deepEqual([await b.next(), await c.next()], ['hello', 'hello']);
    b.send(Buffer.from('back'));
    y.send('elsewhere');
    assert.deepEqual([await a.next(), await x.next()], ['back', 'elsewhere']);
  });

  test('lets a visitor in a quiet room hear that the connection lives', async (t) => {
    const a = await (await start(t)).enter('r');
    t.mock.timers.tick(1000);
    assert.equal(await a.frame(), '{}');
  });

  /** A page that was opened under a name. Only the headers say so: the socket stays on loopback. */
  const pageAt = (host, origin = `http://${host}`) => ({ origin, headers: { host } });

  for (const host of ['192.0.2.7:8041', '[::1]:8041', 'localhost:8041']) {
    test(`lets in its own page when that was opened at ${host}`, async (t) => {
      const { enter, logged } = await start(t);
      assert.equal((await enter('r', pageAt(host))).readyState, WebSocket.OPEN);
      assert.deepEqual(logged, []);
    });
  }

  for (const [name, options] of [
    ['a page of another site', pageAt('192.0.2.7:8041', 'https://other.example')],
    ['a site that points its own name at this computer', pageAt('other.example:8041')],
    ['a client that names no origin', {}],
  ]) {
    test(`refuses ${name}, and logs that`, async (t) => {
      const { enter, logged } = await start(t);
      await assert.rejects(enter('r', options), /401/);
      assert.match(logged.join(), new RegExp(`Refused .*${options.origin}`));
    });
  }

  test('refuses a room with a name that is too long', async (t) => {
    await assert.rejects((await start(t)).enter('r'.repeat(769)), /401/);
  });

  test('closes a socket whose message is too large, and goes on for the others', async (t) => {
    const [a, b, c] = await (await start(t)).enterAll('rrr');
    a.send('x'.repeat(LIMITS.bytesInMessage + 1));
    assert.equal(await a.closed, 1009);
    b.send('x'.repeat(LIMITS.bytesInMessage));
    assert.equal((await c.next()).length, LIMITS.bytesInMessage);
  });

  for (const limits of [{ messagesPerSecond: 3 }, { bytesPerSecond: 30 }]) {
    for (const binary of [false, true]) {
      const kind = binary ? 'binary frames' : 'text';
      test(`holds each socket to its ${Object.keys(limits)} of ${kind}`, async (t) => {
        const [a, b] = await (await start(t, limits)).enterAll('rr');
        for (let i = 0; i < 6; i++) {
          if (i === 3) t.mock.timers.tick(1000);
          a.send('ten bytes.', { binary });
          assert.equal(await b.next(), 'ten bytes.');
        }
        a.send('.', { binary });
        assert.equal(await a.closed, 1006);
      });
    }
  }

  test('limits visitors and rooms, and frees a room that was left', async (t) => {
    const { enter, enterAll } = await start(t, { rooms: 1, visitorsInRoom: 1 });
    const [a, b, c] = await enterAll('rrs');
    assert.deepEqual([await b.closed, await c.closed], [4001, 4001]);
    await a.leave();
    const d = await enter('s');
    t.mock.timers.tick(1000);
    assert.equal(await d.frame(), '{}');
  });

  test('drops a connection that has died without a word', async (t) => {
    const a = await (await start(t)).enter('r', { origin: ORIGIN, autoPong: false });
    t.mock.timers.tick(21_000);
    assert.equal(await a.closed, 1006);
  });
});
