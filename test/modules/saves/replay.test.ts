import { expect } from '@open-wc/testing';
import { Game } from '../../../src/engine/index.js';
import {
  fakeClock,
  heard,
  microtasks,
  mount,
  part,
  parts,
  record,
  setTabHidden,
  started,
  tableOf,
  textOf,
} from '../../support/board.js';
import { click, press } from '../../support/browser.js';
import { playedGame, positionOf } from '../../support/positions.js';

const MOVES = 'left hard-drop hold right hard-drop rotate-cw left hard-drop right right'.split(' ');
const OPTIONS = { columns: 8, rows: 12 };
const LENGTH = 21_000;

/** The game as it was after some time. It has a move every two seconds, and was saved unfinished. */
function gameAt(ms) {
  const game = new Game({ ...OPTIONS, seed: 'replay' });
  for (const move of MOVES.slice(0, ms / 2000)) {
    game.advance(2000);
    game.act(move);
  }
  game.advance(ms - game.elapsed);
  return game;
}

const REPLAY = `replay="${gameAt(LENGTH).save()}"`;

function expectAt(board, ms, status) {
  expect({ ...positionOf(board.game), status: board.status }).to.eql({
    ...positionOf(gameAt(ms)),
    status,
  });
}

async function seek(board, ms) {
  const bar = part(board, 'seek');
  bar.value = ms;
  bar.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  await board.updateComplete;
}

let clock;
beforeEach(() => (clock = fakeClock()));

