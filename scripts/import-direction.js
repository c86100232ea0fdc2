// An ESLint rule: each folder of src may import only itself and what is listed here.
import { dirname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const MAY_IMPORT = {
  engine: [],
  notation: ['engine', 'tetris-fumen'],
  bot: ['engine'],
  input: ['engine', 'lit'],
  view: ['engine', 'lit'],
  element: ['engine', 'notation', 'bot', 'input', 'view', 'lit'],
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
