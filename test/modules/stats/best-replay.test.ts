import { expect } from '@open-wc/testing';
import { Game } from '../../../src/engine/index.js';
import {
  afterTest,
  catchWarnings,
  fakeClock,
  heard,
  microtasks,
  mount,
  play,
  replace,
  started,
} from '../../support/board.js';

const SPRINT = 'goal="lines:1" field="XXX....XXX" queue="I..."';
const STORED = `${SPRINT} storage-key="best"`;

let clock;
beforeEach(() => {
  clock = fakeClock();
  afterTest(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
});

/** Wins a sprint in some milliseconds, and gives its save. */
function win(board, ms) {
  board.start();
  clock.tick(ms);
  board.act('hard-drop');
  return board.save();
}

async function reload(board, attributes) {
  board.remove();
  await microtasks();
  return mount(attributes);
}

const replayKeys = () => Object.keys(localStorage).filter((key) => key.endsWith(':replay'));

/** Has the storage refuse what would take it past some characters in all. */
function limitStorage(characters) {
  const { setItem } = Storage.prototype;
  replace(Storage.prototype, 'setItem', {
    value(key, text) {
      const size = Object.values({ ...this, [key]: text }).join('').length;
      if (this === localStorage && size > characters)
        throw new DOMException('', 'QuotaExceededError');
      setItem.call(this, key, text);
    },
  });
}

describe('bestReplay', () => {
  it('is the fastest win of a goal, and the first of equal ones', async () => {
    const board = await started(SPRINT);
    play(board, 'left hard-drop');
    expect(board.bestReplay).to.be.null;
    board.reset();
    win(board, 900);
    const fastest = win(board, 400);
    win(board, 400);
    win(board, 700);
    expect([board.bestTime, board.bestReplay]).to.eql([400, fastest]);
  });

  it('is the game with the best score where the goal is to survive, also after a reload', async () => {
    const attributes = 'goal="survive:2" gravity="0" storage-key="best"';
    const board = await mount(attributes);
    const saves = [1, 3, 2].map((drops) => {
      board.start();
      play(board, `hard-drop*${drops}`);
      clock.tick(2000);
      return board.save();
    });
    expect(board.bestReplay).to.equal(saves[1]);
    expect((await reload(board, attributes)).bestReplay).to.equal(saves[1]);
  });

  it('is the game with the best score where there is no goal, even if it was given up', async () => {
    const board = await started();
    play(board, 'hard-drop*3');
    const save = board.save();
    board.reset();
    board.start();
    play(board, 'hard-drop');
    expect(board.bestReplay).to.equal(save);
  });

  it('keeps the score that an undo takes back', async () => {
    const board = await started();
    play(board, 'hard-drop*2 soft-drop');
    board.undo();
    expect(Game.restore(board.bestReplay).score).to.equal(board.best).and.be.above(board.score);
  });

  it("is not somebody else's game, and goes with the game attributes", async () => {
    const board = await mount(SPRINT);
    const own = win(board, 900);
    board.restore(win(await mount(SPRINT), 100));
    expect(board.bestReplay).to.equal(own);
    board.rows = 12;
    expect(board.bestReplay).to.be.null;
  });

  it('comes back with storage-key, and is shared with another board at once', async () => {
    let board = await mount(STORED);
    const first = win(board, 900);
    board = await reload(board, STORED);
    expect(board.bestReplay).to.equal(first);
    const faster = win(await mount(STORED), 300);
    win(board, 600);
    expect([board.bestTime, board.bestReplay]).to.eql([300, faster]);
  });

  it('is stored when the key comes after the game', async () => {
    const board = await mount(SPRINT);
    const save = win(board, 900);
    board.storageKey = 'best';
    expect((await reload(board, STORED)).bestReplay).to.equal(save);
  });

  it('is null, and not an older game, where the stored one is damaged or beaten', async () => {
    let board = await mount(STORED);
    const game = win(board, 900);
    for (const entry of [
      '{',
      'null',
      JSON.stringify({ record: 900, game: game.slice(0, -1) }),
      JSON.stringify({ record: 950, game }),
    ]) {
      localStorage.setItem(replayKeys()[0], entry);
      board = await reload(board, STORED);
      expect([board.bestTime, board.bestReplay, board.error]).to.eql([900, null, null]);
    }
  });

  it('leaves the record alone where only that fits', async () => {
    catchWarnings();
    limitStorage(40);
    const board = await mount(STORED);
    const save = win(board, 900);
    expect(board.bestReplay).to.equal(save);
    const again = await reload(board, STORED);
    expect([again.bestTime, again.bestReplay]).to.eql([900, null]);
  });

  it("makes room for any board's unfinished game", async () => {
    win(await mount(STORED), 900);
    limitStorage(Object.values(localStorage).join('').length + 20);
    const board = await mount('storage-key="other"');
    const errors = heard(board, 'storage-error');
    board.start();
    board.act('hard-drop');
    const again = await reload(board, 'storage-key="other"');
    expect([again.game.pieces, errors, (await mount(STORED)).bestTime]).to.eql([1, [], 900]);
  });
});
