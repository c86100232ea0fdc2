// Finds Chrome or Chromium, gets one where there is none, and launches it.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import {
  Browser,
  detectBrowserPlatform,
  getInstalledBrowsers,
  install,
  resolveBuildId,
} from '@puppeteer/browsers';
import { Launcher } from 'chrome-launcher';
import puppeteer from 'puppeteer-core';
import { findProgram, installDebianPackages } from './programs.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const cacheDir = fileURLToPath(new URL('../node_modules/.cache/chrome', import.meta.url));

const ADVICE = `The tests need Chrome or Chromium, and none could be installed. Do one of these:
  - Debian:       sudo apt-get install chromium
  - Fedora:       sudo dnf install chromium
  - Any system:   install Chrome from https://www.google.com/chrome/
  - Already have one? Set CHROME_PATH to its executable.
Then run the same command again.`;

function inUsualPlaces() {
  try {
    return Launcher.getFirstInstallation();
  } catch {
    return undefined; // On Linux it throws when it finds nothing.
  }
}

async function findChromium() {
  const chosen = process.env.CHROME_PATH;
  if (chosen) {
    if (existsSync(chosen)) return chosen;
    throw new Error(`CHROME_PATH is ${chosen}, where there is no file. Correct it or unset it.`);
  }
  return (
    findProgram(NAMES) ??
    inUsualPlaces() ??
    (await getInstalledBrowsers({ cacheDir }))[0]?.executablePath
  );
}

async function download() {
  console.log('Downloading Chrome for Testing.');
  const browser = Browser.CHROME;
  const buildId = await resolveBuildId(browser, detectBrowserPlatform(), 'stable');
  return (await install({ browser, buildId, cacheDir })).executablePath;
}

// Ubuntu's `chromium` package is only a stub for a snap, which may not be able to run.
function runs(program) {
  return program !== undefined && spawnSync(program, ['--version']).status === 0;
}

/** The path of a Chrome or Chromium executable, installed first if need be. */
export async function ensureChromium() {
  const found = await findChromium();
  if (found) return found;

  console.log('No Chrome or Chromium was found in CHROME_PATH, on PATH or in the usual places.');
  if (installDebianPackages(['chromium']) && runs(findProgram(NAMES))) return findProgram(NAMES);
  try {
    return await download();
  } catch (cause) {
    throw new Error(`The download failed: ${cause.message}\n\n${ADVICE}`, { cause });
  }
}

/** Puppeteer's launch options for a headless Chromium that keeps off the network. */
export async function chromiumOptions({ args = [], ...options } = {}) {
  return {
    executablePath: await ensureChromium(),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-quic',
      '--disable-sync',
      '--no-first-run',
      // Chromium refuses to start its sandbox as root.
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ...args,
    ],
    ...options,
  };
}

/** A Puppeteer `Browser`. Takes Puppeteer's launch options; `args` are added to ours. */
export async function launchChromium(options) {
  return puppeteer.launch(await chromiumOptions(options));
}
