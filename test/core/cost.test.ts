// What a board costs a page, in counts that do not depend on the machine.
import { expect } from '@open-wc/testing';
import {
  afterTest,
  fakeClock,
  microtasks,
  mount,
  part,
  place,
  play,
  replace,
  started,
  tableOf,
} from '../support/board.js';
import { keyDown, keyUp, press } from '../support/browser.js';
import { FUMENS, LAST_PIECE, playedGame } from '../support/positions.js';

const realFrame = requestAnimationFrame.bind(window);

let clock;
beforeEach(() => (clock = fakeClock()));

/** Gives a function that takes the DOM writes made since it was last called. */
function watchWrites(board) {
  const records = [];
  const observer = new MutationObserver((batch) => records.push(...batch));
  observer.observe(board.shadowRoot, {
    subtree: true,
    attributes: true,
    childList: true,
    characterData: true,
  });
  afterTest(() => observer.disconnect());
  return () => [...records.splice(0), ...observer.takeRecords()];
}

/** Makes a change, and gives the cells that differ and the writes that it took, by table. */
async function costOf(board, change) {
  const names = ['map', 'piece'];
  const read = () =>
    names.map((name) =>
      [...part(board, name).querySelectorAll('td')].map((cell) => cell.part.value),
    );
  const [before, takeWrites] = [read(), watchWrites(board)];
  await change();
  await board.updateComplete;
  const writes = takeWrites();
  const changed = read().map(
    (cells, table) => cells.filter((cell, i) => cell !== before[table][i]).length,
  );
  const written = names.map(
    (name) => writes.filter(({ target }) => part(board, name).contains(target)).length,
  );
  return { changed, written, elsewhere: writes.length - written[0] - written[1] };
}

describe('DOM writes', () => {
  for (const size of ['columns="10" rows="20"', 'columns="100" rows="100"']) {
    it(`for a step sideways are the eight cells that change and nothing else, with ${size}`, async () => {
      const board = await started(`${size} queue="T..."`);
      expect(await costOf(board, () => board.act('left'))).to.eql({
        changed: [0, 8],
        written: [0, 8],
        elsewhere: 0,
      });
    });
  }

  for (const action of ['rotate-cw', 'rotate-180', 'step']) {
    it(`for ${action} are only the cells that change, and none on the map`, async () => {
      const board = await started('queue="T..." field="XXX..XXXX."');
      const { changed, written, elsewhere } = await costOf(board, () => board.act(action));
      expect(changed[1]).to.be.above(0);
      expect([written, elsewhere]).to.eql([[0, changed[1]], 0]);
    });
  }

  it('for a real key press are only cells, apart from what is spoken', async () => {
    const board = await started('queue="T..."');
    board.focus();
    await press('ArrowLeft');
    const takeWrites = watchWrites(board);
    await press('ArrowLeft');
    const targets = takeWrites().map(({ target }) =>
      target.closest ? target : target.parentElement,
    );
    const seen = targets.filter((target) => !target.closest('[role=status]'));
    expect(seen.map(({ localName }) => localName)).to.eql(Array(8).fill('td'));
  });

  it('for a refused move, or moves that cancel out, are none', async () => {
    const board = await started('columns="6" queue="I..."');
    await play(board, 'left').updateComplete;
    const cost = await costOf(board, () => (board.act('left'), play(board, 'right left')));
    expect([cost.written, cost.elsewhere]).to.eql([[0, 0], 0]);
  });

  it('for a clear are only the cells that change', async () => {
    const board = await started('queue="OT" field="X....X/XX..XX/XX..XX/X.XXXX"');
    const { changed, written } = await costOf(board, () => board.act('hard-drop'));
    expect(changed[0]).to.be.above(0);
    expect(written).to.eql(changed);
  });

  it("for a page's own model are only the cells that change", async () => {
    const board = await mount(
      'readonly columns="6" rows="4" map-masks="0,0,0,51" piece-masks="8,28"',
    );
    const { written } = await costOf(board, () =>
      Object.assign(board, { mapMasks: [0, 0, 0, 51], pieceMasks: [4, 14] }),
    );
    expect(written).to.eql([0, 4]);
  });

  it("for a key's move are made before the next frame", async () => {
    const board = await started('columns="6" queue="I..."');
    board.focus();
    const inFrame = new Promise((resolve) => {
      const look = () => realFrame(() => resolve(tableOf(board, 'piece')[0]));
      // Asked for ahead of the board's own listener, this callback is the first of its frame.
      addEventListener('keydown', look, { capture: true, once: true });
    });
    await press('ArrowLeft');
    expect(await inFrame).to.equal('IIII..');
  });
});

