import { expect } from '@open-wc/testing';
import { fakeClock, microtasks, part, replace } from '../../support/board.js';
import { click, press } from '../../support/browser.js';
import { focused } from '../../support/steering.js';

const SECONDS = 1.5;
const RATE = 8000;

describe('sound', () => {
  let clock, contexts, tones;

  // An offline context is real Web Audio that needs no loudspeaker, and can be listened to.
  beforeEach(() => {
    clock = fakeClock();
    [contexts, tones] = [[], []];
    class SilentContext extends OfflineAudioContext {
      isClosed = false;
      constructor() {
        super(1, SECONDS * RATE, RATE);
        contexts.push(this);
      }
      async resume() {}
      async close() {
        this.isClosed = true;
      }
    }
    replace(window, 'AudioContext', { value: SilentContext });
    const { start } = AudioScheduledSourceNode.prototype;
    replace(OscillatorNode.prototype, 'start', {
      value(time) {
        tones.push(Math.round(this.frequency.value));
        start.call(this, time);
      },
    });
  });

  async function tuneOf(...keys) {
    tones.length = 0;
    await press(...keys);
    return tones.join(' ');
  }

  it('is off unless it is asked for', async () => {
    const board = await focused();
    await press('ArrowLeft', 'Space');
    expect([contexts, part(board, 'button mute')]).to.eql([[], null]);
  });

  it('gives a shift, a turn, a lock, a clear and the end each their own tune', async () => {
    await focused('sound queue="OIOO" field="XXX....XXX"');
    const tunes = [await tuneOf('ArrowLeft'), await tuneOf('KeyX')];
    await press('ArrowLeft', 'ArrowLeft', 'ArrowLeft');
    tunes.push(await tuneOf('Space'), await tuneOf('Space'));
    await press('Space');
    tunes.push(await tuneOf('Space'));
    expect(new Set(tunes).size).to.equal(5);
    expect(tunes).not.to.include('');
    expect(contexts).to.have.length(1);
  });

  it('adds a tune to the clear that brings a new level', async () => {
    const field = Array(10).fill('XXXXXXXXXX');
    await focused(`sound queue="OO" field="${field.slice(1).join('/')}"`);
    const nineLines = await tuneOf('Space');
    await focused(`sound queue="OO" field="${field.join('/')}"`);
    expect(await tuneOf('Space')).to.match(new RegExp(`^${nineLines} \\d`));
  });

  it('makes a bigger clear a longer tune', async () => {
    const lengths = [];
    for (const count of [1, 2, 3, 4]) {
      await focused(`sound queue="IO" field="X........./${'XXXXX.XXXX/'.repeat(count)}"`);
      await press('KeyX');
      lengths.push((await tuneOf('Space')).split(' ').length);
    }
    expect(
      lengths.every((length, i) => !i || length > lengths[i - 1]),
      `${lengths}`,
    ).to.equal(true);
  });

  it('is as loud as volume says, and silent at 0', async () => {
    const peaks = [];
    for (const volume of ['', 'volume="0.25"']) {
      await focused(`sound ${volume}`);
      await press('ArrowLeft');
      peaks.push(Math.max(...(await contexts.at(-1).startRendering()).getChannelData(0)));
    }
    expect(peaks[1] / peaks[0]).to.be.closeTo(0.25, 0.01);
    await focused('sound volume="0"');
    expect(await tuneOf('ArrowLeft', 'Space')).to.equal('');
  });

  it('is audible, does not clip, and dies away', async () => {
    await focused('sound queue="I" field="XXX....XXX" goal="lines:1"');
    await press('Space');
    const samples = (await contexts[0].startRendering()).getChannelData(0).map(Math.abs);
    expect(Math.max(...samples)).to.be.within(0.02, 0.9);
    expect(Math.max(...samples.slice(-100))).to.equal(0);
  });

  it('stops and comes back with the mute button', async () => {
    const board = await focused('sound');
    await click(part(board, 'button mute'));
    expect(await tuneOf('ArrowLeft', 'Space')).to.equal('');
    expect(part(board, 'button mute').ariaLabel).to.equal('Unmute');
    await click(part(board, 'button mute'));
    expect(await tuneOf('ArrowLeft')).not.to.equal('');
  });

  it('sounds for the locks of a replay, unless it is muted', async () => {
    let board = await focused();
    await press('Space');
    const save = board.save();
    for (const [attributes, isHeard] of [
      ['sound', true],
      ['sound muted', false],
    ]) {
      tones.length = 0;
      board.remove();
      board = await focused(`replay="${save}" ${attributes}`);
      await microtasks();
      expect(tones.length > 0).to.equal(isHeard);
    }
  });

  it('comes back after an interruption, without the sounds that it missed', async () => {
    await focused('sound');
    const tune = await tuneOf('ArrowLeft');
    let state = 'interrupted';
    replace(contexts[0], 'state', { get: () => state });
    contexts[0].resume = async () => microtasks().then(() => (state = 'running'));
    expect([await tuneOf('ArrowLeft'), await tuneOf('ArrowLeft')]).to.eql(['', tune]);
  });

  it('drops the tones that a suspended context would sound together later', async () => {
    await focused('sound');
    const tune = await tuneOf('ArrowLeft');
    const { promise, resolve } = Promise.withResolvers();
    contexts[0].resume = () => promise;
    expect(await tuneOf('ArrowRight', 'KeyX', 'Space')).to.equal('');
    clock.tick(1000);
    resolve();
    expect(await tuneOf('ArrowLeft')).to.equal(tune);
  });

  it('waits until the reader has touched the page', async () => {
    replace(navigator, 'userActivation', { value: { hasBeenActive: false } });
    (await focused('sound')).act('hard-drop');
    expect(contexts).to.eql([]);
  });

  for (const [name, end] of Object.entries({
    'it is turned off': (board) => (board.sound = false),
    'the board is removed': (board) => board.remove(),
  })) {
    it(`frees the audio device when ${name}`, async () => {
      const board = await focused('sound');
      await press('ArrowLeft');
      end(board);
      await microtasks();
      expect(contexts.map(({ isClosed }) => isClosed)).to.eql([true]);
    });
  }
});
