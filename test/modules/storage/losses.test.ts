// No stored game is replaced unless the player went on with it, ended it or gave it up.
import { expect } from '@open-wc/testing';
import { Game } from '../../../src/engine/index.js';
import { delaying, openPage, reload, SCRIPT } from '../../support/frame.js';
import { FUMENS, playedGame } from '../../support/positions.js';
import { seal } from '../../engine/save-format.js';
import {
  catchWarnings,
  fakeClock,
  heard,
  microtasks,
  mount,
  play,
  replace,
  started,
} from '../../support/board.js';

const STORED = 'storage-key="test" gravity="0"';
/** Every piece clears a line, so a game can be as long as a test needs. */
const ENDLESS = `storage-key="test" gravity="0" columns="4" queue="${'I'.repeat(500)}"`;

const stored = () => ({ ...localStorage });
const mainKey = () => Object.keys(localStorage).find((key) => key.split(':').length === 3);
const mainEntry = () => JSON.parse(localStorage[mainKey()]);

async function leave(board) {
  board.remove();
  await microtasks();
}

let clock;
beforeEach(() => {
  localStorage.clear();
  sessionStorage.clear();
  catchWarnings();
  clock = fakeClock();
});
after(() => localStorage.clear());

describe('a stored game', () => {
  it('stays under its own key, with its best, when storage-key changes', async () => {
    const other = play(await started('storage-key="b" gravity="0"'), 'hard-drop*3');
    await leave(other);
    const board = play(await started('storage-key="a" gravity="0"'), 'hard-drop');
    const shown = () => [board.save(), board.best];
    const first = shown();
    board.storageKey = 'b';
    expect(shown()).to.eql([other.save(), other.best]);
    board.storageKey = 'a';
    expect(shown()).to.eql(first);
  });

  it('goes on when start() comes before the fumen has loaded', async () => {
    const page = await openPage(
      `${delaying('/src/notation/fumen-pages.ts', 'await (window.gate ??= Promise.resolve());')}
      <script>if (parent.isSlow) gate = new Promise((open) => (window.openGate = open))</script>
      ${SCRIPT}<tetris-board ${STORED} fumen="${FUMENS.tiny}"></tetris-board>`,
    );
    let board = page.document.querySelector('tetris-board');
    await board.updateComplete;
    board.start();
    const { seed } = play(board, 'hard-drop').game.options;

    replace(window, 'isSlow', { value: true });
    await reload(page);
    board = page.document.querySelector('tetris-board');
    board.start();
    expect(board.game).to.equal(null);
    page.openGate();
    await board.updateComplete;
    expect([board.status, board.game.options.seed, board.game.pieces]).to.eql(['playing', seed, 1]);
  });

  for (const changes of [{ field: ['XXXX..XXXX'] }, { score: 5000 }, { next: 'I' }]) {
    it(`holds an edit of ${Object.keys(changes)} in a lock's listener, through a crash`, async () => {
      const board = await started(STORED);
      board.addEventListener('piece-lock', () => board.edit(changes));
      play(board, 'hard-drop');
      expect(mainEntry().game).to.equal(board.save());
    });
  }

  it('stays when a game of other rules is restored, played and ended', async () => {
    const board = play(await started(STORED), 'hard-drop');
    const save = board.save();
    board.restore(playedGame({ rules: 'simple', queue: 'OO' }, 'hard-drop').save());
    board.resume();
    expect(play(board, 'hard-drop').status).to.equal('over');
    expect((await mount(STORED)).save()).to.equal(save);
  });

  it('stays when storage-key is set on a game that is already running', async () => {
    const first = play(await started(STORED), 'hard-drop');
    const late = play(await started('gravity="0"'), 'hard-drop');
    await Object.assign(late, { storageKey: 'test' }).updateComplete;
    late.reset();
    expect((await mount(STORED)).save()).to.equal(first.save());
  });
});

