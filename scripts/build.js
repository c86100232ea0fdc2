// Builds the package into dist: ES modules, their types, the single script and the manifest.
import { execSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { minify } from 'terser';
import { build } from 'vite';
import { minifyTemplates } from './minify-templates.js';

const { name, version, exports } = JSON.parse(readFileSync('package.json', 'utf8'));

const GLOBAL = 'TetrisBoardLib';
const BANNER = `/*! ${name} ${version} | MIT | with tetris-fumen, (c) 2019 knewjade, MIT */`;

function bundle(options) {
  return build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins: [minifyTemplates()],
    build: { target: 'es2022', minify: false, ...options },
  });
}

/** One file for each source file, so that a user's bundler decides what loads when. */
async function buildModules() {
  const entry = Object.values(exports)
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
  const [{ output }] = await bundle({
    write: false,
    lib: { entry: 'src/script.ts', formats: ['iife'], name: GLOBAL },
    rolldownOptions: { output: { minify: true, comments: { legal: true } } },
  });
  // A second copy in a page does nothing, so the global keeps the class that is registered.
  const { code } = await minify(`'use strict'; if (!globalThis.${GLOBAL}) { ${output[0].code} }`, {
    ecma: 2022,
    compress: { passes: 3 },
    // A classic script is read in the page's encoding, which may not be UTF-8.
    format: { preamble: BANNER, ascii_only: true },
  });
  writeFileSync('dist/tetris-board.min.js', code);
}

await buildModules();
await buildScript();
execSync('npx tsc --project tsconfig.build.json', { stdio: 'inherit' });
execSync('node scripts/manifest.js', { stdio: 'inherit' });
