import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @type {Record<string, string>} */
const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.mjs': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/**
 * Serves a folder on a free loopback port, for tests and benchmarks.
 * `pages` maps further paths to their text, and `headers` go with every response.
 * Resolves to `{ url, close }`; the URL ends in a slash.
 * @param {string | URL} folder
 * @param {{ pages?: Record<string, string>, headers?: Record<string, string> }} [options]
 */
export async function serve(folder, { pages = {}, headers = {} } = {}) {
  const root = folder instanceof URL ? fileURLToPath(folder) : folder;
  const server = createServer(async (request, response) => {
    try {
      const asked = decodeURIComponent(new URL(request.url ?? '', 'http://localhost').pathname);
      const path = posix.normalize(asked.replaceAll('\\', '/')).replace(/\/$/, '/index.html');
      const body = pages[path] ?? (await readFile(join(root, path)));
      const type = TYPES[extname(path)] ?? 'text/plain; charset=utf-8';
      response.writeHead(200, { 'content-type': type, ...headers }).end(body);
    } catch {
      // Browsers ask for an icon unprompted, and log an error when it is missing.
      response.writeHead(request.url === '/favicon.ico' ? 204 : 404, headers).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}/`,
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}

/** A loopback port that nothing listens on, for a program that cannot pick its own. */
export async function freePort() {
  const { url, close } = await serve('.');
  await close();
  return Number(new URL(url).port);
}
