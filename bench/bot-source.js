// The package does not export the bot's insides, so its benchmarks bundle the source.
import { execFileSync } from 'node:child_process';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
/** The commit of the first release. */
const RELEASE = '1ba7b1c';

/** Reads each file as the release had it. This needs the repository's history. */
const fromRelease = {
  name: 'release',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /\.js$/ }, ({ path, importer }) => ({
      path: posix.join(posix.dirname(importer), path).replace(/js$/, 'ts'),
      namespace: 'release',
    }));
    onLoad({ filter: /\.ts$/, namespace: 'release' }, ({ path }) => ({
      contents: execFileSync('git', ['show', `${RELEASE}:${path}`], { cwd: ROOT }),
      loader: 'ts',
    }));
  },
};

async function load(names, plugins) {
  const contents = names.map((name) => `export * from './src/${name}.js';`).join('\n');
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    format: 'esm',
    target: 'es2022',
    write: false,
    plugins,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

/** All that the engine, the bot and some further modules under `src` export. */
export const loadSource = (...more) => load(['engine/index', 'bot/index', ...more], []);

export const loadRelease = () => load(['engine/index', 'bot/index'], [fromRelease]);

/** Lets a choice play until the game ends or some pieces have locked. */
export function playOn(game, choose, pieces = Infinity) {
  while (!game.result && game.pieces < pieces) {
    for (const action of choose(game).actions) game.act(action);
  }
  return game;
}
