import { expect } from '@open-wc/testing';
import { fakeClock, mount, mountAll, part, parts, started } from '../../support/board.js';
import { press } from '../../support/browser.js';
import { listenTo, playing } from './listener.js';

const byRole = (board, role) => board.shadowRoot.querySelectorAll(`[role=${role}]`);

describe('playing without sight', () => {
  let clock;
  beforeEach(() => void (clock = fakeClock()));

  it('solves a puzzle by ear, from the first Tab', async () => {
    const [board] = await mountAll(
      '<input /><tetris-board queue="OI" field="XXXXXXXXX./XXXXXXXXX." goal="lines:2" previews="1"></tetris-board>',
    );
    const say = listenTo(board);
    board.previousSibling.focus();
    await press('Tab', 'Tab', 'Tab');
    expect(board.shadowRoot.activeElement.innerText.trim()).to.equal('Play turn-based');
    expect(await say('Enter')).to.equal('Clear 2 lines. O piece');

    clock.tick(60_000);
    expect(await say('KeyD')).to.equal(
      'O piece, upright, columns 5 to 6, lands on row 3. ' +
        'Column heights: 2, 2, 2, 2, 2, 2, 2, 2, 2, 0. Next I. Clear 2 lines: 0 of 2. Score 0',
    );
    expect(await say('Space')).to.equal('I piece');
    expect(await say('KeyX')).to.equal('turned right, column 6, lands on row 5');
    await say('ArrowRight', 'ArrowRight', 'ArrowRight');
    expect(await say('ArrowRight')).to.equal('column 10, lands on row 1');
    expect(await say('ArrowRight')).to.equal('Blocked');
    expect(await say('Space')).to.match(/^Double\. Solved!.* Score \d+$/);
  });

  it('stays turn-based for the next game, and offers the way back', async () => {
    const board = await mount('queue="T"');
    part(board, 'button turn-based').click();
    await press('Space', 'Enter');
    expect(board.game.options.gravity).to.equal(0);
    await press('Space');
    expect(part(board, 'button turn-based').innerText.trim()).to.equal('Play in real time');
    part(board, 'button turn-based').click();
    expect(board.game.options.gravity).not.to.equal(0);
  });

  it('is not offered turns where they are disallowed or already the rule', async () => {
    for (const attributes of ['disallow="turn-based"', 'gravity="0"']) {
      expect(part(await mount(attributes), 'button turn-based')).to.equal(null);
    }
  });

  it('hears each new piece in real time, but no move and no fall', async () => {
    const { say } = await playing('queue="TSZ..."');
    clock.tick(3000);
    expect(await say('ArrowLeft', 'KeyX', 'ArrowDown')).to.equal('');
    expect(await say('Space')).to.equal('S piece');
    expect(await say('KeyC')).to.equal('Z piece');
  });

  it('hears a piece that comes after a lock by time', async () => {
    const { say } = await playing('queue="TS..." gravity="1200"');
    clock.tick(600);
    expect(await say()).to.equal('S piece');
  });

  it('hears the same words twice as two changes', async () => {
    const { board, say } = await playing('queue="OOO..."');
    const texts = [];
    for (let i = 0; i < 2; i++) {
      expect(await say('Space')).to.equal('O piece');
      texts.push(byRole(board, 'status')[0].textContent);
    }
    expect(texts[0]).not.to.equal(texts[1]);
  });

  it('hears the row after a soft drop when turn-based', async () => {
    const { say } = await playing('queue="T" gravity="0"');
    expect(await say('ArrowDown')).to.equal('row 18');
  });

  it('hears a special clear, a pause, an undo and the end', async () => {
    const { say } = await playing('queue="IT" field="XXX....XXX" practice');
    expect(await say('Space')).to.equal('Single, Perfect clear. T piece');
    expect(await say('KeyP')).to.equal('Paused');
    expect(await say('KeyP')).to.equal('T piece');
    expect(await say('KeyU')).to.equal('I piece');
    expect(await say('Space', 'Space')).to.match(/Out of pieces.* Score \d+$/);
  });

  it('hears a new level', async () => {
    const { say } = await playing(`columns="4" queue="I..." field="${'XXXX/'.repeat(9)}XXX."`);
    expect(await say('Space')).to.include('Level 2');
  });

  it('tells a hold from a new piece, and an ended game from a running one', async () => {
    const { say } = await playing('gravity="0" queue="TS"');
    expect(await say('KeyC')).to.include('Held T. S piece');
    await say('Space', 'Space');
    expect(await say('KeyD')).to.include('Out of pieces');
  });

  it('is told of the held piece and incoming rows, and of no more than the previews show', async () => {
    const { board, say } = await playing('queue="TSZOI" held="J" previews="2"');
    board.addGarbage(3);
    expect(await say('KeyD')).to.include('Next S, Z. Held J. Incoming rows: 3');
  });

  it('hears the game when it has the keys of the whole page', async () => {
    const say = listenTo(await mount('keyboard="page" queue="TS"'));
    expect(await say('Enter')).to.equal('T piece');
    expect(await say('KeyD')).to.include('Column heights');
  });

  it('hears the language of the page', async () => {
    const { say } = await playing('lang="ja" queue="TS"');
    expect(await say('Space')).to.equal('Sピース');
  });

  it('hears nothing from a board without the focus, and no running account of a bot', async () => {
    const other = await started('rows="4" queue="I" field="XXX....XXX"');
    const sayOther = listenTo(other);
    const { board, say } = await playing('bot="10" rows="8"');
    other.act('hard-drop');
    await clock.tickAsync(1000);
    expect(board.game.pieces).to.be.above(0);
    expect([await sayOther(), await say()]).to.eql(['', '']);
  });
});

