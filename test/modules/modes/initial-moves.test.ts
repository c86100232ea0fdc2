import { expect } from '@open-wc/testing';
import { Game } from '../../../src/engine/index.js';
import { fakeClock, heard, play, started } from '../../support/board.js';
import { keyDown, keyUp, press } from '../../support/browser.js';

describe('a key that is down while the next piece waits', () => {
  let clock;
  beforeEach(() => void (clock = fakeClock()));

  async function waiting(attributes = '') {
    const board = await started(`entry-delay="200" queue="OTLJ..." ${attributes}`);
    board.focus();
    return play(board, 'hard-drop');
  }

  async function holding(codes, work) {
    for (const code of codes) await keyDown(code);
    work();
    for (const code of codes) await keyUp(code);
  }

  it('turns the piece at the instant that it enters, however late the timer is', async () => {
    const board = await waiting('gravity="1200"');
    const moves = heard(board, 'piece-move');
    await holding(['KeyX'], () => clock.jump(260));
    expect(moves).to.have.length(1);
    expect(moves[0]).to.include({ action: 'rotate-cw', ok: true, type: 'T', elapsed: 200 });
    expect(Game.restore(board.save()).piece).to.eql(board.game.piece);
  });

  it('holds first, and then makes the turn that was pressed last', async () => {
    const board = await waiting();
    await holding(['KeyX', 'KeyZ', 'KeyC'], () => clock.tick(200));
    expect([board.game.held, board.game.piece.type, board.game.piece.rotation]).to.eql([
      'T',
      'L',
      3,
    ]);
  });

  it('counts if it has been down since the piece before, and comes before a held shift', async () => {
    const board = await waiting('das="50" arr="0"');
    clock.tick(200);
    await holding(['KeyX', 'ArrowLeft'], () => {
      play(board, 'hard-drop');
      const moves = heard(board, 'piece-move');
      clock.tick(200);
      expect(moves.slice(0, 2).map(({ action }) => action)).to.eql(['rotate-cw', 'left']);
    });
  });

  it('does nothing once it is let go, under classic, or for a piece that an undo brings', async () => {
    const tapped = await waiting();
    await press('KeyX');
    clock.tick(200);
    const classic = await waiting('rules="classic"');
    await holding(['KeyX'], () => clock.tick(200));
    const undone = await waiting();
    await holding(['KeyX'], () => undone.undo());
    expect([tapped, classic, undone].map(({ game }) => game.piece.rotation)).to.eql([0, 2, 0]);
  });
});
