// A daily challenge on this computer only. Start it with `npm run daily`; PORT picks the port.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { Challenge, Refusal } from './challenge.js';

/** Room for over a hundred moves a second. It also bounds the work of a replay. */
const LARGEST_ENTRY = 64 * 1024;

const FILES = new Map([
  ['/', ['./index.html', 'text/html']],
  ['/page.js', ['./page.js', 'text/javascript']],
  ['/ask.js', ['./ask.js', 'text/javascript']],
  ['/style.css', ['./style.css', 'text/css']],
  [
    '/tetris-board.min.js',
    [import.meta.resolve('tetris-board/dist/tetris-board.min.js'), 'text/javascript'],
  ],
]);

let challenge;

/** A new challenge begins at midnight, UTC. */
function today() {
  const day = new Date().toISOString().slice(0, 10);
  if (challenge?.day !== day) challenge = new Challenge(day);
  return challenge;
}

async function readEntry(request) {
  // Another site's form cannot send this type.
  if (!/^application\/json\s*(;|$)/i.test(request.headers['content-type'])) {
    throw new Refusal(415, 'Send the entry as application/json.');
  }
  const chunks = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > LARGEST_ENTRY) break;
    chunks.push(chunk);
  }
  if (size > LARGEST_ENTRY) {
    request.resume(); // Drops the rest, so that the sender gets to read the answer.
    throw new Refusal(413, `An entry has at most ${LARGEST_ENTRY} bytes.`);
  }
  try {
    const { name, save, day } = JSON.parse(Buffer.concat(chunks));
    return { name, save, day };
  } catch {
    throw new Refusal(400, 'An entry is a JSON object with a name and a save.');
  }
}

function json(status, value) {
  return { status, type: 'application/json', body: JSON.stringify(value) };
}

async function answer(request) {
  const [path] = request.url.split('?');
  if (request.method === 'POST' && path === '/entries') {
    const entry = await readEntry(request);
    return json(201, today().enter(entry));
  }
  // Node leaves the body out of an answer to HEAD.
  const isRead = request.method === 'GET' || request.method === 'HEAD';
  if (isRead && path === '/challenge') return json(200, today());
  if (isRead && FILES.has(path)) {
    const [file, type] = FILES.get(path);
    return { status: 200, type, body: await readFile(new URL(file, import.meta.url)) };
  }
  throw new Refusal(404, 'There is nothing here.');
}

function failure(error) {
  if (error instanceof Refusal) return json(error.status, { error: error.message });
  // A sender that hangs up is no fault of the server's.
  if (error.code !== 'ECONNRESET') console.error(error);
  return json(500, { error: 'The server failed.' });
}

const server = createServer(async (request, response) => {
  const { status, type, body } = await answer(request).catch(failure);
  response.writeHead(status, {
    'content-type': `${type}; charset=utf-8`,
    'content-security-policy': "default-src 'self'; img-src data:",
    'cache-control': 'no-store',
  });
  response.end(body);
});

server.on('error', (error) => {
  console.error(`${error.message}. Set PORT to a free port.`);
  process.exitCode = 1;
});

server.listen(Number(process.env.PORT ?? 8040), '127.0.0.1', () => {
  console.log(`Today's challenge is at http://127.0.0.1:${server.address().port}/`);
});
