import { expect } from '@open-wc/testing';
import {
  afterTest,
  fakeClock,
  microtasks,
  mount,
  part,
  play,
  record,
  stackOf,
  started,
  textOf,
} from '../../support/board.js';
import { click, press } from '../../support/browser.js';
import { ask, BOX, drawn, PUZZLE, spoken } from './hints.js';

const WIN = 'hold right*2 hard-drop right*4 hard-drop';

let clock;
beforeEach(() => void (clock = fakeClock()));

async function pass(board, ms) {
  await clock.tickAsync(ms);
  await drawn(board);
}

describe('Show solution', () => {
  it('plays the win without an event, and leaves the game as it was', async () => {
    const board = await started(`hints ${BOX.replace('gravity="0"', '')} queue="SOO"`);
    play(board, 'left');
    const [save, stack] = [board.save(), stackOf(board)];
    const events = record(board, ['piece-lock', 'piece-move', 'lines-cleared', 'game-over']);
    await click(part(board, 'solution-button'));
    const seen = new Set();
    for (await drawn(board); textOf(board, 'hint-text'); await pass(board, 20)) {
      expect(board.save()).to.equal(save);
      seen.add(
        `${textOf(board, 'hint-text')}, ${stackOf(board).join('').replaceAll('.', '').length} cells`,
      );
    }
    expect([...seen]).to.eql([
      'Solution: piece 1 of 2, 12 cells',
      'Solution: piece 2 of 2, 16 cells',
      'Solution: piece 2 of 2, 0 cells',
    ]);
    expect([events, stackOf(board), board.status]).to.eql([[], stack, 'playing']);
    await pass(board, 1000);
    expect(board.game.elapsed).to.be.at.least(1000);
  });

  it('does not stop a clock that the player may not pause, and shows the whole win', async () => {
    const board = await started(
      `hints ${BOX.replace('gravity="0"', 'gravity="0.4"')} queue="SOO" disallow="pause"`,
    );
    const start = clock.now;
    await click(part(board, 'solution-button'));
    const seen = new Set();
    for (await drawn(board); textOf(board, 'hint-text'); await pass(board, 20)) {
      expect(board.game.elapsed).to.equal(clock.now - start);
      seen.add(textOf(board, 'hint-text'));
    }
    expect([board.game.pieces, board.game.piece.cells[0][0]]).to.eql([0, 1]);
    expect([...seen]).to.eql(['Solution: piece 1 of 2', 'Solution: piece 2 of 2']);
  });

  it('starts from the last position that could be won, also after a loss', async () => {
    const board = play(await started(PUZZLE), 'hard-drop*3');
    await click(part(board, 'solution-button'));
    await drawn(board);
    expect(stackOf(board)).to.eql(['XXXXXX....', 'XXXXXX....']);
    expect(spoken(board)).to.include('Hold, O piece');
    await pass(board, 10_000);
    expect([board.status, stackOf(board).length > 2]).to.eql(['over', true]);
  });

  it('plays a win from the start after the player has won, and keeps their result', async () => {
    const board = play(await started(PUZZLE), WIN);
    await click(part(board, 'solution-button'));
    await drawn(board);
    expect(textOf(board, 'hint-text')).to.equal('Solution: piece 1 of 2');
    await pass(board, 10_000);
    expect([textOf(board, 'hint-text'), board.game.result.won]).to.eql(['', true]);
  });

  for (const [name, pieces] of [
    ['retry', 0],
    ['undo', 1],
  ]) {
    it(`ends at ${name}, which then does its job`, async () => {
      const board = play(await started(`practice ${PUZZLE}`), 'hard-drop*2');
      await click(part(board, 'solution-button'));
      await pass(board, 500);
      await click(part(board, name));
      await drawn(board);
      expect([textOf(board, 'hint-text'), board.game.pieces]).to.eql(['', pieces]);
    });
  }

  it('ends at any key, which then moves nothing', async () => {
    const board = await started(PUZZLE);
    await click(part(board, 'solution-button'));
    await pass(board, 1500);
    expect(textOf(board, 'solution-button')).to.equal('Stop');
    await press('Space');
    await drawn(board);
    expect([textOf(board, 'solution-button'), board.game.pieces]).to.eql(['Show solution', 0]);
    expect(stackOf(board)).to.eql(['XXXXXX....', 'XXXXXX....']);
  });
});

describe('bestTime', () => {
  async function win(board) {
    await pass(board, 1000);
    expect(play(board, WIN).game.result.won).to.equal(true);
    return board.bestTime;
  }

  it('does not count a win after a hint, but counts the next game', async () => {
    const board = await mount(PUZZLE);
    await ask(board);
    board.start();
    expect(await win(board)).to.equal(null);
    board.start();
    expect(await win(board)).to.equal(1000);
    await ask(board);
    expect(board.bestTime).to.equal(1000);
  });

  it('does not count a win after a shown solution', async () => {
    const board = await started(PUZZLE);
    await click(part(board, 'solution-button'));
    await pass(board, 10_000);
    expect(await win(board)).to.equal(null);
  });

  it('remembers the hint in a stored game', async () => {
    afterTest(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
    const first = await started(`storage-key="hinted" ${PUZZLE}`);
    await ask(first);
    first.remove();
    await microtasks();
    const second = await mount(`storage-key="hinted" ${PUZZLE}`);
    expect(second.status).to.equal('paused');
    second.resume();
    expect(await win(second)).to.equal(null);
  });
});
