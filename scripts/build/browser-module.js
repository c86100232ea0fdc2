// Builds dist/browser: an ES module with Lit inside, and beside it the chunks that load on first use.
import { mkdirSync, writeFileSync } from 'node:fs';
import { bundle, squeeze } from './bundle.js';

const FOLDER = 'dist/browser';

/**
 * A browser remembers that an import failed, so each new try needs an address of its own. This goes
 * at the top of a file, since defining the tag can make a board in the page import at once.
 */
const IMPORT_CHUNK = `
  const failedImports = {};
  function importChunk(path) {
    const failures = failedImports[path] ?? 0;
    return import(failures ? path + '?try=' + failures : path).catch((error) => {
      failedImports[path] = failures + 1;
      throw error;
    });
  }`;

/**
 * Gives each chunk its own copy of whatever it needs beyond the first load. A file that two chunks
 * shared could not be tried again, since their imports of it have a fixed address.
 * @param {Set<string>} firstLoad @returns {import('vite').Plugin}
 */
function separateChunks(firstLoad) {
  return {
    name: 'separate-chunks',
    enforce: 'pre',
    async resolveId(source, importer, { kind }) {
      if (!importer || firstLoad.has(importer) || kind === 'dynamic-import') return null;
      const [file, chunk = `chunk=${Buffer.from(file).toString('hex')}`] = importer.split('?');
      const resolved = await this.resolve(source, file, { kind });
      if (!resolved || firstLoad.has(resolved.id)) return resolved;
      return { ...resolved, id: `${resolved.id}?${chunk}` };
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
    [separateChunks(firstLoad)],
  );
  mkdirSync(FOLDER, { recursive: true });
  // Chunks must not import the page's own file: it may have another address there, such as `?v=2`.
  const core = chunks.find(({ isEntry }) => isEntry)?.fileName;
  writeFileSync(`${FOLDER}/tetris-board.js`, `export{TetrisBoard}from"./${core}";\n`);
  for (const { fileName, code } of chunks) {
    const retrying = IMPORT_CHUNK + code.replace(/\bimport\((?=["'`]\.\/)/g, 'importChunk(');
    writeFileSync(`${FOLDER}/${fileName}`, await squeeze(retrying, { module: true }));
  }
}
