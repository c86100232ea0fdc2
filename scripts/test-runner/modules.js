// Test runner plugins that serve what a browser cannot load as it lies on disk.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'esbuild';

/** @import { TestRunnerPlugin } from '@web/test-runner' */
/** @import { Context, Next } from 'koa' */

const require = createRequire(import.meta.url);

/** A CommonJS package's names are known only by running it. @param {string} name */
function exportsOfCommonJs(name) {
  const names = Object.keys(require(name)).filter((key) => key !== 'default');
  return `import all from '${name}';
    export default all;
    export const { ${names.join(', ')} } = all;`;
}

/** @param {string} contents */
async function bundled(contents) {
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
 * Serves each of these packages, and any file within them, as one ES module.
 * @param {{ modules: string[], commonJs: string[] }} packages @returns {TestRunnerPlugin}
 */
export function packagesPlugin({ modules, commonJs }) {
  const served = new Map();
  return {
    name: 'packages',
    resolveImport({ source }) {
      const isCommonJs = commonJs.some((name) => `${source}/`.startsWith(`${name}/`));
      if (!isCommonJs && !modules.includes(source)) return undefined;
      const path = `/node_modules/.bundled/${source}.js`;
      if (!served.has(path)) {
        served.set(
          path,
          bundled(isCommonJs ? exportsOfCommonJs(source) : `export * from '${source}'`),
        );
      }
      return path;
    },
    serve(context) {
      if (served.has(context.path)) context.set('cache-control', 'max-age=3600');
      return served.get(context.path);
    },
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
