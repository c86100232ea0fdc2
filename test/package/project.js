// A user's project outside the checkout, and the manual's snippets to put in it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const checkout = fileURLToPath(new URL('../..', import.meta.url));

export function createProject() {
  const folder = mkdtempSync(join(tmpdir(), 'tetris-board-'));
  // The settings that `npm run` passes down belong to the checkout.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(config_local_prefix|package_)/.test(name),
    ),
  );
  const run = (program, ...args) => {
    const { status, stdout, stderr } = spawnSync(program, args, {
      cwd: folder,
      env,
      encoding: 'utf8',
    });
    assert.equal(status, 0, `${program} ${args.join(' ')}\n${stdout}${stderr}`);
    return stdout.trim();
  };
  return {
    folder,
    run,
    install: (source) =>
      run('npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source),
    evaluate: (code) => run(process.execPath, '--input-type=module', '--eval', code),
    write: (name, text) => writeFileSync(join(folder, name), text),
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}

/** The first block of code in a language under a heading of docs/install.md. */
export function snippet(heading, language) {
  const manual = readFileSync(join(checkout, 'docs/install.md'), 'utf8');
  const section = manual.split('\n## ').find((text) => text.startsWith(`${heading}\n`));
  const code = section?.match(new RegExp(`^\`{3}${language}\n([^]*?)\n\`{3}`, 'm'))?.[1];
  assert.ok(code, `docs/install.md has no ${language} under "${heading}"`);
  return code;
}
