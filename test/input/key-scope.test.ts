import { expect } from '@open-wc/testing';
import { afterTest, fakeClock, mount, mountAll, part, place, started } from '../support/board.js';
import { click, keyDown, nextRealFrame, press, type } from '../support/browser.js';
import { column, focused, position, positionAfter, sendKey, STILL } from '../support/steering.js';
import { heardByPage, takenKeys } from '../support/steering.js';

const tag = (attributes = '') => `<tetris-board autostart ${STILL} ${attributes}></tetris-board>`;

describe('which keys a board takes', () => {
  let clock;
  beforeEach(() => void (clock = fakeClock()));

  it('takes keys only while it has the focus', async () => {
    const [first, second] = await mountAll(tag() + tag());
    const taken = takenKeys();
    await press('ArrowLeft');
    expect(taken).to.eql([]);
    await click(part(second, 'board'));
    await press('ArrowLeft');
    expect([column(first), column(second)]).to.eql([3, 2]);
  });

  it('does not take the focus by starting', async () => {
    const field = place('<input />').firstChild;
    field.focus();
    (await mount('autostart')).start();
    expect(document.activeElement === field).to.equal(true);
  });

  it('never scrolls the page while it steers, not even against a wall', async () => {
    const board = await focused('style="height: 400px; margin-bottom: 3000px"');
    const taken = takenKeys();
    const codes = ['ArrowDown', 'Space', 'ArrowUp', ...Array(5).fill('ArrowLeft')];
    await press(...codes);
    await nextRealFrame();
    expect(taken).to.eql(codes);
    expect([scrollY, board.game.pieces]).to.eql([0, 1]);
  });

  it("keeps the system's repeats from scrolling, and makes no move for them", async () => {
    const board = await focused();
    await keyDown('Space');
    expect(sendKey(board, { code: 'Space', repeat: true })).to.equal(true);
    expect(board.game.pieces).to.equal(1);
  });

  it('leaves alone the keys that it has no use for', async () => {
    await focused('hold="off"');
    const taken = takenKeys();
    await press('KeyB', 'Digit1', 'Home', 'Enter', 'KeyU', 'KeyC');
    expect(taken).to.eql([]);
  });

  it('leaves the arrows, Space and Escape to the page before the start and after the end', async () => {
    // Low enough that the page cannot scroll, which WebKit would go on doing in the next test.
    const board = await mount('queue="T" rows="8"');
    const taken = takenKeys();
    board.focus();
    await press('ArrowDown', 'Space', 'Escape');
    board.start();
    board.act('hard-drop');
    clock.tick(1000);
    await press('ArrowDown', 'Space', 'Escape');
    expect([taken, board.status]).to.eql([[], 'over']);
  });

  it('keeps moves from the page for as long as they are hammered through the end', async () => {
    const board = await focused('queue="T"');
    const taken = takenKeys();
    for (let i = 0; i < 8; i++) {
      await press('Space');
      clock.tick(200);
    }
    expect([board.status, taken.length]).to.eql(['over', 8]);
    clock.tick(200);
    expect(sendKey(board, { code: 'Space' })).to.equal(false);
  });

  it('brings a board that is off screen into view when a key starts it', async () => {
    const board = await mount('rows="8" style="margin-bottom: 3000px"');
    board.focus();
    scrollTo(0, 1500);
    await press('Enter');
    expect(board.getBoundingClientRect().top).to.be.at.least(-1);
  });

  for (const [name, markup, focus] of [
    ['it has the focus', tag(), true],
    ['it hears the whole page', tag('keyboard="page"'), false],
    ['its opponent has the focus', tag('keys="wasd" opponent="b"') + tag('id="b"'), true],
  ]) {
    it(`lets the page hear only the keys that it does not use, when ${name}`, async () => {
      const heard = heardByPage('keydown', 'keyup');
      const boards = await mountAll(markup);
      if (focus) boards[0].focus();
      await press('ArrowLeft', 'KeyB');
      expect([column(boards.at(-1)), heard]).to.eql([2, ['keydown KeyB', 'keyup KeyB']]);
    });
  }

  it("leaves the browser's shortcuts alone", async () => {
    const board = await focused('practice');
    await press('ControlLeft+KeyC', 'ControlLeft+KeyX');
    for (const modifier of ['ctrlKey', 'metaKey', 'altKey']) {
      for (const code of ['ArrowLeft', 'KeyR', 'KeyP', 'KeyD', 'Space']) {
        expect(sendKey(board, { code, [modifier]: true }), `${modifier} ${code}`).to.equal(false);
      }
    }
    expect(position(board)).to.eql(await positionAfter());
  });

  it('respects a key that the page has already taken', async () => {
    const board = await focused();
    board.parentElement.addEventListener('keydown', (event) => event.preventDefault(), true);
    await press('ArrowLeft');
    expect(column(board)).to.equal(3);
  });

  it('takes no key with keyboard="off"', async () => {
    const board = await focused('keyboard="off"');
    const taken = takenKeys();
    await press('ArrowLeft', 'KeyP');
    expect([taken, column(board), board.status]).to.eql([[], 3, 'playing']);
  });

  it('lets a player type into a field in one of its slots', async () => {
    const board = await mount('practice', '<input slot="ready" />');
    await click(board.firstChild);
    await type('dr up');
    await press('Enter');
    expect([board.firstChild.value, board.status]).to.eql(['dr up', 'ready']);
  });

  it('serves two players on one keyboard', async () => {
    const [one, two] = await mountAll(
      tag('keys="wasd" opponent="two"') + tag('id="two" keys="arrows"'),
    );
    one.focus();
    await press('KeyA', 'ArrowRight', 'KeyP');
    expect([column(one), column(two)]).to.eql([2, 4]);
    expect([one.status, two.status]).to.eql(['paused', 'paused']);
  });
});

