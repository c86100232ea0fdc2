import { expect } from '@open-wc/testing';
import {
  catchWarnings,
  fakeClock,
  heard,
  microtasks,
  mount,
  mountAll,
  play,
  replace,
  setTabHidden,
  started,
} from '../../support/board.js';
import { openPage, reload, SCRIPT } from '../../support/frame.js';
import { FUMENS, playedGame, positionOf, WELL } from '../../support/positions.js';
import samples from '../../fixtures/stored-entries.json';

const STORED = 'storage-key="test"';
const stored = () => ({ ...localStorage });

let clock;
beforeEach(() => {
  localStorage.clear();
  clock = fakeClock();
});
after(() => localStorage.clear());

/** Takes a board away with no chance to store anything more, and mounts another. */
async function afterCrash(board, attributes = STORED) {
  const entries = stored();
  board.remove();
  await microtasks();
  localStorage.clear();
  Object.assign(localStorage, entries);
  return mount(attributes);
}

function refuse(name) {
  return () => {
    throw new DOMException('Refused', name);
  };
}

describe('storage-key', () => {
  it('is needed for anything to be stored', async () => {
    play(await started(), 'hard-drop').pause();
    dispatchEvent(new Event('pagehide'));
    expect(stored()).to.eql({});
  });

  it('stores nothing for a board that is only shown, a diagram or a replay', async () => {
    await mount(STORED);
    await started(`${STORED} readonly`);
    await started(`${STORED} replay="${playedGame({}, 'hard-drop', 100).save()}"`);
    clock.tick(1000);
    expect(stored()).to.eql({});
  });

  it('brings the game back paused after a real reload, as it stood', async () => {
    const page = await openPage(
      `${SCRIPT}<tetris-board ${STORED} gravity="0" autostart></tetris-board>`,
    );
    const before = play(page.document.querySelector('tetris-board'), 'hard-drop hold left step');
    const snapshot = ({ game }) =>
      JSON.stringify([game.options, game.field, game.piece, game.held]);
    const expected = snapshot(before);
    await reload(page);
    const board = page.document.querySelector('tetris-board');
    expect([board === before, board.status, snapshot(board)]).to.eql([false, 'paused', expected]);
  });

  const ways = {
    'the page is left': () => dispatchEvent(new Event('pagehide')),
    'the tab is hidden': () => setTabHidden(true),
    'the game is paused': (board) => board.pause(),
    'the element is removed': (board) => board.remove(),
  };
  for (const [way, leave] of Object.entries(ways)) {
    it(`keeps every move and millisecond when ${way}`, async () => {
      const board = play(await started(STORED), 'hard-drop left');
      clock.tick(1234);
      const save = board.save();
      leave(board);
      await microtasks();
      expect((await afterCrash(board)).save()).to.equal(save);
    });
  }

  it("loses only the present piece's moves in a crash", async () => {
    const board = play(await started(STORED), 'hard-drop*2');
    const position = positionOf(board.game);
    expect(positionOf((await afterCrash(play(board, 'left'))).game)).to.eql(position);
  });

  it('fires no event of a lock or a start as the game comes back', async () => {
    const board = play(await started(STORED), 'hard-drop');
    const events = [heard(document, 'piece-lock'), heard(document, 'game-start')];
    expect((await afterCrash(board, `${STORED} autostart`)).status).to.equal('paused');
    expect(events.flat()).to.eql([]);
  });

  for (const [name, finish] of Object.entries({
    ended: (board) => play(board, 'hard-drop*7'),
    'was reset': (board) => board.reset(),
  })) {
    it(`keeps only the best score of a game that ${name}`, async () => {
      const board = play(await started(`${STORED} ${WELL}`), 'hard-drop');
      finish(board);
      const { best } = board;
      const next = await afterCrash(board, `${STORED} ${WELL}`);
      expect(best).to.be.above(300);
      expect([next.status, next.score, next.best]).to.eql(['ready', 0, best]);
    });
  }

  it("does not let a lower score replace another tab's best", async () => {
    const [one, other] = [await started(STORED), await started(STORED)];
    play(one, 'hard-drop*4');
    play(other, 'hard-drop');
    expect((await afterCrash(other)).best).to.equal(one.score);
  });

  it('keeps games apart by key and by each game attribute, but not by looks', async () => {
    play(await started(STORED), 'hard-drop');
    const others =
      `columns="8" rows="9" rules="simple" seed="a" seed="" start-level="2" gravity="0" hold="off"
      goal="lines:1" time-limit="9" field="X........." map-masks="1" queue="T" held="T"`.split(
        /\s+/,
      );
    for (const attributes of [
      'storage-key="other"',
      ...others.map((other) => `${STORED} ${other}`),
    ]) {
      const board = await mount(attributes);
      expect([board.status, board.best], attributes).to.eql(['ready', 0]);
    }
    const same = await mount(`theme="dark" previews="1" columns="10" rules="GUIDELINE" ${STORED}`);
    expect([same.status, same.game.pieces]).to.eql(['paused', 1]);
  });

  it('finds each game again as the attributes go back and forth', async () => {
    const board = play(await started(`${STORED} columns="6"`), 'hard-drop');
    board.columns = 8;
    board.start();
    play(board, 'hard-drop*2');
    for (const [columns, pieces] of [
      [6, 1],
      [8, 2],
    ]) {
      board.columns = columns;
      expect([board.status, board.game.columns, board.game.pieces]).to.eql([
        'paused',
        columns,
        pieces,
      ]);
    }
  });

  it("does not give one key's best score to another", async () => {
    const board = play(await started('storage-key="first"'), 'hard-drop');
    board.reset();
    board.storageKey = 'second';
    expect(board.best).to.equal(0);
  });

  it('does not take the score of a restored game with other attributes as the best', async () => {
    const board = await mount(STORED);
    board.restore(playedGame({ columns: 4, queue: 'II' }, 'hard-drop').save());
    board.reset();
    expect((await afterCrash(board)).best).to.equal(0);
  });

  it('begins to store a game that is under way, and stops when it is removed', async () => {
    const board = play(await started(), 'hard-drop');
    await Object.assign(board, { storageKey: 'test' }).updateComplete;
    board.storageKey = null;
    expect((await afterCrash(play(board, 'hard-drop'))).game.pieces).to.equal(1);
  });

  it('brings back a game whose stack is a fumen', async () => {
    const attributes = `${STORED} fumen="${FUMENS.tiny}" autostart`;
    const next = await afterCrash(play(await mount(attributes), 'hard-drop'), attributes);
    expect([next.status, next.game.pieces]).to.eql(['paused', 1]);
  });

  it('brings back both sides of a match, paused', async () => {
    const markup = `<tetris-board storage-key="a" opponent="b" autostart></tetris-board>
      <tetris-board storage-key="b" id="b" autostart></tetris-board>`;
    const boards = await mountAll(markup);
    for (const board of boards) play(board, 'hard-drop');
    boards[0].parentNode.remove();
    await microtasks();
    const states = (await mountAll(markup)).map(({ status, game }) => `${status} ${game.pieces}`);
    expect(states).to.eql(['paused 1', 'paused 1']);
  });

  for (const { attributes, key, entry, best, score, pieces } of samples) {
    it(`opens what the first version stored for ${attributes}`, async () => {
      localStorage.setItem(key, entry);
      const board = await mount(attributes);
      expect([board.status, board.best, board.score, board.game.pieces]).to.eql([
        'paused',
        best,
        score,
        pieces,
      ]);
    });
  }
});

