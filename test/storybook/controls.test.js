// Works Storybook's real controls, key by key.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { TetrisBoard } from 'tetris-board/element';
import { read } from '../support/visitor.js';
import { paste, visit, WITHOUT_AXE } from './storybook.js';

const PATIENCE_MS = 20_000;

/** Storybook passes each change through messages and a render, and tells nobody when it is done. */
async function eventually(read, expected) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline && !isDeepStrictEqual(await read(), expected)) await setTimeout(50);
  assert.deepEqual(await read(), expected);
}

const control = (name) => `#control-${name}`;

async function openStory(t, id) {
  const page = await visit(t, 'empty.html', { viewport: { width: 1500, height: 900 } });
  // Storybook warns of its own next version, and a board of a value that is half typed.
  page.removeAllListeners('console');
  await page.goto(new URL(`storybook-static/?path=/story/${id}&${WITHOUT_AXE}`, page.url()).href);
  const frame = await (await page.waitForSelector('#storybook-preview-iframe')).contentFrame();
  await frame.waitForSelector('tetris-board');
  await page.waitForSelector('textarea');
  const tab = (name) => page.locator(`[role="tab"]::-p-text(${name})`).click();

  return {
    page,
    frame,
    /** Replaces a control's text, a key at a time. */
    async type(name, text) {
      await page.$eval(control(name), (field) => (field.focus(), field.select()));
      await page.keyboard.press('Backspace');
      await page.keyboard.type(text);
    },
    async pressOn(selector, key) {
      await page.focus(selector);
      await page.keyboard.press(key);
    },
    boards: (read, expected) => eventually(() => frame.$$eval('tetris-board', read), expected),
    /** Checks the one board's tag, in the story and in the Code panel. */
    async tag(attributes) {
      const expected = `<tetris-board${attributes && ' '}${attributes}></tetris-board>`;
      const live = () => frame.$eval('tetris-board', (board) => board.outerHTML.replace('=""', ''));
      await eventually(live, expected);
      await tab('Code');
      const code = () => page.$$eval('pre.prismjs', (all) => all[0]?.textContent.trim());
      await eventually(code, expected);
      await tab('Controls');
      return expected;
    },
  };
}

const DEFAULT = 'play--default-board';

test('every attribute has a control that is ready for use', async (t) => {
  const { page } = await openStory(t, DEFAULT);
  const ids = await page.$$eval('[id^="control-"]', (all) => all.map(({ id }) => id));
  const names = new Set(ids.map((id) => id.replace(/^control-|-\d+$/g, '')));
  assert.deepEqual([...names].sort(), TetrisBoard.observedAttributes.sort());
});

test('a number is typed, changed and cleared', async (t) => {
  const story = await openStory(t, DEFAULT);
  for (const [text, columns] of [
    ['12', 12],
    ['7', 7],
    ['', 10],
  ]) {
    await story.type('columns', text);
    await story.tag(text && `columns="${text}"`);
    await story.boards(([board]) => board.game.columns, columns);
  }
});

test('a number of a short range is picked, even as 0, and unset again', async (t) => {
  const story = await openStory(t, DEFAULT);
  for (const choice of ['3', '0', 'default']) {
    await story.page.select(control('previews'), choice);
    await story.tag(choice === 'default' ? '' : `previews="${choice}"`);
  }
});

test('a bad value is explained beside the board, until it is mended', async (t) => {
  const story = await openStory(t, DEFAULT);
  const problem = () => story.frame.$eval('.problem', ({ textContent }) => textContent);
  await story.type('columns', '1');
  await eventually(problem, 'Bad columns "1": use a whole number from 4 to 128.');
  await story.page.keyboard.type('2');
  await eventually(problem, '');
});

test('a text is typed, changed and cleared', async (t) => {
  const story = await openStory(t, DEFAULT);
  for (const goal of ['lines:40', 'perfect-clear', '']) {
    await story.type('goal', goal);
    await story.tag(goal && `goal="${goal}"`);
    await story.boards(([board]) => board.game.options.goal, goal || null);
  }
});

test('a text that the address cannot hold outlasts a reload', async (t) => {
  const story = await openStory(t, DEFAULT);
  await story.type('goal', 'lines:40');
  await story.tag('goal="lines:40"');
  await story.page.reload();
  await story.page.waitForSelector(control('goal'));
  await eventually(() => read(story.page, control('goal'), 'value'), 'lines:40');
});

