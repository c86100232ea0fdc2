import { expect } from '@open-wc/testing';
import { solve } from '../../../src/bot/index.js';
import {
  catchWarnings,
  fakeClock,
  heard,
  microtasks,
  mount,
  place,
  replace,
  textOf,
} from '../../support/board.js';
import { click, press } from '../../support/browser.js';

const BOX = 'rows="6" gravity="0" field="XXXXXX..../XXXXXX...." goal="perfect-clear"';
/** Four of its 49 queues win. */
const DRILL = `winnable ${BOX} queue="*,*"`;
const WINNERS = ['II', 'JJ', 'LL', 'OO'];

describe('winnable', () => {
  let clock;
  beforeEach(() => void (clock = fakeClock()));

  async function settle(board) {
    await microtasks();
    await board.updateComplete;
    return board;
  }

  /** Makes each look at the time take a slice, so that a search needs many tasks. */
  function slowDown() {
    let now = 0;
    replace(performance, 'now', { value: () => (now += 10) });
  }

  async function finishSearch(board) {
    while (textOf(board, 'overlay').includes('Thinking')) {
      await clock.tickAsync(20);
      await settle(board);
    }
  }

  // It comes first, while the code has yet to be loaded.
  it('checks a game that a script starts just after switching it on', async () => {
    const board = await mount(`${BOX} queue="*,*"`);
    while (WINNERS.includes(board.game.options.queue)) board.reset();
    board.winnable = true;
    await board.play();
    await settle(board);
    expect(board.status).to.equal('playing');
    expect(WINNERS).to.include(board.game.options.queue);
  });

  it('deals only queues that win, and each of them', async () => {
    const board = await settle(await mount(DRILL));
    const dealt = new Set();
    for (let game = 0; game < 80; game++) {
      dealt.add(board.game.options.queue);
      board.reset();
      await settle(board);
    }
    expect([...dealt].sort()).to.eql(WINNERS);
  });

  for (const [name, attributes] of Object.entries({
    'another goal': 'field="XXXXXX...." goal="lines:1" queue="*"',
    'garbage that the seed lays': 'start-garbage="1" goal="dig" queue="[IO]"',
    'a queue that goes on': `${BOX} hold="off" queue="*,*..."`,
    'a pattern of billions of queues': `${BOX} queue="*p7,*p7,*p7"`.replace(
      'perfect-clear',
      'lines:1',
    ),
  })) {
    it(`does so with ${name}`, async () => {
      const board = await settle(await mount(`winnable ${attributes}`));
      for (let game = 0; game < 5; game++) {
        expect(solve(board.game).outcome).to.equal('solved');
        board.reset();
        await settle(board);
      }
    });
  }

  it('starts no game before it is checked, by autostart, a script or Play again', async () => {
    const [early] = place(`<tetris-board ${DRILL}></tetris-board>`).children;
    early.start();
    for (const board of [await settle(early), await settle(await mount(`${DRILL} autostart`))]) {
      const queues = [];
      board.addEventListener('game-start', () => queues.push(board.game.options.queue));
      for (let game = 0; game < 6; game++) {
        expect([board.status, WINNERS.includes(board.game.options.queue)]).to.eql([
          'playing',
          true,
        ]);
        board.edit({ won: false });
        board.start();
        await settle(board);
      }
      expect(queues.filter((queue) => WINNERS.includes(queue))).to.have.length(queues.length);
      expect(queues).to.have.length(6);
    }
  });

  it('keeps the queue at Retry', async () => {
    const board = await settle(await mount(`${DRILL} practice autostart`));
    const { seed } = board.game.options;
    board.focus();
    await press('Space', 'KeyR');
    expect([board.status, board.game.pieces, board.game.options.seed]).to.eql(['playing', 0, seed]);
  });

  it('searches in slices, and then makes the start that was waiting', async () => {
    const board = await settle(await mount(DRILL));
    slowDown();
    board.reset();
    await settle(board);
    expect(textOf(board, 'overlay')).to.include('Thinking…');
    await click(board.shadowRoot.querySelector('[value=start]'));
    expect(board.status).to.equal('ready');
    await finishSearch(board);
    expect([board.status, WINNERS.includes(board.game.options.queue)]).to.eql(['playing', true]);
    await press('Space');
    expect(board.game.pieces).to.equal(1);
  });

  it('calls a waiting start off at a pause', async () => {
    const board = await settle(await mount(DRILL));
    slowDown();
    board.reset();
    board.start();
    board.pause();
    await finishSearch(await settle(board));
    expect(board.status).to.equal('ready');
  });

  it('stops searching when it leaves the page', async () => {
    const board = await settle(await mount(DRILL));
    slowDown();
    board.reset();
    board.remove();
    await microtasks();
    expect(clock.countTimers()).to.equal(0);
  });

  it('says once that no queue wins, to the player and the author, and can still be played', async () => {
    catchWarnings();
    const errors = heard(document, 'config-error');
    const board = await settle(await mount(`winnable ${BOX} queue="[SZ],*"`));
    expect(textOf(board, 'hint-text')).to.equal('None of these queues can win.');
    board.reset();
    board.start();
    expect(board.status).to.equal('playing');
    expect(errors.map(({ message }) => message)).to.eql([
      'Bad queue "[SZ]*": winnable needs a queue that wins, and none of them can win.',
    ]);
    board.queue = '*,*';
    await settle(await settle(board));
    expect([textOf(board, 'hint-text'), WINNERS.includes(board.game.options.queue)]).to.eql([
      '',
      true,
    ]);
  });

  it('does not claim that none wins where it could not look at all of them', async () => {
    catchWarnings();
    const board = await settle(await mount('winnable start-garbage="2" goal="dig" queue="[O]"'));
    expect(textOf(board, 'hint-text')).to.equal('No sure win is in view.');
  });

  it('leaves a game with a seed, without a pattern or without a goal alone', async () => {
    for (const rest of [`${BOX} queue="[SZ],*" seed="a"`, `${BOX} queue="SZ"`, 'queue="*p7"']) {
      const board = await mount(`winnable ${rest}`);
      board.start();
      expect([board.status, textOf(board, 'hint-text')]).to.eql(['playing', '']);
    }
  });
});
