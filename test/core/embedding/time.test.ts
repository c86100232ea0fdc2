import { expect } from '@open-wc/testing';
import { fakeClock, microtasks, mount, setTabHidden, started } from '../../support/board.js';
import { keyDown, keyUp, press } from '../../support/browser.js';

const HOUR = 3_600_000;

describe('time in a page', () => {
  let clock;
  beforeEach(() => void (clock = fakeClock()));

  it('pauses in a hidden tab, and goes on from the same moment', async () => {
    const board = await started();
    clock.tick(1500);
    setTabHidden(true);
    expect([board.status, clock.countTimers()]).to.eql(['paused', 0]);
    clock.tick(HOUR);
    setTabHidden(false);
    expect(board.status).to.equal('paused');
    board.resume();
    clock.tick(500);
    expect(board.game.elapsed).to.equal(2000);
  });

  it('resumes by itself with bot, and does not catch up', async () => {
    const board = await started('bot');
    setTabHidden(true);
    clock.tick(HOUR);
    setTabHidden(false);
    expect([board.status, board.game.elapsed]).to.eql(['playing', 0]);
    clock.tick(1000);
    expect(board.game.elapsed).to.equal(1000);
  });

  it("leaves a page's own pause in place when the tab comes back", async () => {
    const board = await started('disallow="pause"');
    board.pause();
    setTabHidden(true);
    setTabHidden(false);
    expect(board.status).to.equal('paused');
  });

  it('does not play on unseen in a tab that was opened in the background', async () => {
    setTabHidden(true);
    const board = await mount('autostart');
    clock.tick(HOUR);
    setTabHidden(false);
    expect([board.game.elapsed, board.game.pieces]).to.eql([0, 0]);
  });

  it('does not catch up after the machine has slept', async () => {
    const board = await started('time-limit="60"');
    clock.jump(HOUR);
    expect(board.game.elapsed).to.be.at.most(1250);
    expect([board.status, board.game.pieces]).to.eql(['playing', 0]);
  });

  it('does not catch up when a key comes before the first timer after a sleep', async () => {
    const board = await started();
    board.focus();
    const now = performance.now.bind(performance);
    performance.now = () => now() + HOUR;
    await press('ArrowLeft');
    expect(board.game.elapsed).to.be.at.most(1250);
  });

  it("ignores a change of the system's date", async () => {
    const board = await started();
    clock.setSystemTime(Date.now() + HOUR);
    clock.tick(1000);
    expect(board.game.elapsed).to.equal(1000);
  });

  it('plays the same game whether it wakes 30 or 240 times a second', async () => {
    const saves = [];
    for (const rate of [30, 60, 240]) {
      const board = await started('seed="rates" start-level="9" columns="30"');
      board.focus();
      await keyDown('ArrowLeft');
      const start = clock.now;
      for (let frame = 1; frame <= 6 * rate; frame++) {
        clock.jump(start + Math.round((frame * 1000) / rate) - clock.now);
      }
      await keyUp('ArrowLeft');
      expect(board.game.pieces).to.be.above(1);
      saves.push(board.save());
      board.remove();
    }
    expect(new Set(saves).size).to.equal(1);
  });

  it('keeps no timer before the start, in a pause, after the end or as a diagram', async () => {
    await mount();
    await mount('readonly');
    (await started()).pause();
    (await started('queue="T"')).act('hard-drop');
    await microtasks();
    expect(clock.countTimers()).to.equal(0);
  });
});
