import { readFileSync } from 'node:fs';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { minify } from 'terser';
import { build } from 'vite';
import { TARGET } from '../browser-floor/support.js';

/** @import { BuildEnvironmentOptions, Plugin, Rolldown } from 'vite' */

/** @type {{ name: string, version: string, exports: Record<string, { types?: string, default: string }> }} */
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

/** @param {string} code @param {import('terser').MinifyOptions} options */
export async function squeeze(code, options) {
  const licence = code.includes('v115@') ? ' | with tetris-fumen, (c) 2019 knewjade, MIT' : '';
  const preamble = `/*! ${PACKAGE.name} ${PACKAGE.version} | MIT${licence} */`;
  const format = { preamble, ...options.format };
  return (
    (await minify(code, { ecma: 2020, compress: { passes: 3 }, ...options, format })).code ?? ''
  );
}
