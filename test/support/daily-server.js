// Runs the daily challenge's server afresh for each test of a file.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { afterEach, beforeEach } from 'node:test';
import { fileURLToPath } from 'node:url';
import { Game } from 'tetris-board/engine';

const SERVER = fileURLToPath(new URL('../../examples/daily/server.js', import.meta.url));
/** Stops the server's calendar. A message sets it to another day. */
const CALENDAR = `data:text/javascript,
  let day = '2030-01-02';
  Date.prototype.toISOString = () => day;
  process.on('message', (next) => process.send((day = next)));`;
export const options = { seed: 'daily-2030-01-02', timeLimit: 120 };
let server;
export let url;
export let logged;

beforeEach(async () => {
  server = spawn(process.execPath, ['--import', CALENDAR, SERVER], {
    env: { ...process.env, PORT: '0' },
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  logged = '';
  server.stderr.on('data', (text) => (logged += text));
  for await (const line of createInterface(server.stdout)) {
    url = line.match(/http:\/\/127\.0\.0\.1:\d+\//)[0];
    return;
  }
  assert.fail(`The server did not start. ${logged}`);
});

afterEach(async () => {
  if (server.kill()) await once(server, 'exit');
});

/** For `visitor`: whichever server the present test has. The hook above closes it. */
export const dailyServer = {
  get url() {
    return url;
  },
  close() {},
};

export async function passMidnight() {
  server.send('2030-01-03');
  await once(server, 'message');
}

export const challenge = async () => (await fetch(`${url}challenge`)).json();

export async function post(body, type = 'application/json') {
  const headers = { 'content-type': type };
  const response = await fetch(`${url}entries`, { method: 'POST', headers, body });
  return { status: response.status, ...(await response.json()) };
}

export const enter = (save, more) => post(JSON.stringify({ name: 'Player', save, ...more }));

/** A game in which each soft drop is the only point scored. */
export function finished(points, game = new Game(options)) {
  for (let i = 0; i < points; i++) game.act('soft-drop');
  game.advance(120_000);
  return game.save();
}
