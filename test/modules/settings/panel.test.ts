import { expect } from '@open-wc/testing';
import axe from 'axe-core';
import { THEMES } from '../../view/accessibility/states.js';
import {
  afterTest,
  fakeClock,
  mount,
  mountAll,
  part,
  parts,
  place,
  started,
} from '../../support/board.js';
import {
  can,
  click,
  emulateTouchScreen,
  itIf,
  keyDown,
  keyUp,
  nextRealFrame,
  press,
  setViewport,
  tap,
  touch,
  type,
} from '../../support/browser.js';
import {
  bind,
  columnOf,
  control,
  enter,
  KEY,
  keyShownFor,
  legendsOf,
  noteOf,
  open,
} from './panel.js';
import { panelOf, shiftBy, stored, use } from './panel.js';

const GAME = 'settings rows="12" queue="O..."';

let clock;
beforeEach(() => (clock = fakeClock()));
afterEach(() => localStorage.clear());

describe('the settings panel', () => {
  it('is offered only with the attribute, and only in the groups that it names', async () => {
    const board = await mount();
    expect(part(board, 'settings')).to.equal(null);
    await Object.assign(board, { settings: true }).updateComplete;
    expect(legendsOf(await open(board))).to.eql(['Keys', 'Handling', 'Look', 'Sound']);
    await Object.assign(board, { settings: 'sound, handling' }).updateComplete;
    expect(legendsOf(board)).to.eql(['Handling', 'Sound']);
    await Object.assign(board, { settings: null }).updateComplete;
    expect([part(board, 'settings'), panelOf(board)]).to.eql([null, null]);
    expect(await shiftBy(board, 'ArrowLeft')).to.equal(-1);
  });

  it('gives the keys back on Escape from a field that was just typed in', async () => {
    const board = await open(await started(GAME));
    control(board, 'Delay').focus();
    control(board, 'Delay').select();
    await type('80');
    await press('Escape');
    await nextRealFrame();
    await press('Enter');
    expect([panelOf(board), stored().das, board.status]).to.eql([null, 80, 'playing']);
  });

  it("pauses a match that the opponent's countdown starts behind it", async () => {
    const boards = await mountAll(`<tetris-board rows="6" countdown opponent="b"></tetris-board>
      <tetris-board id="b" rows="6" settings></tetris-board>`);
    await click(part(boards[0], 'button start'));
    await open(boards[1]);
    clock.tick(5000);
    expect(boards.map(({ status, game }) => `${status} ${game.elapsed}`)).to.eql([
      'paused 0',
      'paused 0',
    ]);
  });

  itIf(can.emulateTouchScreen)(
    'begins with the look on a touch screen, and ends with the keys',
    async () => {
      await emulateTouchScreen();
      const board = await mount(GAME);
      await tap(part(board, 'button settings'));
      expect(legendsOf(board)).to.eql(['Look', 'Sound', 'Handling', 'Keys']);
    },
  );

  it('pauses the game, and on Escape leaves it paused with the keys', async () => {
    const board = await open(await started(GAME));
    expect([board.status, panelOf(board).open]).to.eql(['paused', true]);
    await press('Escape');
    await board.updateComplete;
    expect([board.status, !!panelOf(board)?.open]).to.eql(['paused', false]);
    await press('Enter');
    expect(board.status).to.equal('playing');
  });

  it('gives no pause where the page allows none', async () => {
    const board = await open(await started(`${GAME} disallow="pause"`));
    clock.tick(2000);
    expect([board.status, board.game.elapsed]).to.eql(['playing', 2000]);
  });

  it('lets no countdown start the game behind it', async () => {
    const board = await mount(`${GAME} countdown`);
    await click(part(board, 'button start'));
    await open(board);
    clock.tick(4000);
    expect(board.status).to.equal('ready');
  });

  it('keeps its keys from the game and from the page', async () => {
    const board = await open(await started(`${GAME} disallow="pause" keyboard="page"`));
    const heard = [];
    const listener = ({ code }) => heard.push(code);
    document.addEventListener('keydown', listener);
    afterTest(() => document.removeEventListener('keydown', listener));
    await press('ArrowLeft');
    expect([columnOf(board), heard]).to.eql([4, []]);
  });

  for (const attributes of ['', 'readonly']) {
    it(`opens from a page's own button, on <tetris-board ${attributes}>`, async () => {
      const box = place(`<button commandfor="b" command="--settings">Open</button>
        <tetris-board id="b" settings rows="8" ${attributes}></tetris-board>`);
      const [button, board] = box.children;
      await board.updateComplete;
      await click(button);
      await board.updateComplete;
      expect(legendsOf(board)).to.include('Look');
    });
  }

  it('changes the look and the sound, but neither the game nor the properties', async () => {
    const board = await open(await started(`${GAME} theme="light"`));
    const save = board.save();
    for (const words of ['Show where', 'Buttons', 'Sound effects']) await use(board, words);
    const theme = Object.assign(control(board, 'Theme'), { value: 'slate' });
    theme.dispatchEvent(new Event('change'));
    await board.updateComplete;
    expect(getComputedStyle(part(board, 'board')).backgroundColor).to.equal('rgb(0, 0, 0)');
    expect(['ghost', 'left', 'mute'].map((name) => parts(board, name).length)).to.eql([0, 1, 1]);
    expect([board.save(), board.theme, board.sound]).to.eql([save, 'light', false]);
  });

  it("goes back to the page's choices", async () => {
    const board = await open(await mount(`${GAME} das="120" keys="left: KeyJ"`));
    await bind(board, 'Left', 'KeyK');
    await enter(board, 'Delay', '80');
    // By key, since the button is at the end of a panel that Tab may still be scrolling.
    control(board, 'Use the page').focus();
    await press('Enter');
    await board.updateComplete;
    expect([keyShownFor(board, 'Left'), control(board, 'Delay').value]).to.eql(['J', '120']);
    expect(localStorage.getItem(KEY)).to.equal(null);
  });
});

