// A record is a person's own, at one pace, and "New best!" is said only when it is true.
import { expect } from '@open-wc/testing';
import { Game } from '../../../src/engine/index.js';
import { fakeClock, microtasks, mount, part, play, started, textOf } from '../../support/board.js';

/** Every hard drop clears a line, and the game ends when the queue does. */
const LINES = `storage-key="test" columns="4" queue="IIIIII"`;
const SPRINT = `${LINES} goal="lines:2"`;

let clock;
beforeEach(() => {
  localStorage.clear();
  sessionStorage.clear();
  clock = fakeClock();
});
after(() => localStorage.clear());

const recordsOf = ({ best, bestTime }) => [best, bestTime];

function winIn(ms, board) {
  board.start();
  clock.tick(ms);
  while (board.act('hard-drop'));
  expect(board.game.result.won).to.equal(true);
  return board;
}

/** Clears some lines, and wastes the other pieces. */
function finishWith(lines, board) {
  board.start();
  while (board.lines < lines) board.act('hard-drop');
  while (board.status === 'playing') play(board, 'soft-drop*2 rotate-cw hard-drop');
  return board;
}

async function leave(board) {
  board.remove();
  await microtasks();
}

async function cardOf(board) {
  await board.updateComplete;
  return textOf(board, 'overlay');
}

describe("a bot's game", () => {
  it("counts on its own board while bot is on, and never as the person's", async () => {
    const board = winIn(900, await mount(SPRINT));
    const persons = recordsOf(board);
    board.reset();
    await Object.assign(board, { bot: 10 }).updateComplete;
    expect(recordsOf(board)).to.eql([0, null]);
    board.start();
    clock.tick(1000);
    expect(recordsOf(board)).to.eql([board.score, 200]);
    board.bot = null;
    board.reset();
    expect([recordsOf(board), recordsOf(await mount(SPRINT))]).to.eql([persons, persons]);
  });

  const ways = {
    'on the same board': (board) => board,
    'after a reload': async (board) => (await leave(board), mount(SPRINT)),
    'after a restore': (board) => (board.restore(board.save()), board),
    'after a restore from wrapped text': (board) => {
      board.restore(board.save().replace(/...$/, '\n$&'));
      return board;
    },
    'on another board': async (board) => {
      const other = await mount(SPRINT);
      other.restore(board.save());
      return other;
    },
  };
  for (const [way, handOver] of Object.entries(ways)) {
    it(`sets no record when a person finishes it ${way}`, async () => {
      const first = await started(`${SPRINT} bot="10"`);
      clock.tick(100);
      first.bot = null;
      const board = await handOver(first);
      expect(board.lines).to.equal(1);
      expect(await cardOf(winIn(100, board))).not.to.include('New best');
      board.reset();
      expect([...recordsOf(board), ...recordsOf(await mount(SPRINT))]).to.eql([0, null, 0, null]);
    });
  }

  it('leaves the person what they scored before it took over', async () => {
    const board = play(await started(LINES), 'hard-drop');
    const { score } = board;
    await Object.assign(board, { bot: 10 }).updateComplete;
    clock.tick(1000);
    expect([board.lines, (await mount(LINES)).best]).to.eql([6, score]);
  });
});

describe('a game that the player made turn-based', () => {
  async function changePace(board) {
    await board.updateComplete;
    part(board, 'turn-based').click();
    return board;
  }

  it('has the records of gravity="0", and leaves the real-time ones alone', async () => {
    winIn(500, await mount(`${SPRINT} gravity="0"`));
    const board = await changePace(winIn(900, await mount(SPRINT)));
    expect([board.bestTime, winIn(200, board).bestTime]).to.eql([500, 200]);
    expect((await changePace(board)).bestTime).to.equal(900);
    const [timed, untimed] = [await mount(SPRINT), await mount(`${SPRINT} gravity="0"`)];
    expect([timed.bestTime, untimed.bestTime]).to.eql([900, 200]);
  });

  it('is kept apart without storage-key too', async () => {
    const board = await changePace(await mount(SPRINT.replace('storage-key="test"', '')));
    expect(recordsOf(await changePace(winIn(200, board)))).to.eql([0, null]);
  });

  it('is kept, and not offered, where turn-based play is disallowed', async () => {
    const first = play(await changePace(await mount(LINES)), 'hard-drop');
    await leave(first);
    const strict = await mount(`${LINES} disallow="turn-based"`);
    expect([strict.status, strict.game.options.gravity]).to.eql(['ready', null]);
    finishWith(1, strict);

    const lenient = await mount(LINES);
    expect(lenient.save()).to.equal(first.save());
    lenient.disallow = 'turn-based';
    expect([lenient.status, lenient.game.options.gravity]).to.eql(['ready', null]);
    expect((await mount(LINES)).save()).to.equal(first.save());
  });
});

