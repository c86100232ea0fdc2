import { expect } from '@open-wc/testing';
import {
  catchWarnings,
  mount,
  parts,
  play,
  stackOf,
  started,
  tableOf,
} from '../../support/board.js';
import { FUMENS, playedGame, SLOT } from '../../support/positions.js';

const sizeOf = (board) => [tableOf(board, 'map')[0].length, tableOf(board, 'map').length];
const tower = (height) => Array(height).fill('X.....').join('/');

describe('the stack', () => {
  it('comes from the first of replay, fumen, field, <pre> and map-masks', async () => {
    const replay = playedGame({ field: ['II........'] }, 'left', 100).save();
    const board = await mount(
      `map-masks="${'0,'.repeat(19)}1" field="LL........" fumen="${FUMENS.tiny}" replay="${replay}"`,
      '<pre>OO........</pre>',
    );
    const stacks = [stackOf(board)];
    for (const source of ['replay', 'fumen', 'field', 'pre']) {
      if (source === 'pre') board.replaceChildren();
      else board.removeAttribute(source);
      await board.updateComplete;
      stacks.push(stackOf(board));
    }
    expect(stacks.flat()).to.eql([
      'II........',
      'ZZ........',
      'LL........',
      'OO........',
      '.........X',
    ]);
  });

  it('may change where it is outranked without disturbing the game', async () => {
    const board = await started('field="LL.."', '<pre>OO..</pre>');
    board.mapMasks = [1];
    board.firstChild.textContent = 'TT..';
    await board.updateComplete;
    expect([board.status, stackOf(board)]).to.eql(['playing', ['LL..']]);
  });

  it('rests on the floor as text, and hangs from the top as masks', async () => {
    const text = await mount('columns="4" rows="4" field="X..."');
    const masks = await mount('columns="4" rows="4" map-masks="0, 8"');
    expect(text.game.mapMasks).to.eql([0, 0, 0, 8]);
    expect(masks.game.mapMasks).to.eql([0, 8, 0, 0]);
  });

  it('is copied from an array, which the page may go on to change', async () => {
    const board = await mount('columns="4" rows="4"');
    const masks = [0, 0, 0, 9];
    await Object.assign(board, { mapMasks: masks }).updateComplete;
    masks[3] = 6;
    board.reset();
    expect(board.game.mapMasks).to.eql([0, 0, 0, 9]);
  });

  const sizes = [
    ['text sets the width', 'field="XX..XX"', [6, 20]],
    ['the rule set gives the height of a low stack', 'rules="bitwise" field="XX..XXXX"', [8, 12]],
    ['a tall stack gets four more rows', `field="${tower(19)}"`, [6, 23]],
    ['rows beats the stack', `field="${tower(5)}" rows="6"`, [6, 6]],
    ['a fumen is ten wide under any rules', `rules="bitwise" fumen="${FUMENS.tiny}"`, [10, 12]],
    ['a tall fumen gets four more rows', `fumen="${FUMENS.tall}"`, [10, 22]],
    ['masks set neither', 'map-masks="1, 1"', [10, 20]],
    ['a diagram gets one empty row', `readonly field="${tower(5)}"`, [6, 6]],
    ['a diagram has at least four rows', 'readonly field="XX..XX"', [6, 4]],
    ['a diagram fits its tallest page', `readonly fumen="${FUMENS.growing}"`, [10, 7]],
    ['rows beats a diagram', 'readonly field="XX..XX" rows="9"', [6, 9]],
  ];
  for (const [rule, attributes, size] of sizes) {
    it(`sizes the board: ${rule}`, async () => {
      const board = await mount(attributes);
      expect([sizeOf(board), board.columns]).to.eql([size, undefined]);
    });
  }
});

describe('a child <pre>', () => {
  const forms = {
    'indented text': `\n  <pre>\n\t${SLOT.join('\n\t')}\n  </pre>\n`,
    "Markdown's code block": `<pre><code class="language-text">${SLOT.join('\n')}\n</code></pre>`,
    'a highlighted code block': `<div><pre><code>${SLOT.map((row) => `<span>${row}</span>`).join('\n')}</code></pre></div>`,
  };
  for (const [form, children] of Object.entries(forms)) {
    it(`gives the stack as ${form}, and is not shown itself`, async () => {
      const board = await mount('', children);
      expect(stackOf(board)).to.eql(SLOT);
      expect(board.querySelector('pre').getClientRects()).to.have.length(0);
    });
  }

  it('may be added, edited and removed later, each time giving a fresh game', async () => {
    const board = await mount();
    const edits = [
      [() => (board.innerHTML = '<pre><code>XX..</code></pre>'), ['XX..']],
      [() => board.querySelector('code').firstChild.appendData('\nLLL.'), ['XX..', 'LLL.']],
      [() => board.firstChild.remove(), []],
    ];
    for (const [edit, stack] of edits) {
      board.start();
      edit();
      await board.updateComplete;
      expect([board.status, stackOf(board)]).to.eql(['ready', stack]);
    }
  });

  it('counts for a method that is called straight after an edit', async () => {
    const board = await mount('', '<pre>XX..</pre>');
    board.firstChild.textContent = 'XXX...';
    board.start();
    await board.updateComplete;
    expect([board.status, board.game.columns]).to.eql(['playing', 6]);
  });

  it('is read again when the board comes back to the page', async () => {
    const board = await mount('', '<pre>XX..</pre>');
    const box = board.parentNode;
    board.remove();
    board.firstChild.textContent = 'LL..';
    box.append(board);
    await board.updateComplete;
    expect(stackOf(board)).to.eql(['LL..']);
  });

  it('leaves the game alone when it is written again in another form', async () => {
    const board = play(await started('', '<pre>XX..</pre>'), 'hard-drop');
    board.innerHTML = '<pre>  gg__\n</pre><p slot="over">Well done</p>';
    await board.updateComplete;
    expect([board.status, board.game.pieces]).to.eql(['playing', 1]);
  });

  it('is no stack when it belongs to a slot', async () => {
    const board = await mount(
      '',
      '<pre slot="ready">Go</pre><div slot="over"><pre>code</pre></div>',
    );
    expect([board.error, stackOf(board)]).to.eql([null, []]);
  });

  it('shows its error only until it is put right', async () => {
    catchWarnings();
    const board = await mount('readonly', '<pre>XX?.</pre>');
    expect(parts(board, 'error')).to.have.length(1);
    board.firstChild.textContent = 'XXX.';
    await board.updateComplete;
    expect([parts(board, 'error').length, stackOf(board)]).to.eql([0, ['XXX.']]);
  });
});
