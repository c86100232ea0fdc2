import { expect } from '@open-wc/testing';
import { afterTest, heard, microtasks, mount, part } from '../../support/board.js';
import { click } from '../../support/browser.js';

beforeEach(() => afterTest(() => localStorage.clear()));

describe('muted', () => {
  it('follows the mute button, and the button follows it', async () => {
    const board = await mount('sound');
    const states = [];
    board.addEventListener('volumechange', () => states.push(board.muted));
    await click(part(board, 'mute'));
    board.muted = false;
    await board.updateComplete;
    await microtasks();
    expect([states, part(board, 'mute').ariaLabel]).to.eql([[true, false], 'Mute']);
  });

  it('fires a volumechange that does not bubble, for each change of it or of volume', async () => {
    const [bubbled, events] = [heard(document.body, 'volumechange'), []];
    const board = await mount('muted volume="0.5"');
    board.addEventListener('volumechange', ({ constructor }) => events.push(constructor));
    for (const change of [{ muted: true }, { theme: 'dark' }, { muted: false }, { volume: 0.2 }]) {
      Object.assign(board, change);
      await microtasks();
    }
    expect([events, bubbled]).to.eql([[Event, Event], []]);
  });

  it('is kept by storage-key, whatever the game and the attribute', async () => {
    await click(part(await mount('sound storage-key="a" rows="6"'), 'mute'));
    const board = await mount('sound storage-key="a" rows="4"');
    expect([board.muted, part(board, 'mute').ariaLabel]).to.eql([true, 'Unmute']);
    expect((await mount('sound storage-key="b"')).muted).to.be.false;

    board.muted = false;
    await microtasks();
    expect((await mount('sound muted storage-key="a"')).muted).to.be.false;
  });
});
