import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const SERVER = fileURLToPath(new URL('../../examples/online/server.js', import.meta.url));

/** Runs the server of examples/online on loopback, at any free port if none is given. */
export async function startOnlineServer(port = '0') {
  const server = spawn(process.execPath, [SERVER], {
    env: { PORT: port },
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
