import { expect } from '@open-wc/testing';
import { fakeClock, mount, mountAll, part, place, started } from '../../support/board.js';
import { click, press } from '../../support/browser.js';
import { boxOf, expectSquareGrid, lookOf, openPage } from './measure.js';

const SCRIPT = '<script type="module" src="/src/index.ts"></script>';
const TAGS = [
  'seed="pages" controls goal="lines:4" rows="10" field="XXX..JJJTT"',
  'readonly fumen="v115@vhBAgHAgH"',
].map((attributes) => `<tetris-board ${attributes}></tetris-board>`);

async function looksOf(boards) {
  await Promise.all([...boards].map((board) => board.updateComplete));
  return [...boards].map(lookOf);
}

describe('a board looks the same', () => {
  let usual;
  beforeEach(async () => {
    const boards = await mountAll(TAGS.join(''));
    usual = await looksOf(boards);
    boards[0].parentElement.remove();
  });

  const SURROUNDINGS = {
    'in a right-to-left page': 'direction: rtl',
    'in vertical writing': 'writing-mode: vertical-rl',
    'under large inherited fonts': 'font: italic bold 64px/3 serif',
    'under a font size of 0': 'font-size: 0; line-height: 0',
    'under spaced and indented text':
      'letter-spacing: 9px; word-spacing: 30px; text-indent: 80px; white-space: pre; text-align: right; text-transform: uppercase',
    "under a page's table styles":
      'border-spacing: 8px; border-collapse: collapse; empty-cells: hide',
    'in a flex container': 'display: flex; align-items: start',
    'in a grid': 'display: grid; place-items: start',
    'in a float': 'float: left',
    "under a page's own custom properties":
      '--size: 3px; --cell: 2px; --layer: red; --hue: red; --accent: red; --card: red; --radius: 0; --columns: 2; --side: 9; --count: 5; --pixel: 7px',
  };
  for (const [name, style] of Object.entries(SURROUNDINGS)) {
    it(name, async () => {
      const boards = await mountAll(`<div style="${style}">${TAGS.join('')}</div>`);
      expect(await looksOf(boards)).to.eql(usual);
      boards.forEach(expectSquareGrid);
    });
  }

  it("under a page's reset and a large root font", async () => {
    place(`<style>
      html { font-size: 40px }
      * { margin: 0; padding: 0; border: 0; box-sizing: content-box }
      td, button { padding: 20px !important }
    </style>`);
    expect(await looksOf(await mountAll(TAGS.join('')))).to.eql(usual);
  });

  it('under custom properties that the page has registered', async () => {
    const names = ['size', 'cell', 'accent', 'card', 'radius', 'columns', 'rows', 'hue'];
    const rules = names.map(
      (name) => `@property --${name} { syntax: '<angle>'; inherits: false; initial-value: 0deg }`,
    );
    place(`<style>${rules.join('')}</style>`);
    expect(await looksOf(await mountAll(TAGS.join('')))).to.eql(usual);
  });

  it('once a hidden container is shown', async () => {
    const boards = await mountAll(`<div hidden>${TAGS.join('')}</div>`);
    boards[0].parentElement.hidden = false;
    expect(await looksOf(boards)).to.eql(usual);
  });

  it('in quirks mode', async () => {
    const page = await openPage(`${SCRIPT}<body>${TAGS.join('')}`);
    expect(page.compatMode).to.equal('BackCompat');
    expect(await looksOf(page.body.children)).to.eql(usual);
  });
});

describe('in a right-to-left page', () => {
  it('left is still left, by key and by button', async () => {
    fakeClock();
    const board = await started('dir="rtl" controls rows="8"');
    const left = () => boxOf(part(board, 'cell filled')).left;
    const places = [left()];
    await click(part(board, 'button left'));
    places.push(left());
    await press('ArrowLeft');
    expect(places[1]).to.be.below(places[0]).and.above(left());
  });

  it("the page's own words read from the right", async () => {
    const board = await mount('dir="rtl"', '<p slot="ready">مرحبا!</p>');
    const [first, last] = [0, 5].map((index) => {
      const range = new Range();
      range.setStart(board.firstChild.firstChild, index);
      range.setEnd(board.firstChild.firstChild, index + 1);
      return boxOf(range).left;
    });
    expect(last).to.be.below(first);
  });
});