describe('a replay', () => {
  it("waits at its start, with its own game attributes in place of the page's", async () => {
    const board = await mount(`${REPLAY} columns="4" rules="simple" seed="other" queue="I"`);
    clock.tick(5000);
    expectAt(board, 0, 'ready');
    expect(board.game.options).to.eql(gameAt(0).options);
  });

  it('shows each move at its time, and ends where it was saved', async () => {
    const board = await started(REPLAY);
    for (let ms = 1000; ms <= LENGTH; ms += 1000) {
      clock.tick(1000);
      await board.updateComplete;
      expectAt(board, ms, ms < LENGTH ? 'playing' : 'over');
      expect(tableOf(board, 'map')).to.eql(gameAt(ms).field);
      expect(part(board, 'seek').valueAsNumber).to.equal(ms);
    }
    expect(clock.countTimers()).to.equal(0);
  });

  it('fires none of the events of a lock, and shows the result', async () => {
    const game = playedGame({ field: ['XX..XX'], queue: 'O', goal: 'lines:1' }, 'hard-drop', 500);
    const board = await started(`replay="${game.save()}"`);
    const events = record(board, ['piece-lock', 'lines-cleared', 'level-up', 'game-over']);
    clock.tick(5000);
    await board.updateComplete;
    expect([events, board.status, board.score]).to.eql([[], 'over', game.score]);
    expect(textOf(board, 'overlay')).to.include('Solved!');
  });

  it("shows an opponent's garbage and end", async () => {
    const game = playedGame({}, 'left', 300);
    game.addGarbage(3);
    game.act('hard-drop');
    game.advance(300);
    game.end(true);
    const board = await started(`replay="${game.save()}"`);
    clock.tick(1000);
    expect([board.game.field, board.game.result]).to.eql([game.field, game.result]);
  });

  it('takes no moves from anyone, and saves the game on show', async () => {
    const board = await started(`${REPLAY} practice controls bot`);
    clock.tick(5000);
    board.focus();
    await press('KeyX', 'KeyC', 'KeyU', 'KeyR');
    board.addGarbage(2);
    expect([board.act('left'), board.undo(), board.game.pendingGarbage]).to.eql([false, false, 0]);
    expectAt(board, 5000, 'playing');
    expect(board.save()).to.equal(gameAt(5000).save());
  });

  it('plays and pauses with its button, and is not covered while paused', async () => {
    const board = await mount(REPLAY);
    const button = (name) => part(board, 'controls').querySelector(`[part~=${name}]`);
    await click(button('start'));
    clock.tick(4500);
    await click(button('pause'));
    clock.tick(4500);
    expectAt(board, 4500, 'paused');
    expect(parts(board, 'overlay')).to.have.length(0);
  });

  it('seeks both ways, and plays on from there', async () => {
    const board = await mount(REPLAY);
    for (const ms of [16_000, 3999, 0, 10_500]) {
      await seek(board, ms);
      expectAt(board, ms, 'paused');
      expect(tableOf(board, 'map')).to.eql(gameAt(ms).field);
    }
    board.resume();
    await seek(board, 2500);
    clock.tick(3500);
    expectAt(board, 6000, 'playing');
  });

  it('changes its speed with its button, without a jump', async () => {
    const board = await started(REPLAY);
    clock.tick(1500);
    await click(part(board, 'button speed'));
    expect(textOf(board, 'button speed')).to.equal('2×');
    clock.tick(1250);
    expectAt(board, 4000, 'playing');
  });

  it('is worked by keys as a video is', async () => {
    const board = await mount(REPLAY);
    board.focus();
    const steps = [
      ['ArrowRight ArrowRight ArrowLeft', 0, 5000, 'paused'],
      ['Space', 1000, 6000, 'playing'],
      ['ArrowUp ArrowUp', 1000, 10_000, 'playing'],
      ['ArrowDown ArrowDown ArrowDown', 4000, 12_000, 'playing'],
      ['Space', 1000, 12_000, 'paused'],
      ['End', 0, LENGTH, 'over'],
      ['Home ArrowLeft', 0, 0, 'paused'],
    ];
    for (const [keys, wait, ms, status] of steps) {
      await press(...keys.split(' '));
      clock.tick(wait);
      expectAt(board, ms, status);
    }
  });

  it('keeps the keys after its speed button was clicked', async () => {
    const board = await started(REPLAY);
    await click(part(board, 'button speed'));
    await press('Space');
    expect([board.status, textOf(board, 'button speed')]).to.eql(['paused', '2×']);
  });

  it('cannot be paused with a key under disallow="pause"', async () => {
    const board = await started(`${REPLAY} disallow="pause"`);
    board.focus();
    await press('Space');
    expect(board.status).to.equal('playing');
  });

  it('runs again and again with autostart and loop', async () => {
    const starts = heard(document, 'game-start');
    await mount(`${REPLAY} autostart loop`);
    clock.tick(LENGTH * 2 + 10_000);
    expect(starts).to.have.length(3);
  });

  it('resumes by itself when its tab comes back', async () => {
    const board = await started(REPLAY);
    clock.tick(3000);
    setTabHidden(true);
    clock.tick(60_000);
    setTabHidden(false);
    await microtasks();
    clock.tick(1000);
    expectAt(board, 4000, 'playing');
  });

  it('gives way to another replay, and to a game at the usual speed', async () => {
    const board = await started(REPLAY);
    await click(part(board, 'button speed'));
    clock.tick(5000);
    const other = playedGame(OPTIONS, 'right hard-drop', 100);
    board.replay = other.save();
    board.start();
    clock.tick(1000);
    expect([board.status, board.game.field]).to.eql(['over', other.field]);

    board.replay = null;
    board.start();
    clock.tick(1000);
    await board.updateComplete;
    expect([board.game.elapsed, board.act('left'), parts(board, 'seek').length]).to.eql([
      1000,
      true,
      0,
    ]);
  });

  it('reaches its end although its moves took no time', async () => {
    const board = await started(`replay="${playedGame({ gravity: 0 }, 'hard-drop*3').save()}"`);
    clock.tick(10_000);
    expect([board.status, board.game.pieces]).to.eql(['over', 3]);
  });

  it('draws its last stack with readonly', async () => {
    const board = await mount(`${REPLAY} readonly`);
    expect([board.game, tableOf(board, 'map')]).to.eql([null, gameAt(LENGTH).field]);
  });
});
