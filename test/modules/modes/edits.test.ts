import { expect } from '@open-wc/testing';
import { ConfigError } from '../../../src/engine/index.js';
import {
  fakeClock,
  microtasks,
  mount,
  part,
  play,
  stackOf,
  started,
  tableOf,
} from '../../support/board.js';
import { click, keyDown, keyUp } from '../../support/browser.js';

const BOMB = 'queue="IOT..." gravity="0" practice';

async function stackAfterUndo(board) {
  board.undo();
  await microtasks();
  await board.updateComplete;
  return stackOf(board);
}

describe('undo on a board with edits', () => {
  after(() => localStorage.clear());

  /** Each O takes the whole stack away. */
  async function withBombs(attributes, wait) {
    const board = await started(`${BOMB} ${attributes}`);
    board.addEventListener('piece-lock', async ({ detail: { type } }) => {
      if (wait) await wait();
      if (type === 'O') board.edit({ field: ['T.........'] });
    });
    return board;
  }

  for (const [how, wait] of [
    ['at once', undefined],
    ['after it awaited', () => Promise.resolve()],
  ]) {
    it(`keeps the blast that a listener made ${how}, and stores that`, async () => {
      const stored = `storage-key="${how}"`;
      const board = await withBombs(stored, wait);
      for (let i = 0; i < 3; i++) {
        play(board, 'hard-drop');
        await microtasks();
      }
      expect(await stackAfterUndo(board)).to.eql(['T.........']);
      board.parentElement.remove();
      expect(stackOf(await mount(`${BOMB} ${stored}`))).to.eql(['T.........']);
    });
  }

  it('keeps it after a hint', async () => {
    const board = await withBombs('hints');
    await board.hint();
    play(board, 'hard-drop*2');
    await board.hint();
    play(board, 'hard-drop');
    expect(await stackAfterUndo(board)).to.eql(['T.........']);
  });

  it('keeps it while a held key waits to move the next piece', async () => {
    const clock = fakeClock();
    const board = await withBombs('das="50" arr="0"');
    board.focus();
    play(board, 'hard-drop');
    await keyDown('ArrowLeft');
    clock.tick(100);
    play(board, 'hard-drop');
    await keyUp('ArrowLeft');
    play(board, 'hard-drop');
    expect(await stackAfterUndo(board)).to.eql(['T.........']);
  });

  it('keeps a level that was laid at game-start', async () => {
    const board = await mount('practice');
    board.addEventListener('game-start', () => board.edit({ field: ['XXXX..XXXX'] }));
    board.start();
    expect(await stackAfterUndo(play(board, 'hard-drop'))).to.eql(['XXXX..XXXX']);
  });
});

describe('an edit on the tag', () => {
  it('draws a new piece and a new held one', async () => {
    const board = await started('columns="4" rows="6" gravity="0" ghost="off"');
    board.edit({ piece: { type: 'I', row: 3, column: 0 }, held: 'S' });
    await microtasks();
    await board.updateComplete;
    expect(tableOf(board, 'piece')[3]).to.equal('IIII');
    expect(part(board, 'held').getAttribute('aria-label')).to.equal('Held: S');
  });

  it('leaves gravity off for a visitor who chose to play turn-based, and makes its other changes', async () => {
    const clock = fakeClock();
    const board = await mount();
    await click(part(board, 'button turn-based'));
    expect(board.edit({ gravity: 20, score: 7 })).to.equal(true);
    clock.tick(60_000);
    expect([board.status, board.game.pieces, board.score]).to.eql(['playing', 0, 7]);
    expect(() => board.edit({ gravity: -1 })).to.throw(ConfigError, 'Bad gravity');
  });
});