describe('two boards with one key', () => {
  const startBoth = async () => {
    const boards = [await mount(`id="one" ${STORED}`), await mount(`id="two" ${STORED}`)];
    for (const board of boards) board.start();
    return [play(boards[0], 'hard-drop*3'), play(boards[1], 'hard-drop')];
  };

  it('each get their own game back, and the newest is in the main entry', async () => {
    const [one, two] = await startBoth();
    expect(mainEntry()).to.eql({ best: one.score, game: two.save() });
    for (const board of [one, two]) await leave(board);
    expect((await mount(`id="one" ${STORED}`)).save()).to.equal(one.save());
    expect((await mount(`id="two" ${STORED}`)).save()).to.equal(two.save());
  });

  it('keep the game of one when that of the other ends', async () => {
    const [one, two] = await startBoth();
    while (two.act('hard-drop'));
    expect(stored()).to.eql({
      [mainKey()]: JSON.stringify({ best: two.score, game: one.save() }),
      [`${mainKey()}:replay`]: JSON.stringify({ record: two.score, game: two.save() }),
    });
  });

  it('write nothing from the one that was only looked at', async () => {
    const player = play(await started(STORED), 'hard-drop');
    const onlooker = await mount(STORED);
    play(player, 'hard-drop');
    const before = stored();
    dispatchEvent(new Event('pagehide'));
    await leave(onlooker);
    expect(stored()).to.eql(before);
  });

  for (const [how, attributes] of [
    ['wrote', STORED],
    ['wrote, with the same pieces for all', `${STORED} seed="all"`],
  ]) {
    it(`keep for one the game that it ${how}, when the other gives that up`, async () => {
      const one = play(await started(`id="one" ${attributes}`), 'left hard-drop');
      one.pause();
      const two = await mount(`id="two" ${attributes}`);
      two.reset();
      two.start();
      play(two, 'hard-drop');
      await leave(one);
      expect((await mount(`id="one" ${attributes}`)).save()).to.equal(one.save());
      expect((await mount(attributes)).save()).to.equal(two.save());
    });
  }

  it('keep for one the game that it only shows, even through a crash', async () => {
    const first = play(await started(STORED), 'hard-drop');
    await leave(first);
    const [one, two] = [await mount(`id="one" ${STORED}`), await mount(`id="two" ${STORED}`)];
    two.reset();
    dispatchEvent(new Event('storage'));
    const again = await mount(`id="one" ${STORED}`);
    expect(again.save()).to.equal(one.save());

    again.reset();
    expect((await mount(`id="one" ${STORED}`)).status).to.equal('ready');
  });

  it('bring no old game back that the other has played on to its end', async () => {
    const one = play(await started(`id="one" ${STORED}`), 'hard-drop');
    one.pause();
    const two = await started(`id="two" ${STORED}`);
    while (two.act('hard-drop')) dispatchEvent(new Event('storage'));
    await leave(one);
    expect((await mount(`id="one" ${STORED}`)).status).to.equal('ready');
  });

  it('keep the ten newest games at most', async () => {
    const boards = [];
    for (let i = 0; i < 12; i++) boards.push(await mount(STORED));
    for (const board of boards) board.start();
    const games = Object.values(stored()).map((entry) => JSON.parse(entry).game);
    expect(games).to.have.members(boards.slice(2).map((board) => board.save()));
  });
});

describe('the eleventh game', () => {
  it("takes the place of the board's own earlier one, in silence", async () => {
    const [other, board] = [await mount(`id="other" ${STORED}`), await mount(STORED)];
    const errors = heard(document, 'storage-error');
    other.start();
    const saves = Array.from({ length: 12 }, () => new Game({ gravity: 0 }).save());
    for (const save of saves) board.restore(save);
    const games = Object.values(stored()).map((entry) => JSON.parse(entry).game);
    expect(games).to.have.members([other.save(), ...saves.slice(3)]);
    expect(errors).to.eql([]);
  });

  it("drops another board's only with a storage-error", async () => {
    const boards = [];
    for (let i = 0; i < 11; i++) boards.push(await mount(STORED));
    const errors = heard(boards[10], 'storage-error');
    for (const board of boards) board.start();
    expect(errors).to.eql([
      { reason: 'full', message: 'The oldest stored game was dropped: only 10 are kept.' },
    ]);
  });
});

describe('a page that Back brings out of memory', () => {
  const comeBack = () => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
  const shown = (board) => [board.save(), board.best];

  it('shows the game and the best that another tab has played on to', async () => {
    const board = play(await started(`id="left" ${STORED}`), 'hard-drop');
    board.pause();
    const other = await started(STORED);
    await leave(play(other, 'hard-drop*2'));
    const before = stored();
    comeBack();
    expect([board.status, shown(board), stored()]).to.eql(['paused', shown(other), before]);
  });

  it('shows a fresh game if the other tab has ended that one', async () => {
    const board = play(await started(STORED), 'hard-drop');
    const other = await started(STORED);
    while (other.act('hard-drop'));
    comeBack();
    expect([board.status, board.best]).to.eql(['ready', other.score]);
  });

  it('keeps its own game where nobody has gone on with it', async () => {
    const [board, other] = [await mount(STORED), await mount(STORED)];
    for (const each of [board, other]) each.start();
    const { game } = board;
    comeBack();
    expect(board.game).to.equal(game);
  });
});

