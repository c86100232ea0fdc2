import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const SERVER = fileURLToPath(new URL('../../examples/online/server.js', import.meta.url));

/** Runs the server of examples/online on a free loopback port. Resolves to `{ url, close }`. */
export async function startOnlineServer() {
  const server = spawn(process.execPath, [SERVER], {
    env: { PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  for await (const line of createInterface(server.stdout)) {
    return {
      url: line.match(/http:\/\/127\.0\.0\.1:\d+\//)[0],
      close: () => server.kill() && once(server, 'exit'),
    };
  }
  throw new Error('The server did not start.');
}
