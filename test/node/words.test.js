// Holds every table of words, whichever feature brings it, to the same rules.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findDictionaries } from '../../scripts/dictionaries.js';

const placeholders = (text) => (text.match(/\{.*?\}/g) ?? []).sort();

const dictionaries = await findDictionaries();
assert.ok(dictionaries.length > 3);

for (const { path, words } of dictionaries) {
  test(`each translation in ${path} keeps the placeholders`, () => {
    const { en, ...translations } = words;
    for (const [lang, translation] of Object.entries(translations)) {
      for (const [key, english] of Object.entries(en)) {
        assert.deepEqual(placeholders(translation[key]), placeholders(english), `${lang} ${key}`);
      }
    }
  });
}
