import { expect } from '@open-wc/testing';
import { catchWarnings, fakeClock, heard, mount, mountAll } from '../support/board.js';
import { part, stackOf, textOf } from '../support/board.js';
import { keyDown, keyUp, click, press } from '../support/browser.js';
import {
  column,
  focused,
  position,
  positionAfter,
  sendKey,
  STILL,
  takenKeys,
} from '../support/steering.js';

const LAYOUTS = {
  '': {
    left: 'ArrowLeft',
    right: 'ArrowRight',
    'soft-drop': 'ArrowDown',
    'hard-drop': 'Space',
    'rotate-cw': 'ArrowUp KeyX',
    'rotate-ccw': 'KeyZ',
    'rotate-180': 'KeyA',
    hold: 'KeyC ShiftLeft ShiftRight',
  },
  wasd: {
    left: 'KeyA',
    right: 'KeyD',
    'soft-drop': 'KeyS',
    'hard-drop': 'Space',
    'rotate-cw': 'KeyW',
    'rotate-ccw': 'KeyQ',
    'rotate-180': 'KeyE',
    hold: 'KeyC ShiftLeft',
  },
  arrows: {
    left: 'ArrowLeft',
    right: 'ArrowRight',
    'soft-drop': 'ArrowDown',
    'hard-drop': 'Slash',
    'rotate-cw': 'ArrowUp',
    'rotate-ccw': 'Period',
    'rotate-180': 'Comma',
    hold: 'ShiftRight',
  },
};

const codesOf = (preset) => Object.values(LAYOUTS[preset]).join(' ').split(' ');

