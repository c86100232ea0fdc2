// Play over a network. Everything stays on this computer, and each run stops by itself.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker, isMainThread, parentPort, workerData } from 'node:worker_threads';
import { WebSocket } from 'ws';
import { relay } from '../examples/online/relay.js';
import { median, ms, timeRow, whole } from './figures.js';
import { playedGame } from './played-game.js';
import { FAKE_CLOCK, LIBRARY, script, Tab } from './tab.js';

const MATCHES = 200;
const SECONDS = 5;
const ORIGIN = 'http://127.0.0.1';

const percentile = (numbers, share) =>
  numbers.toSorted((a, b) => a - b)[Math.floor((numbers.length - 1) * share)];

/** Gives a page `add(attributes, channel)`, which resolves to a drawn board. */
const ADD = script(`async function add(attributes, channel) {
  document.body.insertAdjacentHTML('beforeend', '<tetris-board ' + attributes + '></tetris-board>');
  const board = Object.assign(document.body.lastElementChild, { channel });
  await board.updateComplete;
  return board;
}`);

/** From each move on one board to the first frame after the same move on the other. */
async function delayRow(browser) {
  const tab = await Tab.open(browser, LIBRARY + ADD);
  const delays = await tab.run(async () => {
    const { port1, port2 } = new MessageChannel();
    const source = await window.add('bot="3"', port1);
    const view = await window.add('remote', port2);
    await new Promise((resolve) => setTimeout(resolve, 500));
    const [times, delays] = [[], []];
    source.addEventListener(
      'piece-move',
      ({ detail }) => detail.ok && times.push(performance.now()),
    );
    view.addEventListener('piece-move', () => {
      const time = times.shift();
      requestAnimationFrame(() => delays.push(performance.now() - time));
    });
    source.start();
    await new Promise((resolve) => setTimeout(resolve, 15_000));
    return delays;
  });
  await tab.close();
  assert.ok(delays.length > 100, 'The moves did not arrive.');
  const measure = `From a move to its frame on a remote board, 99th percentile of ${delays.length}`;
  return timeRow(measure, percentile(delays, 0.99), 100);
}

/** What bots at three pieces a second send in some seconds, as `[time, text]`. */
async function recordPlayers(browser, count, seconds) {
  const tab = await Tab.open(browser, FAKE_CLOCK + LIBRARY + ADD);
  const messages = await tab.run(
    async (count, seconds) => {
      const sent = [];
      const send = (text) => sent.push([performance.now(), text]);
      const channel = Object.assign(new EventTarget(), { send });
      for (let i = 0; i < count; i++) {
        (
          await window.add(
            `bot="3" player="Player ${i}" effects="off" style="position: fixed"`,
            channel,
          )
        ).start();
        window.clock.tick(7);
      }
      window.clock.tick(seconds * 1000);
      return sent.map(([time, text]) => [time - sent[0][0], text]);
    },
    count,
    seconds,
  );
  await tab.close();
  return messages;
}

function bytesRow(messages, seconds) {
  const bytes = Buffer.byteLength(messages.map(([, text]) => text).join('')) / seconds;
  return {
    measure: 'Sent by a player at three pieces a second',
    result: `${whole(bytes)} bytes a second, in ${whole(messages.length / seconds)} messages`,
    target: 'under 1,000',
    met: bytes < 1000,
  };
}

async function joinRow(browser) {
  const { game, moves } = playedGame(({ elapsed }) => elapsed >= 600_000);
  const times = [];
  for (let round = 0; round < 5; round++) {
    const tab = await Tab.open(browser, LIBRARY + ADD);
    const time = await tab.run(async (save) => {
      const { port1, port2 } = new MessageChannel();
      const source = await window.add('', port1);
      source.restore(save);
      // What is sent before the spectator comes is gone.
      port2.start();
      await new Promise((resolve) => setTimeout(resolve, 300));
      const start = performance.now();
      const view = await window.add('remote', port2);
      while (view.score !== source.score) await new Promise(requestAnimationFrame);
      return performance.now() - start;
    }, game.save());
    times.push(time);
    await tab.close();
  }
  return timeRow(`Joining a 10-minute game of ${whole(moves)} moves`, median(times), 200);
}

