// Builds the package into dist: ES modules, their types, the two builds for pages without a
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

async function buildScript() {
  const [{ code }] = await bundle({
    write: false,
    lib: { entry: 'src/script.ts', formats: ['iife'], name: GLOBAL },
    rolldownOptions: { output: { minify: true, comments: { legal: true } } },
  });
  // A second copy in a page does nothing, so the global keeps the class that is registered.
  const once = `'use strict'; if (!globalThis.${GLOBAL}) { ${code} }`;
  // A classic script is read in the page's encoding, which may not be UTF-8.
  writeFileSync('dist/tetris-board.min.js', await squeeze(once, { format: { ascii_only: true } }));
}

await buildModules();
await buildScript();
await buildBrowserModule();
execSync('npx tsc --project tsconfig.build.json', { stdio: 'inherit' });
execSync('node scripts/manifest.js', { stdio: 'inherit' });
