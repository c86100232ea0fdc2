import { expect } from '@open-wc/testing';
import { ConfigError } from '../../src/values/config-error.js';
import { parseFumen } from '../../src/notation/fumen.js';
import { readQuiz } from '../../src/notation/page-pieces.js';

/** Three pages: a slot, a T turned into it, and what the two cleared lines leave. */
const CODE =
  'v115@IhhlGeh0CeR4BtwhC8AeD8RpJeAgWKA08UTASIbDEP?/BAAvhBlqQqAlM/fDlsLSA1AS6BFY/TBFYhRAzkSfDlsLSA?So78A2no2ARYcRAyfAAAAAA';
const SLOT = ['.LL.......', 'JJ...SSZZI', 'XXX.XXXXOO'];
const page = (field, piece, comment) => ({ columns: 10, rows: 23, field, piece, comment });
const PAGES = [
  page(SLOT, null, 'The slot'),
  page(SLOT, { type: 'T', rotation: 2, row: 21, column: 2 }, '<b>回転</b> & 100%'),
  page(['.LL.......'], null, '<b>回転</b> & 100%'),
];

/** Empty pages, in the blocks of 64 that the format allows. */
const emptyBlocks = (count) => `v115@${`vh/${'AgH'.repeat(64)}`.repeat(count)}`;

describe('parseFumen', () => {
  const forms = {
    'a bare code': CODE,
    'a link': `https://example.com/fumen/?${CODE}`,
    'a link with "&" before the code': `https://example.com/#?lng=en&d=${CODE}`,
    'a link with parameters after the code': `https://example.com/?d=${CODE}&page=2`,
    'a link with a fragment': `https://example.com/?${CODE}#english.js`,
    'a percent-encoded link': `https://example.com/?d=${encodeURIComponent(CODE)}`,
    'a link encoded twice': `https://example.com/?to=${encodeURIComponent(encodeURIComponent(CODE))}`,
    'a Markdown link': `[100% mine](https://example.com/?${CODE})`,
    'a link in angle brackets': `<https://example.com/?${CODE}>`,
    'a code that ends a sentence': `(See ${CODE}).`,
    "a forum's tags": `[fumen]${CODE}[/fumen]`,
    "a wiki's tags": `<fumen>${CODE}</fumen>`,
    "a wiki's template": `{{fumen|${CODE}}}`,
    'an HTML link that shows its address': `<a href="/?${CODE}">example.com/?${CODE}</a>`,
    'a code with words after it': `Try ${CODE} this is the opener`,
    'a code with names after it': `${CODE} YouTube, TKI 3 (2nd bag)`,
    'a code with Japanese after it': `${CODE}です`,
    'a code with a paragraph after it': `${CODE}\n\nThanks!`,
    'a short last line before words': `${CODE.slice(0, -2)}\n${CODE.slice(-2)}\nSee you there`,
    'a code wrapped over lines': `\uFEFF ${CODE.slice(0, 20)}\r\n  ${CODE.slice(20)}\n`,
    'a code whose line end became a space': `${CODE.slice(0, 20)} ${CODE.slice(20)}`,
    'a code in curly quotes': `“${CODE}”`,
    'a full-width prefix': `ｖ１１５＠${CODE.slice(5)}`,
    'a solution-finder file': `# v115@vhAAgH\n${CODE}\n\n# an old one\n# v115@vhAAgH\n`,
    ...Object.fromEntries([...'VmMdD'].map((v) => [`the prefix ${v}115@`, v + CODE.slice(1)])),
  };
  for (const [form, text] of Object.entries(forms)) {
    it(`reads every page of ${form}`, () => expect(parseFumen(text)).to.eql(PAGES));
  }

  it('reads a "+" that a link has turned into a space', () => {
    for (const code of ['v115@vhAAgWEAuq 5A', 'https://example.com/?v115@vhAAgWEAuq%205A ']) {
      expect(parseFumen(code)).to.eql(parseFumen('v115@vhAAgWEAuq+5A'));
    }
  });

  it('keeps the pages after a line that ends with a whole page', () => {
    expect(parseFumen('v115@bhD8BeD8JeAgH\nvhAAgH and so on')).to.have.length(2);
  });

  it('rests the shorter field of v110 on the same floor', () => {
    expect(parseFumen('v110@neD3vbVfI')).to.eql([
      page(['XXXX......'], { type: 'T', rotation: 0, row: 21, column: 5 }, ''),
    ]);
  });

  it('leaves out the garbage row under the floor', () => {
    expect(parseFumen('v115@lhD8AeE8AgH')).to.eql([page([], null, '')]);
  });

  it('keeps empty rows under a floating stack', () => {
    expect(parseFumen('v115@RhRpbeAgH')[0].field).to.eql(['OO........', '..........']);
  });

  it("reads a code whose last run goes past the field's end", () => {
    expect(parseFumen('v115@bhD8BeE8JeAgH')).to.eql([page(['XXXX..XXXX'], null, '')]);
  });

  it('reads thousands of pages', () => {
    expect(parseFumen(emptyBlocks(40))).to.have.length(2560);
  });

  it('refuses a run of pages cut short at any point', () => {
    const code = emptyBlocks(1);
    for (let end = 6; end < code.length; end++) {
      expect(() => parseFumen(code.slice(0, end))).to.throw(ConfigError, 'cut short');
    }
  });

  const errors = [
    ['no text', '', 'expected a code that starts with v115@'],
    ['a prefix alone', 'v115@', 'no pages'],
    ['a stray character', `${CODE.slice(0, 9)}!${CODE.slice(9)}`, 'stray character, "!"'],
    ['a full stop inside the code', `${CODE.slice(0, 9)}.${CODE.slice(9)}`, 'stray character'],
    ['two codes', `${CODE} or v115@vhAAgH`, 'several codes'],
    ['a code cut short before words', 'v115@vhERQYHAJH+tC6ifBAKpBfmBGsBT is the one', 'cut short'],
    ['a code that a reply has quoted', 'v115@bhD8BeD8JeAgH\n> vhAAgH', 'stray character, ">"'],
    ['a code cut short', CODE.slice(0, -1), 'cut short or damaged'],
    ['a cell of no known colour', 'v115@vDAgH', 'page 1 has a cell of no known colour'],
    ['slashes', `v115@${'/'.repeat(99_990)}`, 'damaged: page 1'],
    ['a fault after thousands of pages', `${emptyBlocks(70)}vDAgH`, 'damaged: page 4481'],
    ['a piece off the board', 'v115@vhAxSJ', 'page 1 has its piece off the board'],
    ['a short link', 'https://example.com/a1b2c3', 'short link'],
    ['an older version', 'v105@7eAA4G', 'v105 is an older version'],
    ['a later version', 'v120@vhAAgH', 'v120 is an unknown version'],
    ['too many pages', emptyBlocks(500), 'over 5,000 pages'],
    ['text that is too long', CODE.padEnd(100_001), 'over 100,000 characters'],
    ['a number', 115, 'expected text'],
  ];
  for (const [fault, text, reason] of errors) {
    it(`refuses ${fault}`, () => {
      expect(() => parseFumen(text))
        .to.throw(ConfigError, reason)
        .that.includes({ attribute: 'fumen', value: text });
    });
  }
});

