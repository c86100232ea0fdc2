// Every attribute, with values as people type them. The table that gives the manifest gives the cases.
import { expect } from '@open-wc/testing';
import { attributeName } from '../../src/core/attribute-kinds.js';
import { Game } from '../../src/engine/index.js';
import { TetrisBoard } from '../../src/index.js';
import { catchWarnings, mount, textOf } from '../support/board.js';

beforeEach(() => void catchWarnings());

const fullWidth = (text) =>
  text.replace(/[!-~]/g, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0));

/** What must not matter. */
const HABITS = [
  (text) => `\uFEFF \r\n\t${text}\u00A0\r\n`,
  (text) => `“${text}”`,
  (text) => `‘${text}’`,
  fullWidth,
];
const CASES = [(text) => text.toUpperCase(), (text) => text.toLowerCase()];

/** For each attribute of text: a clean value, and other ways to write it. */
const TEXTS = {
  goal: ['lines:40', 'Lines: 40'],
  target: ['OO..', '# the goal\noo__'],
  shapes: ['I; P: XX/X.', 'I\nP: XX/X.', 'i\np:\n  ##\n  #_'],
  kicks: ['srs-plus', 'SRS-Plus'],
  dealing: ['bag: IJLT', 'Bag:ijlt'],
  queue: ['TIO', 't, i, o', 'T\nI\nO', 'T, I,\nO # the first bag'],
  field: ['XX../XXX.', '# my opener\n2\nXX__\nXXX_'],
  marks: ['T*../1X..', 't * . .\n1 x . .'],
  'map-masks': ['0, 3, 7', '[0,0b11,0x7]', '0\n3\n7'],
  'piece-masks': ['0, 3, 7', '0 3 7'],
  keys: ['left: KeyA; hold: none', 'left: keya\nhold: none', 'LEFT:KEYA;HOLD:NONE;'],
  fumen: ['v115@bhD8BeD8JeAgWEAuq+5A', 'https://example.com/?v115@bhD8BeD8JeAgWEAuq 5A'],
  replay: ((save) => [save, save.replace(/.{20}/g, '$&\n')])(new Game({ seed: 'a' }).save()),
};
/** These name something, so every character counts. */
const NAMES = ['seed', 'storage-key', 'opponent', 'player', 'remote'];
/** Their properties give back the text, and only a game or diagram shows how it was read. */
const SHOWN_IN_CELLS = ['target', 'field', 'marks', 'fumen', 'replay'];

function boardWith(name, text) {
  const board = document.createElement('tetris-board');
  board.setAttribute(name, text);
  return board;
}

for (const [property, { parse, group, verbatim }] of Object.entries(
  TetrisBoard.moduleSet.attributes,
)) {
  const name = attributeName(property);
  if (!group || NAMES.includes(name)) continue;
  const { numbers, words = [], list, switch: isSwitch } = parse.allowed ?? {};

  async function reading(text) {
    if (SHOWN_IN_CELLS.includes(name)) {
      const board = await mount(
        `seed="a" gravity="0" ${name}="${text}" ${name === 'marks' ? 'columns="4"' : ''}`,
      );
      expect(board.error?.message).to.equal(undefined);
      return [...board.shadowRoot.querySelectorAll('td')].map((cell) => cell.part.value);
    }
    return verbatim ? parse(text, property) : boardWith(name, text)[property];
  }

  async function expectSame(clean, ...others) {
    const expected = await reading(clean);
    // Nobody types a saved game.
    const habits = HABITS.filter((habit) => name !== 'replay' || habit !== fullWidth);
    for (const text of [...others, ...habits.map((habit) => habit(clean))]) {
      expect(await reading(text), JSON.stringify(text)).to.eql(expected);
    }
  }

  function expectRefused(text, cause = '') {
    const { error } = boardWith(name, text);
    expect(error?.attribute, JSON.stringify(text)).to.equal(name);
    expect(error.message).to.contain(cause);
  }

  describe(`${name}, as people type it,`, () => {
    if (!parse.allowed) {
      it('reads as its clean text', () => expectSame(...TEXTS[name]));
      return;
    }
    for (const word of words) {
      it(`reads "${word}"`, () => expectSame(word, ...CASES.map((change) => change(word))));
    }
    if (numbers) {
      const { most } = numbers;
      it('reads a number', () => expectSame(`${most}`, `+${most}`, `${most}.0`));
      it('refuses a comma in a number, and says so', () => {
        expectRefused(numbers.whole ? '1,000' : '1,5', 'comma');
      });
      it('refuses a unit', () =>
        ['5s', '5px', '5%', '2:00'].forEach((text) => expectRefused(text)));
    }
    if (list) {
      const [a, b] = numbers ? [4, 2] : words;
      it('reads a list', () => expectSame(`${a}, ${b}`, `${a} ${b}`, `${a};\n${b},`, `${a}、${b}`));
    }
    if (isSwitch) {
      it('is on or off for the words that mean so', async () => {
        await expectSame('on', '', 'TRUE', 'Yes', name, ...(numbers ? [] : ['1']));
        await expectSame('off', 'False', 'no', 'none', ...(numbers ? [] : ['0']));
        expect(await reading('on')).not.to.eql(await reading('off'));
      });
    }
    it('refuses what it cannot read', () => {
      for (const text of ['of', 'off!', 'nein', 'undefined', '{{value}}']) expectRefused(text);
    });
  });
}

