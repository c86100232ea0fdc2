import { expect } from '@open-wc/testing';
import {
  heard,
  microtasks,
  mount,
  part,
  parts,
  stackOf,
  tableOf,
  textOf,
} from '../../support/board.js';
import { click, press } from '../../support/browser.js';
import { delaying, openPage, SCRIPT } from '../../support/frame.js';
import { FUMENS, playedGame, SLOT } from '../../support/positions.js';

describe('a game from a fumen', () => {
  it("takes its page's stack, and a fresh game follows fumen-page", async () => {
    const board = await mount(`fumen="https://example.com/#?lng=en&amp;d=${FUMENS.steps}"`);
    expect(stackOf(board)).to.eql(SLOT);
    board.start();
    await Object.assign(board, { fumenPage: 3 }).updateComplete;
    expect([board.status, stackOf(board)]).to.eql(['ready', ['LL........']]);
  });

  it('takes the held piece and the queue of a quiz', async () => {
    const { game } = await mount(`fumen="${FUMENS.quiz}"`);
    expect([game.held, game.piece.type, game.next]).to.eql(['O', 'T', ['I', 'L']]);
  });

  it('opens at the page that its link points at, unless fumen-page is set', async () => {
    const link = 'v115@vhFAgWCAwaAAAAAPCAQcAAAAAPCAwdAAAAAPCAQfAA?AAAPCAwgAAAAAPCAQiAAA#3';
    const linked = await mount(`readonly fumen="${link}"`);
    const chosen = await mount(`readonly fumen="${link}" fumen-page="1"`);
    expect([textOf(linked, 'comment'), textOf(chosen, 'comment')]).to.eql(['p3', 'p1']);
    expect(stackOf(await mount(`fumen="${FUMENS.steps}#3"`))).to.eql(['LL........']);
  });

  it('lets queue and held each beat the quiz', async () => {
    const queued = await mount(`fumen="${FUMENS.quiz}" queue="SZ"`);
    const holding = await mount(`fumen="${FUMENS.quiz}" held="J"`);
    expect(queued.game.options).to.include({ queue: 'SZ', held: 'O' });
    expect(holding.game.options).to.include({ queue: 'TIL', held: 'J' });
  });
});

describe('a fumen whose decoder is slow to load', () => {
  const DECODER = '/src/notation/fumen-pages.ts';

  /** Gives boards that are all waiting, and the means to let the decoder arrive. */
  async function waitingBoards(count, arrival = 'await gate') {
    const page = await openPage(`${delaying(DECODER, arrival)}${SCRIPT}`);
    const { promise, resolve } = Promise.withResolvers();
    page.gate = promise;
    page.document.body.innerHTML =
      `<tetris-board fumen="${FUMENS.tiny}" gravity="0"></tetris-board>`.repeat(count);
    const boards = [...page.document.body.children];
    await microtasks();
    const arrive = () => {
      resolve();
      return Promise.all(boards.map((board) => board.updateComplete));
    };
    return [boards, arrive, page];
  }

  it('takes start() once it is loaded, unless pause() or reset() came after', async () => {
    const [boards, arrive] = await waitingBoards(4);
    const starts = heard(boards[0], 'game-start');
    for (const board of boards.slice(0, 3)) board.start();
    boards[1].pause();
    boards[2].reset();
    expect([boards[0].status, boards[0].game, boards[0].act('left')]).to.eql([
      'ready',
      null,
      false,
    ]);
    await arrive();
    expect(boards.map(({ status }) => status)).to.eql(['playing', 'ready', 'ready', 'ready']);
    expect([stackOf(boards[0]), starts.length]).to.eql([['ZZ........'], 1]);
  });

  it('never overwrites what came after it', async () => {
    const [[newer, text, restored], arrive] = await waitingBoards(3);
    newer.fumen = FUMENS.quiz;
    Object.assign(text, { fumen: null, field: 'LL..' }).start();
    restored.restore(playedGame({ field: ['II..'] }, 'step').save());
    expect(text.status).to.equal('playing');
    await arrive();
    expect([newer, text, restored].map(stackOf)).to.eql([SLOT, ['LL..'], ['II..']]);
    expect([text.status, restored.status]).to.eql(['playing', 'paused']);
  });

  it('gives the board the keys once it is loaded, if focus() asked for them', async () => {
    const [[board], arrive, page] = await waitingBoards(1);
    board.focus();
    board.start();
    await arrive();
    expect(page.document.activeElement.localName).to.equal('tetris-board');
  });

  it('shows an error if the load fails, and other stacks still work', async () => {
    const [[board], arrive] = await waitingBoards(1, 'await gate; throw new Error("offline")');
    const errors = heard(board, 'config-error');
    board.start();
    await arrive();
    expect(errors.map(({ attribute }) => attribute)).to.eql(['fumen']);
    expect(textOf(board, 'error')).to.include('could not be loaded');
    expect([board.status, board.game]).to.eql(['ready', null]);

    await Object.assign(board, { fumen: null, field: 'LL..' }).updateComplete;
    expect([board.error, stackOf(board)]).to.eql([null, ['LL..']]);
  });
});

