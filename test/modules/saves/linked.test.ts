import { expect } from '@open-wc/testing';
import {
  fakeClock,
  microtasks,
  mountAll,
  part,
  record,
  setTabHidden,
} from '../../support/board.js';
import { click, press } from '../../support/browser.js';
import { gameAt, mediaLog, replayOf } from './replays.js';

let clock;
beforeEach(() => (clock = fakeClock()));

async function pair(first, second) {
  const boards = await mountAll(`<div style="display: flex">
    <tetris-board id="a" ${first}></tetris-board><tetris-board opponent="a" ${second}></tetris-board>
  </div>`);
  await microtasks();
  await Promise.all(boards.map((board) => board.updateComplete));
  return boards;
}

/** Checks each board's time and status, such as `2 playing`. */
async function expectAt(boards, ...states) {
  await microtasks();
  const wanted = boards.map((_, index) => states[index] ?? states[0]);
  expect(boards.map(({ currentTime, status }) => `${currentTime} ${status}`)).to.eql(wanted);
}

describe('linked replays', () => {
  for (const index of [0, 1]) {
    it(`play, pause, seek and change speed together, by board ${index + 1}`, async () => {
      const boards = await pair(replayOf(20_000), replayOf(20_000, 'other'));
      const [board, other] = [boards[index], boards[1 - index]];
      const log = mediaLog(other);
      await board.play();
      clock.tick(200);
      await expectAt(boards, '0.2 playing');
      board.pause();
      board.currentTime = 7.5;
      await expectAt(boards, '7.5 paused');
      board.playbackRate = 4;
      expect(await log()).to.equal('play timeupdate pause timeupdate seeked ratechange');
      await board.play();
      clock.tick(1000);
      await expectAt(boards, '11.5 playing');
      board.focus();
      await press('Comma');
      await expectAt(boards, '10 paused');
      expect(boards.map((each) => each.save())).to.eql([
        gameAt(10_000).save(),
        gameAt(10_000, 'other').save(),
      ]);
      board.reset();
      await expectAt(boards, '0 ready');
    });
  }

  it('go on until the longer one ends, and begin again together', async () => {
    const boards = await pair(replayOf(3000), replayOf(8000));
    await boards[0].play();
    clock.tick(5000);
    await expectAt(boards, '3 over', '5 playing');
    boards[0].pause();
    await boards[0].play();
    await expectAt(boards, '3 over', '5 playing');
    boards[1].currentTime = 1;
    await expectAt(boards, '1 playing');
    clock.tick(10_000);
    await expectAt(boards, '3 over', '8 over');
    await boards[0].play();
    clock.tick(500);
    await expectAt(boards, '0.5 playing');
  });

  it('take what was asked of either before they were linked', async () => {
    const boards = await mountAll(`<tetris-board ${replayOf(9000)}></tetris-board>
      <tetris-board id="long" ${replayOf(20_000)}></tetris-board>`);
    Object.assign(boards[0], { currentTime: 2, playbackRate: 2, opponent: 'long' });
    await boards[0].play();
    await microtasks();
    clock.tick(1000);
    await expectAt(boards, '4 playing');
  });

  it('wait together while the tab is hidden', async () => {
    const boards = await pair(replayOf(9000), replayOf(9000));
    await boards[0].play();
    clock.tick(1000);
    setTabHidden(true);
    clock.tick(5000);
    setTabHidden(false);
    await microtasks();
    clock.tick(1000);
    await expectAt(boards, '2 playing');
  });
});

describe('a race against a replay', () => {
  const race = (live = '', replay = replayOf(10_000)) => pair(live, replay);

  it('starts, pauses and begins again with the live game', async () => {
    const boards = await race('keys="retry: KeyR"');
    await click(part(boards[0], 'start'));
    clock.tick(2500);
    await expectAt(boards, '2.5 playing');
    await press('KeyP');
    clock.tick(1000);
    await expectAt(boards, '2.5 paused');
    await press('KeyR');
    clock.tick(500);
    await expectAt(boards, '0.5 playing');
    boards[0].reset();
    await expectAt(boards, '0 ready');
  });

  it("waits for the countdown, also from the replay's own Play, and leaves the player the keys", async () => {
    const boards = await race('countdown="2"');
    await click(part(boards[1], 'start'));
    clock.tick(1999);
    await expectAt(boards, '0 ready');
    clock.tick(501);
    await press('Space');
    await expectAt(boards, '0.5 playing');
    expect(boards[0].game.pieces).to.equal(1);
  });

  it('sends no garbage, and is no match', async () => {
    const boards = await race('columns="4" field="X..X/X..X" queue="O..."');
    const events = record(document, ['match-over']);
    boards[0].start();
    boards[0].act('hard-drop');
    clock.tick(12_000);
    await expectAt(boards, '12 playing', '10 over');
    expect([boards[0].lines, boards[1].save(), events]).to.eql([2, gameAt(10_000).save(), []]);
  });

  it('goes on after the live game has ended', async () => {
    const boards = await race('time-limit="2"');
    boards[0].start();
    clock.tick(5000);
    await expectAt(boards, '2 over', '5 playing');
    boards[0].start();
    await expectAt(boards, '0 playing');
  });

  it('follows an undo and a restored game, and takes no seek or speed of its own', async () => {
    const boards = await race();
    const [live, replay] = boards;
    live.start();
    for (let drops = 0; drops < 2; drops++) {
      clock.tick(1500);
      live.act('hard-drop');
    }
    expect(live.undo()).to.be.true;
    await expectAt(boards, '1.5 playing');
    live.restore(gameAt(6000, 'mine').save());
    Object.assign(replay, { currentTime: 1, playbackRate: 4 });
    await replay.play();
    clock.tick(1000);
    await expectAt(boards, '7 playing');
    expect([replay.playbackRate, part(replay, 'seek')]).to.eql([1, null]);
  });

  it('catches up when another replay is set in mid game, which goes on', async () => {
    const boards = await race();
    boards[0].start();
    clock.tick(3000);
    boards[1].replay = gameAt(9000, 'other').save();
    await expectAt(boards, '3 playing');
    expect(boards[1].save()).to.equal(gameAt(3000, 'other').save());
  });

  it('keeps up while the replay is hidden', async () => {
    const boards = await race();
    boards[0].start();
    boards[1].parentElement.append(Object.assign(document.createElement('div'), { hidden: true }));
    boards[1].parentElement.lastChild.append(boards[1]);
    await microtasks();
    clock.tick(4000);
    await expectAt(boards, '4 playing');
  });
});