describe('a switch with a stray semicolon', () => {
  it('shows a message', async () => {
    const board = await mount('readonly="off;"');
    expect(textOf(board, 'error')).to.contain('Bad readonly "off;": use on or off.');
  });
});

describe('messages', () => {
  it('are refused past 1,000 characters', async () => {
    const board = await mount();
    board.messages = { score: 'x'.repeat(1000) };
    expect(board.error).to.equal(null);
    for (const messages of [{ score: '1'.repeat(2e6) }, '1'.repeat(2e6)]) {
      board.messages = messages;
      expect(board.error.message).to.contain('1000 characters');
    }
  });
});

describe('a property', () => {
  it('gives the default of the classic rules while it is unset', async () => {
    const board = await mount();
    const read = () => [board.startLevel, Math.round(board.das), Math.round(board.arr)];
    board.rules = 'classic';
    expect(read()).to.eql([0, 266, 100]);
    Object.assign(board, { rules: null, arr: 5 });
    expect(read()).to.eql([1, 167, 5]);
  });

  it("takes a game's field and next", async () => {
    const game = new Game({ queue: 'OTI' });
    game.act('hard-drop');
    const board = Object.assign(await mount('rows="20"'), { field: game.field, queue: game.next });
    expect([board.game.field, board.game.piece.type]).to.eql([game.field, 'I']);
  });

  it('is not a boolean before the first render, so that Vue passes null on', async () => {
    expect(document.createElement('tetris-board').hud).to.equal(undefined);
    expect((await mount()).hud).to.equal(true);
  });
});

describe('mirror', () => {
  it('flips drawn shapes with the stack', async () => {
    const { game } = await mount('mirror shapes="P: XX/X.; S: XXX/..X" field="XS.." queue="PS"');
    expect(game.options).to.deep.include({
      shapes: 'P: XX/.X; Z: XXX/X..',
      field: ['..ZX'],
      queue: 'PZ',
    });
  });

  it('leaves shapes that are their own mirror image as they are', async () => {
    const { game } = await mount('mirror shapes="J; I; L; A: X.X/XXX"');
    expect(game.options.shapes).to.equal('J; I; L; A: X.X/XXX');
  });

  it("flips a diagram's drawn previews", async () => {
    const previews = async (attributes) => {
      const board = await mount(`readonly field="X..X" queue="P" ${attributes}`);
      return board.shadowRoot.innerHTML;
    };
    const mirrored = await previews('mirror shapes="P: XX/X."');
    expect(mirrored).to.equal(await previews('shapes="P: XX/.X"'));
    expect(mirrored).not.to.equal(await previews('shapes="P: XX/X."'));
  });
});
