import { expect } from '@open-wc/testing';
import { LAST_PIECE, WELL } from '../../support/positions.js';
import { shown, spoken } from '../online/network.js';
import { catchWarnings, fakeClock, heard, microtasks, mount } from '../../support/board.js';
import { mountAll, part, play, textOf } from '../../support/board.js';
import { press } from '../../support/browser.js';

let clock;
beforeEach(() => (clock = fakeClock()));

/** A board for each list of attributes. The first names the others. */
function linked(first, ...others) {
  const ids = others.map((_, index) => `b${index}`);
  const tags = others.map((each, i) => `<tetris-board id="${ids[i]}" ${each}></tetris-board>`);
  return mountAll(
    `<tetris-board opponent="${ids.join(' ')}" ${first}></tetris-board>${tags.join('')}`,
  );
}

async function started(...attributes) {
  const boards = await linked(...attributes);
  const lists = boards.map((board) => heard(board, 'match-over'));
  boards[0].start();
  const results = () =>
    lists.map((list) => list.map((each) => `${each.outcome} ${each.place}`).join());
  return { boards, results };
}

const statusesOf = (boards) => boards.map(({ status }) => status).join(' ');
const pendingOf = (boards) => boards.map(({ game }) => game.pendingGarbage);
const stateOf = (board) =>
  ['won', 'lost'].filter((name) => board.matches(`:state(${name})`)).join();

describe('a match of three or more in one page', () => {
  it('starts, pauses and resets from any of its boards', async () => {
    const boards = await linked('', '', '');
    const statuses = ['start', 'pause', 'reset'].map((method, index) => {
      boards[index][method]();
      return statusesOf(boards);
    });
    expect(statuses).to.eql(
      ['playing', 'paused', 'ready'].map((each) => `${each} ${each} ${each}`),
    );
  });

  it('is all the boards that are linked, whoever names whom', async () => {
    const boards = await mountAll(`<tetris-board opponent="b"></tetris-board>
      <tetris-board id="b"></tetris-board><tetris-board opponent="b"></tetris-board>`);
    boards[0].start();
    expect(statusesOf(boards)).to.equal('playing playing playing');
  });

  it('sends each attack to the next rival who is still playing', async () => {
    const { boards } = await started(WELL, WELL, LAST_PIECE, WELL);
    play(boards[2], 'hard-drop');
    play(boards[0], 'hard-drop*3');
    expect(pendingOf(boards)).to.eql([0, 3, 0, 1]);
  });

  it('shows and says who is next, who sent what is coming, and who is out', async () => {
    const { boards } = await started(
      WELL,
      `${WELL} player="Ben"`,
      `${WELL} player="Cy"`,
      LAST_PIECE,
    );
    const [me, ben, cy, last] = boards;
    me.focus();
    await me.updateComplete;
    expect(textOf(me, 'attacks')).to.include('Target: Ben');
    play(me, 'hard-drop');
    expect(await spoken(me)).to.include('Target: Cy');
    play(last, 'hard-drop');
    expect(await spoken(me)).to.include('Player 4 is out');
    play(cy, 'hard-drop');
    expect(await spoken(me)).to.include('1 from Cy');
    expect(textOf(me, 'attacks')).to.include('1 from Cy');
    expect(textOf(ben, 'attacks')).to.include('1 from Player 1');
  });

  it('marks the name of the bot that the visitor attacks next', async () => {
    const { boards } = await started(WELL, 'bot="0.1"', 'bot="0.1"');
    play(boards[0], 'hard-drop');
    await Promise.all(boards.map((board) => board.updateComplete));
    expect(boards.map((board) => !!part(board, 'target'))).to.eql([false, false, true]);
  });

  it('draws no Pause over the cells of a bot, where a person has one', async () => {
    const [small, large] = ['bot hud="off"', 'bot'];
    const pausable = async (...attributes) => {
      const { boards } = await started(...attributes);
      await Promise.all(boards.map((board) => board.updateComplete));
      const found = boards.map((board) => !!part(board, 'pause'));
      for (const board of boards) board.remove();
      return found;
    };
    expect(await pausable('hud="off"', small, large)).to.eql([true, false, true]);
    expect(await pausable(small, small)).to.eql([true, true]);
  });

  it('goes on without a player who is out, and gives the places once one is left', async () => {
    const { boards, results } = await started(LAST_PIECE, LAST_PIECE, LAST_PIECE, LAST_PIECE);
    play(boards[1], 'hard-drop');
    play(boards[0], 'hard-drop');
    expect([statusesOf(boards), results().join('')]).to.eql(['over over playing playing', '']);
    play(boards[3], 'hard-drop');
    expect(results()).to.eql(['lost 3', 'lost 4', 'won 1', 'lost 2']);
    expect(boards.map(stateOf)).to.eql(['lost', 'lost', 'won', 'lost']);
    expect(await shown(boards[0])).to.include('Place 3 of 4');
  });

  it('is won by the first to reach the goal, and those who were playing share a place', async () => {
    const { boards, results } = await started(LAST_PIECE, '', `${WELL} goal="lines:2"`, '');
    play(boards[0], 'hard-drop');
    play(boards[2], 'hard-drop');
    expect(results()).to.eql(['lost 4', 'lost 2', 'won 1', 'lost 2']);
    expect(boards[1].game.result.reason).to.equal('opponent-won');
  });

  it('is not begun again by one who is out, until it has ended', async () => {
    const { boards, results } = await started(`${LAST_PIECE} loop`, LAST_PIECE, LAST_PIECE);
    play(boards[0], 'hard-drop').focus();
    boards[0].start();
    await press('Enter');
    clock.tick(5000);
    expect(statusesOf(boards)).to.equal('over playing playing');
    play(boards[1], 'hard-drop');
    clock.tick(2000);
    expect([statusesOf(boards), results()[2]]).to.eql(['playing playing playing', 'won 1']);
  });

  it('lets a person who is out play again without waiting for the bots', async () => {
    const { boards } = await started(LAST_PIECE, 'bot', 'bot');
    play(boards[0], 'hard-drop').focus();
    await press('Enter');
    expect(statusesOf(boards)).to.equal('playing playing playing');
  });

  it('goes on when a board is taken out of the page', async () => {
    const { boards, results } = await started(LAST_PIECE, LAST_PIECE, LAST_PIECE);
    boards[2].remove();
    await microtasks();
    play(boards[1], 'hard-drop');
    expect(results()).to.eql(['won 1', 'lost 2', '']);
  });

  it('keeps one clock, however late the timers are', async () => {
    const { boards } = await started('gravity="0.1"', 'bot="5"', 'bot="1"');
    for (let i = 0; i < 10; i++) clock.jump(700);
    expect(new Set(boards.map(({ game }) => game.elapsed)).size).to.equal(1);
  });
});

