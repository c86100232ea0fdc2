import { expect } from '@open-wc/testing';
import { fakeClock, mount, part, play, replace, started, textOf } from '../../support/board.js';
import { click, keyDown, keyUp, press, touch } from '../../support/browser.js';

let clock;
beforeEach(() => (clock = fakeClock()));

async function steered(attributes) {
  const board = await started(attributes);
  board.focus();
  return board;
}

const pressesOf = ({ stats: { keys, faults } }) => ({ keys, faults });

async function hold(code) {
  await keyDown(code);
  clock.tick(900);
  await keyUp(code);
}

describe('clears, spins and attack', () => {
  const QUAD = `queue="IO..." field="XXXXX....X/${Array(4).fill('XXXXX.XXXX').join('/')}"`;
  const NONE = { clears: [0, 0, 0, 0, 0], spins: 0, attack: 0, keys: 0, faults: 0 };
  const AFTER_QUAD = { ...NONE, clears: [0, 0, 0, 0, 1], attack: 4 };

  it('count the rows that were earned, before they cancel garbage', async () => {
    const board = await started(QUAD);
    board.addGarbage(3);
    play(board, 'rotate-cw hard-drop');
    expect(board.stats).to.eql(AFTER_QUAD);
  });

  it('count a T-spin', async () => {
    const board = await started('queue="T" rows="8" field="XXXX....../XXX...XXXX/XXXX.XXXXX"');
    play(board, 'rotate-cw soft-drop*5 rotate-cw hard-drop');
    expect(board.stats).to.deep.include({ clears: [0, 0, 1, 0, 0], spins: 1 });
  });

  it('are right after an undo, a restore and a seek', async () => {
    const board = await started(QUAD);
    clock.tick(500);
    play(board, 'rotate-cw hard-drop');
    const save = board.save();
    board.undo();
    expect(board.stats).to.eql(NONE);
    board.restore(save);
    expect(board.stats).to.eql(AFTER_QUAD);

    const replay = await mount(`replay="${save}"`);
    replay.currentTime = 0.5;
    expect(replay.stats).to.eql(AFTER_QUAD);
    replay.currentTime = 0.499;
    expect(replay.stats).to.eql(NONE);
  });

  it('are none on a diagram', async () => {
    expect((await mount('readonly')).stats).to.eql(NONE);
  });
});