describe('the main entry', () => {
  it('keeps its best when its game is damaged, however often the page loads', async () => {
    const board = play(await started(STORED), 'hard-drop*2');
    await leave(board);
    localStorage[mainKey()] = JSON.stringify({ ...mainEntry(), game: 'tb1.9.damaged' });
    for (let visit = 0; visit < 2; visit++) expect((await mount(STORED)).best).to.equal(board.best);
  });

  for (const [news, game] of [
    ['another version', 'tb9.whatever'],
    [
      'another option',
      seal('rules-guideline.columns-10.rows-20.seed-a.startLevel-1.hold-1.wind-3.0.0.', 4),
    ],
  ]) {
    it(`is left untouched when a later release wrote it, with ${news}`, async () => {
      await leave(play(await started(STORED), 'hard-drop'));
      localStorage[mainKey()] = JSON.stringify({ best: 7, game, more: true });
      const before = stored();
      const errors = heard(document, 'storage-error');
      const board = play(await started(STORED), 'hard-drop*3');
      board.reset();
      expect(stored()).to.eql(before);
      expect(errors.map(({ reason }) => reason)).to.eql(['newer']);
    });
  }

  it('keeps the best time of a goal, but not one that was won with an undo', async () => {
    const sprint = `${ENDLESS} goal="lines:2"`;
    const board = await mount(sprint);
    const win = (ms, undoes) => {
      board.start();
      clock.tick(ms);
      play(board, 'hard-drop');
      if (undoes && board.undo()) play(board, 'hard-drop');
      return play(board, 'hard-drop').bestTime;
    };
    expect([board.bestTime, win(900), win(2000), win(100, true), win(700)]).to.eql([
      null,
      900,
      900,
      900,
      700,
    ]);
    expect((await mount(sprint)).bestTime).to.equal(700);
  });
});

describe('storage-error', () => {
  it('fires once when the storage is really full, and the last good entry stays', async () => {
    const board = play(await started(STORED), 'hard-drop');
    const good = board.save();
    let filler = '';
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        // Half as much may still fit.
      }
    }
    const errors = heard(board, 'storage-error');
    play(board, 'left right hard-drop*3');
    expect(errors).to.eql([
      { reason: 'full', message: 'Progress is not being kept: the storage is full.' },
    ]);
    expect(mainEntry().game).to.equal(good);

    localStorage.removeItem('filler');
    expect(play(board, 'hard-drop').save()).to.equal(mainEntry().game);
  });

  it('does not fire where only sessionStorage fails, since the game is kept', async () => {
    replace(window, 'sessionStorage', {
      get() {
        throw new DOMException('Refused', 'QuotaExceededError');
      },
    });
    const errors = heard(document, 'storage-error');
    const board = play(await started(STORED), 'hard-drop*2');
    expect([(await mount(STORED)).save(), errors]).to.eql([board.save(), []]);
  });

  it('fires once when the storage is blocked', async () => {
    replace(window, 'localStorage', {
      get() {
        throw new DOMException('Refused', 'SecurityError');
      },
    });
    const errors = heard(document, 'storage-error');
    play(await started(STORED), 'hard-drop*2');
    expect(errors.map(({ reason }) => reason)).to.eql(['blocked']);
  });

  it('fires once past a million moves, and the last good entry stays', async () => {
    const board = await mount(`${STORED} seed="long"`);
    const game = new Game({ seed: 'long', gravity: 0 });
    for (let i = 0; i < 999_999; i++) game.act(i % 2 ? 'left' : 'right');
    board.restore(game.save());
    const errors = heard(board, 'storage-error');
    board.resume();
    const good = play(board, 'hard-drop').save();
    play(board, 'hard-drop*2');
    expect(errors.map(({ reason }) => reason)).to.eql(['too-long']);
    expect(mainEntry().game === good).to.equal(true);
  });
});

describe('a long game', () => {
  it('is written every few seconds, and not at each lock or undo', async () => {
    const board = play(await started(ENDLESS), 'hard-drop*100');
    clock.tick(3000);
    const before = stored();
    play(board, 'hard-drop*20').undo();
    expect(stored()).to.eql(before);
    clock.tick(3000);
    expect(Game.restore(mainEntry().game).pieces).to.equal(119);
  });
});
