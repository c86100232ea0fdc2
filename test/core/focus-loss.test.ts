import { expect } from '@open-wc/testing';
import { TetrisBoard } from '../../src/core/index.js';
import { Game } from '../../src/engine/index.js';
import { fakeClock, mount, mountAll, part, place, started } from '../support/board.js';
import { click, keyDown, keyUp, press } from '../support/browser.js';
import { focused, takenKeys } from '../support/steering.js';

let clock;
beforeEach(() => void (clock = fakeClock()));

async function stateOf(board) {
  await board.updateComplete;
  return `${board.status}${part(board, 'no-keys') ? ', with the sign' : ''}`;
}

describe('a running board that loses the keys', () => {
  const beside = (markup) => place(markup).firstChild;

  it('pauses for a click on the bare page', async () => {
    const text = beside('<p>Some text</p>');
    const board = await focused('rows="6"');
    await click(text);
    expect(await stateOf(board)).to.equal('paused');
  });

  it('says so where it may not pause, until it is clicked', async () => {
    const text = beside('<p>Some text</p>');
    const board = await focused('rows="6" disallow="pause"');
    await click(text);
    expect(await stateOf(board)).to.equal('playing, with the sign');
    await click(part(board, 'board'));
    expect(await stateOf(board)).to.equal('playing');
  });

  for (const control of [
    '<button>Left</button>',
    '<input />',
    '<details><summary>Hint</summary></details>',
    '<div style="cursor: pointer">Left</div>',
  ]) {
    it(`says so, and goes on, for a click on ${control}`, async () => {
      const element = beside(control);
      const board = await focused('rows="6"');
      await click(element);
      expect([await stateOf(board), board.act('left')]).to.eql(['playing, with the sign', true]);
    });
  }

  it('with keyboard="page" loses them only to a control', async () => {
    const [text, field] = [beside('<p>Some text</p>'), beside('<input />')];
    const board = await started('rows="6" keyboard="page"');
    await click(text);
    expect(await stateOf(board)).to.equal('playing');
    await click(field);
    expect(await stateOf(board)).to.equal('playing, with the sign');
  });

  it('does not lose them to its opponent', async () => {
    const boards = await mountAll(
      '<tetris-board rows="6" keys="wasd" opponent="b"></tetris-board><tetris-board rows="6" id="b"></tetris-board>',
    );
    await click(part(boards[0], 'start'));
    await click(part(boards[1], 'board'));
    expect(await Promise.all(boards.map(stateOf))).to.eql(['playing', 'playing']);
  });

  for (const attributes of ['bot', 'keyboard="off"']) {
    it(`has none to lose with ${attributes}`, async () => {
      const text = beside('<p>Some text</p>');
      const board = await focused(`rows="6" ${attributes}`);
      await click(text);
      expect(await stateOf(board)).to.equal('playing');
    });
  }

  for (const [attributes, state] of [
    ['', 'paused'],
    ['disallow="pause"', 'playing, with the sign'],
  ]) {
    it(`is ${state} after a click beside its countdown ${attributes}`, async () => {
      const text = beside('<p>Some text</p>');
      const board = await mount(`rows="6" countdown ${attributes}`);
      await click(part(board, 'start'));
      await click(text);
      clock.tick(3000);
      expect(await stateOf(board)).to.equal(state);
    });
  }

  it('says so in a contest that comes back running from a reload', async () => {
    const contest = 'rows="6" disallow="pause" storage-key="keys"';
    (await started(contest)).remove();
    const board = await mount(contest);
    const state = await stateOf(board);
    board.reset();
    localStorage.clear();
    expect(state).to.equal('playing, with the sign');
  });

  it('has none to lose in a contest that a script plays', async () => {
    const board = await started('rows="6" disallow="pause"');
    board.act('hard-drop');
    expect(await stateOf(board)).to.equal('playing');
  });

  it('has none to lose if it never had them', async () => {
    const text = beside('<p>Some text</p>');
    const board = await mount('rows="6" autostart');
    await click(text);
    expect(await stateOf(board)).to.equal('playing');
  });
});

describe('Space on the Paused card', () => {
  it('is not left to the page, but still works its button', async () => {
    const board = await focused();
    const taken = takenKeys();
    await press('KeyP', 'Space');
    expect([taken, board.status, board.game.pieces]).to.eql([['KeyP', 'Space'], 'paused', 0]);
    part(board, 'start').focus();
    await press('Space');
    expect(board.status).to.equal('playing');
  });
});

describe('Shift', () => {
  it('holds as it goes down', async () => {
    const board = await focused();
    await keyDown('ShiftLeft');
    expect(board.game.held).to.equal('T');
    await keyUp('ShiftLeft');
    expect(board.game.held).to.equal('T');
  });

  it('with Tab leaves the game as if it had not been pressed, and its time too', async () => {
    place('<input />');
    const board = await started('seed="shift"');
    const untouched = new Game({ seed: 'shift' });
    board.focus();
    clock.tick(1500);
    await keyDown('ShiftLeft');
    clock.tick(700);
    await press('Tab');
    untouched.advance(2200);
    expect(board.save()).to.equal(untouched.save());
    expect(board.game.piece).to.eql(untouched.piece);
  });

  it('does the same in the plain game', async () => {
    customElements.define('plain-board', TetrisBoard);
    const board = place('<input /><plain-board autostart></plain-board>').lastChild;
    await board.updateComplete;
    const { piece } = board.game;
    board.focus();
    await press('ShiftLeft+Tab');
    expect([board.game.piece, board.game.held]).to.eql([piece, null]);
  });

  it('with Tab does not take back garbage that came between them', async () => {
    place('<input />');
    const board = await focused();
    await keyDown('ShiftLeft');
    board.addGarbage(2);
    await press('Tab');
    expect(board.game.pendingGarbage).to.equal(2);
  });

  it('as the key of a hard drop waits for its release, so that Shift+Tab drops nothing', async () => {
    place('<input />');
    const board = await focused('keys="hard-drop: ShiftLeft"');
    await press('ShiftLeft', 'ShiftLeft+Tab');
    expect(board.game.pieces).to.equal(1);
  });
});
