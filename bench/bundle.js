import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** A production build of a module, whose imports resolve from this folder. */
export async function bundle(contents, format = 'iife') {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: fileURLToPath(new URL('.', import.meta.url)) },
    bundle: true,
    minify: true,
    format,
    define: { 'process.env.NODE_ENV': '"production"', global: 'globalThis' },
    // fake-timers asks for these only in Node.
    external: ['util', 'timers', 'timers/promises'],
    write: false,
  });
  return outputFiles[0].text;
}