describe('binding a key', () => {
  it('works by the keyboard alone', async () => {
    const board = await mount(GAME);
    board.focus();
    await press('Tab', 'Enter');
    await board.updateComplete;
    await press('Tab');
    // Firefox stops at whatever scrolls.
    if (board.shadowRoot.activeElement.localName !== 'button') await press('Tab');
    await press('Enter', 'KeyJ');
    expect(noteOf(board)).to.equal('Left is now J.');
    await press('Escape');
    expect(await shiftBy(board, 'KeyJ', 'ArrowLeft')).to.equal(-1);
  });

  it('swaps with a command that has no other key, and says so', async () => {
    const board = await open(await mount(GAME));
    await bind(board, 'Left', 'Space');
    expect(noteOf(board)).to.equal('Left is now Space. Hard drop had that key, and now has ←.');
    await use(board, 'Done');
    expect(await shiftBy(board, 'Space')).to.equal(-1);
    await press('ArrowLeft');
    expect(board.game.pieces).to.equal(1);
  });

  it('leaves a command its other keys', async () => {
    const board = await open(await mount(GAME));
    await bind(board, 'Hold', 'KeyX');
    expect(noteOf(board)).to.equal('Hold is now X. Turn right had that key, and now has ↑.');
  });

  it('refuses a key that cannot work, and is called off by Escape', async () => {
    const board = await open(await mount(GAME));
    await use(board, 'Left');
    const caps = new KeyboardEvent('keydown', { code: 'CapsLock', bubbles: true });
    control(board, 'Left').dispatchEvent(caps);
    await board.updateComplete;
    expect(noteOf(board)).to.include('Caps lock cannot be used');
    await press('Escape');
    expect([panelOf(board).open, keyShownFor(board, 'Left'), stored()]).to.eql([true, '←', null]);
  });

  it('turns Retry on without practice, unless restarting is disallowed', async () => {
    const board = await open(await started(GAME));
    expect(keyShownFor(board, 'Retry')).to.equal('no key');
    await bind(board, 'Retry', 'KeyT');
    await use(board, 'Done');
    await press('Enter', 'Space', 'KeyT');
    expect(board.game.pieces).to.equal(0);
    board.disallow = 'restart';
    await press('Space', 'KeyT');
    expect(board.game.pieces).to.equal(1);
  });

  for (const [how, first, second] of [
    ['as opponents', 'id="a" opponent="b"', 'id="b" opponent="a"'],
    ['side by side', 'keyboard="page"', 'keyboard="page"'],
  ]) {
    it(`leaves two players at one keyboard their own keys, ${how}`, async () => {
      const [a, b] = await mountAll(`<tetris-board ${GAME} ${first} keys="wasd"></tetris-board>
        <tetris-board ${GAME} ${second} keys="arrows"></tetris-board>`);
      await bind(await open(a), 'Left', 'ArrowRight');
      expect(noteOf(a)).to.include('→ is the other player’s');
      await press('KeyG');
      await use(a, 'Done');
      b.start();
      expect(await shiftBy(a, 'KeyG', 'ArrowLeft', 'ArrowLeft')).to.equal(-1);
      expect(columnOf(b)).to.equal(2);
    });
  }
});

