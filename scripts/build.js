// Builds the package into dist: ES modules, their types, the builds for pages without a
// bundler, and the manifest.
import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { buildBrowserModule } from './build/browser-module.js';
import { bundle, PACKAGE, squeeze } from './build/bundle.js';

const GLOBAL = 'TetrisBoardLib';

/** One file for each source file, so that a user's bundler decides what loads when. */
async function buildModules() {
  const entry = Object.values(PACKAGE.exports)
    .filter((target) => target.types)
    .map((target) => target.default.replace(/^\.\/dist(.*)\.js$/, 'src$1.ts'));
  await bundle({
    lib: { entry, formats: ['es'] },
    rolldownOptions: {
      external: /^(lit|tetris-fumen)(\/|$)/,
      output: { preserveModules: true, preserveModulesRoot: 'src', entryFileNames: '[name].js' },
    },
  });
}

/** @param {string} entry */
async function classicScript(entry) {
  const [{ code }] = await bundle({
    write: false,
    lib: { entry, formats: ['iife'], name: GLOBAL },
    rolldownOptions: { output: { minify: true, comments: { legal: true } } },
  });
  return code;
}

/** @param {string} path @param {string} code */
async function writeScript(path, code) {
  // A classic script is read in the page's encoding, which may not be UTF-8.
  const options = { format: { ascii_only: true } };
  writeFileSync(path, await squeeze(`'use strict'; ${code}`, options));
}

async function buildScripts() {
  // A second copy in a page does nothing, so the global keeps the class that is registered.
  const whole = `if (!globalThis.${GLOBAL}) { ${await classicScript('src/script.ts')} }`;
  await writeScript('dist/tetris-board.min.js', whole);
  await writeScript('dist/tetris-board.core.min.js', await classicScript('src/core-script.ts'));
  await writeScript('examples/404/board.min.js', await classicScript('examples/404/board.js'));
}

await buildModules();
await buildScripts();
await buildBrowserModule();
execSync('npx tsc --project tsconfig.build.json', { stdio: 'inherit' });
execSync('node scripts/manifest.js', { stdio: 'inherit' });
