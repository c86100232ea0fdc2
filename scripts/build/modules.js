// Builds the ES modules that a user's bundler takes.
import { copyFileSync } from 'node:fs';
import { posix } from 'node:path';
import { transform } from '@swc/core';
import { bundle, PACKAGE } from './bundle.js';

/** @import { Plugin } from 'vite' */

const ENTRIES = Object.values(PACKAGE.exports).filter((target) => target.types);

/** Between them, these files import the whole first load, whichever modules a page uses. */
const FIRST_LOAD = /^(element|core\/tetris-board|modules\/[\w-]+\/index)\.js$/;

/**
 * esbuild makes a chunk for each set of `import()`s that reach a file, which would cut the first
 * load into forty pieces and make it a fifth heavier. So each `import()` goes through a file that
 * names all of the first load. It takes nothing from them, so no bundler keeps more for it.
 * @returns {Plugin}
 */
function keepFirstLoadWhole() {
  /** @param {string} file */
  const doorTo = (file) => file.replace(/js$/, 'lazy.js');
  return {
    name: 'keep-first-load-whole',
    generateBundle(_options, files) {
      const chunks = Object.values(files).filter((file) => file.type === 'chunk');
      const firstLoad = Object.keys(files).filter((name) => FIRST_LOAD.test(name));
      const lazy = new Set(chunks.flatMap(({ dynamicImports }) => dynamicImports));
      for (const chunk of chunks) {
        chunk.code = chunk.code.replace(/(?<=\bimport\(")\.[^"]+/g, doorTo);
        if (!lazy.has(chunk.fileName)) continue;
        /** @param {string[]} names @param {string} file */
        const line = (names, file) => {
          const path = posix.relative(posix.dirname(chunk.fileName), file);
          return `export {${names.join(', ')}} from "${path.replace(/^\b/, './')}";\n`;
        };
        const lines = [
          line(chunk.exports, chunk.fileName),
          ...firstLoad.map((file) => line([], file)),
        ];
        this.emitFile({ type: 'asset', fileName: doorTo(chunk.fileName), source: lines.join('') });
      }
    },
  };
}

/**
 * Makes the savings that Vite and esbuild miss, and keeps the names and the lines.
 * @returns {Plugin}
 */
function compress() {
  /** @type {import('@swc/core').JsMinifyOptions} */
  const minify = { compress: { passes: 3, inline: 0, keep_classnames: true }, mangle: false };
  return {
    name: 'compress',
    renderChunk: async (code) =>
      (await transform(code, { isModule: true, jsc: { target: 'esnext', minify } })).code,
  };
}

/**
 * One file for each source file, so that a bundler keeps only what is used. tetris-fumen is among
 * them, because it is published as CommonJS, which not every bundler reads.
 */
export async function buildModules() {
  const entry = ENTRIES.map((target) => target.default.replace(/^\.\/dist(.*)\.js$/, 'src$1.ts'));
  await bundle(
    {
      lib: { entry, formats: ['es'] },
      rolldownOptions: {
        external: /^lit(\/|$)/,
        output: {
          preserveModules: true,
          preserveModulesRoot: 'src',
          // npm packs no folder named node_modules.
          entryFileNames: ({ name }) => `${name.replace(/.*node_modules/, 'vendor')}.js`,
        },
      },
    },
    [compress(), keepFirstLoadWhole()],
  );
  copyFileSync('node_modules/tetris-fumen/LICENSE', 'dist/vendor/tetris-fumen/LICENSE');
}

/**
 * Edge runtimes have no DOM, yet they resolve Lit to its build for browsers, which throws there.
 * They get the tag's entry points with Lit's build for Node inside.
 */
export async function buildForEdge() {
  const files = ENTRIES.filter((target) => target.worker).map((target) => target.default);
  const entry = Object.fromEntries(files.map((file) => [file.replace('./dist/', ''), file]));
  await bundle(
    {
      outDir: 'dist/edge',
      lib: { entry, formats: ['es'] },
      rolldownOptions: { output: { entryFileNames: '[name]', minify: true } },
    },
    [{ name: 'lit-for-node', config: () => ({ resolve: { conditions: ['node'] } }) }],
  );
}