describe('keys', () => {
  beforeEach(() => void fakeClock());

  it('play a whole game, from the first Tab to a second start', async () => {
    const [board] = await mountAll(
      '<input /><tetris-board columns="4" rows="6" queue="OOI..." seed="1"></tetris-board>',
    );
    const [clears, ends] = [heard(board, 'lines-cleared'), heard(board, 'game-over')];
    await click(board.previousElementSibling);
    await press('Tab', 'Enter', 'ArrowLeft', 'Space');
    expect(stackOf(board)).to.eql(['OO..', 'OO..']);
    await press('ArrowRight', 'Space', 'Space');
    expect(clears.map(({ count }) => count)).to.eql([2, 1]);

    for (let i = 0; i < 30 && board.status === 'playing'; i++) await press('Space');
    expect(ends.map(({ reason }) => reason)).to.eql(['top-out']);
    expect(textOf(board, 'overlay')).to.include('Game over');
    await press('Enter');
    expect([board.status, board.score]).to.eql(['playing', 0]);
  });

  for (const [preset, layout] of Object.entries(LAYOUTS)) {
    it(`make every move ${preset ? `of the ${preset} preset` : 'by default'}`, async () => {
      const board = await focused(`keys="${preset}"`);
      for (const [action, codes] of Object.entries(layout)) {
        const expected = await positionAfter(action);
        for (const code of codes.split(' ')) {
          board.reset();
          board.start();
          await press(code);
          expect(position(board), code).to.eql(expected);
        }
      }
    });
  }

  for (const [own, other] of [
    ['wasd', 'arrows'],
    ['arrows', 'wasd'],
  ]) {
    it(`of ${other} do nothing on a board with ${own}`, async () => {
      const board = await focused(`keys="${own}"`);
      const taken = takenKeys();
      await press(...codesOf(other));
      expect(taken).to.eql([]);
      expect(position(board)).to.eql(await positionAfter());
    });
  }

  it('pause and resume with P and with Escape, and resume with Enter', async () => {
    const board = await focused();
    const changes = heard(board, 'status-change');
    await press('KeyP', 'KeyP', 'Escape', 'Escape', 'KeyP', 'Enter');
    expect(changes.map(({ status }) => status).join(' ')).to.equal(
      'paused playing paused playing paused playing',
    );
  });

  it('move nothing while paused', async () => {
    const board = await focused();
    await press('KeyP', 'ArrowLeft', 'Space', 'KeyC');
    expect(position(board)).to.eql(await positionAfter());
  });

  it('undo and retry only with practice', async () => {
    const board = await focused();
    await press('Space', 'Space', 'KeyU', 'KeyR');
    expect(board.game.pieces).to.equal(2);
    board.practice = true;
    await press('KeyU');
    expect(board.game.pieces).to.equal(1);
    await press('KeyR');
    expect([board.game.pieces, board.status]).to.eql([0, 'playing']);
  });

  it('hold with Shift before the move that is pressed with it', async () => {
    const board = await focused();
    await press('ShiftLeft+ArrowLeft');
    expect(position(board)).to.eql(await positionAfter('hold', 'left'));
  });

  it('hold with Shift while the system repeats an arrow', async () => {
    const board = await focused();
    await keyDown('ArrowLeft');
    await keyDown('ShiftLeft');
    board.dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowLeft', repeat: true }));
    await keyUp('ShiftLeft');
    expect(board.game.held).to.equal('T');
  });

  it('hold for both players when their two Shift keys overlap', async () => {
    const rival = await focused('id="rival" keys="arrows"');
    const board = await focused('keys="wasd" opponent="rival"');
    for (const type of ['keydown', 'keyup']) {
      for (const code of ['ShiftLeft', 'ShiftRight']) {
        board.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
      }
    }
    expect([board.game.held, rival.game.held]).to.eql(['T', 'T']);
  });

  it('undo with Control+Z and Command+Z wherever U does, by the letter on the key', async () => {
    const board = await focused();
    await press('Space', 'Space', 'Space', 'Space', 'ControlLeft+KeyZ');
    expect(board.game.pieces).to.equal(4);
    board.practice = true;
    await press('ControlLeft+KeyZ', 'ControlLeft+ShiftLeft+KeyZ');
    sendKey(board, { code: 'KeyW', key: 'z', metaKey: true });
    sendKey(board, { code: 'KeyZ', key: 'я', ctrlKey: true });
    expect(sendKey(board, { code: 'KeyZ', key: 'w', ctrlKey: true })).to.equal(false);
    expect([board.game.pieces, board.game.held]).to.eql([1, null]);
    board.keys = 'undo: none';
    await press('ControlLeft+KeyZ');
    expect(board.game.pieces).to.equal(1);
  });

  it('retry without practice where keys names that, unless restarting is disallowed', async () => {
    const board = await focused('keys="retry: KeyR"');
    await press('Space', 'KeyR');
    expect([board.game.pieces, part(board, 'button retry')]).to.eql([0, null]);
    board.disallow = 'restart';
    await press('Space', 'KeyR');
    expect(board.game.pieces).to.equal(1);
  });

  it('only retry where undo is disallowed', async () => {
    const board = await focused('practice disallow="undo"');
    await press('Space', 'KeyU', 'ControlLeft+KeyZ');
    expect([board.game.pieces, part(board, 'button undo')]).to.eql([1, null]);
    await click(part(board, 'button retry'));
    expect(board.game.pieces).to.equal(0);
  });

  it('can neither pause nor restart where that is disallowed', async () => {
    const board = await focused('practice disallow="pause restart" queue="TT"');
    await press('KeyP', 'Escape', 'Space', 'KeyR', 'Space', 'Enter', 'KeyR');
    expect([board.game.pieces, board.status]).to.eql([2, 'over']);
  });

  it('go by position, whatever AZERTY prints on them', async () => {
    const board = await focused();
    sendKey(board, { code: 'KeyW', key: 'z' });
    sendKey(board, { code: 'KeyZ', key: 'w' });
    expect(position(board)).to.eql(await positionAfter('rotate-ccw'));
  });

  it('work through an input method', async () => {
    const board = await focused();
    sendKey(board, { code: 'KeyX', key: 'Process', keyCode: 229, isComposing: true });
    expect(position(board)).to.eql(await positionAfter('rotate-cw'));
  });

  it('survive the bare keydown that autofill sends', async () => {
    const board = await focused();
    board.dispatchEvent(new Event('keydown', { bubbles: true }));
    await press('ArrowLeft');
    expect(column(board)).to.equal(2);
  });
});

