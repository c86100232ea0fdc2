// Checks the built package against its two budgets. A kB is 1,000 bytes, gzipped at level 9.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

const built = (name) => fileURLToPath(import.meta.resolve(name));
const gzipped = (code) => gzipSync(code, { level: 9 }).length;

/** What an application made with Vite's defaults fetches before any lazy part. */
async function firstLoad() {
  const { output } = await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, rolldownOptions: { input: built('tetris-board') } },
  });
  const chunks = new Set(output.filter((chunk) => chunk.isEntry));
  for (const { imports } of chunks) {
    for (const chunk of output) if (imports.includes(chunk.fileName)) chunks.add(chunk);
  }
  return [...chunks].reduce((sum, { code }) => sum + gzipped(code), 0);
}

function check(label, bytes, budget) {
  const verdict = bytes > budget ? `OVER by ${bytes - budget} bytes` : 'ok';
  console.log(`${label}: ${(bytes / 1000).toFixed(2)} kB of ${budget / 1000} kB, ${verdict}`);
  if (bytes > budget) process.exitCode = 1;
}

const script = readFileSync(built('tetris-board/dist/tetris-board.min.js'));
check("First load of import 'tetris-board'", await firstLoad(), 28_000);
check('dist/tetris-board.min.js', gzipped(script), 45_000);
