import { expect } from '@open-wc/testing';
import { fakeClock, microtasks, mount, part, started, textOf } from '../../support/board.js';
import { click, press } from '../../support/browser.js';

const PUZZLE =
  'hints rows="6" gravity="0" field="XXXXXX..../XXXXXX...." goal="perfect-clear" queue="OO"';

describe('Hint while no piece is being steered', () => {
  let clock;
  beforeEach(() => void (clock = fakeClock()));

  async function expectPlayableHint(board) {
    await microtasks();
    await board.updateComplete;
    expect([board.status, textOf(board, 'hint-text')]).to.eql(['playing', 'Put O on the dots.']);
    await press('Space');
    expect(board.game.pieces).to.equal(1);
  }

  it('begins the game, by its button', async () => {
    const board = await mount(PUZZLE);
    await click(part(board, 'hint-button'));
    await expectPlayableHint(board);
  });

  it('resumes a paused game, by its key', async () => {
    const board = await started(PUZZLE);
    board.focus();
    await press('KeyP', 'KeyH');
    await expectPlayableHint(board);
  });

  it('stays on show through a countdown', async () => {
    const board = await mount(`${PUZZLE} countdown="1"`);
    await click(part(board, 'hint-button'));
    await clock.tickAsync(1000);
    await expectPlayableHint(board);
  });

  it('is for the coming piece during an entry delay, and stays as that enters', async () => {
    const board = await started(`${PUZZLE.replace('gravity="0"', '')} entry-delay="500"`);
    board.focus();
    await press('ArrowRight', 'ArrowRight', 'Space', 'KeyH');
    await clock.tickAsync(500);
    await board.updateComplete;
    expect([board.game.piece.type, textOf(board, 'hint-text')]).to.eql(['O', 'Put O on the dots.']);
  });

  it("starts nothing when it is the page's hint()", async () => {
    const board = await mount(PUZZLE);
    await board.hint();
    expect(board.status).to.equal('ready');
  });
});