async function crowdRow(browser, look, attributes) {
  const messages = await recordPlayers(browser, 30, 10);
  const tab = await Tab.open(browser, LIBRARY + ADD);
  await tab.run(async (attributes) => {
    window.line = Object.assign(new EventTarget(), { send() {} });
    for (let i = 0; i < 30; i++) await window.add(`remote ${attributes}`, window.line);
  }, attributes);
  let gaps;
  const { time } = await tab.cost(async () => {
    gaps = await tab.run(async (messages) => {
      for (const [time, data] of messages) {
        setTimeout(() => window.line.dispatchEvent(new MessageEvent('message', { data })), time);
      }
      // On a slow machine, the messages take longer than they did to record.
      let isDone = false;
      setTimeout(() => (isDone = true), messages.at(-1)[0]);
      const frames = [await new Promise(requestAnimationFrame)];
      while (!isDone) frames.push(await new Promise(requestAnimationFrame));
      return frames.slice(1).map((frame, i) => frame - frames[i]);
    }, messages);
  });
  const fewest = await tab.run(() =>
    Math.min(...[...document.querySelectorAll('tetris-board')].map(({ game }) => game.pieces)),
  );
  await tab.close();
  assert.ok(fewest > 20, `A board showed only ${fewest} pieces.`);
  const span = gaps.reduce((sum, gap) => sum + gap);
  const rate = (1000 * gaps.length) / span;
  return {
    measure: `30 remote boards at three pieces a second, ${look}`,
    result: `${whole(rate)} frames a second, with the main thread ${whole((100 * time) / span)}% busy`,
    target: 'at least 55',
    met: rate >= 55,
  };
}

/** Runs in a thread of its own: every player sends the same recorded messages, with the time. */
async function playMatches({ port, messages }) {
  const delays = [];
  const sockets = [];
  for (let i = 0; i < 2 * MATCHES; i++) {
    const address = `ws://127.0.0.1:${port}/rooms/${i >> 1}`;
    const socket = new WebSocket(address, { origin: ORIGIN });
    await once(socket, 'open');
    // The relay's own messages begin with no time.
    const note = (sentAt) => sentAt && delays.push(performance.now() - sentAt);
    sockets.push(socket.on('message', (data) => note(parseFloat(data))));
  }
  parentPort.postMessage('connected');
  async function play(socket, i) {
    const start = performance.now() + i;
    for (const [time, text] of messages) {
      await sleep(start + time - performance.now());
      socket.send(`${performance.now().toFixed(1)} ${text}`);
    }
  }
  await Promise.all(sockets.map(play));
  await sleep(500);
  parentPort.postMessage(delays);
  for (const socket of sockets) socket.terminate();
}

async function relayRow(recorded) {
  const messages = recorded.filter(([time]) => time < SECONDS * 1000);
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const sockets = relay(server, { origins: [ORIGIN] });
  const workerData = { port: server.address().port, messages };
  const players = new Worker(new URL(import.meta.url), { workerData });
  try {
    const signal = AbortSignal.timeout(60_000);
    await once(players, 'message', { signal });
    const before = performance.eventLoopUtilization();
    const [delays] = await once(players, 'message', { signal });
    const busy = performance.eventLoopUtilization(before).active / (SECONDS * 10);
    const lost = 2 * MATCHES * messages.length - delays.length;
    const load = `${whole(delays.length / SECONDS)} messages a second, ${whole(busy)}% busy`;
    return {
      measure: `The example's relay with ${MATCHES} matches`,
      result: `${load}; 99% pass within ${ms(percentile(delays, 0.99))}; ${lost} lost`,
      target: 'none lost',
      met: lost === 0,
    };
  } finally {
    await players.terminate();
    sockets.close();
    server.close();
  }
}

export async function benchOnline(browser) {
  const minute = await recordPlayers(browser, 1, 60);
  return [
    await delayRow(browser),
    bytesRow(minute, 60),
    await joinRow(browser),
    await crowdRow(browser, 'without a HUD', 'hud="off" style="--tetris-cell-size: 8px"'),
    await crowdRow(browser, 'with a HUD, shrunk to fit', 'style="height: 240px"'),
    await relayRow(minute),
  ];
}

if (!isMainThread) await playMatches(workerData);
