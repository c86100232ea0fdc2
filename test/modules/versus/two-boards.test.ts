import { expect } from '@open-wc/testing';
import { Game } from '../../../src/engine/index.js';
import {
  catchWarnings,
  fakeClock,
  heard,
  microtasks,
  mount,
  mountAll,
  part,
  place,
  play,
  record,
  setTabHidden,
  stackOf,
  textOf,
} from '../../support/board.js';
import { click, press } from '../../support/browser.js';
import { LAST_PIECE, positionOf, WELL } from '../../support/positions.js';

let clock;
beforeEach(() => (clock = fakeClock()));

function match(first = '', second = first) {
  return mountAll(`<tetris-board id="a" opponent="b" ${first}></tetris-board>
    <tetris-board id="b" ${second}></tetris-board>`);
}

async function startedMatch(first, second) {
  const boards = await match(first, second);
  boards[0].start();
  return boards;
}

const statusesOf = (boards) => boards.map(({ status }) => status).join(' ');
const endsOf = (boards) => boards.map((board) => heard(board, 'game-over'));
const reasonsOf = (ends) =>
  ends.map((list) => list.map(({ reason, won }) => `${reason} ${won}`).join());

describe('opponent', () => {
  for (const [side, name] of [
    'the board that names the other',
    'the board that is named',
  ].entries()) {
    it(`starts, pauses, resumes and resets both from ${name}`, async () => {
      const boards = await match();
      const starts = heard(document, 'game-start');
      const statuses = ['start', 'pause', 'resume', 'reset'].map((method) => {
        boards[side][method]();
        return statusesOf(boards);
      });
      expect(statuses).to.eql([
        'playing playing',
        'paused paused',
        'playing playing',
        'ready ready',
      ]);
      expect(starts).to.have.length(2);
    });
  }

  const pairs = [
    ['id="a" opponent="b"', 'id="b"'],
    ['id="b"', 'opponent="b"'],
    ['id="a" opponent="b"', 'id="b" opponent="a"'],
  ];
  for (const [first, second] of pairs) {
    it(`links ${first} with ${second}, which comes later`, async () => {
      const boards = [await mount(`${first} ${WELL}`), await mount(`${second} ${WELL}`)];
      boards[1].start();
      play(boards[0], 'hard-drop');
      expect(boards[1].game.pendingGarbage).to.equal(1);
    });
  }

  it('links a board that gets its id later', async () => {
    const boards = [await mount('opponent="b"'), await mount()];
    boards[1].id = 'b';
    await microtasks();
    boards[0].start();
    expect(statusesOf(boards)).to.equal('playing playing');
  });

  it('starts each side once when one or both have autostart', async () => {
    const starts = heard(document, 'game-start');
    for (const attributes of [
      ['autostart', ''],
      ['', 'autostart'],
      ['autostart', 'autostart'],
    ]) {
      const boards = await match(...attributes);
      expect([statusesOf(boards), starts.splice(0).length]).to.eql(['playing playing', 2]);
      boards[0].parentNode.remove();
    }
  });

  for (const id of ['nobody', 'a', 'text', 'diagram']) {
    it(`plays alone when it names ${id}`, async () => {
      catchWarnings();
      place('<p id="text"></p><tetris-board id="diagram" readonly></tetris-board>');
      const board = await mount(`id="a" opponent="${id}" autostart ${WELL}`);
      expect([play(board, 'hard-drop').status, board.game.pendingGarbage]).to.eql(['playing', 0]);
    });
  }

  const partings = {
    'the other is removed': ([, b]) => b.remove(),
    'the attribute is removed': ([a]) => a.removeAttribute('opponent'),
  };
  for (const [name, separate] of Object.entries(partings)) {
    it(`plays on alone when ${name}`, async () => {
      const [a, b] = await startedMatch(WELL);
      separate([a, b]);
      await microtasks();
      expect(a.status).to.equal('playing');
      play(a, 'hard-drop*8');
      expect([b.game.pendingGarbage, b.game.result]).to.eql([0, null]);
    });
  }

  it('stays linked when both are moved, and pauses both with the tab', async () => {
    const boards = await startedMatch(WELL);
    place().append(...boards);
    await microtasks();
    play(boards[0], 'hard-drop');
    expect([statusesOf(boards), boards[1].game.pendingGarbage]).to.eql(['playing playing', 1]);
    setTabHidden(true);
    setTabHidden(false);
    expect(statusesOf(boards)).to.equal('paused paused');
  });

  it("does not resume by itself for a bot's sake while a person is on the other side", async () => {
    const boards = await startedMatch('bot', '');
    setTabHidden(true);
    setTabHidden(false);
    expect(statusesOf(boards)).to.equal('paused paused');
  });

  it('gives both a fresh game when the game attributes of one change', async () => {
    const [a, b] = await startedMatch();
    play(b, 'hard-drop');
    await Object.assign(a, { columns: 6 }).updateComplete;
    expect([statusesOf([a, b]), b.score]).to.eql(['ready ready', 0]);
  });
});

