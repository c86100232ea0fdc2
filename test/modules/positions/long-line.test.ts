import { expect } from '@open-wc/testing';
import { catchWarnings, mount, part, parts, stackOf } from '../../support/board.js';

const LINE = 'GGG_____GGGGG____GGGGGG___GGGGGGG____GGG';
const ROWS = ['XXX.....XX', 'XXX....XXX', 'XXX...XXXX', 'XXX....XXX'];

describe('a stack that is one long line', () => {
  const places = [
    ["a game's field", `field="${LINE}"`],
    ["a diagram's field", `readonly field="${LINE}"`],
    ['a <pre>', '', `<pre>${LINE}</pre>`],
    ["an editor's value", `editable value="${LINE}"`],
  ];
  for (const [place, attributes, children] of places) {
    it(`is rows of ten with columns="10", in ${place}`, async () => {
      expect(stackOf(await mount(`columns="10" ${attributes}`, children))).to.eql(ROWS);
    });

    it(`is one row with as many columns, in ${place}`, async () => {
      expect(stackOf(await mount(`columns="40" ${attributes}`, children))).to.eql([ROWS.join('')]);
    });

    it(`asks for columns, in ${place}`, async () => {
      catchWarnings();
      expect((await mount(attributes, children)).error.message).to.include('set columns to 10');
    });
  }

  it('is one row where its length is 20, or no multiple of ten', async () => {
    for (const length of [20, 35]) {
      expect((await mount(`field="${LINE.slice(0, length)}"`)).game.columns).to.equal(length);
    }
  });

  it("is rows of ten in a target and in marks, by the stack's width", async () => {
    const given = `field="XXX......." marks="${'*.........'.repeat(3)}"`;
    const game = await mount(`${given} target="${LINE}"`);
    expect(game.game.options.target).to.eql(ROWS);
    for (const board of [game, await mount(`readonly ${given}`)]) {
      expect(parts(board, 'highlight').map(({ cellIndex }) => cellIndex)).to.eql([0, 0, 0]);
    }
  });

  it('is rows of ten when it is pasted into an editor of ten columns', async () => {
    const board = await mount('editable');
    part(board, 'cursor').parentElement.focus();
    const clipboardData = { getData: () => LINE };
    document.dispatchEvent(Object.assign(new Event('paste'), { clipboardData }));
    await new Promise((resolve) => board.addEventListener('change', resolve));
    expect(board.value).to.equal(ROWS.join('/'));
  });
});
