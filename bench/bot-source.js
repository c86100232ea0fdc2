// The package does not export the bot's insides, so its benchmarks bundle the source.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** All that the engine, the bot and some further modules under `src` export. */
export async function loadSource(...more) {
  const names = ['engine/index', 'bot/index', ...more];
  const contents = names.map((name) => `export * from './src/${name}.js';`).join('\n');
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    format: 'esm',
    target: 'es2022',
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

/** Lets a choice play until the game ends or some pieces have locked. */
export function playOn(game, choose, pieces = Infinity) {
  while (!game.result && game.pieces < pieces) {
    for (const action of choose(game).actions) game.act(action);
  }
  return game;
}
