// The direction of imports in src. Imports of types count like any other.

const MODEL = ['values', 'grid', 'rules', 'engine', 'notation'];

/** Each folder may import itself, and the folders and packages listed here. */
const MAY_IMPORT = {
  values: [],
  grid: ['values'],
  notation: ['values', 'grid', 'tetris-fumen'],
  rules: ['values', 'grid'],
  engine: MODEL,
  bot: MODEL,
  diagram: MODEL,
  input: MODEL,
  view: [...MODEL, 'diagram', 'lit'],
  core: [...MODEL, 'diagram', 'input', 'view', 'lit'],
  modules: [...MODEL, 'bot', 'diagram', 'input', 'view', 'core', 'lit'],
};

/** The modules that others may import. Those must list them in `needs`. */
const NEEDED = ['positions', 'diagrams', 'versus', 'countdown', 'saves'];

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    {
      // The board and its parts know each other's types.
      name: 'no-cycle',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: [/** @type {const} */ ('type-only')] } },
    },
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
    {
      name: 'no-module-imports-another',
      from: { path: '^src/modules/([^/]+)/' },
      to: { path: '^src/modules/[^/]+/', pathNot: `^src/modules/($1|${NEEDED.join('|')})/` },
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
