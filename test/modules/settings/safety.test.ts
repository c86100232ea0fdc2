import { expect } from '@open-wc/testing';
import { fakeClock, mount, mountAll, part, started } from '../../support/board.js';
import { click, mouseDown, mouseMove, mouseUp, nextRealFrame } from '../../support/browser.js';
import { press, type } from '../../support/browser.js';
import { addKey, bind, control, enter, keyShownFor, noteOf, open } from './panel.js';
import { panelOf, shiftBy, stored, use } from './panel.js';

const GAME = 'settings rows="12" queue="OT..."';

beforeEach(() => fakeClock());
afterEach(() => localStorage.clear());

describe('a key that is taken from another action', () => {
  it("does not hand Hold's old keys to Retry", async () => {
    const board = await open(await started(`${GAME} practice`));
    await bind(board, 'Hold', 'KeyR');
    expect(noteOf(board)).to.equal('Hold is now R. Retry had that key, and now has no key.');
    await use(board, 'Done');
    await press('Enter', 'Space', 'KeyC', 'ShiftLeft', 'KeyR');
    expect([board.game.pieces, board.game.held]).to.eql([1, 'T']);
  });

  for (const [action, code] of [
    ['Undo', 'KeyU'],
    ['Hint', 'KeyH'],
  ]) {
    it(`does not hand them to ${action} either`, async () => {
      const board = await open(await mount(`${GAME} practice hints`));
      await bind(board, 'Hold', code);
      expect(keyShownFor(board, action)).to.equal('no key');
    });
  }

  it('does not go back to Retry once it is free again', async () => {
    const board = await open(await mount(`${GAME} practice`));
    await bind(board, 'Hold', 'KeyR');
    await bind(board, 'Hold', 'KeyV');
    expect(keyShownFor(board, 'Retry')).to.equal('no key');
  });

  it("does not turn Retry on elsewhere, with this page's other key for it", async () => {
    const board = await open(await mount(`${GAME} keys="retry: KeyR KeyX"`));
    await bind(board, 'Hold', 'KeyR');
    await use(board, 'Done');
    expect(keyShownFor(await open(await mount(GAME)), 'Retry')).to.equal('no key');
  });

  for (const [code, key, loss] of [
    ['KeyC', 'C', 'Hold had that key, and now has Shift'],
    ['KeyA', 'A', 'Half turn had that key, and now has ←'],
    ['KeyU', 'U', 'Undo had that key, and now has no key'],
    ['KeyH', 'H', 'Hint had that key, and now has no key'],
  ]) {
    it(`is told of on a classic board, where only others use ${key}`, async () => {
      const board = await open(await mount('settings rules="classic"'));
      await bind(board, 'Left', code);
      expect(noteOf(board)).to.equal(`Left is now ${key}. On this site’s other boards, ${loss}.`);
    });
  }

  it('is told of where only a board with other keys uses it', async () => {
    const [plain, wasd] = await mountAll(
      `<tetris-board ${GAME}></tetris-board><tetris-board ${GAME} keys="wasd"></tetris-board>`,
    );
    await bind(await open(plain), 'Hold', 'KeyS');
    expect(noteOf(plain)).to.include('On boards with other keys, Soft drop loses that one.');
    plain.remove();
    await bind(await open(wasd), 'Hold', 'KeyZ');
    expect(noteOf(wasd)).to.include('On boards with other keys, Turn left loses that one.');
  });

  it('may be Enter, and Play keeps a key that every keyboard has', async () => {
    const board = await open(await mount(GAME));
    await bind(board, 'Left', 'Enter');
    expect(noteOf(board)).to.equal(
      'Left is now Enter. Play had that key, and now has ← · Numpad Enter.',
    );
    await use(board, 'Done');
    await press('ArrowLeft');
    expect([board.status, await shiftBy(board, 'Enter')]).to.eql(['playing', -1]);
  });

  it('may be one Shift, which is told from the other', async () => {
    const board = await open(await mount(GAME));
    await bind(board, 'Left', 'ShiftLeft');
    expect(noteOf(board)).to.equal(
      'Left is now Left Shift. Hold had that key, and now has C · Right Shift.',
    );
  });
});

