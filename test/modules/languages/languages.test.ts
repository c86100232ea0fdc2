import { expect } from '@open-wc/testing';
import { GOAL_WORDS } from '../../../src/modules/modes/words.js';
import { DIAGRAM_WORDS } from '../../../src/modules/positions/words.js';
import { PAGE_WORDS } from '../../../src/modules/diagrams/words.js';
import { REPLAY_WORDS } from '../../../src/modules/saves/replay-words.js';
import { SAVES_WORDS } from '../../../src/modules/saves/words.js';
import { SOUND_WORDS } from '../../../src/modules/sound/words.js';
import { STATS_WORDS } from '../../../src/modules/stats/words.js';
import { ENGLISH } from '../../../src/view/english.js';
import ja from '../../../src/modules/languages/ja.js';
import zhHans from '../../../src/modules/languages/zh-hans.js';
import zhHant from '../../../src/modules/languages/zh-hant.js';
import { SCENES } from '../../view/accessibility/states.js';
import { delaying, openPage, SCRIPT } from '../../support/frame.js';
import { catchWarnings, fakeClock, microtasks, mount, mountAll } from '../../support/board.js';
import { heard, part, place, started, textOf } from '../../support/board.js';
import { press } from '../../support/browser.js';

const placeholders = (text) => (text.match(/\{.*?\}/g) ?? []).sort();

/** All that a board shows or gives to assistive technology, less the names of keys. */
function wordsOf(board) {
  const own = (element) => [
    element.ariaLabel,
    element.title,
    ...[...element.childNodes].map((node) => node.nodeType === Node.TEXT_NODE && node.data),
  ];
  return [...board.shadowRoot.querySelectorAll(':not(kbd, style)')]
    .flatMap(own)
    .filter(Boolean)
    .join(' ');
}

async function readyText(board) {
  await microtasks();
  await board.updateComplete;
  return textOf(board, 'overlay');
}

describe('languages', () => {
  for (const [name, messages] of Object.entries({ ja, zhHans, zhHant })) {
    it(`${name} translates every message and keeps its placeholders`, () => {
      expect(messages).to.have.all.keys(Object.keys(ENGLISH));
      for (const [key, english] of Object.entries(ENGLISH)) {
        expect(placeholders(messages[key]), key).to.eql(placeholders(english));
        if (/[a-z]/i.test(english.replace(/\{.*?\}/g, ''))) {
          expect(messages[key], key).to.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u);
        }
      }
    });
  }

  for (const [lang, messages, tags] of [
    ['ja', ja, ['ja', 'ja-JP', 'JA']],
    ['zh-Hans', zhHans, ['zh', 'zh-CN', 'zh-SG', 'zh-Hans', 'zh-Hans-HK', 'zh_CN']],
    [
      'zh-Hant',
      zhHant,
      ['zh-TW', 'zh-HK', 'zh-MO', 'zh-Hant', 'zh-Hant-CN', 'zh-tw', 'zh-cmn-Hant', 'yue-Hant'],
    ],
    ['en', ENGLISH, ['en', 'fr', 'jam', 'zha', '', 'not a tag']],
  ]) {
    it(`${lang} serves ${tags.map((tag) => `"${tag}"`).join(', ')}, and is marked as such`, async () => {
      for (const tag of tags) {
        const board = await mount(`lang="${tag}" rows="4"`);
        expect(textOf(board, 'overlay'), tag).to.include(messages.ready);
        expect(part(board, 'overlay').closest('[lang]').lang, tag).to.equal(lang);
      }
    });
  }

  it('leave no English in any status, diagram or replay', async () => {
    for (const [name, show] of Object.entries(SCENES)) {
      if (name === 'error') continue;
      expect(wordsOf(await show('lang="ja"')), name).not.to.match(/[a-z]{3}/i);
    }
  });

  it('come from the nearest ancestor, across shadow roots', async () => {
    const host = place('<div lang="ja"><p lang="zh-TW"><span></span></p></div>').querySelector(
      'span',
    );
    host.attachShadow({ mode: 'open' }).innerHTML = '<tetris-board></tetris-board>';
    const board = host.shadowRoot.firstChild;
    expect(await readyText(board)).to.include(zhHant.ready);
    host.parentElement.removeAttribute('lang');
    expect(await readyText(board)).to.include(ja.ready);
    board.lang = 'en';
    expect(await readyText(board)).to.include(ENGLISH.ready);
  });

  it('follow the board to a new parent, and leave its game alone', async () => {
    fakeClock();
    const board = await started();
    board.act('hard-drop');
    board.pause();
    const save = board.save();
    place('<div lang="ja"></div>').firstChild.append(board);
    expect(await readyText(board)).to.include(ja.paused);
    expect(board.save()).to.equal(save);
  });

  it('may differ between the boards of one page', async () => {
    const boards = await mountAll(
      '<tetris-board lang="ja"></tetris-board><tetris-board></tetris-board>',
    );
    expect(boards.map((board) => textOf(board, 'button start'))).to.eql([ja.start, ENGLISH.start]);
  });

  it('fall back to English, with one error, if a translation cannot be loaded', async () => {
    const offline = delaying('/src/modules/languages/ja.ts', 'throw new Error("offline")');
    const page = await openPage(`${offline}${SCRIPT}<tetris-board></tetris-board>`);
    const board = page.document.querySelector('tetris-board');
    const errors = heard(board, 'config-error');
    board.lang = 'ja';
    expect(await readyText(board)).to.include(ENGLISH.ready);
    board.rows = 12;
    expect(await readyText(board)).to.include(ENGLISH.ready);
    expect(errors.map(({ attribute }) => attribute)).to.eql(['lang']);
  });

  for (const lang of ['ar', 'ar-EG', 'fa', 'bn']) {
    it(`write one kind of digit in ${lang}`, async () => {
      const board = await started(`lang="${lang}" goal="lines:1" queue="I" field="XXX....XXX"`);
      board.focus();
      await press('Space', 'KeyD');
      const own = new Intl.NumberFormat(lang, { useGrouping: false }).format(1234567890);
      const digits = wordsOf(board).match(/\p{Nd}/gu);
      expect(digits.filter((digit) => !own.includes(digit))).to.eql([]);
    });
  }

  it("mark the live region with the board's language, and not the page's", async () => {
    const board = await mount('lang="zh-TW"');
    expect(board.shadowRoot.querySelector('[role=status]').lang).to.equal('zh-Hant');
  });

  it("format numbers for the page's locale, whatever the words", async () => {
    for (const lang of ['en', 'de', 'hi', 'ar-EG']) {
      const board = await mount(`lang="${lang}" goal="score:123456"`);
      expect(textOf(board, 'hud')).to.include(new Intl.NumberFormat(lang).format(123456));
    }
  });
});