describe('the keys attribute', () => {
  beforeEach(() => void fakeClock());

  it('replaces the keys of the actions it names, and leaves the rest', async () => {
    const board = await focused('keys="left: KeyJ KeyH; hold: none"');
    await press('KeyJ', 'KeyH', 'ArrowLeft', 'KeyC', 'KeyX');
    expect(position(board)).to.eql(await positionAfter('left', 'left', 'rotate-cw'));
  });

  it('takes a named key away from the action that had it', async () => {
    const board = await focused('keys="left: KeyZ"');
    await press('KeyZ');
    expect(position(board)).to.eql(await positionAfter('left'));
  });

  it('takes rules after a preset', async () => {
    const board = await focused('keys="wasd; hard-drop: KeyW"');
    await press('KeyA', 'KeyW', 'Space');
    expect(position(board)).to.eql(await positionAfter('left', 'hard-drop'));
  });

  for (const modifier of ['ControlLeft', 'AltLeft']) {
    it(`may name ${modifier}, which then works beside the other keys`, async () => {
      const board = await focused(`keys="rotate-ccw: ${modifier}"`);
      await press(`${modifier}+KeyX`);
      await press(`${modifier}+ArrowDown`);
      const moves = ['rotate-ccw', 'rotate-cw', 'rotate-ccw', 'soft-drop'];
      expect(position(board)).to.eql(await positionAfter(...moves));
    });
  }

  it('can change in mid game', async () => {
    const board = await focused();
    await press('ArrowLeft');
    board.keys = 'wasd';
    await press('KeyA', 'ArrowLeft');
    expect(column(board)).to.equal(1);
  });

  for (const [keys, culprit] of [
    ['left: Tab', /tab.*focus/],
    ['hold: CapsLock', /capslock.*release/],
    ['hold: MetaLeft', /metaleft.*release/],
    ['left: a', /"a"/],
    ['jump: KeyJ', /jump/],
    ['left', /left/],
  ]) {
    it(`reports "${keys}" and keeps the defaults`, async () => {
      catchWarnings();
      const board = await focused(`keys="${keys}"`);
      expect(board.error.attribute).to.equal('keys');
      expect(board.error.message).to.match(culprit);
      await press('ArrowLeft');
      expect(column(board)).to.equal(2);
    });
  }
});

describe('the start overlay', () => {
  it('shows the default keys', async () => {
    const text = textOf(await mount(), 'overlay');
    for (const help of ['← Left', '→ Right', '↓ Soft drop', 'Space Hard drop', 'C Hold']) {
      expect(text).to.include(help);
    }
  });

  it('follows the keys that are in force', async () => {
    const board = await mount();
    board.keys = 'wasd; hold: none';
    await board.updateComplete;
    expect(textOf(board, 'overlay'))
      .to.include('A Left')
      .and.not.include('←')
      .and.not.include('Hold');
  });

  it('leaves out what this game does not have', async () => {
    const board = await mount('rules="simple" disallow="pause"');
    expect(textOf(board, 'overlay'))
      .to.include('Left')
      .and.not.match(/Hold|Half turn|Pause|Undo/);
  });

  it('tells the two brackets apart', async () => {
    const board = await mount('keys="left: BracketLeft; right: BracketRight"');
    expect(textOf(board, 'overlay')).to.include('[ Left').and.include('] Right');
  });

  it('shows no keys when the keyboard is off', async () => {
    const board = await mount(`keyboard="off" ${STILL}`);
    expect(part(board, 'overlay').querySelectorAll('kbd')).to.have.length(0);
  });
});
