// Rewrites the tables of docs/reference.md from the source. The text around them is kept.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { makeManifest } from './manifest.js';
import { referenceTables } from './reference-tables.js';

export const REFERENCE = fileURLToPath(new URL('../docs/reference.md', import.meta.url));

/**
 * The page, with each table put between its `<!-- generated: name -->` and `<!-- end -->`.
 * @param {string} page @param {import('./manifest-types.js').Manifest} manifest
 */
export async function withTables(page, manifest) {
  for (const [name, table] of Object.entries(referenceTables(manifest))) {
    const marker = `<!-- generated: ${name} -->`;
    const place = new RegExp(`${marker}(?:(?!<!--)[^])*<!-- end -->`);
    if (!place.test(page)) throw new Error(`The reference lacks ${marker} or its <!-- end -->.`);
    page = page.replace(place, () => `${marker}\n\n${table}\n\n<!-- end -->`);
  }
  return format(page, { ...(await resolveConfig(REFERENCE)), filepath: REFERENCE });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  writeFileSync(REFERENCE, await withTables(readFileSync(REFERENCE, 'utf8'), await makeManifest()));
}
