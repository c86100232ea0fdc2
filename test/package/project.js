// A user's project outside the checkout, and the manual's snippets to put in it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const checkout = fileURLToPath(new URL('../..', import.meta.url));

const MODULES = readdirSync(join(checkout, 'src/modules'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name)
  .sort();

/** What each entry point exports. */
export const EXPORTS = {
  'tetris-board': ['TetrisBoard'],
  'tetris-board/element': ['TetrisBoard'],
  'tetris-board/core': ['TetrisBoard'],
  'tetris-board/modules': MODULES,
  'tetris-board/engine': ['ConfigError', 'Game'],
  'tetris-board/notation': ['parseField'],
  'tetris-board/fumen': ['parseFumen', 'toFumen'],
  'tetris-board/diagram': ['diagramSvg', 'pieceSvg'],
  'tetris-board/bot': ['bestPlacement', 'chance', 'placements', 'solutions', 'solve'],
  'tetris-board/jsx': [],
  'tetris-board/vue': [],
  'tetris-board/svelte': [],
};

/**
 * Checks that each entry point of the installed package imports in plain Node, with its types.
 * Parcel reads `alias` in place of `exports`, unless it is told otherwise.
 */
export function assertEveryEntryPoint(project) {
  const installed = join(project.folder, 'node_modules/tetris-board');
  const { exports, alias } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  const found = {};
  for (const [path, target] of Object.entries(exports)) {
    const file = target.types ?? target.replace('*', 'tetris-board.js');
    assert.ok(existsSync(join(installed, file)), file);
    if (!target.types) continue;
    if (path !== '.') assert.equal(alias[path], target.default);
    const entry = path.replace('.', 'tetris-board');
    const code = `console.log(JSON.stringify(Object.keys(await import('${entry}'))))`;
    found[entry] = JSON.parse(project.evaluate(code));
  }
  assert.deepEqual(found, EXPORTS);
}

export function createProject() {
  const folder = mkdtempSync(join(tmpdir(), 'tetris-board-'));
  // The settings that `npm run` passes down belong to the checkout.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(config_local_prefix|package_)/.test(name),
    ),
  );
  const attempt = (program, ...args) =>
    spawnSync(program, args, { cwd: folder, env, encoding: 'utf8' });
  const run = (program, ...args) => {
    const { status, stdout, stderr } = attempt(program, ...args);
    assert.equal(status, 0, `${program} ${args.join(' ')}\n${stdout}${stderr}`);
    return stdout.trim();
  };
  return {
    folder,
    attempt,
    run,
    install: (...source) =>
      run('npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...source),
    evaluate: (code) => run(process.execPath, '--input-type=module', '--eval', code),
    write: (name, text) => writeFileSync(join(folder, name), text),
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}

/** The first block of code in a language under a heading of docs/install.md. */
export function snippet(heading, language) {
  const manual = readFileSync(join(checkout, 'docs/install.md'), 'utf8');
  const section = manual.split(/\n##+ /).find((text) => text.startsWith(`${heading}\n`));
  const code = section?.match(new RegExp(`^\`{3}${language}\n([^]*?)\n\`{3}`, 'm'))?.[1];
  assert.ok(code, `docs/install.md has no ${language} under "${heading}"`);
  return code;
}
