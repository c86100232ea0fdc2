import { readdirSync } from 'node:fs';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { freePort } from './scripts/serve.js';
import { jsonPlugin, packagesPlugin, sourceFiles } from './scripts/test-runner/modules.js';
import { chromium, firefox } from './scripts/test-runner/puppeteer.js';
import { builtSource } from './scripts/test-runner/source.js';
import { webkit } from './scripts/test-runner/webkit.js';

/** @type {Record<string, () => unknown>} */
const LAUNCHERS = { chromium, firefox, webkit };

/** @param {string} name */
function launcherFor(name) {
  if (Object.hasOwn(LAUNCHERS, name)) return LAUNCHERS[name]();
  throw new Error(`BROWSERS names "${name}". Use any of ${Object.keys(LAUNCHERS).join(', ')}.`);
}

/**
 * The server's side of test/support/browser.ts.
 * @type {import('@web/test-runner').TestRunnerPlugin<[string, ...unknown[]][]>}
 */
const drivePlugin = {
  name: 'drive',
  async executeCommand({ command, payload = [], session }) {
    if (command !== 'drive') return undefined;
    const driver = await Reflect.get(session.browser, 'driver').call(session.browser, session.id);
    for (const [method, ...args] of payload) {
      if (!driver[method]) throw new Error(`${session.browser.name} cannot ${method}.`);
      await driver[method](...args);
    }
    return true;
  },
};

const LIBRARIES = ['bot', 'engine', 'finesse', 'match', 'notation'];

/** @type {import('@web/test-runner').TestRunnerPlugin} */
const librariesPlugin = {
  name: 'libraries',
  serve({ path }) {
    if (path !== '/test/libraries.test.ts') return undefined;
    return LIBRARIES.flatMap((folder) =>
      readdirSync(`test/${folder}`)
        .filter((name) => name.endsWith('.test.ts'))
        .map((name) => `import './${folder}/${name}';`),
    ).join('\n');
  },
};

const needsFilesApart = process.argv.some((flag) => /^--(watch|manual|coverage)/.test(flag));

export default {
  files: ['test/**/*.test.ts', `!test/{${LIBRARIES.join()}}/*`],
  port: await freePort(),
  browsers: await Promise.all((process.env.BROWSERS || 'chromium').split(',').map(launcherFor)),
  // Focus, real input and animation frames all need the page to be the one in front.
  concurrency: 1,
  concurrentBrowsers: 1,
  // Without the `development` condition, Lit is its production build.
  nodeResolve: { exportConditions: ['browser', 'production'] },
  middleware: needsFilesApart ? [sourceFiles] : [await builtSource(), sourceFiles],
  plugins: [
    packagesPlugin({
      modules: ['@open-wc/testing', 'fast-check'],
      commonJs: ['tetris-fumen', '@sinonjs/fake-timers', 'axe-core'],
    }),
    librariesPlugin,
    jsonPlugin(),
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
    drivePlugin,
  ],
  // These catch hangs; a busy machine must not trip them.
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 120_000 } },
  coverageConfig: { include: ['src/**/*.ts'], reporters: ['lcov', 'text'] },
};