describe('messages', () => {
  async function withMessages(messages, attributes = '') {
    const board = Object.assign(await mount(attributes), { messages });
    await board.updateComplete;
    return board;
  }

  it('replace some words, over the language, until they are removed', async () => {
    const board = await withMessages({ start: 'Los' }, 'lang="ja"');
    expect(textOf(board, 'overlay')).to.include('Los').and.include(ja.ready);
    board.messages = null;
    expect(await readyText(board)).to.include(ja.start);
  });

  it('reach every word that is shown or spoken', async () => {
    const tables = [
      DIAGRAM_WORDS,
      PAGE_WORDS,
      GOAL_WORDS,
      SAVES_WORDS,
      REPLAY_WORDS,
      STATS_WORDS,
      SOUND_WORDS,
    ];
    const messages = Object.fromEntries(
      Object.entries(Object.assign({}, ENGLISH, ...tables.map(({ en }) => en))).map(
        ([key, text]) => [key, `§${placeholders(text)}`],
      ),
    );
    for (const [name, show] of Object.entries(SCENES)) {
      if (name === 'error') continue;
      const board = Object.assign(await show(''), { messages });
      board.focus();
      await press('KeyD');
      await board.updateComplete;
      expect(wordsOf(board).replace(/\s+/g, ' '), name)
        .to.include('§')
        .and.not.match(/[a-z]{3}/i);
    }
  });

  it('fill their placeholders, and keep an unknown one as it is', async () => {
    const board = await withMessages(
      { 'goal-lines': '{count} Reihen {constructor} $&' },
      'lang="de" goal="lines:1000"',
    );
    expect(textOf(board, 'overlay')).to.include('1.000 Reihen {constructor} $&');
  });

  it('stay text', async () => {
    const board = await withMessages({ ready: '<img src="x">' });
    expect(textOf(board, 'overlay')).to.include('<img src="x">');
    expect(board.shadowRoot.querySelector('img')).to.equal(null);
  });

  it("are marked as the page's language when they replace all of the English", async () => {
    const messages = Object.fromEntries(Object.keys(ENGLISH).map((key) => [key, 'Wort']));
    const board = await withMessages(messages, 'lang="de"');
    expect(part(board, 'overlay').closest('[lang]').lang).to.equal('de');
  });

  it('are reported when they are not text, and the usual words stay', async () => {
    catchWarnings();
    const board = await withMessages({ start: 5 });
    expect([board.error.attribute, textOf(board, 'button start')]).to.eql(['messages', 'Play']);
  });
});
