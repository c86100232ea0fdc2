import assert from 'node:assert/strict';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { Game } from 'tetris-board/engine';
import { build, createServer } from 'vite';
import { freePort, serve } from '../../scripts/serve.js';
import {
  assertAccessible,
  assertOnFirstScreen,
  clickButton,
  DESKTOP,
  drawn,
  PHONE,
  press,
  read,
  ROOT,
  stopTime,
  visitor,
} from '../support/visitor.js';

const HERO = '#hero tetris-board';
const PLAYGROUND = '#playground tetris-board';
const SNIPPET = '#playground pre';

const folder = await mkdtemp(join(tmpdir(), 'site-'));
after(() => rm(folder, { recursive: true }));

// In a subfolder, where a link from the root would break.
const visit = visitor(async () => {
  const root = fileURLToPath(ROOT);
  await build({ root, logLevel: 'error', build: { outDir: join(folder, 'project') } });
  return serve(folder);
});
const openSite = (t, options) => visit(t, 'project/', options);

const texts = (page, selector) =>
  page.$$eval(selector, (all) => all.map((each) => each.textContent.replace(/\s+/g, ' ').trim()));

test('a game is on the first screen, and plays with the keys', async (t) => {
  const page = await openSite(t);
  await assertOnFirstScreen(page, HERO);
  await clickButton(page, HERO, 'start');
  await press(page, 'Space');
  assert.ok((await read(page, HERO, 'score')) > 0);
  assert.equal(await read(page, PLAYGROUND, 'status'), 'ready');
});

test('on a small phone the whole game is on the first screen, and plays by touch', async (t) => {
  const page = await openSite(t, { viewport: PHONE });
  await assertOnFirstScreen(page, HERO);
  await page.tap(`${HERO} >>> [part~="start"]`);
  await page.tap(`${HERO} >>> [part~="hard-drop"]`);
  assert.ok((await read(page, HERO, 'score')) > 0);
});

test('on a phone on its side the whole game is on the first screen', async (t) => {
  const page = await openSite(t, { viewport: { ...PHONE, width: 900, height: 400 } });
  await assertOnFirstScreen(page, HERO);
  assert.ok((await read(page, `${HERO} >>> [part="board"]`, 'offsetHeight')) >= 260);
});

test('on the smallest phone the cells are large enough to play', async (t) => {
  const page = await openSite(t, { viewport: PHONE });
  assert.ok((await read(page, `${HERO} >>> [part="board"]`, 'offsetHeight')) >= 20 * 15);
});

const chooseMode = async (page, mode) => {
  await page.click(`.modes ::-p-text(${mode})`);
  await drawn(page);
};

test('one click gives each of four games, with settings, and Enter starts it', async (t) => {
  const page = await openSite(t);
  for (const [mode, expected] of Object.entries({
    Sprint: ['guideline', 'lines:40', 0],
    Dig: ['guideline', 'dig', 10],
    NES: ['classic', null, 0],
    Marathon: ['guideline', null, 0],
  })) {
    await chooseMode(page, mode);
    assert.ok(await page.$(`${HERO} >>> button[part~="settings"]`));
    await press(page, 'Enter');
    const [status, ...game] = await page.$eval(HERO, ({ status, game: { options, mapMasks } }) => [
      status,
      options.rules,
      options.goal,
      mapMasks.filter(Boolean).length,
    ]);
    assert.deepEqual([status, game], ['playing', expected]);
  }
});

test('a sprint outlasts a change of game and a reload, and R starts it again', async (t) => {
  const page = await openSite(t);
  const pieces = () => page.$eval(HERO, ({ game }) => game.pieces);
  await chooseMode(page, 'Sprint');
  await press(page, 'Enter Space');
  await chooseMode(page, 'Dig');
  await chooseMode(page, 'Sprint');
  assert.equal(await pieces(), 1);
  await page.reload();
  await drawn(page);
  assert.deepEqual(await texts(page, '[aria-pressed="true"]'), ['Sprint']);
  assert.equal(await pieces(), 1);
  await page.focus(HERO);
  await press(page, 'Enter KeyR');
  assert.equal(await pieces(), 0);
});

