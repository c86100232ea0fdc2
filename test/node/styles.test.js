import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

const SOURCE = new URL('../../src/', import.meta.url);

test('every private custom property that the styles read is set somewhere', () => {
  const texts = readdirSync(SOURCE, { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => readFileSync(new URL(name, SOURCE), 'utf8'));
  const all = texts.join('\n');
  const declared = all.match(/(?<=--_)[\w-]+(?=:)/g);
  // Scripts set them by their bare names, through `variables()`.
  const setters = texts.filter((text) => /\bvariables\b/.test(text));
  const known = new Set([...declared, ...setters.join('\n').match(/[\w-]+/g)]);
  const read = new Set(all.match(/(?<=var\(\s*--_)[\w-]+/g));
  assert.deepEqual(
    [...read].filter((name) => !known.has(name)),
    [],
  );
});