describe('no timer or frame callback is waiting', () => {
  const replay = `replay="${playedGame({}, 'left hard-drop', 2000).save()}"`;
  const cases = {
    'when ready': () => mount(),
    'when a bot is ready': () => mount('bot loop'),
    'when a replay is ready': () => mount(replay),
    'when paused': async () => (await started()).pause(),
    'when a replay is paused': async () => (await started(replay)).pause(),
    'when over': async () => play(await started('queue="O" field="XX..XX"'), 'hard-drop'),
    'in a diagram': () => mount(`readonly autostart fumen="${FUMENS.steps}"`),
    'in a turn-based game with no clock to show': () => started('gravity="0" hud="off"'),
    'after a playing board is removed': async () => (await started('bot')).remove(),
    'after a board that waits to loop is removed': async () =>
      play(await started(`${LAST_PIECE} loop`), 'hard-drop').remove(),
    'after a playing board becomes a diagram': async () => ((await started()).readOnly = true),
    'when a game is paused with a key down': async () => {
      (await started()).focus();
      await keyDown('ArrowLeft');
      await press('KeyP');
    },
  };
  for (const [name, arrange] of Object.entries(cases)) {
    it(name, async () => {
      await arrange();
      await microtasks();
      expect(clock.countTimers()).to.equal(0);
    });
  }
});

describe('while playing with no key down', () => {
  /** Runs each timer in turn, and gives the times of those that changed nothing on screen. */
  async function idleWakes(board, wakes) {
    const [takeWrites, idle] = [watchWrites(board), []];
    for (let i = 0; i < wakes; i++) {
      expect(clock.countTimers()).to.equal(1);
      clock.next();
      await board.updateComplete;
      if (!takeWrites().length) idle.push(board.game.elapsed);
    }
    return idle;
  }

  for (const attributes of [
    '',
    'hud="off" start-level="6"',
    'rules="simple"',
    'rules="bitwise" rows="16"',
    'gravity="0"',
    'gravity="0.3" time-limit="99.5"',
  ]) {
    it(`a board wakes only when something on screen changes, with ${attributes || 'no attributes'}`, async () => {
      expect(await idleWakes(await started(`seed="wake" ${attributes}`), 40)).to.eql([]);
    });
  }

  it('the same holds once a key is let go', async () => {
    const board = await started('seed="wake"');
    board.focus();
    await keyDown('ArrowLeft');
    clock.tick(400);
    await keyUp('ArrowLeft');
    expect(await idleWakes(board, 10)).to.eql([]);
  });
});

describe('a removed board', () => {
  it('leaves no listener on the window or the document', async () => {
    const live = [];
    for (const target of [window, document]) {
      const { addEventListener: add, removeEventListener: remove } = target;
      replace(target, 'addEventListener', {
        value(...args) {
          if (!args[2]?.signal?.aborted) live.push(args[1]);
          args[2]?.signal?.addEventListener('abort', () => live.splice(live.indexOf(args[1]), 1));
          add.apply(target, args);
        },
      });
      replace(target, 'removeEventListener', {
        value(...args) {
          if (live.includes(args[1])) live.splice(live.indexOf(args[1]), 1);
          remove.apply(target, args);
        },
      });
    }
    const board = await started('bot keyboard="page"');
    place().append(board);
    expect(live.length).to.be.above(0);
    board.remove();
    await microtasks();
    expect(live).to.have.length(0);
  });
});