describe('the page around a board', () => {
  it('keeps its own custom properties in what it slots in', async () => {
    const names = ['--accent', '--card', '--radius', '--size', '--line', '--ink', '--columns'];
    const style = names.map((name) => `${name}: mine`).join(';');
    const board = await mount(`style="${style}"`, '<p slot="ready">Hello</p>');
    const computed = getComputedStyle(board.firstChild);
    expect(names.filter((name) => computed.getPropertyValue(name) !== 'mine')).to.eql([]);
  });

  it('can hide it', async () => {
    expect((await mount('hidden')).checkVisibility()).to.equal(false);
  });

  it('can cover all of it with a sticky header', async () => {
    const header = place('<div style="position: fixed; inset: 0; z-index: 1"></div>').firstChild;
    const { x, y } = boxOf(part(await started(), 'button pause'));
    expect(document.elementFromPoint(x + 20, y + 20) === header).to.equal(true);
  });

  it('does not move as a game starts, scores, pauses and ends', async () => {
    const board = await mount('queue="II" start-level="20" field="XXX....XXX"');
    const boxes = () => JSON.stringify([board, part(board, 'board')].map(boxOf));
    const before = boxes();
    for (const [method, action] of [
      ['start'],
      ['act', 'hard-drop'],
      ['pause'],
      ['resume'],
      ['act', 'hard-drop'],
    ]) {
      board[method](action);
      await board.updateComplete;
      expect(boxes(), board.status).to.equal(before);
    }
    expect(board.status).to.equal('over');
  });
});

describe("under default-src 'self' with Trusted Types", () => {
  // Firefox gives 'self' no meaning in a frame that was written to, so the origin is spelt out.
  const POLICY = `default-src ${location.origin}; require-trusted-types-for 'script'; trusted-types lit-html`;

  it('everything plays and is styled, with no violation and no request but for its own code', async () => {
    const usual = await looksOf(await mountAll(TAGS.join('')));
    const page = await openPage(`<!doctype html>
      <meta http-equiv="Content-Security-Policy" content="${POLICY}" />${SCRIPT}<body></body>`);
    const violations = [];
    page.addEventListener('securitypolicyviolation', (event) =>
      violations.push(event.effectiveDirective),
    );
    async function add(properties) {
      const board = Object.assign(page.createElement('tetris-board'), properties);
      await page.body.appendChild(board).updateComplete;
      return board;
    }

    const game = await add({
      seed: 'pages',
      controls: true,
      goal: 'lines:4',
      rows: 10,
      field: 'XXX..JJJTT',
    });
    const diagram = await add({ readOnly: true, fumen: 'v115@vhBAgHAgH' });
    expect(await looksOf([game, diagram])).to.eql(usual);
    const puzzle = await add({
      queue: 'I',
      field: 'XXX....XXX',
      sound: true,
      lang: 'ja',
      autostart: true,
    });
    puzzle.act('hard-drop');
    const replay = await add({ replay: puzzle.save() });
    const bot = await add({ bot: true, autostart: true, patterns: true });
    expect([puzzle.lines, replay.error, bot.status]).to.eql([1, null, 'playing']);

    // One violation of our own shows that the policy is in force, and comes after any other.
    await new Promise((resolve) => {
      page.addEventListener(
        'securitypolicyviolation',
        ({ effectiveDirective }) => effectiveDirective === 'img-src' && resolve(),
      );
      page.createElement('img').src = 'data:,';
    });
    expect(violations).to.eql(['img-src']);

    const requests = page.defaultView.performance
      .getEntriesByType('resource')
      .map(({ name }) => name);
    const isCode = (url) =>
      url.startsWith(location.origin) && /\/(src|node_modules)\/.*\.[jt]s$/.test(url);
    expect(requests.filter(isCode)).not.to.be.empty;
    expect(requests.filter((url) => !isCode(url) && !url.startsWith('data:'))).to.eql([]);
  });
});