describe('a further key', () => {
  it('works beside the first, until the action is bound anew', async () => {
    const board = await open(await mount(GAME));
    await addKey(board, 'Left', 'KeyJ');
    await addKey(board, 'Left', 'KeyJ');
    expect([noteOf(board), stored().version]).to.eql(['Left is now ← · J.', 1]);
    await use(board, 'Done');
    expect(await shiftBy(board, 'KeyJ', 'ArrowLeft')).to.equal(-2);
    await bind(await open(board), 'Left', 'KeyK');
    expect(keyShownFor(board, 'Left')).to.equal('K');
  });

  it('frees none for the action that loses it', async () => {
    const board = await open(await mount(GAME));
    await addKey(board, 'Left', 'KeyZ');
    expect(noteOf(board)).to.equal(
      'Left is now ← · Z. Turn left had that key, and now has no key.',
    );
  });
});

describe('a number that is too large', () => {
  it('leaves the old one, and not its own first digits', async () => {
    const board = await open(await mount(GAME));
    await enter(board, 'Delay', '80');
    await enter(board, 'Delay', '1500');
    expect(noteOf(board)).to.equal('Use a number from 0 to 1,000.');
    expect([control(board, 'Delay').value, stored().das]).to.eql(['80', 80]);
  });

  it('stores nothing when the panel is closed on it', async () => {
    const board = await open(await mount(GAME));
    control(board, 'Delay').focus();
    control(board, 'Delay').select();
    await type('1500');
    await press('Escape');
    expect(stored()).to.equal(null);
  });
});

describe('the page around an open panel', () => {
  for (const [how, hide] of Object.entries({
    'the board is hidden': (board) => (board.hidden = true),
    'its box is hidden': (board) => (board.parentNode.style.display = 'none'),
    'its <details> is closed': (board) => (board.parentNode.open = false),
  })) {
    it(`works again once ${how}`, async () => {
      const [board] = await mountAll(`<input type="checkbox">
        <details open><tetris-board ${GAME}></tetris-board></details>`);
      const checkbox = board.parentNode.previousElementSibling;
      hide(await open(board));
      while (panelOf(board)) await nextRealFrame();
      await click(checkbox);
      expect(checkbox.checked).to.equal(true);
    });
  }

  it('hears no click in it or beside it, and follows no link', async () => {
    const [board] = await mountAll(`<a href="#followed"><tetris-board ${GAME}></tetris-board></a>`);
    const link = board.parentNode;
    link.addEventListener('click', (event) => event.preventDefault(), { once: true });
    await open(board);
    const heard = [];
    for (const name of ['click', 'mousedown', 'mouseup', 'pointerdown', 'pointerup', 'input']) {
      link.parentNode.addEventListener(name, () => heard.push(name));
    }
    await click(panelOf(board).querySelector('h2'));
    await use(board, 'Show where');
    await use(board, 'Use the page');
    await click({ x: 5, y: 5 });
    expect([heard, location.hash, part(board, 'settings-panel')]).to.eql([[], '', null]);
  });

  it('may be a disabled fieldset', async () => {
    const [board] = await mountAll(`<fieldset disabled><tetris-board ${GAME}></tetris-board>`);
    await use(await open(board), 'Show where');
    await click({ x: 5, y: 5 });
    expect([stored().ghost, panelOf(board)]).to.eql([false, null]);
  });

  it('stays covered when a drag only ends on it', async () => {
    const board = await open(await mount(GAME));
    await mouseDown(panelOf(board).querySelector('h2'));
    await mouseMove({ x: 5, y: 5 });
    await mouseUp();
    expect(panelOf(board).open).to.equal(true);
  });
});