describe('storage that fails', () => {
  let warnings;
  beforeEach(() => (warnings = catchWarnings()));

  const failures = {
    blocked: () => replace(window, 'localStorage', { get: refuse('SecurityError') }),
    full: () => replace(Storage.prototype, 'setItem', { value: refuse('QuotaExceededError') }),
  };
  for (const [name, fail] of Object.entries(failures)) {
    it(`never stops play when it is ${name}, and warns once`, async () => {
      fail();
      const board = play(await started(`${STORED} ${WELL}`), 'hard-drop*3');
      dispatchEvent(new Event('pagehide'));
      expect([board.status, board.lines, board.best]).to.eql(['playing', 6, board.score]);
      expect(warnings).to.have.length(1);
    });
  }

  const [{ attributes, key, entry }] = samples;
  const damages = {
    'cut short': entry.slice(0, -9),
    'of another shape': '[]',
    'holding a game that is no text': '{"best":1,"game":7}',
  };
  for (const [name, text] of Object.entries(damages)) {
    it(`reports an entry that is ${name}, sets it aside and offers a fresh game`, async () => {
      localStorage.setItem(key, text);
      const errors = heard(document, 'config-error');
      const board = await mount(attributes);
      expect([board.status, board.game.pieces]).to.eql(['ready', 0]);
      board.start();
      const next = await afterCrash(play(board, 'hard-drop'), attributes);
      expect(next.game.pieces).to.equal(1);
      expect(errors.map(({ attribute }) => attribute)).to.eql(['storage-key']);
      expect(Object.values(stored())).to.include(text);
    });
  }

  it('keeps a damaged entry that there is no room to set aside', async () => {
    localStorage.setItem(key, 'damaged');
    const { setItem } = Storage.prototype;
    const replaceOnly = (name, text) =>
      name === key ? setItem.call(localStorage, name, text) : refuse('QuotaExceededError')();
    replace(Storage.prototype, 'setItem', { value: replaceOnly });
    play(await started(attributes), 'hard-drop');
    expect(stored()).to.eql({ [key]: 'damaged' });
  });
});
