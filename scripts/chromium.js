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
import { findProgram, installDebianPackage } from './programs.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const cacheDir = fileURLToPath(new URL('../node_modules/.cache/chrome', import.meta.url));

/** Milliseconds to wait for a browser or a page. It catches hangs; a busy machine must not trip it. */
export const PATIENCE = 120_000;

/** The command that installs a browser, for each package manager. */
const COMMANDS = {
  snap: 'sudo snap install chromium',
  'apt-get': 'sudo apt-get install chromium',
  dnf: 'sudo dnf install chromium',
  pacman: 'sudo pacman -S chromium',
  brew: 'brew install --cask google-chrome',
  'winget.exe': 'winget install Google.Chrome',
};

function advice() {
  const command = Object.entries(COMMANDS).find(([manager]) => findProgram([manager]))?.[1];
  const step = command
    ? `Run:\n\n  ${command}\n`
    : 'Install one from https://www.google.com/chrome/';
  return `The tests need Chrome or Chromium. ${step}\nIf you have one, set CHROME_PATH to it.`;
}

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
  const platform = detectBrowserPlatform();
  if (!platform) throw new Error('it is not made for this system');
  const buildId = await resolveBuildId(browser, platform, 'stable');
  return (await install({ browser, buildId, cacheDir })).executablePath;
}

/**
 * Ubuntu's `chromium` package is only a stub for a snap, which may not be able to run.
 * @param {string} program
 */
function runs(program) {
  return spawnSync(program, ['--version']).status === 0;
}

/** The path of a Chrome or Chromium executable, installed first if need be. */
export async function ensureChromium() {
  const found = await findChromium();
  if (found) return found;

  console.log('No Chrome or Chromium was found in CHROME_PATH, on PATH or in the usual places.');
  const installed = installDebianPackage('chromium') && findProgram(NAMES);
  if (installed && runs(installed)) return installed;
  try {
    return await download();
  } catch (cause) {
    throw new Error(`The download failed (${String(cause)}).\n${advice()}`, { cause });
  }
}

/**
 * Puppeteer's launch options for a headless Chromium that keeps off the network.
 * @param {import('puppeteer-core').LaunchOptions} [options]
 */
export async function chromiumOptions({ args = [], ...options } = {}) {
  return {
    executablePath: await ensureChromium(),
    timeout: PATIENCE,
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      // Each window would load pages for its address bar and a spare process: half of a test's time.
      '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess',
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

/** @param {import('puppeteer-core').LaunchOptions} [options] Its `args` are added to ours. */
export async function launchChromium(options) {
  return puppeteer.launch(await chromiumOptions(options));
}
