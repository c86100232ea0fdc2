// Finds and installs other programs. It imports no package, so it works on a fresh clone.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * The full path of the first of these programs that is on PATH.
 * @param {string[]} names
 */
export function findProgram(names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * Installs with apt-get, but only as root, as in a container. Says if it worked.
 * @param {string} name
 */
export function installDebianPackage(name) {
  if (process.getuid?.() !== 0 || !findProgram(['apt-get'])) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  /** @param {string[]} args */
  const aptGet = (...args) => spawnSync('apt-get', args, { env, stdio: ['ignore', 1, 2] }).status;

  console.log(`Installing ${name} with apt-get.`);
  // One unreachable source fails the update, yet the others may hold what we need.
  aptGet('update', '-qq');
  return aptGet('install', '-qq', '--yes', name) === 0;
}
