// Serves src from one build, since fetching its files one by one takes longer than most tests.
// Each file keeps its address. Those of the tag's first load only re-export from a file for their
// folder; the rest stay apart, so that a test can still delay or break one.
import { readdirSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { build } from 'vite';

/** @import { Rolldown } from 'vite' */

const TAG = resolve('src/index.ts').replaceAll(sep, '/');

/** Names the shared file of each module that the tag imports at once. */
function firstLoadByFolder() {
  /** @type {Set<string> | undefined} */
  let firstLoad;
  /** @param {string} id @param {Rolldown.ChunkingContext} graph */
  return (id, graph) => {
    if (!firstLoad) {
      firstLoad = new Set(graph.getModuleInfo(TAG)?.importedIds);
      for (const each of firstLoad) {
        for (const imported of graph.getModuleInfo(each)?.importedIds ?? [])
          firstLoad.add(imported);
      }
    }
    if (!firstLoad.has(id)) return null;
    // Folders import each other in one direction only, so their files load in a sound order.
    return id.includes('/node_modules/') ? 'lit' : relative('src', id).split(sep)[0];
  };
}

async function buildSource() {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => join('src', file).replaceAll(sep, '/'));
  const results = await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      minify: false,
      sourcemap: true,
      target: 'es2022',
      lib: { entry: Object.fromEntries(files.map((file) => [file, file])), formats: ['es'] },
      rolldownOptions: {
        preserveEntrySignatures: 'allow-extension',
        output: {
          entryFileNames: '[name]',
          chunkFileNames: 'src/shared-[hash].js',
          codeSplitting: {
            includeDependenciesRecursively: false,
            groups: [{ name: firstLoadByFolder() }],
          },
        },
      },
    },
  });
  const [{ output }] = /** @type {Rolldown.RolldownOutput[]} */ (results);
  return new Map(
    output.map((file) => [`/${file.fileName}`, file.type === 'chunk' ? file.code : file.source]),
  );
}

/** @returns {Promise<import('koa').Middleware>} */
export async function builtSource() {
  const files = await buildSource();
  return (context, next) => {
    const body = 'raw' in context.query ? undefined : files.get(context.path);
    if (body === undefined) return next();
    context.type = context.path.endsWith('.map') ? 'json' : 'js';
    context.body = body;
    context.set('cache-control', 'max-age=3600');
    return undefined;
  };
}
