import { expect } from '@open-wc/testing';
import { fakeClock, mount, mountAll, replace, started } from '../../support/board.js';
import { column, focused, position, positionAfter, row, STILL } from '../../support/steering.js';

const FRAME = 16;
const [START, UP, LEFT, RIGHT] = [9, 12, 14, 15];
const MOVES = [
  [0, 'rotate-ccw'],
  [1, 'rotate-cw'],
  [3, 'rotate-180'],
  [4, 'hold'],
  [5, 'hold'],
  [UP, 'hard-drop'],
  [13, 'soft-drop'],
  [LEFT, 'left'],
  [RIGHT, 'right'],
];

describe('a gamepad', () => {
  let clock, pads;
  beforeEach(() => {
    clock = fakeClock();
    pads = [null, null];
    replace(navigator, 'getGamepads', { value: () => [...pads] });
  });

  async function plugIn(index = 0, mapping = 'standard') {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    pads[index] = { index, connected: true, mapping, buttons, axes: [0, 0, 0, 0] };
    dispatchEvent(new Event('gamepadconnected'));
    for (const board of document.querySelectorAll('tetris-board')) await board.updateComplete;
    clock.tick(FRAME);
    return pads[index];
  }

  function push(pad, button, ms = FRAME) {
    pad.buttons[button].pressed = true;
    clock.tick(ms);
    pad.buttons[button].pressed = false;
    clock.tick(FRAME);
  }

  it('makes every move', async () => {
    const board = await focused();
    const pad = await plugIn();
    for (const [button, action] of MOVES) {
      board.reset();
      board.start();
      push(pad, button);
      expect(position(board), action).to.eql(await positionAfter(action));
    }
  });

  it('steers with the left stick, but not by its drift, and never hard drops with it', async () => {
    const board = await focused();
    const pad = await plugIn();
    for (const axes of [
      [0.3, 0.3],
      [-1, 0],
      [0, 0],
      [0, 1],
      [0, -1],
    ]) {
      pad.axes = axes;
      clock.tick(FRAME);
    }
    expect([column(board), row(board), board.game.pieces]).to.eql([2, 1, 0]);
  });

  it('makes one move while the stick trembles at its threshold', async () => {
    const board = await focused();
    const pad = await plugIn();
    for (const x of [-0.55, -0.45, -0.55, -0.45]) {
      pad.axes = [x, 0];
      clock.tick(FRAME);
    }
    expect(column(board)).to.equal(2);
  });

  it('never drops when the thumb rolls from left through the diagonal to up', async () => {
    const board = await focused();
    const { buttons } = await plugIn();
    for (const down of [[LEFT], [LEFT, UP], [UP], []]) {
      buttons.forEach((button, i) => (button.pressed = down.includes(i)));
      clock.tick(3 * FRAME);
    }
    expect([board.game.pieces, column(board)]).to.eql([0, 2]);
  });

  it('drops or turns once when a contact bounces, and again for a new press', async () => {
    const board = await focused();
    const pad = await plugIn();
    for (const button of [UP, UP, 1, 1]) push(pad, button);
    expect(position(board)).to.eql(await positionAfter('hard-drop', 'rotate-cw'));
    clock.tick(100);
    push(pad, UP);
    expect(board.game.pieces).to.equal(2);
  });

  it('is left alone if its layout is not the standard one', async () => {
    const board = await focused();
    push(await plugIn(0, ''), UP);
    expect(board.game.pieces).to.equal(0);
  });

  it('starts, pauses and resumes with Start', async () => {
    const board = await mount();
    const pad = await plugIn();
    board.focus();
    for (const status of ['playing', 'paused', 'playing']) {
      push(pad, START, 200);
      expect(board.status).to.equal(status);
    }
  });

  it('cannot pause where that is disallowed', async () => {
    const board = await focused('disallow="pause"');
    push(await plugIn(), START);
    expect(board.status).to.equal('playing');
  });

  it('repeats a sideways move on the timing of keys, and drops only once', async () => {
    const board = await focused('columns="40" das="100" arr="50"');
    const pad = await plugIn();
    push(pad, UP, 50 * FRAME);
    push(pad, LEFT, 14 * FRAME);
    expect([board.game.pieces, column(board)]).to.eql([1, 14]);
  });

  it('lets go when it is unplugged, and is then no longer polled', async () => {
    const board = await focused('columns="40" hud="off"');
    (await plugIn()).buttons[LEFT].pressed = true;
    clock.tick(FRAME);
    pads[0] = null;
    clock.tick(1000);
    expect([column(board), clock.countTimers()]).to.eql([17, 0]);
  });

  it('is found when it was plugged in before the board came', async () => {
    const pad = await plugIn(1);
    const board = await focused();
    clock.tick(FRAME);
    push(pad, LEFT);
    expect(column(board)).to.equal(2);
  });

  it('steers only the board that has the keys', async () => {
    const [first, second] = [await started(STILL), await started(STILL)];
    const pad = await plugIn();
    push(pad, LEFT);
    second.focus();
    push(pad, RIGHT);
    first.keyboard = 'page';
    second.blur();
    await first.updateComplete;
    push(pad, LEFT);
    expect([column(first), column(second)]).to.eql([2, 4]);
  });

  it('does not take a button that was already down for a press', async () => {
    const board = await started(STILL);
    (await plugIn()).buttons[UP].pressed = true;
    clock.tick(FRAME);
    board.focus();
    clock.tick(FRAME);
    expect(board.game.pieces).to.equal(0);
  });

  it('belongs to the board that names its index, focused or not', async () => {
    const boards = await mountAll(
      ['0', '1', 'off']
        .map((pad) => `<tetris-board autostart gamepad="${pad}" ${STILL}></tetris-board>`)
        .join(''),
    );
    boards[2].focus();
    push(await plugIn(0), LEFT);
    push(await plugIn(1), RIGHT);
    expect(boards.map(column)).to.eql([2, 4, 3]);
  });

  it('is no longer polled once the board has gone', async () => {
    const board = await focused();
    await plugIn();
    board.remove();
    await board.updateComplete;
    expect(clock.countTimers()).to.equal(0);
  });

  it('may be forbidden or missing, and the game still plays', async () => {
    const forbid = () => {
      throw new DOMException('Forbidden by a permissions policy', 'SecurityError');
    };
    for (const value of [forbid, undefined]) {
      replace(navigator, 'getGamepads', { value });
      expect((await focused()).act('left')).to.equal(true);
    }
  });
});