describe('the playground', () => {
  const field = (name) => `attribute-form :is(select, input:not([type="range"]))[name="${name}"]`;
  const size = (page) => page.$eval(PLAYGROUND, ({ game }) => [game.columns, game.rows]);
  const openGroup = (page, group) => page.click(`[name="group"][value="${group}"]`);

  test('has a described control for every attribute', async (t) => {
    const page = await openSite(t);
    await page.waitForSelector('.about code');
    const observed = await page.$eval(PLAYGROUND, (board) => board.constructor.observedAttributes);
    assert.deepEqual((await texts(page, '.row > label')).sort(), [...observed, 'lang'].sort());
    assert.ok((await texts(page, '.row .about')).every(Boolean));
  });

  test('changes the board and its snippet, and resets both', async (t) => {
    const page = await openSite(t);
    await page.select(field('rules'), 'bitwise');
    assert.equal(await read(page, field('columns'), 'placeholder'), '6');
    await page.focus('[type="range"][aria-label="columns"]');
    await press(page, 'ArrowRight ArrowRight');
    await page.type(field('rows'), '9');
    await openGroup(page, 'Look');
    await page.select(field('theme'), 'slate');
    await openGroup(page, 'Controls');
    await page.click(field('practice'));
    await page.click('[name="disallow"][value="restart"]');
    await page.click('[name="disallow"][value="pause"]');

    assert.deepEqual(await size(page), [8, 9]);
    assert.equal(
      await read(page, SNIPPET),
      '<tetris-board rules="bitwise" columns="8" rows="9" theme="slate" practice disallow="pause restart"></tetris-board>',
    );

    await page.click('[name="clear"]');
    assert.deepEqual(await size(page), [10, 20]);
    assert.equal(await read(page, field('columns'), 'value'), '');
    assert.equal(await read(page, field('practice'), 'checked'), false);
    assert.equal(await read(page, SNIPPET), '<tetris-board></tetris-board>');
  });

  test('says at the control why a value is refused, until it is mended', async (t) => {
    const page = await openSite(t);
    page.removeAllListeners('console');
    await page.type(field('columns'), '1');
    assert.match(await read(page, '#about-columns .problem'), /from 4 to 128/);
    await page.type(field('columns'), '2');
    assert.equal(await read(page, '#about-columns .problem'), '');
    assert.deepEqual(await size(page), [12, 20]);
  });

  test('offers only choices and suggestions that the board takes', async (t) => {
    const page = await openSite(t);
    const refused = await page.$eval('attribute-form', async (form) => {
      const board = document.querySelector('#playground tetris-board');
      const errors = [];
      for (const input of form.querySelectorAll('select, [list]')) {
        for (const { value } of [...(input.list ?? input).options]) {
          // These two need something else to be set.
          const needs = { 'piece-masks': { readonly: true }, dig: { 'start-garbage': '4' } };
          form.show({ ...(needs[input.name] ?? needs[value]), [input.name]: value });
          await board.updateComplete;
          if (board.error) errors.push(board.error.message);
        }
      }
      return errors;
    });
    assert.deepEqual(refused, []);
  });

  test('does not offer a level or a T-spin goal under rules that have none', async (t) => {
    const page = await openSite(t);
    const offers = async () => [
      !(await read(page, field('start-level'), 'disabled')),
      !!(await page.$('#try-goal [value^="t-spin"]')),
    ];
    assert.deepEqual(await offers(), [true, true]);
    await page.select(field('rules'), 'simple');
    assert.deepEqual(await offers(), [false, false]);
  });

  test('slides through only the levels that the rules have', async (t) => {
    const page = await openSite(t);
    const ends = () =>
      page.$eval('[type="range"][aria-label="start-level"]', ({ min, max }) => [min, max]);
    assert.deepEqual(await ends(), ['1', '20']);
    await page.select(field('rules'), 'classic');
    assert.deepEqual(await ends(), ['0', '29']);
  });

  test('writes English into the tag when it is chosen', async (t) => {
    const page = await openSite(t);
    await page.select(field('lang'), 'en');
    assert.equal(await read(page, SNIPPET), '<tetris-board lang="en"></tetris-board>');
  });

  test('brings in a bot as the opponent, and copies both tags', async (t) => {
    const page = await visit(t, 'project/?opponent=partner');
    assert.match(await read(page, SNIPPET), /opponent="partner".*\n.*id="partner"/);
    await clickButton(page, PLAYGROUND, 'start');
    assert.equal(await read(page, '#partner', 'status'), 'playing');
  });

  test('keeps its values in the address, for Back and for a reload', async (t) => {
    const page = await openSite(t);
    await page.type(field('seed'), 'a&b c');
    await page.select(field('hold'), 'off');
    await page.goto(new URL('docs/install.html', page.url()).href);
    await page.goBack();
    await page.reload();
    assert.equal(await read(page, field('hold'), 'value'), 'off');
    assert.equal(await page.$eval(PLAYGROUND, ({ game }) => game.options.seed), 'a&b c');
  });

  test('takes from the address only what it has a control for', async (t) => {
    const page = await visit(t, 'project/?onclick=alert(1)&theme=plaid&sound');
    assert.equal(await read(page, SNIPPET), '<tetris-board sound></tetris-board>');
  });

  test('keeps the board in view on a phone, down to the last control', async (t) => {
    const page = await openSite(t, { viewport: PHONE });
    await page.focus(field('held'));
    const box = async (selector) => (await page.$(selector)).boundingBox();
    const [board, control] = [await box(PLAYGROUND), await box(field('held'))];
    assert.ok(board.y >= 0 && board.y + board.height <= control.y);
    assert.ok(control.y + control.height <= PHONE.height);
  });

  test('deals eighteen pentominoes, no two alike however they are turned', async (t) => {
    const page = await openSite(t);
    await page.click('.presets ::-p-text(Pentominoes)');
    const shapes = await page.$eval(PLAYGROUND, (board) => board.getAttribute('shapes'));
    const turn = (rows) =>
      [...rows[0]].map((_, x) =>
        rows
          .map((row) => row[x])
          .reverse()
          .join(''),
      );
    const kinds = shapes.split('; ').map((entry) => {
      const rows = entry.slice(3).split('/');
      assert.equal(rows.join('').replaceAll('.', ''), 'XXXXX');
      return [rows, turn(rows), turn(turn(rows)), turn(turn(turn(rows)))].map(String).sort()[0];
    });
    assert.deepEqual([kinds.length, new Set(kinds).size], [18, 18]);
  });

  test('has games to start from, each of which the board takes', async (t) => {
    const page = await openSite(t);
    const tags = new Set();
    const presets = await page.$$('.presets button');
    for (const preset of presets) {
      await preset.click();
      await drawn(page);
      assert.equal(await read(page, PLAYGROUND, 'error'), null);
      tags.add(await read(page, SNIPPET));
    }
    assert.ok(tags.size > 1 && tags.size === presets.length);
  });
});