describe('attacks', () => {
  it('cross, and rise at a lock that clears nothing', async () => {
    const [a, b] = await startedMatch(WELL, 'columns="6" queue="OO" gravity="0"');
    play(a, 'hard-drop*2');
    expect(b.game.pendingGarbage).to.equal(2);
    await play(b, 'hard-drop').updateComplete;
    expect(
      stackOf(b)
        .slice(2)
        .map((row) => row.replace('.', '')),
    ).to.eql(['XXXXX', 'XXXXX']);
  });

  it('show on a meter that is as tall as the rows that are coming', async () => {
    const [a, b] = await startedMatch(WELL);
    const heightOf = (name) => part(b, name).getBoundingClientRect().height;
    expect(heightOf('meter')).to.equal(0);
    play(a, 'hard-drop*2');
    await b.updateComplete;
    expect(heightOf('meter') / heightOf('cell')).to.be.closeTo(2, 0.1);
  });

  it('cancel what is coming, and only the rest crosses', async () => {
    const [a, b] = await startedMatch(WELL);
    const clears = heard(b, 'lines-cleared');
    play(a, 'hard-drop*2');
    play(b, 'hard-drop*3');
    expect(clears.map(({ attack }) => attack)).to.eql([0, 0, 2]);
    expect([a.game.pendingGarbage, b.game.pendingGarbage]).to.eql([2, 0]);
  });
});

describe('the end of a match', () => {
  const cases = [
    ['one runs out', LAST_PIECE, ['out-of-pieces false', 'opponent-out true']],
    ['one reaches its goal', `${WELL} goal="lines:2"`, ['goal true', 'opponent-won false']],
  ];
  for (const [name, attributes, reasons] of cases) {
    it(`comes once for each side when ${name}`, async () => {
      const boards = await startedMatch(attributes);
      const ends = endsOf(boards);
      play(boards[0], 'hard-drop');
      expect(reasonsOf(ends)).to.eql(reasons);
      await boards[1].updateComplete;
      expect(textOf(boards[1], 'overlay')).to.match(/You win!|Your opponent wins/);
    });
  }

  it('has no winner when both reach the same time limit', async () => {
    const ends = endsOf(await startedMatch('time-limit="3"'));
    clock.tick(5000);
    expect(reasonsOf(ends)).to.eql(['time false', 'time false']);
  });

  for (const [side, name] of ['loser', 'winner'].entries()) {
    it(`is followed by a rematch when the ${name} starts again`, async () => {
      const boards = await startedMatch(LAST_PIECE);
      play(boards[0], 'hard-drop');
      boards[side].start();
      expect([statusesOf(boards), boards[0].score]).to.eql(['playing playing', 0]);
    });

    it(`reaches both sides even if the ${name}'s game-over listener starts the rematch`, async () => {
      const boards = await startedMatch(LAST_PIECE);
      const ends = endsOf(boards);
      boards[side].addEventListener('game-over', () => boards[side].start());
      play(boards[0], 'hard-drop');
      expect(reasonsOf(ends)).to.eql(['out-of-pieces false', 'opponent-out true']);
      expect(statusesOf(boards)).to.equal('playing playing');
    });
  }

  it("has come to both by the time that either's listener hears of it", async () => {
    const boards = await startedMatch(LAST_PIECE);
    const seen = [];
    for (const board of boards)
      board.addEventListener('game-over', () => seen.push(statusesOf(boards)));
    play(boards[0], 'hard-drop');
    expect(seen).to.eql(['over over', 'over over']);
  });

  it('is followed by one rematch when both sides loop', async () => {
    const boards = await startedMatch(`${LAST_PIECE} loop`);
    const starts = heard(document, 'game-start');
    play(boards[0], 'hard-drop');
    clock.tick(10_000);
    expect([statusesOf(boards), starts.length]).to.eql(['playing playing', 2]);
  });
});

describe('match-over', () => {
  const outcomesOf = (boards) => {
    const lists = boards.map((board) => heard(board, 'match-over'));
    return () => lists.map((list) => list.map(({ outcome }) => outcome).join());
  };

  for (const [attributes, expected] of [
    [LAST_PIECE, ['lost', 'won']],
    [`${WELL} goal="lines:2"`, ['won', 'lost']],
    ['time-limit="3"', ['draw', 'draw']],
  ]) {
    it(`tells ${expected.join(' and ')} once, after each side's game-over`, async () => {
      const boards = await startedMatch(attributes);
      const outcomes = outcomesOf(boards);
      const events = boards.map((board) => record(board, ['game-over', 'match-over']));
      play(boards[0], 'hard-drop');
      clock.tick(5000);
      expect(outcomes()).to.eql(expected);
      for (const list of events) expect(list[0][0]).to.equal('game-over');
    });
  }

  it('comes for each match, even where a game-over listener starts the next', async () => {
    const boards = await startedMatch(LAST_PIECE);
    const outcomes = outcomesOf(boards);
    boards[0].addEventListener('game-over', () => boards[0].start());
    for (const board of boards) play(board, 'hard-drop');
    expect(outcomes()).to.eql(['lost,won', 'won,lost']);
  });

  it('does not come for a reset, a restored end or a game alone', async () => {
    const boards = await startedMatch(LAST_PIECE);
    play(boards[0], 'hard-drop');
    const saves = boards.map((board) => board.save());
    const outcomes = heard(document, 'match-over');
    boards[0].start();
    boards[0].reset();
    boards.forEach((board, i) => board.restore(saves[i]));
    play(await mount(`autostart ${LAST_PIECE}`), 'hard-drop');
    expect(outcomes).to.eql([]);
  });
});

