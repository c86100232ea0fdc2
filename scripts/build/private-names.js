// Shortens the styles' private custom properties, those that begin with `--_`.
import { readdirSync, readFileSync } from 'node:fs';

/**
 * A name that script sets through `variables()` is put together as the page runs, so it has to stay.
 * To be sure of that, a name is shortened only if the styles declare it themselves, and if it is no
 * word in any file that uses `variables`.
 */
function shortNames() {
  const sources = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .sort()
    .map((file) => readFileSync(`src/${file}`, 'utf8'));
  const setters = sources.filter((text) => /\bvariables\b/.test(text));
  const kept = new Set(setters.join().match(/[\w-]+/g));
  const declared = new Set(sources.join().match(/(?<=--_)[\w-]+(?=:)/g));
  const names = [...declared].filter((name) => !kept.has(name));
  return new Map(names.map((name, index) => [name, String(index)]));
}

/** @returns {import('vite').Plugin} */
export function shortenPrivateNames() {
  const names = shortNames();
  return {
    name: 'shorten-private-names',
    renderChunk: (code) => code.replace(/(?<=--_)[\w-]+/g, (name) => names.get(name) ?? name),
  };
}