describe('a quiz', () => {
  const parseQuiz = (text) => {
    const { held, queue } = readQuiz(text);
    return queue ? { queue, ...(held && { held }) } : null;
  };
  const quizzes = [
    ['puts the current piece before the next ones', '#Q=[S](T)IO', { held: 'S', queue: 'TIO' }],
    ['leaves out an empty hold', '#Q=[](T)', { queue: 'T' }],
    ['needs no current piece', '#Q=[S]()IO', { held: 'S', queue: 'IO' }],
    ['plays a held piece that is the only one', '#Q=[S]()', { queue: 'S' }],
    ['ends at the first semicolon', '#Q=[](T)I;#Q=[O](L)J', { queue: 'TI' }],
    ['ignores case and spaces', '#Q=[s] (t) i o', { held: 'S', queue: 'TIO' }],
    ['finds no quiz without pieces', '#Q=[]();Well done', null],
    ['finds no quiz in other comments', 'Try #Q=[](T)I', null],
    ['takes no pieces from words', '#Q=[](T)I solve it', { queue: 'TI' }],
    ['may have words after it', '#Q=[](T)IO PC?', { queue: 'TIO' }],
    ['passes over a quiz that is used up', '#Q=[]();#Q=[](T)IO', { queue: 'TIO' }],
  ];
  for (const [behaviour, comment, quiz] of quizzes) {
    it(behaviour, () => expect(parseQuiz(comment)).to.eql(quiz));
  }

  it('follows a quiz from page to page', () => {
    expect(
      parseFumen('v115@vhBxOYWAFLDmClcJSAVDEHBEooRBUoAVBJHBAAAAA').map(({ comment }) =>
        parseQuiz(comment),
      ),
    ).to.eql([{ queue: 'TIO' }, { held: 'T', queue: 'O' }]);
  });
});
