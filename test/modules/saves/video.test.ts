import { expect } from '@open-wc/testing';
import { ConfigError, Game } from '../../../src/engine/index.js';
import {
  catchWarnings,
  fakeClock,
  heard,
  microtasks,
  mount,
  part,
  place,
  play,
  record,
  started,
  textOf,
} from '../../support/board.js';
import { click, press } from '../../support/browser.js';
import { gameAt, MEDIA_EVENTS, mediaLog, replayOf } from './replays.js';

const REPLAY = replayOf(10_500);
const stateOf = ({ currentTime, paused, ended }) => [currentTime, paused, ended];

let clock;
beforeEach(() => (clock = fakeClock()));

describe("a replay's members", () => {
  // It comes first, while the viewer's code has yet to be loaded.
  it('give the save of a time that is set before any code has arrived', () => {
    const board = place(`<tetris-board ${REPLAY}></tetris-board>`).firstChild;
    board.currentTime = 4.2;
    expect(board.save()).to.equal(gameAt(4200).save());
  });

  it('tell its time and state as those of a video do', async () => {
    const board = await mount(REPLAY);
    expect([board.duration, board.playbackRate, ...stateOf(board)]).to.eql([
      10.5,
      1,
      0,
      true,
      false,
    ]);
    await board.play();
    clock.tick(1234);
    expect(stateOf(board)).to.eql([1.234, false, false]);
    clock.tick(20_000);
    expect(stateOf(board)).to.eql([10.5, true, true]);
    await board.play();
    expect(stateOf(board)).to.eql([0, false, false]);
  });

  it('seek to any moment of a long game, in either direction', async () => {
    const board = await mount(replayOf(200_000));
    for (const ms of [199_999, 64_000, 63_999, 32_000, 96_500, 1, 33_000]) {
      board.currentTime = ms / 1000;
      expect(board.save()).to.equal(gameAt(ms).save());
    }
    await board.play();
    clock.tick(40_000);
    expect(board.save()).to.equal(gameAt(73_000).save());
  });

  it('hold a time outside the replay to its ends', async () => {
    const board = await mount(REPLAY);
    board.currentTime = 99;
    expect(stateOf(board)).to.eql([10.5, true, true]);
    board.currentTime = -5;
    expect(stateOf(board)).to.eql([0, true, false]);
  });

  it('keep a time and a speed that are set before the replay is', async () => {
    const board = document.createElement('tetris-board');
    Object.assign(board, { currentTime: 4, playbackRate: 2, replay: gameAt(10_500).save() });
    place().append(board);
    expect([board.currentTime, board.playbackRate, board.duration]).to.eql([4, 2, 10.5]);
    await board.play();
    clock.tick(1000);
    expect(board.save()).to.equal(gameAt(6000).save());
  });

  for (const when of ['before', 'after']) {
    it(`autostart from a time that is set ${when} the board enters the page`, async () => {
      const board = document.createElement('tetris-board');
      if (when === 'after') place().append(board);
      Object.assign(board, { autostart: true, replay: gameAt(10_500).save(), currentTime: 4 });
      if (when === 'before') {
        await microtasks();
        place().append(board);
      }
      await board.updateComplete;
      clock.tick(1000);
      expect(stateOf(board)).to.eql([5, false, false]);
    });
  }

  it('play at any speed from 0.25 to 8, from which the keys go to the next usual one', async () => {
    const board = await started(REPLAY);
    board.playbackRate = 1.7;
    await board.updateComplete;
    clock.tick(1000);
    expect([board.currentTime, textOf(board, 'speed')]).to.eql([1.7, '1.7×']);
    board.focus();
    await press('ArrowUp');
    expect(board.playbackRate).to.equal(2);
  });

  it('report a bad time or speed, and keep what they had', async () => {
    catchWarnings();
    const board = await mount(REPLAY);
    const errors = heard(board, 'config-error');
    Object.assign(board, { currentTime: 3, playbackRate: 2 });
    Object.assign(board, { currentTime: 'soon', playbackRate: 16 });
    await microtasks();
    expect([board.currentTime, board.playbackRate]).to.eql([3, 2]);
    expect(errors.map(({ message }) => message)).to.eql([
      'Bad currentTime "soon": use a number of seconds.',
      'Bad playbackRate "16": use a number from 0.25 to 8.',
    ]);
  });

  it('reject play() where the replay is bad', async () => {
    catchWarnings();
    const board = await mount('replay="nonsense"');
    expect(await board.play().catch((error) => error)).to.be.instanceOf(ConfigError);
    expect(board.duration).to.be.NaN;
  });

  it('tell the time of a live game, which they cannot change', async () => {
    const board = await mount();
    const log = mediaLog(board);
    await board.play();
    Object.assign(board, { currentTime: 30, playbackRate: 4 });
    await microtasks();
    clock.tick(1500);
    board.pause();
    expect([board.currentTime, board.duration, await log()]).to.eql([1.5, NaN, '']);
    board.replay = gameAt(60_000).save();
    await board.updateComplete;
    expect(board.currentTime).to.equal(0);
  });

  it('give a save from which another board plays on', async () => {
    const [board, other] = [await mount(REPLAY), await mount()];
    board.currentTime = 4.2;
    other.restore(board.save());
    other.start();
    other.act('hard-drop');
    const game = gameAt(4200);
    game.act('hard-drop');
    expect(other.save()).to.equal(game.save());
  });
});