describe('Tab', () => {
  beforeEach(() => void fakeClock());

  async function tabsToLeave(board, chord, neighbour) {
    board.focus();
    for (let count = 1; count <= 15; count++) {
      await press(chord);
      if (document.activeElement === neighbour) return count;
    }
    return Infinity;
  }

  const between = async (attributes) =>
    (await mountAll(`<input /><tetris-board ${attributes}></tetris-board><input />`))[0];

  it('leaves a playing board at once, in both directions', async () => {
    const board = await between('autostart controls practice sound');
    expect(await tabsToLeave(board, 'Tab', board.nextSibling)).to.equal(1);
    expect(await tabsToLeave(board, 'ShiftLeft+Tab', board.previousSibling)).to.equal(1);
  });

  for (const chord of ['ShiftLeft+Tab', 'ShiftRight+Tab']) {
    it(`holds no piece with ${chord}`, async () => {
      const board = await between('autostart');
      await tabsToLeave(board, chord, board.previousSibling);
      expect(board.game.held).to.equal(null);
    });
  }

  it("passes through the overlay's buttons and leaves", async () => {
    const board = await between('keyboard="page"');
    expect(await tabsToLeave(board, 'Tab', board.nextSibling)).to.equal(3);
    board.start();
    board.pause();
    // Resume and New game.
    expect(await tabsToLeave(board, 'Tab', board.nextSibling)).to.equal(3);
  });

  it('skips a diagram', async () => {
    const board = await between('readonly field="XX..XXXXXX"');
    board.previousSibling.focus();
    await press('Tab');
    expect(document.activeElement === board.nextSibling).to.equal(true);
  });
});

describe('keyboard="page"', () => {
  beforeEach(() => void fakeClock());

  it('starts and steers with the focus nowhere', async () => {
    const board = await mount(`keyboard="page" ${STILL}`);
    await press('Enter', 'ArrowLeft');
    expect(column(board)).to.equal(2);
  });

  it('moves once for a key on the board itself', async () => {
    const board = await focused('keyboard="page"');
    await press('ArrowLeft');
    expect(column(board)).to.equal(2);
  });

  it('steers while a skip link has put the focus on the main content', async () => {
    const board = await started(`keyboard="page" ${STILL}`);
    place('<main tabindex="-1">Text</main>').firstChild.focus();
    await press('ArrowLeft');
    expect(column(board)).to.equal(2);
  });

  it('leaves a focused board its own keys', async () => {
    const [page, other] = await mountAll(tag('keyboard="page"') + tag());
    other.focus();
    await press('ArrowLeft');
    expect([column(page), column(other)]).to.eql([3, 2]);
  });

  it('lets go of the page once it is removed', async () => {
    const board = await started(`keyboard="page" ${STILL}`);
    const taken = takenKeys();
    board.remove();
    await press('ArrowLeft', 'Enter', 'KeyP');
    expect(taken).to.eql([]);
  });

  const inShadow =
    (mode, markup = '<div></div>') =>
    () => {
      const root = place(markup).firstChild.attachShadow({ mode });
      root.innerHTML = '<input />';
      return root.firstChild;
    };
  const plain = (markup) => () => place(markup).firstChild;
  const FIELDS = {
    'an input': plain('<input />'),
    'an input that is no tab stop': plain('<input tabindex="-1" />'),
    'a text area': plain('<textarea></textarea>'),
    'editable text': plain('<div contenteditable tabindex="-1"></div>'),
    'an input in an open shadow root': inShadow('open'),
    'an input in a closed shadow root': inShadow('closed'),
  };
  for (const [name, create] of Object.entries(FIELDS)) {
    it(`lets a reader type in ${name}`, async () => {
      const board = await started(`keyboard="page" ${STILL}`);
      const field = create();
      field.focus();
      await type('zap x');
      await press('ArrowLeft');
      expect(field.value ?? field.textContent).to.match(/^zap\sx$/);
      expect(position(board)).to.eql(await positionAfter());
    });
  }

  it('lets a reader type in a document that is editable as a whole', async () => {
    const board = await started(`keyboard="page" ${STILL}`);
    document.designMode = 'on';
    afterTest(() => (document.designMode = 'off'));
    expect(sendKey(document.body, { code: 'ArrowLeft' })).to.equal(false);
    expect(column(board)).to.equal(3);
  });

  it("leaves the page's other controls their keys", async () => {
    const board = await started(`keyboard="page" ${STILL}`);
    const controls = place(`<button>Buy</button><input type="range" /><a href="#">Link</a>
      <select><option>A</option></select><div role="tab" tabindex="-1">Tab</div>
      <div tabindex="0">Widget</div>`);
    const taken = takenKeys();
    for (const control of controls.children) {
      control.focus();
      await press('ArrowLeft', 'KeyX');
    }
    expect([taken, column(board)]).to.eql([[], 3]);
  });
});
