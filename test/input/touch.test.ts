import { expect } from '@open-wc/testing';
import { fakeClock, mount, part, replace, started } from '../support/board.js';
import { can, emulateTouchScreen, itIf, mouseDown } from '../support/browser.js';
import { mouseMove, mouseUp, tap, touch } from '../support/browser.js';
import { column, heardByPage, position, positionAfter, row, STILL } from '../support/steering.js';

const CELL = 20;
const SIZED = `style="--tetris-cell-size: ${CELL}px" ${STILL}`;

function topOf(board) {
  const { x, y, width } = part(board, 'board').getBoundingClientRect();
  return { x: x + width / 2, y: y + 30 };
}

/** The strictest `touch-action` from an element outwards, which is what a browser obeys. */
function touchAction(element) {
  const actions = [];
  for (let node = element; node; node = node.parentElement) {
    actions.push(getComputedStyle(node).touchAction);
  }
  return ['none', 'manipulation', 'auto'].find((action) => actions.includes(action));
}

function longPressOpensMenu(element) {
  const options = { bubbles: true, composed: true, cancelable: true };
  return element.dispatchEvent(new MouseEvent('contextmenu', options));
}

itIf(can.emulateTouchScreen)('a tap on Play brings the whole game into view', async () => {
  await emulateTouchScreen();
  const board = await mount(`style="margin-top: 200px" ${STILL}`);
  expect(board.getBoundingClientRect().bottom).to.be.above(innerHeight);
  await tap(part(board, 'button start'));
  expect(board.getBoundingClientRect().bottom).to.be.at.most(innerHeight + 1);
});

describe('a finger', () => {
  let clock;
  beforeEach(() => {
    clock = fakeClock();
    // The fake clock times each event too, so that a busy machine turns no flick into a drag.
    const times = new WeakMap();
    replace(Event.prototype, 'timeStamp', {
      get() {
        if (!times.has(this)) times.set(this, clock.now);
        return times.get(this);
      },
    });
    for (const type of ['pointerdown', 'pointermove', 'pointerup'])
      addEventListener(type, stamp, true);
  });
  const stamp = (event) => event.timeStamp;

  async function drag(finger, across, down, ms) {
    clock.tick(ms);
    await finger.moveBy(across, down);
  }

  it('drags the piece column by column, there and back', async () => {
    const board = await started(SIZED);
    const finger = await touch(topOf(board));
    await drag(finger, 2.5 * CELL, 0, 100);
    expect(column(board)).to.equal(5);
    await drag(finger, -4 * CELL, 0, 100);
    await finger.lift();
    expect(position(board)).to.eql(await positionAfter('left'));
  });

  it('turns the piece with a tap', async () => {
    const board = await started(SIZED);
    await tap(topOf(board));
    expect(position(board)).to.eql(await positionAfter('rotate-cw'));
  });

  it('neither turns the piece nor opens a menu with a long press', async () => {
    const board = await started(SIZED);
    const finger = await touch(topOf(board));
    clock.tick(700);
    expect(longPressOpensMenu(part(board, 'board'))).to.equal(false);
    await finger.lift();
    expect(board.game.piece.rotation).to.equal(0);
  });

  it('soft drops with a slow drag down, though it drifts sideways', async () => {
    const board = await started(SIZED);
    const finger = await touch(topOf(board));
    for (let i = 0; i < 5; i++) await drag(finger, 6, CELL, 200);
    await finger.lift();
    expect([row(board), column(board), board.game.pieces]).to.eql([5, 3, 0]);
  });

  it('hard drops one piece with a flick', async () => {
    const board = await started(SIZED);
    const finger = await touch(topOf(board));
    for (let i = 0; i < 2; i++) await drag(finger, 0, 50, 20);
    await finger.lift();
    expect([board.game.pieces, row(board)]).to.eql([1, 0]);
  });

  for (const [name, from, down, pieces] of [
    ['down the board', topOf, 60, 1],
    ['off a button', (board) => part(board, 'button left'), -60, 0],
  ]) {
    it(`pauses with a tap straight after a flick ${name}`, async () => {
      const board = await started(`controls rows="14" ${SIZED}`);
      const moves = [];
      board.addEventListener('touchmove', (event) => moves.push(event), { capture: true });
      const finger = await touch(from(board));
      for (let i = 0; i < 3; i++) await drag(finger, 0, down, 20);
      await finger.lift();
      await tap(part(board, 'button pause'));
      expect([board.game.pieces, board.status]).to.eql([pieces, 'paused']);
      // A busy machine's finger is too slow to fling, so this checks what prevents one.
      expect(moves.filter((move) => !move.defaultPrevented)).to.eql([]);
    });
  }

  it('may scroll the page from a button while no game runs', async () => {
    const board = await mount(`controls rows="14" ${SIZED}`);
    const moves = [];
    board.addEventListener('touchmove', (event) => moves.push(event), { capture: true });
    const finger = await touch(part(board, 'button left'));
    await drag(finger, 0, -60, 20);
    await finger.lift();
    expect([...new Set(moves.map((move) => move.defaultPrevented))]).to.eql([false]);
  });

  it('does not hard drop when it rests before it lifts', async () => {
    const board = await started(SIZED);
    const finger = await touch(topOf(board));
    await drag(finger, 0, 100, 20);
    clock.tick(300);
    await finger.lift();
    expect([board.game.pieces, row(board)]).to.eql([0, 5]);
  });

  it('does not drop the next piece with a flick that was meant for the last', async () => {
    const board = await started(SIZED);
    const finger = await touch(topOf(board));
    board.act('hard-drop');
    await drag(finger, 0, 100, 20);
    await finger.lift();
    expect(board.game.pieces).to.equal(1);
  });

  it('holds with a swipe up, and with a tap on the held piece', async () => {
    const board = await started(SIZED);
    const finger = await touch(part(board, 'board'));
    for (let i = 0; i < 2; i++) await drag(finger, 12, -40, 100);
    await finger.lift();
    expect(position(board)).to.eql(await positionAfter('hold'));
    board.act('hard-drop');
    await board.updateComplete;
    await tap(part(board, 'held'));
    expect(position(board)).to.eql(await positionAfter('hold', 'hard-drop', 'hold'));
  });

  it('goes on dragging when a second finger comes to rest on the board', async () => {
    const board = await started(SIZED);
    const finger = await touch(topOf(board));
    await drag(finger, CELL, 0, 50);
    const resting = await touch(part(board, 'board'));
    await drag(finger, CELL, 0, 50);
    await resting.lift();
    await finger.lift();
    expect(position(board)).to.eql(await positionAfter('right', 'right'));
  });

  for (const name of ['start', 'turn-based']) {
    it(`leaves the result up when a late tap lands on its ${name} button`, async () => {
      const board = await started('time-limit="1"');
      clock.tick(1100);
      await board.updateComplete;
      await tap(part(board, `button ${name}`));
      expect(board.status).to.equal('over');
      clock.tick(1000);
      await tap(part(board, `button ${name}`));
      expect(board.status).to.equal('playing');
    });
  }

  it('is heard by the page only when it does not steer', async () => {
    const board = await started(`controls rows="10" ${SIZED}`);
    const heard = heardByPage(
      'pointerdown',
      'pointermove',
      'pointerup',
      'touchstart',
      'touchmove',
      'touchend',
      'click',
    );
    const finger = await touch(topOf(board));
    await drag(finger, 2 * CELL, 0, 100);
    await finger.lift();
    await tap(topOf(board));
    await tap(part(board, 'button left'));
    expect(heard).to.eql([]);
    await tap(part(board, 'button pause'));
    expect(heard).to.include('pointerdown').and.include('click');
  });

  it('makes no move once the browser has cancelled it', async () => {
    const board = await started(SIZED);
    let pointerId;
    board.addEventListener('pointerdown', (event) => ({ pointerId } = event));
    const finger = await touch(topOf(board));
    board.dispatchEvent(new PointerEvent('pointercancel', { pointerId }));
    await drag(finger, 2 * CELL, 0, 100);
    await finger.lift();
    expect(position(board)).to.eql(await positionAfter());
  });

  it('starts the game without turning the first piece', async () => {
    const board = await mount(SIZED);
    await tap(part(board, 'button start'));
    expect([board.status, board.game.piece.rotation]).to.eql(['playing', 0]);
  });

  it('makes one move with a tap on a button', async () => {
    const board = await started(`controls rows="10" ${SIZED}`);
    await tap(part(board, 'button left'));
    clock.tick(500);
    expect(column(board)).to.equal(2);
  });

  it('repeats a button that it holds, with no menu, while another finger turns', async () => {
    const board = await started(`controls columns="20" rows="10" ${SIZED}`);
    const thumb = await touch(part(board, 'button left'));
    await tap(part(board, 'button rotate-180'));
    clock.tick(200);
    expect(longPressOpensMenu(part(board, 'button left'))).to.equal(false);
    await thumb.lift();
    clock.tick(500);
    expect([column(board), board.game.piece.rotation]).to.eql([5, 2]);
  });
});

