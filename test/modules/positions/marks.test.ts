import { expect } from '@open-wc/testing';
import { Game } from '../../../src/engine/index.js';
import { contrast } from '../../view/accessibility/colour.js';
import {
  catchWarnings,
  microtasks,
  mount,
  part,
  play,
  stackOf,
  started,
  tableOf,
  textOf,
} from '../../support/board.js';
import { emulateMedia, can, itIf, press } from '../../support/browser.js';
import { marksOf } from '../../support/marks-of.js';

const spoken = (board) => board.shadowRoot.querySelector('[role=status]').textContent;

describe('marks on a diagram', () => {
  it('rest on the floor, each with its kind as a part', async () => {
    const board = await mount('readonly field="XX..XX" marks="_-t*x./0129.."');
    expect(marksOf(board)).to.eql(['..T*x.', '0129..']);
    expect(stackOf(board)).to.eql(['XX..XX']);
  });

  it('make it grow, and give it its width where it has no stack', async () => {
    const board = await mount(`readonly marks="*....${'/.....'.repeat(6)}"`);
    expect(tableOf(board, 'map')).to.eql(Array(8).fill('.....'));
  });

  it('come and go with the attribute', async () => {
    const board = await mount('readonly field="XX..XX"');
    await Object.assign(board, { marks: '..12..' }).updateComplete;
    expect(marksOf(board)).to.eql(['..12..']);
    expect(part(board, 'label').checkVisibility()).to.equal(true);
    await Object.assign(board, { marks: null }).updateComplete;
    expect([marksOf(board), textOf(board, 'piece')]).to.eql([[], '']);
  });

  it("take the letters of the page's own shapes", async () => {
    const board = await mount('readonly shapes="P: XX/XX/X." marks="PP.."');
    expect(marksOf(board)).to.eql(['PP..']);
  });

  it('are part of the spoken summary', async () => {
    const board = await mount('readonly field="XX..XX" marks=".TTT1./*.T..X"');
    expect(part(board, 'board').getAttribute('aria-label'))
      .to.include('T outline: row 1, column 3; row 2, columns 2 to 4')
      .and.include('Label 1: row 2, column 5')
      .and.include('Highlight: row 1, column 1')
      .and.include('Cross: row 1, column 6');
  });

  const errors = [
    ['an unknown character', 'marks="..?..."', 'line 1, column 3: unknown character "?"'],
    ['another width', 'marks="*..."', '4 cells wide, but the board has 6 columns'],
    ['more rows than it has', `rows="4" marks="${'*...../'.repeat(5)}"`, '5 rows tall'],
  ];
  for (const [fault, attributes, reason] of errors) {
    it(`are an error with ${fault}`, async () => {
      catchWarnings();
      const board = await mount(`readonly field="XX..XX" ${attributes}`);
      expect(textOf(board, 'error')).to.include('Bad marks').and.include(reason);
    });
  }
});

describe('a mark can be told without colour', () => {
  const styleOf = (board, name, pseudo) => getComputedStyle(part(board, name), pseudo);
  const coloursIn = (text) => text.match(/(rgba?|color)\(.*?\)/g);

  /** Each mark's dark and light colours. One of the two shows, whatever lies under it. */
  function pairsOf(board) {
    const [before, after] = ['::before', '::after'];
    return {
      outline: coloursIn(styleOf(board, 'outline', after).boxShadow),
      label: [styleOf(board, 'label').color, styleOf(board, 'label', before).backgroundColor],
      highlight: [before, after].map((at) => styleOf(board, 'highlight', at).backgroundColor),
      cross: [before, after].map((at) => coloursIn(styleOf(board, 'cross', at).backgroundImage)[0]),
    };
  }

  async function expectLegible(attributes) {
    for (const type of 'IJLOSTZ') {
      const board = await mount(
        `readonly ${attributes} marks="${type}1*X" style="--tetris-cell-size: 12px"`,
      );
      for (const [kind, [a, b]] of Object.entries(pairsOf(board))) {
        expect(contrast([a], b), `${type} ${kind}`).to.be.at.least(kind === 'label' ? 4.5 : 3);
      }
      expect(parseFloat(styleOf(board, 'label').fontSize)).to.be.at.least(9);
    }
  }

  for (const theme of ['light', 'dark', 'slate', 'paper']) {
    it(`at 12 px in the ${theme} theme`, () => expectLegible(`theme="${theme}"`));
  }

  itIf(can.emulateMedia)('in print', async () => {
    await emulateMedia({ media: 'print' });
    await expectLegible('');
    expect(styleOf(await mount('readonly marks="X..."'), 'cross').printColorAdjust).to.equal(
      'exact',
    );
  });
});

