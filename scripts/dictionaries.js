// Finds every table of words in the source, for the reference and for the tests of translations.
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const SOURCE = new URL('../src/', import.meta.url);

/** @typedef {{ en: Record<string, string> } & Record<string, Record<string, string>>} Dictionary */
/** @typedef {{ key: string, english: string, modules: string[] }} Message */

/** @param {string} path @param {string} name @returns {Promise<unknown>} */
async function exported(path, name) {
  const [{ text }] = buildSync({
    entryPoints: [fileURLToPath(new URL(path, SOURCE))],
    bundle: true,
    format: 'esm',
    write: false,
    logLevel: 'error',
  }).outputFiles;
  /** @type {unknown} */
  const exports = await import(`data:text/javascript,${encodeURIComponent(text)}`);
  return /** @type {Record<string, unknown>} */ (exports)[name];
}

/** Each exported `Dictionary`, with its file's path inside `src`. */
export async function findDictionaries() {
  const paths = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll('\\', '/'))
    .filter((path) => path.endsWith('.ts'))
    .sort();
  const found = [];
  for (const path of paths) {
    const text = readFileSync(new URL(path, SOURCE), 'utf8');
    for (const [, name] of text.matchAll(/export const (\w+): Dictionary</g)) {
      found.push({ path, words: /** @type {Dictionary} */ (await exported(path, name)) });
    }
  }
  return found;
}

/** Every key of `messages` with its English, the core's first. */
export async function findMessages() {
  const core = /** @type {Record<string, string>} */ (await exported('view/english.ts', 'ENGLISH'));
  /** @type {Map<string, Message>} */
  const messages = new Map();
  for (const [key, english] of Object.entries(core))
    messages.set(key, { key, english, modules: [] });
  for (const { path, words } of await findDictionaries()) {
    const module = /^modules\/(\w+)\//.exec(path)?.[1];
    for (const [key, english] of Object.entries(words.en)) {
      const message = messages.get(key) ?? { key, english, modules: [] };
      messages.set(key, message);
      if (module && !(key in core) && !message.modules.includes(module))
        message.modules.push(module);
    }
  }
  return [...messages.values()];
}
