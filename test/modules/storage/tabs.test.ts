// Three boards stand for three tabs over one storage, and do whatever a seeded script tells them.
import { expect } from '@open-wc/testing';
import * as fc from 'fast-check';
import { Game } from '../../../src/engine/index.js';
import { catchWarnings, fakeClock, microtasks, place, replace } from '../../support/board.js';

const KEYS = ['a', 'b'];
const WIDTHS = [6, 8];
const MOST_STORED_GAMES = 10;

function newBoard(properties) {
  return Object.assign(document.createElement('tetris-board'), { gravity: 0, ...properties });
}

/** What a visitor is owed, worked out from what the boards show and never from how they store it. */
class World {
  isFull = false;
  /** For each key and width: the best score, and the saves that must still be there. */
  shelves = new Map();
  /** For each tab: its board, the game that it last showed, and what of that was stored. */
  tabs = [];

  constructor() {
    this.box = place();
    for (const index of [0, 1, 2]) this.load(index, { storageKey: 'a', columns: 6 });
  }

  load(index, properties) {
    const board = newBoard({ id: `tab-${index}`, ...properties });
    this.tabs[index]?.board.remove();
    this.tabs[index] = { board };
    return this.box.appendChild(board);
  }

  shelfOf({ storageKey, columns }) {
    const name = `${storageKey} ${columns}`;
    if (!this.shelves.has(name)) {
      this.shelves.set(name, { storageKey, columns, best: 0, saves: new Set() });
    }
    return this.shelves.get(name);
  }

  note(mayGiveUp) {
    const owed = [];
    for (const tab of this.tabs) {
      const { board, game, shelf, kept } = tab;
      const isSame = board.game === game;
      const isUnfinished = board.status === 'playing' || board.status === 'paused';
      const save = isUnfinished ? board.save() : undefined;
      const hasChanged = !isSame || save !== tab.shown || tab.isBehind;
      const isStored = hasChanged && !this.isFull;
      tab.isBehind = hasChanged && this.isFull;
      if (isSame ? isStored || !isUnfinished : mayGiveUp) shelf?.saves.delete(kept);
      if (!isSame) tab.kept = undefined;
      Object.assign(tab, { game: board.game, shelf: this.shelfOf(board), shown: save });
      // A game that was found in the storage is there, whether or not anything can be written.
      if (save && (isStored || tab.shelf.saves.has(save))) tab.kept = save;
      if (save && isStored) owed.push(tab);
      if (isStored && board.game.options.rules === 'guideline') {
        tab.shelf.best = Math.max(tab.shelf.best, board.score);
      }
    }
    for (const { shelf, kept } of owed) shelf.saves.add(kept);
  }

  check() {
    const all = Object.entries(localStorage).filter(([key]) => !key.includes(':damaged:'));
    for (const { storageKey, columns, best, saves } of this.shelves.values()) {
      fc.pre(saves.size <= MOST_STORED_GAMES);
      const own = all.filter(([key]) => key.startsWith(`tetris-board:${storageKey}:`)).join();
      for (const save of saves) expect(own, `under ${storageKey}`).to.include(save);
      expect(newBoard({ storageKey, columns }).best, 'the best').to.be.at.least(best);
    }
  }

  /** A new visitor gives up game after game, and so comes to each. */
  checkAllCanBeReached() {
    this.isFull = false;
    for (const { storageKey, columns, saves } of this.shelves.values()) {
      const reached = [];
      for (let board; (board = newBoard({ storageKey, columns })).status === 'paused';) {
        expect(reached.push(board.save())).to.be.at.most(MOST_STORED_GAMES);
        board.reset();
      }
      expect(reached).to.include.members([...saves]);
    }
  }
}

const STEPS = {
  play(board, choice) {
    board.start();
    board.act(choice ? 'left' : 'right');
    board.act('hard-drop');
  },
  end(board) {
    board.start();
    while (board.act('hard-drop'));
  },
  reset: (board) => board.reset(),
  changeKey: (board, choice) => (board.storageKey = KEYS[choice]),
  changeGame: (board, choice) => (board.columns = WIDTHS[choice]),
  link: (board, choice, _world, index) => (board.opponent = `tab-${(index + 1 + choice) % 3}`),
  unlink: (board) => (board.opponent = null),
  restore(board, choice) {
    board.restore(new Game({ rules: choice ? 'simple' : 'bitwise' }).save());
  },
  reload: ({ storageKey, columns }, _choice, world, index) =>
    world.load(index, { storageKey, columns }),
  /** The page starts its game before its framework has set the key. */
  async loadSlowly({ storageKey, columns }, _choice, world, index) {
    const board = world.load(index, { columns });
    board.start();
    board.act('hard-drop');
    await microtasks();
    board.storageKey = storageKey;
  },
  fillOrFree(_board, _choice, world) {
    world.isFull = !world.isFull;
    // Each tab writes what it could not before.
    dispatchEvent(new Event('pagehide'));
  },
  damage(_board, choice, world, index) {
    const keys = Object.keys(localStorage).filter((key) => !key.includes(':damaged:'));
    const key = keys.sort()[index % keys.length];
    const text = localStorage[key];
    if (world.isFull || !text?.includes('"game"')) return;
    for (const { saves } of world.shelves.values()) {
      for (const save of saves) if (text.includes(save)) saves.delete(save);
    }
    localStorage[key] = choice ? text.slice(0, -9) : text.replace('.', '.1');
  },
};

/** Only these are a player's own doing, in which a game may be left for good. */
const MAY_GIVE_UP = ['reset', 'play', 'end'];

const scripts = fc.array(
  fc.tuple(fc.constantFrom('play', 'play', 'play', ...Object.keys(STEPS)), fc.nat(2), fc.nat(1)),
  { minLength: 10, maxLength: 24, size: 'max' },
);

describe('several tabs over one storage', () => {
  it('lose no unfinished game and no best score, whatever happens in them', async function () {
    this.timeout(120_000);
    let world;
    let seeds = 0;
    const { setItem } = Storage.prototype;
    catchWarnings();
    fakeClock();
    replace(Math, 'random', { value: () => (++seeds * Math.SQRT2) % 1 });
    replace(Storage.prototype, 'setItem', {
      value(key, text) {
        if (world?.isFull && this === localStorage)
          throw new DOMException('', 'QuotaExceededError');
        setItem.call(this, key, text);
      },
    });

    const property = fc.asyncProperty(scripts, async (script) => {
      world?.box.remove();
      await microtasks();
      localStorage.clear();
      sessionStorage.clear();
      world = new World();
      for (const [name, index, choice] of script) {
        await STEPS[name](world.tabs[index].board, choice, world, index);
        await microtasks();
        world.note(MAY_GIVE_UP.includes(name));
        world.check();
      }
      world.checkAllCanBeReached();
    });
    await fc.assert(property, { seed: 12, numRuns: 80, includeErrorInReport: true });
  });

  after(() => localStorage.clear());
});