/** Gives the label that the button answers with, which shows only for a moment. */
async function clickCopy(page, section) {
  const button = await page.$(`${section} tag-snippet button`);
  await button.evaluate((element) => {
    element.answer = new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(element.textContent.trim()));
      observer.observe(element, { characterData: true, childList: true, subtree: true });
    });
  });
  await button.click();
  return button.evaluate((element) => element.answer);
}

test('Copy gives HTML that keeps a seed with markup in it as text', async (t) => {
  const page = await openSite(t);
  await page
    .browserContext()
    .overridePermissions(page.url(), ['clipboard-read', 'clipboard-sanitized-write']);
  await page.type('[name="seed"]', '"><b>&amp;');
  assert.equal(await clickCopy(page, '#playground'), 'Copied');
  const seed = await page.evaluate(async () => {
    const pasted = document.createElement('div');
    pasted.innerHTML = await navigator.clipboard.readText();
    return pasted.firstChild.getAttribute('seed');
  });
  assert.equal(seed, '"><b>&amp;');
});

test('without the clipboard, Copy selects the snippet', async (t) => {
  const page = await openSite(t);
  await page.browserContext().overridePermissions(page.url(), []);
  assert.equal(await clickCopy(page, '#hero'), 'Selected');
  assert.equal(await page.evaluate(() => String(getSelection())), await read(page, '#hero pre'));
});

test('the playground logs events as they happen, latest first', async (t) => {
  const page = await openSite(t);
  await page.type('[name="seed"]', 'abc');
  await clickButton(page, PLAYGROUND, 'start');
  await press(page, 'Space');
  const [latest, ...earlier] = await texts(page, '.log li');
  assert.match(latest, /^piece-lock type: "[IJLOSTZ]"/);
  assert.deepEqual(earlier.sort(), ['game-start seed: "abc"', 'status-change status: "playing"']);
});

test('stepping lights up each operation in turn, with its arithmetic', async (t) => {
  const page = await openSite(t);
  const seen = [];
  for (let step = 0; step < 7; step++) {
    await page.click('[name="step"]');
    const [lit] = await texts(page, '[aria-current="step"] b');
    seen.push(`${lit}: ${(await texts(page, '.sum:last-child div')).join(' ')}`);
  }
  assert.deepEqual(seen, [
    'Shift: 001000 8 >> 1 = 000100 4',
    'AND: 000100 4 & 000000 0 = 000000 0',
    'AND: 000100 4 & 110000 48 = 000000 0',
    'AND: 000100 4 & 111011 59 = 000000 0',
    'AND: 000100 4 & 101111 47 = 000100 4',
    'OR: 000100 4 | 111011 59 = 111111 63',
    'Full row: 111111 63 === 111111 63 true',
  ]);

  const floor = async () => (await texts(page, 'bit-layers >>> .map li')).slice(-3);
  await page.click('[name="step"]');
  assert.deepEqual(await floor(), ['000000 0', '111110 62', '101111 47']);
  await page.click('[name="back"]');
  assert.deepEqual(await floor(), ['111110 62', '111111 63', '101111 47']);
});

