// Installs the packages if any is missing or is not the version that the lock file names.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const read = (path) => JSON.parse(readFileSync(new URL(path, root), 'utf8'));

function isInstalled([folder, { version, optional }]) {
  const file = `${folder || '.'}/package.json`;
  return existsSync(new URL(file, root)) ? read(file).version === version : optional;
}

if (!Object.entries(read('package-lock.json').packages).every(isInstalled)) {
  console.log('Installing the packages that are missing.');
  // No dependency needs its install script, and ours would only start a build.
  execSync('npm install --include=dev --no-save --ignore-scripts --no-audit --no-fund', {
    cwd: root,
    stdio: 'inherit',
  });
}
