// Builds the package into dist: ES modules, their types, the builds for pages without a
// bundler, and the manifest. It does nothing while dist is newer than all that it is made from.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { buildBrowserModule } from './build/browser-module.js';
import { bundle, squeeze } from './build/bundle.js';
import { buildForEdge, buildModules } from './build/modules.js';

const GLOBAL = 'TetrisBoardLib';
const EXAMPLE = 'examples/404/board';
/** It is written last, and dated when its build began. */
const LAST_FILE = 'dist/custom-elements.json';

/** @param {string} path */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Folders count too, since removing a file changes its folder. */
function isUpToDate() {
  const inputs = ['src', 'scripts'].flatMap((folder) => [
    folder,
    ...readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
  ]);
  inputs.push(...readdirSync('.').filter((name) => name.endsWith('.json')), `${EXAMPLE}.js`);
  // The manifest can also be made by itself.
  const builtAt = Math.min(changedAt('dist/index.js'), changedAt(LAST_FILE));
  return existsSync(`${EXAMPLE}.min.js`) && inputs.every((path) => changedAt(path) < builtAt);
}

/** @param {string} entry */
async function classicScript(entry) {
  const [{ code }] = await bundle({
    write: false,
    lib: { entry, formats: ['iife'], name: GLOBAL },
    rolldownOptions: { output: { minify: true } },
  });
  return code;
}

/** @param {string} path @param {string} code */
async function writeScript(path, code) {
  // A classic script is read in the page's encoding, which may not be UTF-8.
  const options = { format: { asciiOnly: true } };
  writeFileSync(path, await squeeze(`'use strict'; ${code}`, options));
}

async function buildScripts() {
  // A second copy in a page does nothing, so the global keeps the class that is registered.
  const whole = `if (!globalThis.${GLOBAL}) { ${await classicScript('src/script.ts')} }`;
  await writeScript('dist/tetris-board.min.js', whole);
  await writeScript('dist/tetris-board.core.min.js', await classicScript('src/core-script.ts'));
  await writeScript(`${EXAMPLE}.min.js`, await classicScript(`${EXAMPLE}.js`));
}

/** One file that shares nothing with the element's, so that a worker fetches no more. */
async function buildLibrary() {
  const [{ code }] = await bundle({
    write: false,
    lib: { entry: 'src/library.ts', formats: ['es'] },
    rolldownOptions: { output: { minify: true } },
  });
  writeFileSync('dist/browser/library.js', await squeeze(code, { module: true }));
}

if (!isUpToDate()) {
  const began = new Date();
  await buildModules();
  await buildForEdge();
  await buildScripts();
  await buildBrowserModule();
  await buildLibrary();
  // `npm run lint` checks the types.
  execSync('npx tsc --project tsconfig.build.json --noCheck', { stdio: 'inherit' });
  execSync('node scripts/manifest.js', { stdio: 'inherit' });
  utimesSync(LAST_FILE, began, began);
}