describe('a fair match', () => {
  const pacesOf = (boards) => boards.map(({ game }) => game.options.gravity);

  it('has no undo, by key, button or method, so that no attack is sent twice', async () => {
    const [a, b] = await startedMatch(`${WELL} practice`);
    await play(a, 'hard-drop').updateComplete;
    a.focus();
    await press('KeyU');
    place('<button commandfor="a" command="--undo"></button>').firstChild.click();
    expect([a.undo(), part(a, 'undo'), a.game.pieces]).to.eql([false, null, 1]);
    expect(b.game.pendingGarbage).to.equal(1);
  });

  for (const attributes of ['', 'countdown="1"']) {
    it(`goes turn-based and back on both sides at once ${attributes}`, async () => {
      const boards = await match(`rows="8" ${attributes}`);
      for (const [side, gravity] of [0, null].entries()) {
        await click(part(boards[side], 'turn-based'));
        clock.tick(1000);
        expect([statusesOf(boards), ...pacesOf(boards)]).to.eql([
          'playing playing',
          gravity,
          gravity,
        ]);
        boards[0].reset();
        await boards[1].updateComplete;
      }
    });
  }

  for (const other of ['bot', 'disallow="turn-based"']) {
    it(`is not offered turn-based against ${other}`, async () => {
      const [a] = await match('', other);
      expect([!!part(a, 'start'), part(a, 'turn-based')]).to.eql([true, null]);
    });
  }

  for (const [other, gravity] of [
    ['', 0],
    ['bot', null],
  ]) {
    it(`has one pace where a turn-based game is joined by <tetris-board ${other}>`, async () => {
      catchWarnings();
      const a = await mount('opponent="b" rows="8"');
      await click(part(a, 'turn-based'));
      const b = await mount(`id="b" ${other}`);
      expect([a.status, ...pacesOf([a, b])]).to.eql([b.status, gravity, gravity]);
    });
  }

  it('has one pace where a turn-based game is restored into it', async () => {
    const boards = await startedMatch();
    boards[0].restore(new Game({ gravity: 0 }).save());
    boards[0].start();
    expect([statusesOf(boards), ...pacesOf(boards)]).to.eql(['playing playing', null, null]);
  });

  for (const own of ['', 'countdown="1"']) {
    it(`counts down the longer countdown, from a side with ${own || 'none'}`, async () => {
      const boards = await match(`rows="8" ${own}`, 'rows="8" countdown="4"');
      await click(part(boards[0], 'start'));
      clock.tick(2000);
      boards[1].focus();
      await press('Enter');
      clock.tick(1999);
      expect(statusesOf(boards)).to.equal('ready ready');
      clock.tick(1);
      expect(statusesOf(boards)).to.equal('playing playing');
    });
  }

  it('lets either side call the countdown off', async () => {
    const boards = await match('rows="8" countdown', 'rows="8"');
    await click(part(boards[0], 'start'));
    boards[1].focus();
    await press('Escape');
    clock.tick(5000);
    expect(statusesOf(boards)).to.equal('ready ready');
  });
});

describe('the saves of a match', () => {
  it('each restore by themselves, after two bots have fought to the end', async () => {
    const boards = await startedMatch('bot="20" seed="a" rows="10"', 'bot="2" seed="b" rows="10"');
    for (let i = 0; i < 300 && boards[0].status === 'playing'; i++) clock.tick(1000);
    expect(statusesOf(boards)).to.equal('over over');
    expect(boards[1].game.field.join('')).to.include('X');
    for (const board of boards) {
      const game = Game.restore(board.save());
      expect([positionOf(game), game.result]).to.eql([positionOf(board.game), board.game.result]);
    }
  });

  it('come back paused on a linked pair, which then goes on together', async () => {
    const boards = await startedMatch(WELL);
    play(boards[0], 'hard-drop');
    const saves = boards.map((board) => board.save());
    boards[0].reset();
    boards.forEach((board, i) => board.restore(saves[i]));
    expect(statusesOf(boards)).to.equal('paused paused');
    boards[1].resume();
    expect([statusesOf(boards), ...boards.map((board) => board.save())]).to.eql([
      'playing playing',
      ...saves,
    ]);
  });

  it('fire no game-start or game-over when a finished match is restored', async () => {
    const boards = await startedMatch(LAST_PIECE);
    clock.tick(100);
    play(boards[0], 'hard-drop');
    const saves = boards.map((board) => board.save());
    boards[0].reset();
    const events = record(document, ['game-start', 'game-over']);
    boards.forEach((board, i) => board.restore(saves[i]));
    expect([statusesOf(boards), events]).to.eql(['over over', []]);
  });
});
