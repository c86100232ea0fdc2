import { expect } from '@open-wc/testing';
import { ConfigError, Game } from '../../../src/engine/index.js';
import {
  fakeClock,
  heard,
  microtasks,
  mount,
  part,
  parts,
  record,
  stackOf,
  started,
  tableOf,
  textOf,
} from '../../support/board.js';

const STILL = 'columns="6" rows="10" gravity="0" queue="OOOOOO"';

async function drawn(board) {
  await microtasks();
  await board.updateComplete;
}

describe('edit() on the tag', () => {
  let clock;
  beforeEach(() => void (clock = fakeClock()));

  it('redraws the stack, the ghost, the score and the previews, also while paused', async () => {
    const board = await started(STILL);
    board.pause();
    const changes = heard(board, 'game-change');
    expect(board.edit({ field: '..TT../..XX..', score: 77, next: 'I' })).to.equal(true);
    await drawn(board);
    expect(stackOf(board)).to.eql(['..TT..', '..XX..']);
    expect(tableOf(board, 'piece').slice(6, 8)).to.eql(['..++..', '..++..']);
    expect(textOf(board, 'hud')).to.include('77');
    expect(part(board, 'next').querySelectorAll('[part~=i]')).to.have.length(4);
    expect([board.status, changes.length]).to.eql(['paused', 1]);
  });

  it('fires game-change for a stack alone', async () => {
    const board = await started(STILL);
    await drawn(board);
    const changes = heard(board, 'game-change');
    board.edit({ field: ['X.....'] });
    await drawn(board);
    expect(changes).to.have.length(1);
  });

  it('returns false without a game, after the end and in a replay', async () => {
    const ended = await started(STILL);
    ended.edit({ won: false });
    for (const board of [
      ended,
      await mount('readonly'),
      await mount(`replay="${new Game().save()}"`),
    ]) {
      expect(board.edit({ score: 1 })).to.equal(false);
    }
  });

  it('throws for a bad value, and is not on the read-only game', async () => {
    const board = await started(STILL);
    expect(() => board.edit({ score: 5, points: 1 })).to.throw(ConfigError, 'points');
    expect([board.score, board.game.edit]).to.eql([0, undefined]);
  });

  it("fires a listener's edit's events after those of the lock", async () => {
    const board = await started(`${STILL} field="XX..XX"`);
    const events = record(board, ['piece-lock', 'lines-cleared', 'game-over']);
    board.addEventListener('piece-lock', () => board.edit({ field: ['TTTTTT'], won: true }));
    board.act('hard-drop');
    expect(events.map(([type, { cleared, reason }]) => [type, cleared ?? reason])).to.eql([
      ['piece-lock', undefined],
      ['lines-cleared', ['XXOOXX']],
      ['lines-cleared', ['TTTTTT']],
      ['game-over', 'script'],
    ]);
  });

  for (const [won, heading] of [
    [true, 'You win!'],
    [false, 'Game over'],
  ]) {
    it(`shows "${heading}" for won: ${won}`, async () => {
      const board = await started(STILL);
      board.edit({ won });
      await drawn(board);
      expect(textOf(board, 'overlay')).to.include(heading);
    });
  }

  it('changes the speed at once', async () => {
    const board = await started(STILL);
    board.edit({ gravity: 10 });
    clock.tick(300);
    expect(board.game.piece.cells[0][0]).to.equal(3);
  });

  it('keeps through an undo what answered the lock before, even if the timer was late', async () => {
    const board = await started('columns="6" rows="10" gravity="100" queue="OOOO"');
    board.addEventListener('piece-lock', () => board.edit({ score: 1000 * board.game.pieces }));
    clock.tick(570);
    clock.jump(30);
    expect([board.game.pieces, board.score]).to.eql([1, 1000]);
    board.act('left');
    board.edit({ next: 'I' });
    board.act('hard-drop');
    board.undo();
    expect([board.game.elapsed, board.score, board.game.next[0]]).to.eql([580, 1000, 'O']);
  });

  it('shows each edit of a replay at its time', async () => {
    const game = new Game({ columns: 6, rows: 10, gravity: 0 });
    game.advance(300);
    game.edit({ field: ['S.S.S.'] });
    game.advance(300);
    const board = await started(`replay="${game.save()}"`);
    clock.tick(299);
    await drawn(board);
    expect(stackOf(board)).to.eql([]);
    clock.tick(1);
    await drawn(board);
    expect(stackOf(board)).to.eql(['S.S.S.']);
  });

  it("moves a goal's progress and a target's outline", async () => {
    const board = await started(`${STILL} target="XX..../XX...."`);
    await drawn(board);
    board.edit({ field: ['XX....'] });
    await drawn(board);
    expect(textOf(board, 'goal')).to.include('2 / 4');
    expect(parts(board, 'outline')).to.have.length(2);
  });

  it('has the bot plan anew, and keep its pace however often that is', async () => {
    const board = await started(`${STILL} bot="1" hold="off"`);
    await drawn(board);
    for (let step = 0; step < 10; step++) {
      board.edit({ field: [step % 2 ? 'XXXX..' : 'TTTT..'] });
      clock.tick(100);
    }
    expect([board.game.pieces, board.lines]).to.eql([1, 1]);
  });

  it('says that the stack changed', async () => {
    const board = await started(STILL);
    board.focus();
    await drawn(board);
    board.edit({ field: ['X.....'] });
    await drawn(board);
    expect(board.shadowRoot.querySelector('[role=status]').textContent).to.include(
      'The stack changed',
    );
  });
});
