// Rewrites what is gathered from the declarations: the tables of docs/reference.md, whose text
// around them is kept, the names by which the core knows that a module is missing, and the types
// of the tag's setters.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { findMessages } from './dictionaries.js';
import { makeManifest, run } from './manifest.js';
import { messageTable, referenceTables } from './reference-tables.js';

export const REFERENCE = fileURLToPath(new URL('../docs/reference.md', import.meta.url));
export const MODULE_NAMES = fileURLToPath(new URL('../src/core/module-names.ts', import.meta.url));
export const ELEMENT = fileURLToPath(new URL('../src/element.ts', import.meta.url));

/** @type {string | undefined} Finding the words takes a while, so it is done once. */
let messages;

/**
 * The page, with each table put between its `<!-- generated: name -->` and `<!-- end -->`.
 * @param {string} page @param {import('./manifest-types.js').Manifest} manifest
 */
export async function withTables(page, manifest) {
  messages ??= messageTable(await findMessages());
  const tables = { ...referenceTables(manifest), 'message keys': messages };
  for (const [name, table] of Object.entries(tables)) {
    const marker = `<!-- generated: ${name} -->`;
    const place = new RegExp(`${marker}(?:(?!<!--)[^])*<!-- end -->`);
    if (!place.test(page)) throw new Error(`The reference lacks ${marker} or its <!-- end -->.`);
    page = page.replace(place, () => `${marker}\n\n${table}\n\n<!-- end -->`);
  }
  return format(page, { ...(await resolveConfig(REFERENCE)), filepath: REFERENCE });
}

/** The text of that file of names. */
export async function moduleNames() {
  /** @type {(file: string) => Promise<import('../src/core/module-set.js').ModuleSet>} */
  const moduleSetIn = async (file) => {
    /** @type {typeof import('../src/core/index.js')} */
    const { TetrisBoard } = await run(fileURLToPath(new URL(`../src/${file}`, import.meta.url)));
    return TetrisBoard.moduleSet;
  };
  const [core, whole] = await Promise.all(['core/index.ts', 'element.ts'].map(moduleSetIn));
  /** @type {typeof import('../src/core/attribute-kinds.js')} */
  const { attributeName } = await run(
    fileURLToPath(new URL('../src/core/attribute-kinds.ts', import.meta.url)),
  );
  const coreKeys = /** @type {import('../src/input/key-map.js').KeyMap} */ (
    core.attributes.keys.fallback
  );
  /** @type {Record<string, string>} */
  const names = {};
  /** @type {Record<string, Record<string, string>>} */
  const keywords = {};
  /** @type {(attribute: string, words: readonly string[], known: readonly unknown[], module: string) => void} */
  const addKeywords = (attribute, words, known, module) => {
    for (const word of words)
      if (!known.includes(word)) (keywords[attribute] ??= {})[word] = module;
  };
  for (const { name, attributes = {}, keys = '' } of whole.modules) {
    const added = Object.keys(attributes).filter((each) => !(each in core.attributes));
    if (added.length) names[name] = added.map(attributeName).sort().join(' ');
    addKeywords('keys', keys.match(/[\w-]+(?=:)/g) ?? [], Object.values(coreKeys.commands), name);
    for (const [attribute, { parse }] of Object.entries(attributes)) {
      const known = core.attributes[attribute]?.parse.allowed?.words;
      if (known) addKeywords(attribute, parse.allowed?.words ?? [], known, name);
    }
  }
  const text = `// Written by scripts/reference.js, so that a board can name the module that it lacks.

    /** Each module's attributes and properties. */
    export const NAMES_BY_MODULE: Record<string, string> = ${JSON.stringify(names)};

    /** For the core's own attributes: the module of each word that the core does not know. */
    export const KEYWORD_MODULES: Record<string, Record<string, string> | undefined> = ${JSON.stringify(keywords)};`;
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

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const manifest = await makeManifest();
  writeFileSync(REFERENCE, await withTables(readFileSync(REFERENCE, 'utf8'), manifest));
  writeFileSync(MODULE_NAMES, await moduleNames());
  writeFileSync(ELEMENT, withSetters(readFileSync(ELEMENT, 'utf8'), manifest));
}
