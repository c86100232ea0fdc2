// Every way to load the package gives the same tag, so each way takes the same tests.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { Game } from 'tetris-board/engine';
import { build } from 'vite';
import { serve } from '../../scripts/serve.js';
import { clickButton, drawn, isNotNetworkError, read, ROOT, visitor } from '../support/visitor.js';

const BOARD = 'tetris-board';
const FUMEN = 'v115@bhC8DeC8JeAgH';

const WAYS = [
  { name: 'the single script', script: '<script defer src="/dist/tetris-board.min.js"></script>' },
  {
    name: 'the single script, ahead of the tags',
    script: '<script src="/dist/tetris-board.min.js"></script>',
  },
  {
    name: 'dist/browser',
    script: '<script type="module" src="/dist/browser/tetris-board.js"></script>',
    isLazy: true,
  },
  {
    name: 'a Vite application',
    script: '<script type="module" src="/app.js"></script>',
    isLazy: true,
  },
];

/** The files of an application that imports the package, by their paths. */
async function viteApplication() {
  const input = fileURLToPath(import.meta.resolve('tetris-board'));
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, rolldownOptions: { input } },
  });
  const files = Object.fromEntries(output.map(({ fileName, code }) => [`/${fileName}`, code]));
  return { ...files, '/app.js': `import '/${output.find((file) => file.isEntry).fileName}';` };
}

const pages = await viteApplication();
const visit = visitor(() => serve(ROOT, { pages }));

const sent = (page) => page.$eval('form', (form) => Object.fromEntries(new FormData(form)));
const errorOf = (page) => page.$eval(BOARD, (board) => board.error?.message);
const shows = async (page, part) => !!(await page.$(`${BOARD} >>> [part~=${part}]`));

/** Makes the page's further requests fail, until the function that it gives is called. */
async function cutOff(page) {
  await page.setOfflineMode(true);
  return () => page.setOfflineMode(false);
}

for (const { name, script, isLazy } of WAYS) {
  /** Opens a page whose tags are in its HTML, and waits for their `updateComplete`. */
  function open(t, body, options) {
    pages['/page.html'] = `<!doctype html>${script}${body}`;
    return visit(t, 'page.html', options);
  }

  describe(name, () => {
    test('plays a game by its button and keys', async (t) => {
      const page = await open(t, '<tetris-board field="XXX....XXX" queue="I"></tetris-board>');
      await clickButton(page, BOARD, 'start');
      await page.keyboard.press('Space');
      assert.equal(await read(page, BOARD, 'lines'), 1);
    });

    test('gives a form the stack of its editor', async (t) => {
      const page = await open(
        t,
        '<form><tetris-board editable name="stack" field="XXXX..XXXX"></tetris-board></form>',
      );
      assert.deepEqual(await sent(page), { stack: 'XXXX..XXXX' });
      assert.equal(await errorOf(page), undefined);
      assert.ok(await shows(page, 'palette'));
    });

    test("gives a form the stack of its editor's fumen", async (t) => {
      const page = await open(
        t,
        `<form><tetris-board editable name="stack" fumen="${FUMEN}"></tetris-board></form>`,
      );
      assert.deepEqual(await sent(page), { stack: 'XXX....XXX' });
    });

    test('keeps a form from being sent until that fumen has been read', async (t) => {
      const page = await open(t, '<form></form>');
      const validity = await page.$eval(
        'form',
        async (form, fumen) => {
          form.innerHTML = `<tetris-board editable name="stack" fumen="${fumen}"></tetris-board>`;
          const early = form.checkValidity();
          await form.firstChild.updateComplete;
          return [early, form.checkValidity()];
        },
        FUMEN,
      );
      assert.deepEqual(validity, [false, true]);
    });

    test('keeps a seek that comes before the code of a replay', async (t) => {
      const game = new Game();
      game.advance(9000);
      const page = await open(t, '<main></main>');
      const elapsed = await page.$eval(
        'main',
        async (main, save) => {
          main.innerHTML = `<tetris-board replay="${save}"></tetris-board>`;
          main.firstChild.currentTime = 4;
          await main.firstChild.updateComplete;
          return main.firstChild.game.elapsed;
        },
        game.save(),
      );
      assert.equal(elapsed, 4000);
    });

    test('has drawn all that loads on first use by `updateComplete`', async (t) => {
      const partOf = {
        sound: 'mute',
        settings: 'settings',
        hints: 'hint-button',
        'goal="lines:4"': 'goal',
        remote: 'player',
        [`readonly fumen="${FUMEN}"`]: 'garbage',
        [`replay="${new Game().save()}"`]: 'seek',
      };
      const tags = Object.keys(partOf).map((each) => `<tetris-board ${each}></tetris-board>`);
      const page = await open(t, tags.join(''));
      const missing = await page.$$eval(
        BOARD,
        (boards, parts) =>
          parts.filter((part, i) => !boards[i].shadowRoot.querySelector(`[part~=${part}]`)),
        Object.values(partOf),
      );
      assert.deepEqual(missing, []);
    });

    test('starts a bot that is in the HTML', async (t) => {
      const page = await open(t, '<tetris-board bot="20" autostart></tetris-board>');
      await page.waitForFunction(() => document.querySelector('tetris-board').game.pieces > 1);
      assert.equal(await errorOf(page), undefined);
    });

    if (!isLazy) return;

    /** Fails to load the bot's code, and then loads it. */
    async function assertTriesAgain(page) {
      const setBot = (speed) => page.$eval(BOARD, (board, speed) => (board.bot = speed), speed);
      const reconnect = await cutOff(page);
      await setBot(10);
      await drawn(page);
      assert.match(await errorOf(page), /^Bad bot.*could not be loaded/);

      await reconnect();
      await setBot(20);
      await drawn(page);
      assert.equal(await errorOf(page), undefined);
      await page.$eval(BOARD, (board) => board.start());
      await page.waitForFunction(() => document.querySelector('tetris-board').game.pieces > 1);
    }
    const isBadLine = (line) => isNotNetworkError(line) && !/could not be loaded/.test(line.text());

    test('reports code that fails to load, and tries again', async (t) => {
      await assertTriesAgain(await open(t, '<tetris-board></tetris-board>', { isBadLine }));
    });

    // In a Vite application the `import()` then resolves, with nothing.
    test('does the same where the page cancels `vite:preloadError`', async (t) => {
      const cancel = `addEventListener('vite:preloadError', (event) => event.preventDefault())`;
      const body = `<script>${cancel}</script><tetris-board></tetris-board>`;
      await assertTriesAgain(await open(t, body, { isBadLine }));
    });
  });
}