describe('the handling', () => {
  it('takes effect in the game', async () => {
    const board = await open(await mount(GAME));
    await enter(board, 'Delay', '80');
    await enter(board, 'Time between', '0');
    await use(board, 'Done');
    await press('Enter');
    await keyDown('ArrowLeft');
    clock.tick(79);
    expect(columnOf(board)).to.equal(3);
    clock.tick(1);
    expect(columnOf(board)).to.equal(0);
  });

  it('says what is allowed, and keeps the last good number', async () => {
    const board = await open(await mount(GAME));
    await enter(board, 'Delay', '-5');
    expect(noteOf(board)).to.equal('Use a number from 0 to 1,000.');
    expect([control(board, 'Delay').value, stored()]).to.eql(['167', null]);
  });

  it('can be tried on the spot, with the game left alone', async () => {
    const board = await open(await started(`${GAME} das="100" arr="50"`));
    panelOf(board).querySelector('[role=application]').focus();
    await keyDown('ArrowRight');
    clock.tick(150);
    await keyUp('ArrowRight');
    expect([noteOf(board), columnOf(board)]).to.eql(['column 8, row 4', 4]);
  });

  itIf(can.touch)('can be set and tried by touch at 320 px', async () => {
    await setViewport({ width: 320, height: 568 });
    const board = await mount(GAME);
    await tap(part(board, 'button settings'));
    await tap(control(board, 'Instant'));
    const finger = await touch(panelOf(board).querySelectorAll('[role=application] svg')[1]);
    await finger.lift();
    expect(noteOf(board)).to.equal('column 5, row 1');
    const spills = [...panelOf(board).querySelectorAll('*:not(option)')].filter((element) => {
      const { left, right } = element.getBoundingClientRect();
      return left < 0 || right > 320;
    });
    expect(spills).to.eql([]);
  });
});

describe('the panel for everyone', () => {
  for (const theme of THEMES) {
    it(`passes axe in the ${theme} theme`, async () => {
      clock.uninstall();
      const board = await open(await mount(`${GAME} theme="${theme}"`));
      const { violations, passes } = await axe.run(board, {
        resultTypes: ['violations'],
        rules: { 'target-size': { enabled: true }, region: { enabled: false } },
      });
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).to.eql([]);
      expect(passes.map(({ id }) => id)).to.include('label');
    });
  }

  for (const lang of ['ja', 'zh-Hans', 'zh-Hant']) {
    it(`has no English in ${lang}, but for the names of keys`, async () => {
      const panel = panelOf(await open(await mount(`${GAME} lang="${lang}"`))).cloneNode(true);
      for (const key of panel.querySelectorAll('kbd')) key.remove();
      expect(panel.textContent).not.to.match(/[a-z]{3}/);
    });
  }
});
