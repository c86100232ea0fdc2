// Checks Node, and installs the packages if any is missing or is not the lock file's version.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
/** @param {string} path */
const read = (path) => JSON.parse(readFileSync(new URL(path, root), 'utf8'));

/** Whether this Node is in a range of the form `^20.19 || >=24`. @param {string} range */
function isNodeIn(range) {
  const [major, minor] = process.versions.node.split('.').map(Number);
  return range.split('||').some((part) => {
    const [leastMajor, leastMinor = 0] = part
      .replace(/[^\d.]/g, '')
      .split('.')
      .map(Number);
    return major === leastMajor ? minor >= leastMinor : part.includes('>=') && major > leastMajor;
  });
}

/** @param {[string, { version: string, optional?: boolean }]} entry */
function isInstalled([folder, { version, optional }]) {
  const file = `${folder || '.'}/package.json`;
  return existsSync(new URL(file, root)) ? read(file).version === version : optional;
}

// With another Node, npm leaves out the bundler's native code, and only warns.
const { node } = read('package.json').engines;
if (!isNodeIn(node)) {
  console.error(`The tools here need Node ${node}, and this is ${process.version}.`);
  console.error('Get a long-term release from https://nodejs.org/, and run the command again.');
  process.exit(1);
}

if (!Object.entries(read('package-lock.json').packages).every(isInstalled)) {
  // All goes to stderr, since a script may read the tarball's name from `npm pack`.
  console.error('Installing the packages that are missing.');
  // No dependency needs its install script, and ours would only start a build. `npm pack` hands
  // down its own flags, such as `--dry-run`.
  const flags = '--include=dev --no-save --ignore-scripts --no-audit --no-fund --no-dry-run';
  execSync(`npm install ${flags}`, { cwd: root, stdio: ['ignore', 2, 2] });
}
