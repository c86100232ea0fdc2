import { expect } from '@open-wc/testing';
import 'media-chrome';
import { afterTest, microtasks, mountAll } from '../../support/board.js';
import { click, nextRealFrame } from '../../support/browser.js';
import { replayOf } from './replays.js';

const control = (name) => document.querySelector(`media-${name}`);

/** media-chrome tells its controls of a change in its own time. */
async function shows(name, property, value) {
  for (let frame = 0; frame < 60 && control(name)[property] !== value; frame++) {
    await nextRealFrame();
  }
  expect(control(name)[property], `${name} ${property}`).to.equal(value);
}

async function player() {
  afterTest(() => localStorage.clear());
  const [board] = await mountAll(`<media-controller autohide="-1" style="width: 500px">
    <tetris-board slot="media" ${replayOf(400_000)} sound controls="off" overlay="off"
      style="max-height: 400px"></tetris-board>
    <media-control-bar>
      <media-play-button></media-play-button>
      <media-time-range></media-time-range>
      <media-playback-rate-button rates="1 4"></media-playback-rate-button>
      <media-mute-button></media-mute-button>
    </media-control-bar>
  </media-controller>`);
  await shows('time-range', 'mediaDuration', 400);
  return board;
}

describe('media-chrome', () => {
  it('plays and pauses a replay, and follows its own pause', async () => {
    const board = await player();
    for (const status of ['playing', 'paused', 'playing']) {
      await click(control('play-button'));
      expect(board.status).to.equal(status);
      await shows('play-button', 'mediaPaused', status === 'paused');
    }
    board.pause();
    await shows('play-button', 'mediaPaused', true);
  });

  it('seeks with its time range, and shows the time and the end', async () => {
    const board = await player();
    await click(control('time-range'));
    expect(board.game.pieces).to.be.within(190, 210);
    await shows('time-range', 'mediaCurrentTime', board.currentTime);
    board.currentTime = 400;
    await shows('time-range', 'mediaEnded', true);
    await click(control('play-button'));
    await shows('time-range', 'mediaEnded', false);
    expect(board.currentTime).to.be.below(100);
  });

  it('changes the speed', async () => {
    const board = await player();
    await click(control('playback-rate-button'));
    expect(board.playbackRate).to.equal(4);
    await shows('playback-rate-button', 'mediaPlaybackRate', 4);
  });

  it('mutes and unmutes', async () => {
    const board = await player();
    for (const level of ['off', 'high']) {
      await click(control('mute-button'));
      await microtasks();
      expect(board.muted).to.equal(level === 'off');
      await shows('mute-button', 'mediaVolumeLevel', level);
    }
  });
});
