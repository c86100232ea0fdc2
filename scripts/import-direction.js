// An ESLint rule: each folder of src may import only itself and what is listed here.
import { dirname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const MODEL = ['values', 'grid', 'rules', 'engine'];
const MAY_IMPORT = {
  values: [],
  grid: ['values'],
  notation: ['values', 'grid', 'tetris-fumen'],
  rules: ['values', 'grid'],
  engine: [...MODEL, 'notation'],
  bot: MODEL,
  diagram: [...MODEL, 'notation'],
  input: [...MODEL, 'lit'],
  view: [...MODEL, 'diagram', 'lit'],
  settings: [...MODEL, 'notation', 'input', 'view'],
  board: [...MODEL, 'notation', 'input', 'view', 'settings'],
  features: [...MODEL, 'notation', 'bot', 'diagram', 'input', 'view', 'settings', 'board', 'lit'],
  element: [...MODEL, 'notation', 'bot', 'input', 'view', 'settings', 'board', 'features', 'lit'],
};

const src = fileURLToPath(new URL('../src', import.meta.url));
const folderOf = (file) => relative(src, file).split(sep)[0];

export const importDirection = {
  meta: { type: 'problem' },
  create(context) {
    const from = folderOf(context.filename);
    const allowed = [from, ...(MAY_IMPORT[from] ?? [])];

    function check({ source }) {
      if (!source) return;
      if (typeof source.value !== 'string') {
        context.report({ node: source, message: 'Import a plain string, which can be checked.' });
        return;
      }
      const to = source.value.startsWith('.')
        ? folderOf(resolve(dirname(context.filename), source.value))
        : source.value.split('/')[0];
      if (!allowed.includes(to)) {
        const message = `${from} may import only ${allowed.join(', ')}, and not ${to}.`;
        context.report({ node: source, message });
      }
    }

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
      TSImportType: check,
    };
  },
};