describe('marks on a game', () => {
  const GAME = 'columns="6" rows="8" gravity="0" queue="OOO"';

  it('stay where they are as it is played, and may change without ending it', async () => {
    const board = play(await started(`${GAME} marks="*....1"`), 'hard-drop');
    await board.updateComplete;
    expect(marksOf(board)).to.eql(['*....1']);
    await Object.assign(board, { marks: 'X.....' }).updateComplete;
    expect([marksOf(board), board.status, board.game.pieces]).to.eql([['x.....'], 'playing', 1]);
  });

  it('come from the first <pre> too', async () => {
    const board = await mount('', '<pre data-marks="..**">XX..</pre><pre>?</pre>');
    expect([marksOf(board), board.error]).to.eql([['..**'], null]);
  });

  it('are left out with a warning where they are bad', async () => {
    const warnings = catchWarnings();
    const board = await started(`${GAME} marks="**"`);
    expect([board.status, marksOf(board), warnings.length]).to.eql(['playing', [], 1]);
    expect(board.error.attribute).to.equal('marks');
  });
});

describe('a target', () => {
  const DRILL = 'rows="8" gravity="0" queue="OOI" ghost="off" practice';
  const TARGET = 'target="OOXX../OOXX.."';

  async function after(moves, attributes = TARGET) {
    const board = await started(`${DRILL} ${attributes}`);
    board.focus();
    await play(board, moves).updateComplete;
    return board;
  }

  it('is drawn in outline, in the colours that it asks for', async () => {
    expect(marksOf(await mount(`${DRILL} ${TARGET}`))).to.eql(['OOXX..', 'OOXX..']);
  });

  it('loses the outlines of what is built', async () => {
    expect(marksOf(await after('left*2 hard-drop'))).to.eql(['..XX..', '..XX..']);
  });

  it('crosses cells that lock outside it, says so, and forgets them on undo', async () => {
    const board = await after('right hard-drop');
    expect(marksOf(board)).to.eql(['OOX.x.', 'OOX.x.']);
    expect(spoken(board)).to.include('Off the target: row 1, column 5; row 2, column 5');
    board.undo();
    await board.updateComplete;
    expect(marksOf(board)).to.eql(['OOXX..', 'OOXX..']);
  });

  it('crosses a cell of another type than it asks for', async () => {
    expect(marksOf(await after('hard-drop', 'target="..TO../..OO.."'))).to.eql([
      '..x...',
      '......',
    ]);
  });

  it('crosses nothing once it is won, though the winning lock cleared a row', async () => {
    const board = await after('hard-drop', 'field="XX..XX" target="..OO../XXOOXX"');
    expect([board.game.result.won, marksOf(board)]).to.eql([true, []]);
  });

  it('is read out with the description', async () => {
    const board = await started(`${DRILL} ${TARGET} keys="describe: KeyQ"`);
    board.focus();
    await press('KeyQ');
    await microtasks();
    expect(spoken(board))
      .to.include('O outline: row 1, columns 1 to 2')
      .and.include('Still to fill: row 1, columns 3 to 4');
  });

  it('comes with a restored game', async () => {
    const board = await mount('ghost="off"');
    board.restore(new Game({ target: 'IIII..' }).save());
    await board.updateComplete;
    expect(marksOf(board)).to.eql(['IIII..']);
  });
});

describe('mirror', () => {
  it('flips a diagram, and swaps S with Z and J with L', async () => {
    const board = await mount('readonly mirror field="SZJLT." marks="L1*..." queue="SJI" held="Z"');
    expect([stackOf(board), marksOf(board)]).to.eql([['.TJLSZ'], ['...*1J']]);
    const labels = ['next', 'held'].map((name) => part(board, name).getAttribute('aria-label'));
    expect(labels).to.eql(['Next: Z, L, I', 'Held: S']);
  });

  it("flips a diagram's masks", async () => {
    const board = await mount(
      'readonly mirror columns="4" rows="4" map-masks="8" piece-masks="12"',
    );
    expect([tableOf(board, 'map')[0], tableOf(board, 'piece')[0]]).to.eql(['...#', '..##']);
  });

  it('gives a game that saves as its twin, written out, does', async () => {
    const [mirrored, twin] = [
      await mount(
        'seed="a" mirror field="JJ..X." target="JJSSX." queue="sl" held="J" marks="1....."',
      ),
      await mount('seed="a" field=".X..LL" target=".XZZLL" queue="ZJ" held="L" marks=".....1"'),
    ];
    expect([mirrored.save(), marksOf(mirrored)]).to.eql([twin.save(), marksOf(twin)]);
  });
});
