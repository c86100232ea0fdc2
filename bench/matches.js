// One player's page in matches of several sizes. The rivals are bots in this process, which run
// the same model as a page does, and reach the page over a socket on this computer.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { WebSocketServer } from 'ws';
import { whole } from './figures.js';
import { LIBRARY, Tab } from './tab.js';

const PACE = 3;
const SECONDS = 8;

async function importNetwork() {
  const entry = fileURLToPath(new URL('../test/match/network.ts', import.meta.url));
  const [{ text }] = buildSync({
    entryPoints: [entry],
    bundle: true,
    format: 'esm',
    write: false,
  }).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(text)}`);
}

/** Runs in the page: its own board large, and the rivals small. */
function openBoards(address, rivals, pace) {
  const ids = Array.from({ length: rivals }, (_, index) => `r${index}`);
  const small = 'hud="off" effects="off" style="--tetris-cell-size: 6px; margin: 5px"';
  document.body.innerHTML = `
    <tetris-board id="me" player="Me" bot="${pace}" countdown="0" opponent="${ids.join(' ')}"
      style="float: left"></tetris-board>
    ${ids.map((id) => `<tetris-board id="${id}" remote ${small}></tetris-board>`).join('')}`;
  const channel = new WebSocket(address);
  const boards = [...document.querySelectorAll('tetris-board')];
  for (const board of boards) board.channel = channel;
  return Promise.all(boards.map((board) => board.updateComplete)).then(() => boards[0].start());
}

/** Runs in the page, and gives its frames a second and the fewest pieces that a board has shown. */
async function countFrames(seconds) {
  const start = await new Promise(requestAnimationFrame);
  let [frames, now] = [0, start];
  for (; now < start + seconds * 1000; frames++) now = await new Promise(requestAnimationFrame);
  const pieces = [...document.querySelectorAll('tetris-board')].map(({ game }) => game.pieces);
  return { rate: (1000 * frames) / (now - start), fewest: Math.min(...pieces) };
}

async function playMatch(browser, Network, size) {
  const network = new Network();
  const rivals = Array.from({ length: size - 1 }, (_, index) =>
    Object.assign(network.open(`Player ${index + 2}`, size - 1, {}).getReady(), {
      // Equal bots with equal pieces would all move in the same instant.
      pace: PACE + (index - (size - 2) / 2) / 100,
    }),
  );
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  server.on('connection', (socket) => {
    const page = { hears: true, receive: (text) => socket.send(text), step() {} };
    network.pages.add(page);
    socket.on('message', (data) => network.send(String(data), page));
  });
  const tab = await Tab.open(browser, LIBRARY);
  const start = performance.now();
  const timer = setInterval(() => network.tick(performance.now() - start - network.now), 10);
  try {
    await tab.run(openBoards, `ws://127.0.0.1:${server.address().port}`, size - 1, PACE);
    for (let tries = 0; rivals.some(({ status }) => status !== 'playing'); tries++) {
      assert.ok(tries < 100, 'The match did not begin.');
      await sleep(100);
    }
    await sleep(1000);
    const [from, since] = [network.log.length, network.now];
    let frames;
    const { time } = await tab.cost(async () => (frames = await tab.run(countFrames, SECONDS)));
    assert.ok(frames.fewest > SECONDS, `A board showed only ${frames.fewest} pieces.`);
    const seconds = (network.now - since) / 1000;
    const log = network.log.slice(from);
    const textsOf = (page) => log.flatMap(([sender, text]) => (sender === page ? text : []));
    const bytes = [...network.pages].map((page) => Buffer.byteLength(textsOf(page).join('')));
    return {
      frames: frames.rate,
      busy: time / (seconds * 10),
      bytes: Math.max(...bytes) / seconds,
      received: rivals.flatMap(textsOf).length / seconds,
      passedOn: (log.length * (size - 1)) / seconds,
    };
  } finally {
    clearInterval(timer);
    await tab.close();
    server.close();
  }
}

export async function benchMatches(browser) {
  const { Network } = await importNetwork();
  const rows = [];
  for (const size of [2, 8, 32]) {
    const { frames, busy, bytes, received, passedOn } = await playMatch(browser, Network, size);
    rows.push({
      measure: `A match of ${size} at three pieces a second: the most that a player sends`,
      result: `${whole(bytes)} bytes a second. A player receives ${whole(received)} messages a second, and a relay passes on ${whole(passedOn)}`,
      target: 'under 1,000 bytes',
      met: bytes < 1000,
    });
    if (size < 32) continue;
    rows.push({
      measure: 'One player’s page in that match, with its 31 rivals drawn small',
      result: `${whole(frames)} frames a second, with the main thread ${whole(busy)}% busy`,
      target: 'at least 55',
      met: frames >= 55,
    });
  }
  return rows;
}
