import { readFileSync } from 'node:fs';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { minify } from '@swc/core';
import { build } from 'vite';
import { TARGET } from '../browser-floor/support.js';

/** @import { BuildEnvironmentOptions, Plugin, Rolldown } from 'vite' */

/** @type {{ name: string, version: string, exports: Record<string, { types?: string, worker?: string, default: string }> }} */
export const PACKAGE = JSON.parse(readFileSync('package.json', 'utf8'));

/** @param {BuildEnvironmentOptions} options @param {Plugin[]} plugins */
export async function bundle(options, plugins = []) {
  const results = await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins: [minifyTemplates({ include: '**/src/**/*.ts', failOnError: true }), ...plugins],
    build: {
      target: TARGET,
      minify: false,
      ...options,
      rolldownOptions: { checks: { bundlerTimings: false }, ...options.rolldownOptions },
    },
  });
  const [{ output }] = /** @type {Rolldown.RolldownOutput[]} */ (results);
  return output.filter((file) => file.type === 'chunk');
}

/** What a minified file may hold of others, known by a telling piece of its code. */
const CREDITS = [
  ['v115@', 'tetris-fumen, (c) 2019 knewjade, MIT'],
  ['_$litType$', 'Lit, (c) 2017-2019 Google LLC, BSD-3-Clause'],
];

/**
 * Minifies once more, which saves another 1.5%, and gathers the licences in the first line.
 * @param {string} code @param {import('@swc/core').JsMinifyOptions} options
 */
export async function squeeze(code, options) {
  const credits = CREDITS.filter(([sign]) => code.includes(sign)).map(([, of]) => ` | with ${of}`);
  const squeezed = await minify(code, {
    ecma: 2020,
    compress: { passes: 3 },
    mangle: true,
    ...options,
    format: { comments: false, ...options.format },
  });
  return `/*! ${PACKAGE.name} ${PACKAGE.version} | MIT${credits.join('')} */\n${squeezed.code}`;
}
