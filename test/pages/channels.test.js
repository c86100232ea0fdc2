// A whole match over each real kind of channel. All of them stay on this computer.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { after, before, test } from 'node:test';
import { Server } from 'socket.io';
import { WebSocketServer } from 'ws';
import { relay } from '../../examples/online/relay.js';
import { launchChromium } from '../../scripts/chromium.js';

const LIBRARY = readFileSync(new URL('../../dist/tetris-board.min.js', import.meta.url));
const IO = readFileSync(
  new URL('../../node_modules/socket.io/client-dist/socket.io.js', import.meta.url),
);
const GAME = `countdown="0" gravity="0" queue="OO" field="${'XX..XX/'.repeat(4)}.XXXXX"`;
const PAGE = `<!doctype html><script src="library.js"></script><script src="io.js"></script>
  <tetris-board id="a" opponent="seenByA" ${GAME}></tetris-board>
  <tetris-board id="seenByA" remote></tetris-board>
  <tetris-board id="b" opponent="seenByB" ${GAME}></tetris-board>
  <tetris-board id="seenByB" remote></tetris-board>`;

/** Each runs in the page, and gives two ends that may still be connecting. */
const KINDS = {
  WebSocket: () => [0, 1].map(() => new WebSocket(`ws://${location.host}/rooms/r`)),
  'WebSocket whose relay sends binary frames, as a Blob and an ArrayBuffer': () =>
    ['blob', 'arraybuffer'].map((binaryType) =>
      Object.assign(new WebSocket(`ws://127.0.0.1:${window.ports.bytes}`), { binaryType }),
    ),
  'Socket.IO client': () =>
    [0, 1].map(() => window.io(`http://127.0.0.1:${window.ports.io}`, { forceNew: true })),
  BroadcastChannel: () => [new BroadcastChannel('r'), new BroadcastChannel('r')],
  MessagePort: () => {
    const { port1, port2 } = new MessageChannel();
    return [port1, port2];
  },
  RTCDataChannel: () => {
    const peers = [0, 1].map(() => new RTCPeerConnection({ iceServers: [] }));
    const ends = peers.map((peer) => peer.createDataChannel('game', { negotiated: true, id: 0 }));
    const candidates = peers.map(
      (peer) =>
        new Promise((resolve) => {
          peer.onicecandidate = ({ candidate }) =>
            candidate?.address === '127.0.0.1' && resolve(candidate);
        }),
    );
    async function connect(first, second) {
      // Descriptions are passed on before they hold any address, so only loopback is ever tried.
      const offer = await first.createOffer();
      await first.setLocalDescription(offer);
      await second.setRemoteDescription(offer);
      const answer = await second.createAnswer();
      await second.setLocalDescription(answer);
      await first.setRemoteDescription(answer);
      await first.addIceCandidate(await candidates[1]);
      await second.addIceCandidate(await candidates[0]);
    }
    window.peers = peers;
    void connect(...peers);
    return ends;
  },
};

async function listening(listener) {
  const server = createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/** The relay that most people write first. `ws` gives it bytes, so it sends bytes on. */
function relayBytes(server) {
  const sockets = new WebSocketServer({ server });
  return sockets.on('connection', (socket) =>
    socket.on('message', (data) => {
      for (const other of sockets.clients) if (other !== socket) other.send(data);
    }),
  );
}

/** The server that the manual shows. */
function relaySocketIo(server, origin) {
  const io = new Server(server, { cors: { origin } });
  io.on('connection', (socket) => {
    socket.on('message', (text) => socket.broadcast.emit('message', text));
  });
  return io;
}

let browser, running, origin, ports;
before(async () => {
  const files = { '/library.js': LIBRARY, '/io.js': IO };
  const site = await listening(({ url }, response) => response.end(files[url] ?? PAGE));
  const [bytes, io] = [await listening(), await listening()];
  origin = `http://127.0.0.1:${site.address().port}`;
  ports = { bytes: bytes.address().port, io: io.address().port };
  running = [relay(site), relayBytes(bytes), relaySocketIo(io, origin), site, bytes];
  browser = await launchChromium({
    args: ['--allow-loopback-in-peer-connection', '--disable-features=WebRtcHideLocalIpsWithMdns'],
  });
  // Only a page that may use a microphone is told of every address, loopback among them.
  await browser.defaultBrowserContext().overridePermissions(origin, ['microphone']);
});
after(async () => {
  await browser?.close();
  for (const each of running) each.close();
});

for (const [kind, open] of Object.entries(KINDS)) {
  test(`a match is played over a ${kind}`, { timeout: 60_000 }, async (t) => {
    const page = await browser.newPage();
    t.after(() => page.close());
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(origin);
    await page.evaluate(`{
      window.ports = ${JSON.stringify(ports)};
      const [first, second] = (${open})();
      a.channel = seenByA.channel = first;
      b.channel = seenByB.channel = second;
      window.outcomes = {};
      addEventListener('match-over', ({ target, detail }) => (outcomes[target.id] = detail.outcome));
      a.start();
      b.start();
    }`);
    await page.waitForFunction('a.status === "playing" && b.status === "playing"');
    await page.evaluate('a.act("hard-drop")');
    await page.waitForFunction('b.game.pendingGarbage === 1');
    await page.evaluate('a.act("hard-drop")');
    await page.waitForFunction('Object.keys(outcomes).length === 4');

    const expected = { a: 'lost', b: 'won', seenByA: 'won', seenByB: 'lost' };
    assert.deepEqual(await page.evaluate('outcomes'), expected);
    assert.deepEqual(
      await page.evaluate('[seenByA.save(), seenByB.save()]'),
      await page.evaluate('[b.save(), a.save()]'),
    );
    assert.equal(await page.evaluate('a.channel.constructor.name'), kind.split(/[ .]/)[0]);
    assert.deepEqual(errors, []);
  });
}
