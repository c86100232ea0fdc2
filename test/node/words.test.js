// Holds every table of words, whichever feature brings it, to the same rules.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const ROOT = new URL('../..', import.meta.url);
const read = (path) => readFileSync(new URL(path, ROOT), 'utf8');
const placeholders = (text) => (text.match(/\{.*?\}/g) ?? []).sort();

const files = readdirSync(new URL('src', ROOT), { recursive: true })
  .map((name) => `src/${name.replaceAll('\\', '/')}`)
  .filter((path) => path.endsWith('.ts') && /export const \w+: Dictionary</.test(read(path)));

async function dictionaryIn(path) {
  const entryPoints = [fileURLToPath(new URL(path, ROOT))];
  const [{ text }] = buildSync({
    entryPoints,
    bundle: true,
    format: 'esm',
    write: false,
  }).outputFiles;
  const module = await import(`data:text/javascript,${encodeURIComponent(text)}`);
  return Object.values(module).find(({ en }) => en);
}

test('the manual links to every table of words', () => {
  assert.ok(files.length > 3);
  const manual = read('docs/styling.md');
  assert.deepEqual(
    files.filter((path) => !manual.includes(`(../${path})`)),
    [],
  );
});

for (const path of files) {
  test(`each translation in ${path} keeps the placeholders`, async () => {
    const { en, ...translations } = await dictionaryIn(path);
    for (const [lang, words] of Object.entries(translations)) {
      for (const [key, english] of Object.entries(en)) {
        assert.deepEqual(placeholders(words[key]), placeholders(english), `${lang} ${key}`);
      }
    }
  });
}
