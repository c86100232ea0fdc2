import { expect } from '@open-wc/testing';
import {
  catchWarnings,
  fakeClock,
  heard,
  mount,
  mountAll,
  part,
  place,
} from '../../support/board.js';
import { setTabHidden, textOf } from '../../support/board.js';
import { click, keyDown, press } from '../../support/browser.js';
import { column, focused, STILL, takenKeys } from '../../support/steering.js';

describe('countdown', () => {
  let clock;
  beforeEach(() => void (clock = fakeClock()));

  async function counting(attributes = 'countdown') {
    const board = await mount(`${attributes} ${STILL}`);
    await click(part(board, 'button start'));
    return board;
  }

  it('shows and speaks 3, 2, 1, and then starts the game', async () => {
    const board = await counting();
    const starts = heard(board, 'game-start');
    for (const number of ['3', '2', '1']) {
      await board.updateComplete;
      const spoken = board.shadowRoot.querySelector('[role=status]').textContent;
      expect([textOf(board, 'countdown'), spoken, board.status]).to.eql([number, number, 'ready']);
      clock.tick(1000);
    }
    await press('ArrowLeft');
    expect([starts.length, column(board), part(board, 'countdown')]).to.eql([1, 2, null]);
  });

  it('takes a fraction of a second', async () => {
    const board = await counting('countdown="1.5"');
    clock.tick(1499);
    expect(board.status).to.equal('ready');
    clock.tick(1);
    expect(board.status).to.equal('playing');
  });

  it('does not wait with 0, nor for a method', async () => {
    expect((await counting('countdown="0"')).status).to.equal('playing');
    const board = await counting();
    board.start();
    await board.updateComplete;
    expect([board.status, part(board, 'countdown')]).to.eql(['playing', null]);
  });

  const pageButton = (name) =>
    place(`<button commandfor="game" command="--${name}"></button>`).firstChild.click();

  for (const [name, attributes, go, pieces] of [
    ['a resume', '', () => press('KeyP', 'KeyP'), 1],
    ['a retry', 'practice', () => press('KeyR'), 0],
    ['a retry with autostart', 'practice autostart', () => press('KeyR'), 0],
    ["the page's own Retry button", 'id="game"', () => pageButton('retry'), 0],
    ['Play again', 'queue="TT"', () => press('Space', 'Enter'), 0],
  ]) {
    it(`comes before ${name}`, async () => {
      const board = await focused(`countdown="1" ${attributes}`);
      await press('Space');
      await go();
      clock.tick(999);
      await press('Space');
      expect(board.status).not.to.equal('playing');
      clock.tick(1);
      expect([board.status, board.game.pieces, board.game.elapsed]).to.eql(['playing', pieces, 0]);
    });
  }

  it("keeps a drill's draw for Retry", async () => {
    const board = await focused('countdown="1" practice queue="*p7"');
    const { seed } = board.game.options;
    await press('Space', 'KeyR');
    clock.tick(1000);
    expect([board.status, board.game.pieces, board.game.options.seed]).to.eql(['playing', 0, seed]);
  });

  it('keeps the moves from the page, and lets a held one charge', async () => {
    const board = await counting('countdown arr="0"');
    const taken = takenKeys();
    await press('Space');
    await keyDown('ArrowLeft');
    clock.tick(3000);
    expect([taken, board.game.pieces, column(board)]).to.eql([['Space', 'ArrowLeft'], 0, 0]);
  });

  for (const [name, interrupt] of Object.entries({
    Escape: () => press('Escape'),
    'a reset': (board) => board.reset(),
    'a hidden tab': () => setTabHidden(true),
    'a hidden box': (board) => (board.parentElement.hidden = true),
    removal: (board) => board.remove(),
  })) {
    it(`is called off by ${name}`, async () => {
      const board = await counting();
      await interrupt(board);
      clock.tick(5000);
      await board.updateComplete;
      expect([board.status, part(board, 'countdown')]).to.eql(['ready', null]);
    });
  }

  it('shows on both sides of a match, until it ends or is called off', async () => {
    const boards = await mountAll(`<tetris-board rows="6" countdown opponent="b"></tetris-board>
      <tetris-board id="b" rows="6" countdown></tetris-board>`);
    async function shown() {
      await Promise.all(boards.map((board) => board.updateComplete));
      return boards.map((board) => textOf(board, 'countdown') || board.status);
    }
    await click(part(boards[0], 'button start'));
    expect([await shown(), part(boards[1], 'overlay')]).to.eql([['3', '3'], null]);
    await press('Escape');
    expect(await shown()).to.eql(['ready', 'ready']);
    await press('Enter');
    clock.tick(2000);
    expect(await shown()).to.eql(['1', '1']);
    clock.tick(1000);
    expect(await shown()).to.eql(['playing', 'playing']);
  });

  for (const [when, ms] of [
    ['during the count', 1500],
    ['in mid game', 5000],
  ]) {
    for (const side of [0, 1]) {
      it(`begins again on both sides of a match for Retry on side ${side} ${when}`, async () => {
        const boards = await mountAll(`<tetris-board rows="6" countdown keys="retry: KeyR"
          opponent="b"></tetris-board><tetris-board id="b" rows="6" keys="retry: KeyR"></tetris-board>`);
        await click(part(boards[0], 'button start'));
        clock.tick(ms);
        boards[side].focus();
        await press('KeyR');
        clock.tick(2999);
        await Promise.all(boards.map((board) => board.updateComplete));
        expect(boards.map((board) => textOf(board, 'countdown'))).to.eql(['1', '1']);
        clock.tick(1);
        expect(boards.map(({ status }) => status)).to.eql(['playing', 'playing']);
      });
    }
  }

  it('refuses more than 10 seconds', async () => {
    catchWarnings();
    expect((await mount('countdown="11"')).error.message).to.include('from 0 to 10');
  });
});
