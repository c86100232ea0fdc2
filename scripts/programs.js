// Finds, runs and installs other programs. It imports no package, so it works on a fresh clone.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The full path of the first of these programs that is on PATH. */
export function findProgram(names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Installs with apt-get, as root or through a sudo that needs no password. Says if it worked. */
export function installDebianPackages(packages) {
  if (!findProgram(['apt-get'])) return false;
  const asRoot = process.getuid() === 0 ? [] : ['sudo', '--non-interactive'];
  const succeeds = (words, stdio = ['ignore', 'inherit', 'inherit']) => {
    const [program, ...args] = [...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', ...words];
    return spawnSync(program, args, { stdio }).status === 0;
  };
  if (!succeeds(['true'], 'ignore')) return false;

  console.log(`Installing with apt-get: ${packages.join(', ')}.`);
  // One unreachable source fails the update, yet the others may hold what we need.
  succeeds(['apt-get', 'update', '-qq']);
  return succeeds(['apt-get', 'install', '-qq', '--yes', ...packages]);
}
