// Rewrites what is gathered from the declarations: the tables of docs/reference.md, whose text
// around them is kept, the names by which the core knows that a module is missing, and the types
// of the tag's setters.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { makeManifest, run } from './manifest.js';
import { referenceTables } from './reference-tables.js';

export const REFERENCE = fileURLToPath(new URL('../docs/reference.md', import.meta.url));
export const MODULE_NAMES = fileURLToPath(new URL('../src/core/module-names.ts', import.meta.url));
export const ELEMENT = fileURLToPath(new URL('../src/element.ts', import.meta.url));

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

/** The text of that file of names. @param {import('./manifest-types.js').Manifest} manifest */
export async function moduleNames(manifest) {
  /** @type {(file: string) => Promise<import('../src/core/module.js').Kit>} */
  const kitIn = async (file) => {
    /** @type {typeof import('../src/core/index.js')} */
    const { TetrisBoard } = await run(fileURLToPath(new URL(`../src/${file}`, import.meta.url)));
    return TetrisBoard.kit;
  };
  const [core, whole] = await Promise.all(['core/index.ts', 'element.ts'].map(kitIn));
  const [{ attributes }] = manifest.modules.flatMap(({ declarations }) => declarations);
  // Any element may have HTML's own attributes, so those are no sign of a missing module.
  const added = attributes
    .filter(({ module, reflected }) => module && !reflected)
    .map(({ name }) => name);
  const [plainRules, rules] = [core, whole].map((kit) => kit.attributes.rules.parse.allowed?.words);
  const keywords = {
    rules: rules?.filter((name) => !plainRules?.includes(name)),
    keys: whole.commands.filter((command) => !isCoreCommand(core, command)),
  };
  const text = `// Written by scripts/reference.js, so that a board can say what needs a module that it lacks.
    export const MODULE_ATTRIBUTES = '${added.sort().join(' ')}'.split(' ');

    export const MODULE_KEYWORDS: Record<string, string[] | undefined> = ${JSON.stringify(keywords)};`;
  return format(text, { ...(await resolveConfig(MODULE_NAMES)), filepath: MODULE_NAMES });
}

/**
 * The text of src/element.ts, with a getter and a setter for each attribute in its last interface.
 * @param {string} text @param {import('./manifest-types.js').Manifest} manifest
 */
export function withSetters(text, manifest) {
  const [{ attributes }] = manifest.modules.flatMap(({ declarations }) => declarations);
  const lines = attributes
    .filter(({ reflected }) => !reflected)
    .map(
      ({ fieldName: name }) =>
        `  get ${name}(): Read<'${name}'>; set ${name}(value: Written<'${name}'>);\n`,
    )
    .sort();
  return text.replace(/(export interface TetrisBoard .*\n)[^]*/, `$1${lines.join('')}}\n`);
}

/** @param {import('../src/core/module.js').Kit} core @param {string} command */
function isCoreCommand({ attributes }, command) {
  const keys = /** @type {import('../src/input/key-map.js').KeyMap} */ (attributes.keys.fallback);
  return Object.values(keys.commands).includes(command);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const manifest = await makeManifest();
  writeFileSync(REFERENCE, await withTables(readFileSync(REFERENCE, 'utf8'), manifest));
  writeFileSync(MODULE_NAMES, await moduleNames(manifest));
  writeFileSync(ELEMENT, withSetters(readFileSync(ELEMENT, 'utf8'), manifest));
}