for (const [kind, id] of [
  ['wide', 'own-games--pentominoes'],
  ['long', 'looks--restyled'],
]) {
  test(`Copy is in view beside a ${kind} source`, async (t) => {
    const { page } = await openStory(t, id);
    await page.locator('[role="tab"]::-p-text(Code)').click();
    await page.waitForSelector('pre.prismjs .token');
    const copy = await page.waitForSelector('.docblock-source button::-p-text(Copy)');
    assert.ok(await copy.isIntersectingViewport({ threshold: 0.9 }));
  });
}

test('a switch is turned on and off', async (t) => {
  const story = await openStory(t, DEFAULT);
  for (const isOn of [true, false]) {
    await story.pressOn(control('practice'), 'Space');
    await story.tag(isOn ? 'practice' : '');
    await story.boards(([board]) => board.practice, isOn);
  }
});

test('radio buttons go round their choices and back to the default', async (t) => {
  const story = await openStory(t, DEFAULT);
  for (const [index, ghost] of ['on', 'off', 'auto'].entries()) {
    await story.pressOn(control(`ghost-${index}`), 'ArrowRight');
    await story.tag(ghost === 'auto' ? '' : `ghost="${ghost}"`);
    await story.boards(([board]) => board.ghost, ghost);
  }
});

test('a drop-down list is chosen from, changed and cleared', async (t) => {
  const story = await openStory(t, DEFAULT);
  for (const [key, theme] of [
    ['ArrowDown', 'light'],
    ['ArrowDown', 'dark'],
    ['Home', null],
  ]) {
    await story.pressOn(control('theme'), key);
    await story.tag(theme ? `theme="${theme}"` : '');
    await story.boards(([board]) => board.theme ?? null, theme);
  }
});

test("a piece of the story's own shapes can be held", async (t) => {
  const story = await openStory(t, 'own-games--pentominoes');
  for (const held of ['U', '']) {
    await story.type('held', held);
    await story.boards(([board]) => board.game.options.held, held || null);
  }
});

test('a list of words is ticked, added to and cleared', async (t) => {
  const story = await openStory(t, DEFAULT);
  for (const [index, words] of [
    [0, 'pause'],
    [1, 'pause restart'],
    [0, 'restart'],
    [1, ''],
  ]) {
    await story.pressOn(control(`disallow-${index}`), 'Space');
    await story.tag(words && `disallow="${words}"`);
  }
});

test('the language that is chosen goes with the source into a page of another', async (t) => {
  const story = await openStory(t, DEFAULT);
  await story.page.locator('button::-p-text("The page\'s language")').click();
  await story.page.locator('::-p-text(English)').click();
  await paste(story.page, await story.tag('lang="en"'), 'ja');
  assert.equal(await read(story.page, 'tetris-board >>> [part~=start]', 'innerText'), 'Play');
});

test('the bot control changes only the rival', async (t) => {
  const story = await openStory(t, 'bots--against-the-bot');
  await story.type('bot', '3');
  await story.boards((all) => all.map(({ bot }) => bot ?? null), [null, 3]);
});

test('what tells the boards of a story apart has no control', async (t) => {
  const story = await openStory(t, 'looks--themes');
  assert.ok(await story.page.$(control('patterns-0')));
  assert.equal(await story.page.$(control('theme')), null);
});

test('the wave fills a board of more than 32 columns', async (t) => {
  const story = await openStory(t, 'model--own-model');
  await story.type('columns', '70');
  await story.boards(
    ([board]) => [
      board.error,
      board.shadowRoot.querySelectorAll('[part~=piece] [part~=filled]').length,
    ],
    [null, 70],
  );
});

test('a story that takes the keys of the page is gone once Reference is open', async (t) => {
  const story = await openStory(t, 'bots--two-players');
  await story.frame.$eval('tetris-board', (board) => board.start());
  await story.page.click('a[href*="reference--docs"]');
  await story.frame.waitForSelector('#storybook-docs tetris-board');
  await story.boards((all) => all.map(({ keyboard }) => keyboard), ['focus']);
  await story.page.goBack();
  await story.frame.waitForSelector('#second', { visible: true });
});