describe("a game that the page's script edits", () => {
  it("is still that page's game, also after a reload", async () => {
    const first = await started(SPRINT);
    first.edit({ score: 9000, gravity: 0 });
    await leave(first);
    const board = winIn(300, await mount(SPRINT));
    expect(board.score).to.be.above(9000);
    expect(recordsOf(await mount(SPRINT))).to.eql([board.score, 300]);
  });
});

describe('the score of a restored game', () => {
  function savedAfter(pieces) {
    const game = new Game({ columns: 4, queue: 'IIIIII' });
    for (let i = 0; i < pieces; i++) game.act('hard-drop');
    return game.save();
  }

  it('is never the stored best where the game is finished', async () => {
    const board = await mount(LINES);
    board.restore(savedAfter(6));
    await leave(board);
    expect([board.score > 0, (await mount(LINES)).best]).to.eql([true, 0]);
  });

  it('counts only once the visitor has locked a piece in it, also over a reload', async () => {
    const first = await mount(LINES);
    first.restore(savedAfter(3));
    await leave(first);
    const board = await started(LINES);
    play(board, 'soft-drop');
    board.pause();
    expect(Object.values(localStorage).map((entry) => JSON.parse(entry).best)).to.eql([0]);

    board.resume();
    play(board, 'hard-drop').reset();
    expect((await mount(LINES)).best).to.be.above(first.score);
  });
});

describe('the time of a restored game', () => {
  it("counts where it is the board's own game, unaided and as it stands", async () => {
    const board = play(await started(SPRINT), 'hard-drop');
    board.restore(board.save());
    expect(winIn(300, board).bestTime).to.equal(300);
  });

  const ways = {
    'a hint came before the save': async (board) => {
      await hint(board);
      board.restore(board.save());
    },
    'a hint came after the save': async (board) => {
      const save = board.save();
      await hint(board);
      board.restore(save);
    },
    'it goes back to an earlier piece': (board) => {
      const save = board.save();
      play(board, 'hard-drop').restore(save);
    },
    'it comes from elsewhere': (board) =>
      board.restore(new Game({ columns: 4, queue: 'IIIIII', goal: 'lines:2' }).save()),
  };
  async function hint(board) {
    let isGiven = false;
    board.hint().then(() => (isGiven = true));
    while (!isGiven) await clock.tickAsync(1);
  }
  for (const [way, restore] of Object.entries(ways)) {
    it(`is no record where ${way}, even after a reload`, async () => {
      const first = await started(`${SPRINT} hints`);
      await restore(first);
      await leave(first);
      const board = await mount(SPRINT);
      expect(board.save()).to.equal(first.save());
      expect([winIn(300, board).bestTime, winIn(300, first).bestTime]).to.eql([null, null]);
    });
  }
});

describe('"New best!"', () => {
  const isShown = async (board) => (await cardOf(board)).includes('New best!');

  it('is for a higher score, but not for a first, an equal or a foreign one', async () => {
    const board = await mount(LINES);
    const shown = [];
    for (const lines of [1, 2, 2, 1]) shown.push(await isShown(finishWith(lines, board)));
    board.restore(new Game({ columns: 4, queue: 'IIIII' }).save());
    shown.push(await isShown(finishWith(5, board)));
    expect(shown).to.eql([false, true, false, false, false]);
  });

  it('is not for the score of a lost sprint', async () => {
    const board = finishWith(1, await mount(`${LINES} goal="lines:5"`));
    expect(await isShown(finishWith(3, board))).to.equal(false);
  });

  it("is neither shown nor spoken below another tab's record", async () => {
    finishWith(1, await mount(LINES));
    const [one, other] = [await mount(LINES), await mount(LINES)];
    other.focus();
    other.start();
    expect([await isShown(finishWith(3, one)), await isShown(finishWith(2, other))]).to.eql([
      true,
      false,
    ]);
    const spoken = other.shadowRoot.querySelector('[role=status]').textContent;
    expect(spoken).to.include('Score').and.not.include('New best');
  });

  it("is not for a time behind another tab's", async () => {
    const [one, other] = [await mount(SPRINT), await mount(SPRINT)];
    other.start();
    winIn(300, one);
    expect([await isShown(winIn(1, other)), other.bestTime]).to.eql([false, 300]);
  });

  it('outlasts a reload after the best was passed', async () => {
    const timed = `${LINES} time-limit="1" gravity="0"`;
    play(await started(timed), 'hard-drop');
    clock.tick(1000);
    const first = play(await started(timed), 'hard-drop*2');
    await leave(first);
    const board = await started(timed);
    clock.tick(1000);
    expect([board.score, await isShown(board)]).to.eql([first.score, true]);
  });
});

describe("a sprint's card before Play", () => {
  it('shows the best time, and never a score', async () => {
    finishWith(1, await mount(SPRINT));
    const board = await mount(`${SPRINT} hud="best"`);
    expect(await cardOf(board)).not.to.include('Best');
    expect(textOf(board, 'figures')).to.equal('Best time –');
    winIn(1250, board).reset();
    expect(await cardOf(board)).to.include('Best time 0:01.25');
  });
});