describe('roles and names', () => {
  it('make a game one application with a fixed name and one live region', async () => {
    const board = await mount('queue="T"');
    const [region] = byRole(board, 'status');
    for (const step of [
      () => board.start(),
      () => board.pause(),
      () => board.resume(),
      () => board.act('hard-drop'),
    ]) {
      step();
      await board.updateComplete;
      expect([...byRole(board, 'application')].map((node) => node.ariaLabel)).to.eql([
        'Falling-block game',
      ]);
      expect([...byRole(board, 'status')].map((node) => node === region)).to.eql([true]);
    }
  });

  it('describe a game by its keys before the start', async () => {
    const board = await mount();
    const id = byRole(board, 'application')[0].getAttribute('aria-describedby');
    expect(board.shadowRoot.getElementById(id).textContent).to.include('Describe');
  });

  it('hide both tables, and name the coming and held pieces', async () => {
    const board = await started('queue="TSZ" held="O"');
    for (const name of ['map', 'piece']) expect(part(board, name).ariaHidden).to.equal('true');
    expect(['next', 'held'].map((name) => part(board, name).ariaLabel)).to.eql([
      'Next: S, Z',
      'Held: O',
    ]);
  });

  it('make a diagram an image with a summary, its buttons outside it', async () => {
    const [image] = byRole(await mount('readonly field="X.../XX.X"'), 'img');
    expect(image.ariaLabel).to.include('4 columns').and.include('2, 1, 0, 1');
    const paged = await mount('readonly fumen="v115@vhBAgHAgH"');
    expect(parts(paged, 'button').map((button) => button.closest('[role=img]'))).to.eql([
      null,
      null,
    ]);
  });

  it('keep the focus on the board when the button that had it goes', async () => {
    const board = await mount('queue="T"');
    part(board, 'button start').focus();
    await press('Enter');
    expect([board.status, document.activeElement === board]).to.eql(['playing', true]);
    board.pause();
    await board.updateComplete;
    part(board, 'button start').focus();
    board.resume();
    await board.updateComplete;
    await press('Space');
    expect(board.status).to.equal('over');
  });

  it("give the board the keys when a slotted button of the page's starts the game", async () => {
    const board = await mount('queue="T"', '<button slot="ready">Go</button>');
    board.firstChild.addEventListener('click', () => board.start());
    board.firstChild.focus();
    await press('Enter', 'Space');
    expect(board.status).to.equal('over');
  });
});
