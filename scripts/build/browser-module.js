// Builds dist/browser: an ES module with Lit inside, and beside it the parts that load on first use.
import { mkdirSync, writeFileSync } from 'node:fs';
import { bundle, squeeze } from './bundle.js';

const FOLDER = 'dist/browser';

/** A browser remembers that an import failed, so each new try needs an address of its own. */
const IMPORT_PART = `
  const failedImports = {};
  function importPart(path) {
    const failures = failedImports[path] ?? 0;
    return import(failures ? path + '?try=' + failures : path).catch((error) => {
      failedImports[path] = failures + 1;
      throw error;
    });
  }`;

/**
 * Gives each part its own copy of whatever it needs beyond the first load. A file that two parts
 * shared could not be tried again, since their imports of it have a fixed address.
 * @param {Set<string>} firstLoad @returns {import('vite').Plugin}
 */
function separateParts(firstLoad) {
  return {
    name: 'separate-parts',
    enforce: 'pre',
    async resolveId(source, importer, { kind }) {
      if (!importer || firstLoad.has(importer) || kind === 'dynamic-import') return null;
      const [file, part = `part=${Buffer.from(file).toString('hex')}`] = importer.split('?');
      const resolved = await this.resolve(source, file, { kind });
      if (!resolved || firstLoad.has(resolved.id)) return resolved;
      return { ...resolved, id: `${resolved.id}?${part}` };
    },
  };
}

/** @param {import('vite').Rolldown.OutputOptions} output @param {import('vite').Plugin[]} [plugins] */
function bundleModule(output, plugins) {
  return bundle(
    {
      write: false,
      lib: { entry: 'src/index.ts', formats: ['es'] },
      rolldownOptions: { output, preserveEntrySignatures: 'allow-extension' },
    },
    plugins,
  );
}

async function modulesOfFirstLoad() {
  const chunks = await bundleModule({});
  const first = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const { imports } of first) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) first.add(chunk);
  }
  return new Set([...first].flatMap(({ moduleIds }) => moduleIds));
}

export async function buildBrowserModule() {
  const firstLoad = await modulesOfFirstLoad();
  const chunks = await bundleModule(
    {
      entryFileNames: 'core-[hash].js',
      chunkFileNames: '[name]-[hash].js',
      minify: true,
    },
    [separateParts(firstLoad)],
  );
  mkdirSync(FOLDER, { recursive: true });
  // Parts must not import the page's own file: it may have another address there, such as `?v=2`.
  const core = chunks.find(({ isEntry }) => isEntry)?.fileName;
  writeFileSync(`${FOLDER}/tetris-board.js`, `export{TetrisBoard}from"./${core}";\n`);
  for (const { fileName, code } of chunks) {
    const retrying = code.replace(/\bimport\((?=["'`]\.\/)/g, 'importPart(') + IMPORT_PART;
    writeFileSync(`${FOLDER}/${fileName}`, await squeeze(retrying, { module: true }));
  }
}
