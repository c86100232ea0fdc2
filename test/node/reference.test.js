import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import {
  ELEMENT,
  MODULE_NAMES,
  moduleNames,
  REFERENCE,
  withSetters,
  withTables,
} from '../../scripts/reference.js';

const require = createRequire(import.meta.url);
const manifest = require('tetris-board/custom-elements.json');
const { exports } = require('tetris-board/package.json');
const page = readFileSync(REFERENCE, 'utf8');

const codeIn = (text) => Array.from(text.matchAll(/`(.*?)`/g), ([, code]) => code);

/** What a user's compiler knows of the built package. */
function publishedTypes() {
  const files = Object.values(exports)
    .filter(({ types }) => types?.endsWith('index.d.ts'))
    .map(({ types }) => fileURLToPath(new URL(`../../${types}`, import.meta.url)));
  const program = ts.createProgram(files, { module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  const exported = files.flatMap((file) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))),
  );
  const find = (name) =>
    exported.find((symbol) => symbol.name === name) ??
    checker.resolveName(name, undefined, ts.SymbolFlags.Type, false);
  const keysOf = (name) =>
    checker
      .getDeclaredTypeOfSymbol(find(name))
      .getProperties()
      .map((symbol) => symbol.name);
  return { find, keysOf };
}

describe('docs/reference.md', () => {
  it('has the tables that the source gives', async () => {
    const isCurrent = page === (await withTables(page, manifest));
    assert.ok(isCurrent, 'Its tables are out of date. Run "node scripts/reference.js".');
  });

  it('has a row for every name in the manifest', () => {
    const [element] = manifest.modules.flatMap(({ declarations }) => declarations);
    const { attributes, members, events, slots, cssParts, cssProperties, cssStates } = element;
    const others = members.filter(({ attribute }) => !attribute);
    const entries = [attributes, others, events, slots, cssParts, cssProperties, cssStates].flat();
    for (const { name } of entries)
      assert.match(page, new RegExp(`^(\\||###|-) \`${name}[\`(]`, 'm'));
  });

  const published = publishedTypes();

  it('names only types that a user can import, or that are built in', () => {
    const types = page.match(/^- `.*?[`)](?=: [A-Z`])/gm);
    const names = new Set(types.join().match(/\b[A-Z]\w+/g));
    assert.ok(names.has('Messages') && names.has('ReadOnlyGame'));
    assert.deepEqual(
      [...names].filter((name) => !published.find(name)),
      [],
    );
  });

  it('lists every key of the type Messages, and no other', () => {
    const table = page.slice(page.indexOf('<!-- generated: message keys -->'));
    const listed = Array.from(table.matchAll(/^\| `(.*?)`/gm), ([, key]) => key);
    assert.deepEqual(listed.sort(), published.keysOf('Messages').sort());
  });

  it('has an edited table put right, and the text around it kept', async () => {
    const reworded = page.replace('# Reference', '# The reference');
    const edited = reworded.replace('| `columns`', '| `colums`');
    assert.notEqual(edited, reworded);
    assert.equal(await withTables(edited, manifest), await withTables(reworded, manifest));
    assert.match(await withTables(edited, manifest), /^# The reference/);
  });

  it('cannot lose a table unnoticed', async () => {
    await assert.rejects(
      withTables(page.replace('<!-- generated: slots -->', ''), manifest),
      /slots/,
    );
    await assert.rejects(withTables(page.replace('<!-- end -->', ''), manifest), /game attributes/);
  });

  it('lists every entry point with what it exports', async () => {
    const rows = page.match(/^\| `tetris-board.*/gm).map((row) => row.split('|').map(codeIn));
    const listed = Object.fromEntries(rows.map(([, [entry], names]) => [entry, names]));
    const actual = {};
    for (const [path, target] of Object.entries(exports)) {
      if (path === './package.json') continue;
      const entry = path.replace('.', 'tetris-board');
      actual[entry] = target.types ? Object.keys(await import(entry)) : [];
    }
    assert.deepEqual(listed, actual);
  });
});

it("the core's list of what needs a module is the one that the modules give", async () => {
  const isCurrent = readFileSync(MODULE_NAMES, 'utf8') === (await moduleNames());
  assert.ok(isCurrent, 'It is out of date. Run "node scripts/reference.js".');
});

it("the types of the tag's setters are those of its attributes", () => {
  const text = readFileSync(ELEMENT, 'utf8');
  assert.ok(text === withSetters(text, manifest), 'Run "node scripts/reference.js".');
});