describe('a diagram', () => {
  const STEPS = `readonly fumen="${FUMENS.steps}"`;
  const wordsOf = (board) => board.shadowRoot.textContent.replace(/\s+/g, ' ');

  it("draws the page's stack on the map and its piece on the other table", async () => {
    const board = await mount(`${STEPS} fumen-page="2"`);
    expect(tableOf(board, 'map')).to.eql(['..........', ...SLOT]);
    expect(tableOf(board, 'piece')).to.eql([
      '..........',
      '..........',
      '.TTT......',
      '..T.......',
    ]);
  });

  it('draws piece-masks over a stack that is text', async () => {
    const board = await mount('readonly field="XX..XX" piece-masks="0, 0, 12, 12"');
    expect([stackOf(board), tableOf(board, 'piece')[3]]).to.eql([['XX..XX'], '..##..']);
  });

  it('shows the comment as text', async () => {
    const board = await mount(`${STEPS} fumen-page="2"`);
    expect(wordsOf(board)).to.include('<b>Turn</b> & drop');
  });

  it('steps through its pages with buttons, and stops at both ends', async () => {
    const board = await mount(STEPS);
    const steps = [
      ['previous', '1 / 3', 'The slot', 0],
      ['next', '2 / 3', 'Turn', 4],
      ['next', '3 / 3', 'What is left', 0],
      ['next', '3 / 3', 'What is left', 0],
      ['previous', '2 / 3', 'Turn', 4],
    ];
    for (const [button, counter, comment, pieceCells] of steps) {
      await click(part(board, `button ${button}-page`));
      expect(wordsOf(board)).to.include(counter).and.include(comment);
      expect(parts(board, 'filled t')).to.have.length(pieceCells);
    }
  });

  it('steps with the arrow keys, and keeps its size and its page when its look changes', async () => {
    const board = await mount(`readonly fumen="${FUMENS.growing}"`);
    board.focus();
    await press('ArrowRight');
    await Object.assign(board, { theme: 'paper' }).updateComplete;
    expect([stackOf(board).length, tableOf(board, 'map').length]).to.eql([6, 7]);
    await press('ArrowLeft');
    expect([stackOf(board).length, tableOf(board, 'map').length]).to.eql([1, 7]);
  });

  it('turns to a new fumenPage after the reader has stepped on', async () => {
    const board = await mount(`${STEPS} fumen-page="1"`);
    await click(part(board, 'button next-page'));
    await Object.assign(board, { fumenPage: 3 }).updateComplete;
    expect(textOf(board, 'controls')).to.equal('3 / 3');
  });

  it('has no buttons and no tab stop with one page', async () => {
    const board = await mount(`readonly fumen="${FUMENS.tiny}"`);
    board.focus();
    expect([parts(board, 'button').length, document.activeElement.localName]).to.eql([0, 'body']);
  });
});
