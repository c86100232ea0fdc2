// Start it with `npm run online`. It listens on this computer only, unless HOST says otherwise.
// PORT picks the port, and ORIGIN is the address that visitors see, if that is another.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { relay } from './relay.js';

const { HOST = '127.0.0.1', PORT = 8041, ORIGIN } = process.env;

const FILES = new Map([
  ['/', ['./index.html', 'text/html']],
  ...['page', 'room', 'stage'].map((name) => [`/${name}.js`, [`./${name}.js`, 'text/javascript']]),
  ['/style.css', ['./style.css', 'text/css']],
  ['/partysocket.js', [import.meta.resolve('partysocket/ws'), 'text/javascript']],
  [
    '/tetris-board.min.js',
    [import.meta.resolve('tetris-board/dist/tetris-board.min.js'), 'text/javascript'],
  ],
]);

const server = createServer(async (request, response) => {
  const [file, type] = FILES.get(request.url.split('?')[0]) ?? [];
  const body = file && (await readFile(new URL(file, import.meta.url)).catch(console.error));
  response.writeHead(body ? 200 : 404, {
    'content-type': `${body ? type : 'text/plain'}; charset=utf-8`,
    'content-security-policy': "default-src 'self'; img-src data:",
  });
  response.end(body ?? 'There is nothing here.');
});

server.on('error', (error) => {
  console.error(`${error.message}. Set PORT to a free port, or HOST to this computer's address.`);
  process.exitCode = 1;
});

/** The addresses at which visitors reach this computer. */
function addresses() {
  if (!['0.0.0.0', '::'].includes(HOST)) return [HOST.includes(':') ? `[${HOST}]` : HOST];
  const all = Object.values(networkInterfaces()).flat();
  return all.filter(({ family }) => family === 'IPv4').map(({ address }) => address);
}

server.listen(Number(PORT), HOST, () => {
  const { port } = server.address();
  const links = ORIGIN ? [ORIGIN] : addresses().map((address) => `http://${address}:${port}`);
  const origins = links.map((link) => new URL(link).origin);
  relay(server, { origins });
  for (const origin of origins) console.log(`Open a room at ${origin}/`);
});