describe("a replay's events", () => {
  it("come in the order of the HTML standard's", async () => {
    const board = await mount();
    const log = mediaLog(board);
    const steps = [
      [
        () => Object.assign(board, { replay: gameAt(2100).save() }).updateComplete,
        'durationchange',
      ],
      [() => board.play(), 'play'],
      [() => board.play(), ''],
      [() => clock.tick(600), 'timeupdate timeupdate'],
      [() => board.pause(), 'timeupdate pause'],
      [() => board.pause(), ''],
      [() => (board.currentTime = 2.05), 'timeupdate seeked'],
      [() => (board.playbackRate = 0.5), 'ratechange'],
      [() => (board.playbackRate = 0.5), ''],
      [() => board.play(), 'play'],
      [() => clock.tick(1000), 'timeupdate pause ended'],
      [() => board.play(), 'play timeupdate seeked'],
      [() => (board.currentTime = 9), 'timeupdate seeked timeupdate pause ended'],
    ];
    for (const [step, events] of steps) {
      await step();
      expect(await log(), String(step)).to.equal(events);
    }
  });

  it('reach a listener that is added after the call, and do not bubble', async () => {
    const board = await mount(REPLAY);
    const outside = record(document, MEDIA_EVENTS);
    board.start();
    const event = await new Promise((resolve) => board.addEventListener('play', resolve));
    expect([event.constructor, outside]).to.eql([Event, []]);
  });

  it('tell the time four times a second at any speed', async () => {
    const board = await started(replayOf(60_000));
    const log = mediaLog(board);
    for (const rate of [0.25, 8]) {
      board.playbackRate = rate;
      await log();
      clock.tick(2000);
      expect((await log()).split(' ')).to.eql(Array(8).fill('timeupdate'));
    }
  });

  it('tell that a playing replay has given way to another', async () => {
    const board = await started(REPLAY);
    clock.tick(100);
    const log = mediaLog(board);
    board.replay = gameAt(3000).save();
    expect([await log(), board.duration]).to.eql(['pause durationchange timeupdate', 3]);
  });
});

describe('stepping by piece', () => {
  it('pauses where each piece appears, by the keys and the buttons', async () => {
    const board = await started(replayOf(100_500));
    board.currentTime = 31.7;
    board.focus();
    const steps = [
      [() => press('Period'), 32_000],
      [() => click(part(board, 'next-piece')), 33_000],
      [() => press('Comma', 'Comma'), 31_000],
      [() => click(part(board, 'previous-piece')), 30_000],
      [() => press('Home', 'Comma'), 0],
      [() => press('End', 'Comma'), 99_000],
    ];
    for (const [step, ms] of steps) {
      await step();
      expect([board.save(), board.status]).to.eql([gameAt(ms).save(), 'paused']);
    }
    await press('Period', 'Period');
    expect(stateOf(board)).to.eql([100.5, true, true]);
  });

  it('works where the moves took no time, and says each piece', async () => {
    const game = new Game({ gravity: 0, queue: 'TIO...' });
    play(game, 'hard-drop*3');
    const board = await mount(`replay="${game.save()}"`);
    board.focus();
    await press('Period', 'Period', 'Comma');
    expect([board.game.pieces, board.status]).to.eql([1, 'paused']);
    expect(board.shadowRoot.querySelector('[role=status]').textContent).to.include(
      'Pieces 1, I piece',
    );
  });

  it('passes the wait between two pieces', async () => {
    const game = new Game({ rules: 'classic' });
    game.advance(60_000);
    const board = await mount(`replay="${game.save()}"`);
    board.focus();
    await press('Period');
    expect([board.game.pieces, !!board.game.piece]).to.eql([1, true]);
  });
});

describe("a replay's bar and card", () => {
  it('has no bar with controls="off", and still takes keys', async () => {
    const board = await mount(`${REPLAY} controls="off"`);
    board.focus();
    await press('Period');
    expect([part(board, 'controls'), board.currentTime]).to.eql([null, 1]);
  });

  for (const [won, heading] of [
    [true, 'Won'],
    [false, 'Lost'],
  ]) {
    it(`says "${heading}", and nothing of the visitor, a best or playing again`, async () => {
      const game = gameAt(1000);
      game.end(won);
      const board = await started(`replay="${game.save()}"`);
      clock.tick(2000);
      await board.updateComplete;
      expect(textOf(board, 'panel')).to.equal(`${heading} Score ${game.score} Lines 0 Watch again`);
    });
  }
});