describe('keys and faults', () => {
  const CASES = [
    ['the fewest presses', 'queue="T"', 'ArrowLeft ArrowLeft ArrowUp Space', 0],
    ['taps to the wall', 'queue="O"', 'ArrowLeft ArrowLeft ArrowLeft ArrowLeft Space', 3],
    ['a step there and back', 'queue="T"', 'ArrowLeft ArrowRight Space', 2],
    ['three turns for one', 'queue="T"', 'KeyX KeyX KeyX Space', 2],
    ['turns that change nothing', 'queue="S"', 'KeyX KeyX Space', 2],
    ['a half turn', 'queue="T"', 'KeyA Space', 0],
    ['a press that the wall refuses', 'queue="O" columns="4"', 'ArrowLeft ArrowLeft Space', 1],
    ['a soft-dropped piece', 'queue="T"', 'ArrowLeft ArrowDown ArrowRight Space', 0],
    ['the piece after that', 'queue="TT"', 'ArrowDown Space KeyX KeyZ Space', 2],
    ['a piece that went into hold', 'queue="TO"', 'ArrowLeft ArrowLeft KeyC ArrowLeft Space', 0],
    ['a wide board', 'queue="O" columns="20"', 'ArrowLeft ArrowLeft ArrowLeft ArrowLeft Space', 0],
    ['an own shape', 'shapes="A: XXX"', 'KeyX KeyX KeyX Space', 2],
    ['own keys', 'queue="T" keys="left: KeyJ; right: KeyL; hard-drop: KeyK"', 'KeyJ KeyL KeyK', 2],
  ];
  for (const [name, attributes, keys, faults] of CASES) {
    it(`are right for ${name}`, async () => {
      const board = await steered(attributes);
      await press(...keys.split(' '));
      expect(pressesOf(board)).to.eql({ keys: keys.split(' ').length, faults });
    });
  }

  it('count a held key once', async () => {
    const board = await steered('queue="O"');
    await hold('ArrowRight');
    await press('ArrowLeft', 'Space');
    expect([board.game.field.at(-1), pressesOf(board)]).to.eql([
      '.......OO.',
      { keys: 3, faults: 0 },
    ]);
  });

  it("follow the visitor's own keys", async () => {
    localStorage.setItem('tetris-board:settings', '{"version":1,"keys":"left: KeyJ"}');
    const board = await steered('settings queue="O"').finally(() => localStorage.clear());
    await press('KeyJ', 'KeyJ', 'KeyJ', 'ArrowLeft', 'Space');
    expect(pressesOf(board)).to.eql({ keys: 4, faults: 1 });
  });

  it('follow the buttons', async () => {
    const board = await steered('controls rows="8" queue="T"');
    for (const name of ['left', 'right', 'hard-drop']) await click(part(board, `button ${name}`));
    expect(pressesOf(board)).to.eql({ keys: 3, faults: 2 });
  });

  it('follow a gamepad', async () => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    const pad = { index: 0, mapping: 'standard', connected: true, axes: [0, 0], buttons };
    replace(navigator, 'getGamepads', { value: () => [pad] });
    const board = await steered('gamepad="0" queue="T"');
    const [up, left, right] = [12, 14, 15];
    for (const index of [left, right, up]) {
      clock.tick(200);
      buttons[index].pressed = true;
      clock.tick(50);
      buttons[index].pressed = false;
    }
    expect(pressesOf(board)).to.eql({ keys: 3, faults: 2 });
  });

  it('leave out a piece that was dragged', async () => {
    const board = await steered('queue="T"');
    const finger = await touch(part(board, 'board'));
    await finger.moveBy(-70, 0);
    await finger.lift();
    const [, column] = board.game.piece.cells[0];
    await press('KeyX', 'KeyZ', 'Space');
    expect([column < 4, pressesOf(board)]).to.eql([true, { keys: 3, faults: 0 }]);
  });

  it('count a press in the wait before a piece for that piece', async () => {
    const board = await steered('entry-delay="300" queue="OO"');
    await press('Space', 'ArrowLeft');
    clock.tick(300);
    await press('Space');
    expect(pressesOf(board)).to.eql({ keys: 3, faults: 1 });
  });

  it('count a turn that is held for the entry of a piece, and judge the piece from there', async () => {
    const board = await steered('entry-delay="300" queue="OT"');
    await press('Space');
    await hold('KeyX');
    await press('ArrowLeft', 'ArrowRight', 'Space');
    expect(pressesOf(board)).to.eql({ keys: 5, faults: 2 });
  });

  it('leave out a script, and keys during a pause', async () => {
    const board = await steered('queue="T..."');
    play(board, 'left right hard-drop');
    await press('KeyP', 'ArrowLeft');
    expect(pressesOf(board)).to.eql({ keys: 0, faults: 0 });
  });

  it('outlast an undo, and begin anew with each game', async () => {
    const board = await steered('queue="T..."');
    await press('KeyX', 'KeyZ', 'Space');
    board.undo();
    expect(pressesOf(board)).to.eql({ keys: 3, faults: 2 });
    board.reset();
    expect(pressesOf(board)).to.eql({ keys: 0, faults: 0 });
  });
});

describe('the words of hud', () => {
  const GAME = `queue="IO" field="XXXXX....X/${Array(4).fill('XXXXX.XXXX').join('/')}"`;
  const FIGURES = 'Faults 2 Keys/piece 2.50 Quads 100% Attack/min 120.0';
  const spoken = (board) => board.shadowRoot.querySelector('[role=status]').textContent;

  async function finish(board) {
    clock.tick(2000);
    await press('KeyX', 'Space', 'KeyX', 'KeyX', 'Space');
    await board.updateComplete;
  }

  it('show in their order, and again on the result card and in its speech', async () => {
    const board = await steered(`${GAME} hud="faults keys quads attack"`);
    expect(textOf(board, 'figures')).to.equal('Faults 0 Keys/piece 0.00 Quads 0% Attack/min 0.0');
    await finish(board);
    expect(textOf(board, 'figures')).to.equal(FIGURES);
    expect(textOf(board, 'panel')).to.include(FIGURES);
    expect(spoken(board)).to.include('Faults 2. Keys/piece 2.50. Quads 100%. Attack/min 120.0');
  });

  it('are left off the card where the HUD does not list them', async () => {
    const board = await steered(`${GAME} hud="score faults"`);
    await finish(board);
    expect(textOf(board, 'panel')).to.include('Faults 2').and.not.include('Quads');
  });

  it('keep the attack a minute up with the clock', async () => {
    const board = await started(`${GAME} gravity="0.01" hud="attack"`);
    play(board, 'rotate-cw hard-drop');
    clock.tick(4000);
    await board.updateComplete;
    expect(textOf(board, 'figures')).to.equal('Attack/min 60.0');
  });

  it('claim no keys or faults for a replay', async () => {
    const board = await mount(`replay="${(await mount()).save()}" hud="keys faults" lang="ja"`);
    expect(textOf(board, 'figures')).to.equal('キー/ピース – 操作ミス –');
  });
});
