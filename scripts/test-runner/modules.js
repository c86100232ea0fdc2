// Test runner plugins that serve what a browser cannot load as it lies on disk.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'esbuild';

/** @import { TestRunnerPlugin } from '@web/test-runner' */
/** @import { Context, Next } from 'koa' */

const require = createRequire(import.meta.url);

/** @param {string} name */
async function asModule(name) {
  const names = Object.keys(require(name)).filter((key) => key !== 'default');
  const contents = `import all from '${name}';
    export default all;
    export const { ${names.join(', ')} } = all;`;
  const { outputFiles } = await build({
    // As an .mjs file it gets the default export that Node would give it.
    stdin: { contents, resolveDir: process.cwd(), sourcefile: 'entry.mjs' },
    bundle: true,
    format: 'esm',
    write: false,
    external: ['perf_hooks', 'timers', 'timers/promises', 'util'],
  });
  return outputFiles[0].text;
}

/**
 * Serves these CommonJS packages, and any file within them, as ES modules.
 * @param {string[]} packages @returns {TestRunnerPlugin}
 */
export function commonJsPlugin(packages) {
  const modules = new Map();
  return {
    name: 'commonjs',
    resolveImport({ source }) {
      if (!packages.some((name) => `${source}/`.startsWith(`${name}/`))) return undefined;
      const path = `/node_modules/.commonjs/${source}.js`;
      if (!modules.has(path)) modules.set(path, asModule(source));
      return path;
    },
    serve: ({ path }) => modules.get(path),
  };
}

/**
 * Makes `import data from './data.json'` work, and leaves fetched JSON as it is.
 * @returns {TestRunnerPlugin}
 */
export function jsonPlugin() {
  /** An import `with { type: 'json' }` wants the JSON itself. @param {Context} context */
  const isImported = (context) =>
    'import' in context.query && context.get('sec-fetch-dest') !== 'json';
  return {
    name: 'json',
    transformImport: ({ source }) => (source.endsWith('.json') ? `${source}?import` : undefined),
    resolveMimeType: (context) => (isImported(context) ? 'js' : undefined),
    transform: (context) => (isImported(context) ? `export default ${context.body}` : undefined),
  };
}

/**
 * `file?raw` is the file untouched; `file.js` is `file.ts` where only that exists.
 * @param {Context} context @param {Next} next
 */
export async function sourceFiles(context, next) {
  const file = join(process.cwd(), join('/', decodeURIComponent(context.path)));
  if ('raw' in context.query && existsSync(file)) {
    context.type = 'text';
    context.body = await readFile(file);
  } else if (file.endsWith('.js') && !existsSync(file) && existsSync(file.replace(/js$/, 'ts'))) {
    context.type = 'js';
    context.body = `export * from '${context.path.replace(/js$/, 'ts')}';`;
  } else {
    await next();
  }
}