describe('the result of a match in one page', () => {
  it('says "You" only to the visitor', async () => {
    const { boards } = await started(LAST_PIECE, 'bot player="Robo"');
    play(boards[0], 'hard-drop');
    expect(await shown(boards[1]))
      .to.include('Robo wins')
      .and.not.to.include('You');
  });

  it('is that of each game, where a finished match is restored', async () => {
    const { boards } = await started(LAST_PIECE, LAST_PIECE);
    play(boards[0], 'hard-drop');
    const saves = boards.map((board) => board.save());
    boards[0].reset();
    boards.forEach((board, index) => board.restore(saves[index]));
    expect(boards.map(stateOf)).to.eql(['lost', 'won']);
  });

  it('is a draw at a shared time limit, which is neither won nor lost', async () => {
    const { boards, results } = await started('time-limit="3"', 'time-limit="3"');
    boards[0].focus();
    clock.tick(4000);
    expect([...results(), ...boards.map(stateOf)]).to.eql(['draw 1', 'draw 1', '', '']);
    expect(await shown(boards[0])).to.include('Draw');
    expect(await spoken(boards[0])).to.include('Draw');
  });
});

describe('a wrong opponent', () => {
  let errors;
  beforeEach(() => {
    catchWarnings();
    errors = heard(document, 'config-error');
  });
  const messages = () => errors.map(({ attribute, message }) => `${attribute} ${message}`);

  it('is named once, when the board is started', async () => {
    const [a, b] = await mountAll(`<tetris-board opponent="b rvial" countdown="1"></tetris-board>
      <tetris-board id="b"></tetris-board>`);
    expect(errors).to.eql([]);
    a.focus();
    await press('Enter');
    clock.tick(2000);
    expect(messages())
      .to.have.length(1)
      .and.to.match(/^opponent .* id "rvial"/);
    expect(statusesOf([a, b])).to.equal('playing playing');
  });

  it('is named for a board that starts by itself', async () => {
    await mount('opponent="nobody" autostart');
    expect(messages()).to.have.length(1);
  });

  for (const [name, others, cause] of [
    ['a mix of local and remote boards', ['bot', 'remote'], /in one page, or .* remote/],
    ['a 33rd board', Array(32).fill('rows="4" hud="off"'), /at most 32/],
  ]) {
    it(`is ${name}, and links nothing`, async () => {
      const boards = await linked('', ...others);
      boards[0].start();
      expect(messages()).to.have.length(1).and.to.match(cause);
      expect(statusesOf(boards.slice(0, 2))).to.equal('playing ready');
    });
  }
});
