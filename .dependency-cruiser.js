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
  input: [...MODEL, 'lit'],
  view: [...MODEL, 'diagram', 'lit'],
  settings: [...MODEL, 'input', 'view'],
  board: [...MODEL, 'diagram', 'input', 'view', 'settings'],
  features: [...MODEL, 'bot', 'diagram', 'input', 'view', 'settings', 'board', 'lit'],
  element: [...MODEL, 'bot', 'input', 'view', 'settings', 'board', 'features', 'lit'],
};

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
    {
      name: 'no-feature-imports-another',
      from: { path: '^src/features/([^/]+)' },
      to: { path: '^src/features/', pathNot: ['^src/features/$1/', '^src/features/context\\.ts$'] },
    },
    {
      name: 'no-lit-even-indirectly',
      from: { path: '^src/(board|settings|diagram)/' },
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