describe('a touch screen', () => {
  it('scrolls with a swipe unless a game is playing, and never zooms on a double tap', async () => {
    const board = await mount('controls queue="T"');
    const actions = [];
    for (const step of ['reset', 'start', 'pause', 'resume']) {
      board[step]();
      await board.updateComplete;
      actions.push(touchAction(part(board, 'board')));
    }
    board.act('hard-drop');
    await board.updateComplete;
    actions.push(touchAction(part(board, 'board')));
    expect(actions).to.eql(['manipulation', 'none', 'manipulation', 'none', 'manipulation']);
    expect(touchAction(part(board, 'button left'))).not.to.equal('auto');
  });

  it('scrolls over a diagram and over a bot', async () => {
    for (const attributes of ['readonly', 'bot autostart']) {
      expect(touchAction(part(await mount(attributes), 'board'))).not.to.equal('none');
    }
  });

  itIf(can.emulateTouchScreen)(
    'brings the buttons, and tells of gestures in place of keys',
    async () => {
      const board = await mount();
      expect(part(board, 'controls')).to.equal(null);
      await emulateTouchScreen();
      await board.updateComplete;
      expect(part(board, 'controls').checkVisibility()).to.equal(true);
      expect(part(board, 'overlay').innerText)
        .to.include('tap to turn')
        .and.not.include('Hard drop');
    },
  );
});

describe('a mouse', () => {
  it('makes no move and selects no text by dragging over the board', async () => {
    const board = await started(SIZED);
    await mouseDown(topOf(board));
    await mouseMove({ x: 20, y: 20 });
    await mouseUp();
    expect(String(getSelection())).to.equal('');
    expect(position(board)).to.eql(await positionAfter());
  });
});
