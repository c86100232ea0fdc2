// The direction of imports in src. Imports of types count like any other.
import { readdirSync, readFileSync } from 'node:fs';

const MODEL = ['values', 'grid', 'rules', 'engine', 'notation'];

/** Each folder may import itself, and the folders and packages listed here. */
const MAY_IMPORT = {
  values: [],
  grid: ['values'],
  notation: ['values', 'grid', 'tetris-fumen'],
  rules: ['values', 'grid'],
  engine: MODEL,
  bot: MODEL,
  finesse: MODEL,
  match: MODEL,
  diagram: MODEL,
  input: MODEL,
  view: [...MODEL, 'diagram', 'lit'],
  core: [...MODEL, 'diagram', 'input', 'view', 'lit'],
  modules: [...MODEL, 'bot', 'finesse', 'match', 'diagram', 'input', 'view', 'core', 'lit'],
};

const MODULES = readdirSync('src/modules', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** A module, those in its `needs`, and theirs. @param {string} name @returns {string[]} */
function withNeeds(name) {
  const declaration = readFileSync(`src/modules/${name}/index.ts`, 'utf8');
  const needs = /^ {2}needs: \[(.*?)\]/ms.exec(declaration)?.[1].match(/\w+/g) ?? [];
  return [name, ...needs.flatMap(withNeeds)];
}

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    { name: 'no-cycle', from: {}, to: { circular: true } },
    { name: 'no-missing-module', from: {}, to: { couldNotResolve: true } },
    ...Object.entries(MAY_IMPORT).map(([folder, others]) => ({
      name: `imports-of-${folder}`,
      from: { path: `^src/${folder}/` },
      to: { pathNot: `(^src|node_modules)/(${[folder, ...others].join('|')})/` },
    })),
    {
      name: 'no-unlisted-folder',
      from: { path: '^src/[^/]+/', pathNot: `^src/(${Object.keys(MAY_IMPORT).join('|')})/` },
      to: {},
    },
    ...MODULES.map((name) => ({
      name: `${name}-imports-only-its-needs`,
      from: { path: `^src/modules/${name}/` },
      to: { path: '^src/modules/[^/]+/', pathNot: `^src/modules/(${withNeeds(name).join('|')})/` },
    })),
    {
      name: 'modules-import-only-the-api',
      from: { path: '^src/modules/' },
      to: { path: '^src/core/', pathNot: '^src/core/api\\.ts$' },
    },
    {
      name: 'no-lit-even-indirectly',
      from: { path: '^src/diagram/' },
      to: { path: 'node_modules/lit/', reachable: true },
    },
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['types', 'import', 'default'],
    },
  },
};