test('the sample diagram turns its pages', async (t) => {
  const page = await openSite(t);
  await clickButton(page, '#diagram tetris-board', 'next-page');
  assert.deepEqual(await texts(page, '#diagram tetris-board >>> .comment'), [
    'The T levels the stack.',
  ]);
});

test('the sample puzzle can be solved', async (t) => {
  const page = await openSite(t);
  await clickButton(page, '#puzzle tetris-board', 'start');
  await press(page, 'KeyX ArrowLeft Space KeyZ ArrowRight ArrowRight Space Space');
  assert.equal(await page.$eval('#puzzle tetris-board', ({ game }) => game.result?.reason), 'goal');
});

test('the sample replay is of a game that was won, and plays once it is in view', async (t) => {
  const page = await openSite(t);
  const replay = await page.$('#replay tetris-board');
  assert.equal(Game.restore(await read(page, '#replay .value')).result.reason, 'goal');
  await replay.scrollIntoView();
  await page.waitForFunction((board) => board.game.pieces > 0, {}, replay);
});

test('Play starts the bot in the sample match, and it wins against an idle player', async (t) => {
  const page = await openSite(t);
  const pass = await stopTime(page);
  await clickButton(page, '#match [opponent]', 'start');
  await drawn(page);
  await pass(5000);
  assert.ok(await page.$eval('#sparring-bot', ({ game }) => game.pieces >= 3));
  await press(page, Array(20).fill('Space').join(' '));
  assert.equal(
    await page.$eval('#sparring-bot', ({ game }) => game.result?.reason),
    'opponent-out',
  );
});

/** Follows every link and fetches every file from the front page on. Gives what it could not find. */
function crawl(page) {
  return page.evaluate(async () => {
    const pages = new Map();
    const missing = [];
    async function follow(link, from) {
      const [address, id] = link.href.split('#');
      if (link.origin !== location.origin) return;
      if (!pages.has(address)) {
        const response = await fetch(address);
        if (!response.ok) return missing.push(`${address}, from ${from}`);
        const isPage = response.headers.get('content-type').includes('html');
        const parsed = new DOMParser().parseFromString(
          isPage ? await response.text() : '',
          'text/html',
        );
        pages.set(address, parsed);
        for (const each of parsed.querySelectorAll('[href], [src]')) {
          const path = each.getAttribute('href') ?? each.getAttribute('src');
          // The 404 example links to the root of its own site.
          if (path !== '/') await follow(new URL(path, address), address);
        }
      }
      if (id && !pages.get(address).getElementById(id)) missing.push(`${link}, from ${from}`);
    }
    await follow(new URL(location.href));
    return { missing, found: [...pages.keys()].map((each) => each.replace(location.href, '')) };
  });
}

async function assertLinksHold(page) {
  const { missing, found } = await crawl(page);
  assert.deepEqual(missing, []);
  for (const path of ['docs/rules.html', 'examples/404/index.html', 'dist/tetris-board.min.js']) {
    assert.ok(found.includes(path), path);
  }
}

test('every link holds in the built site, through the manual and the examples', async (t) => {
  await assertLinksHold(await openSite(t));
});

describe('under npm start', () => {
  const visitLive = visitor(async () => {
    const server = await createServer({
      root: fileURLToPath(ROOT),
      logLevel: 'error',
      cacheDir: join(folder, 'cache'),
      server: { host: '127.0.0.1', port: await freePort(), hmr: false, watch: null },
    });
    await server.listen();
    return { url: server.resolvedUrls.local[0], close: () => server.close() };
  });

  test('every link holds, and an example plays', async (t) => {
    const page = await visitLive(t, 'examples/404/index.html');
    assert.ok(await read(page, 'tetris-board', 'status'));
    // The front page runs on Lit's development build here, which says so.
    page.removeAllListeners('console');
    await page.goto(new URL('/', page.url()).href);
    await assertLinksHold(page);
  });
});

test('the manual is accessible on a phone', async (t) => {
  await assertAccessible(await visit(t, 'project/docs/reference.html', { viewport: PHONE }));
});

for (const [name, viewport] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  for (const scheme of ['light', 'dark']) {
    test(`the page is accessible on a ${name}, in ${scheme}`, async (t) => {
      const page = await openSite(t, { viewport, scheme });
      await clickButton(page, PLAYGROUND, 'start');
      await page.click('[name="step"]');
      await page.$eval('.operations', (list) =>
        Promise.all(list.getAnimations({ subtree: true }).map(({ finished }) => finished)),
      );
      await assertAccessible(page);
    });
  }
}
