import { expect } from '@open-wc/testing';
import { column, STILL } from '../../support/steering.js';
import { afterTest, mountAll, part, place } from '../../support/board.js';
import { can, click, itIf, nextRealFrame, press, tap, touch } from '../../support/browser.js';
import { openPage } from './measure.js';

const TAG = `<tetris-board rows="10" ${STILL}></tetris-board>`;

/** A board learns that it is hidden or shown as the next frame is laid out. */
async function layOut() {
  await nextRealFrame();
  await nextRealFrame();
}

const CONTAINERS = {
  'a modal dialog': ['<dialog>', 'showModal', 'close'],
  'a popover': ['<div popover>', 'showPopover', 'hidePopover'],
};

describe('a game in a disabled fieldset', () => {
  it('is no form field, and so is started by a click and steered by keys', async () => {
    const [board] = await mountAll(`<fieldset disabled>${TAG}`);
    await click(part(board, 'button start'));
    await press('ArrowLeft');
    expect([board.status, column(board)]).to.eql(['playing', 2]);
  });

  itIf(can.touch)('is steered by touch', async () => {
    const [board] = await mountAll(`<fieldset disabled>${TAG}`);
    await tap(part(board, 'button start'));
    const finger = await touch(part(board, 'board'));
    for (let i = 0; i < 3; i++) await finger.moveBy(-25, 0);
    await finger.lift();
    expect(column(board)).to.be.below(3);
  });
});

for (const [name, [markup, open, close]] of Object.entries(CONTAINERS)) {
  describe(`a board in ${name}`, () => {
    async function playing() {
      const [board] = await mountAll(markup + TAG);
      board.parentElement[open]();
      await click(part(board, 'button start'));
      return [board, board.parentElement];
    }

    it('is played, pauses at the first Escape and closes at the second', async () => {
      const [board, box] = await playing();
      await press('ArrowLeft', 'Escape');
      expect([column(board), board.status, box.checkVisibility()]).to.eql([2, 'paused', true]);
      await press('Escape');
      expect([board.status, box.checkVisibility()]).to.eql(['paused', false]);
    });

    it('pauses when a script closes it, and waits for its player', async () => {
      const [board, box] = await playing();
      box[close]();
      await layOut();
      expect(board.status).to.equal('paused');
      box[open]();
      await layOut();
      expect(board.status).to.equal('paused');
      await click(part(board, 'button start'));
      await press('ArrowLeft');
      expect(column(board)).to.equal(2);
    });
  });
}

describe('a board in reveal.js', () => {
  async function onSlide(attributes = '') {
    const page = await openPage(`<!doctype html>
      <link rel="stylesheet" href="/node_modules/reveal.js/dist/reveal.css" />
      <div class="reveal"><div class="slides">
        <section>Before</section><section id="game"></section><section>After</section>
      </div></div>
      <script src="/node_modules/reveal.js/dist/reveal.js"></script>`);
    const deck = page.defaultView.Reveal;
    const board = place(TAG.replace('rows', `${attributes} rows`)).firstChild;
    page.querySelector('#game').append(board);
    await deck.initialize({ transition: 'none', scrollActivationWidth: 0 });
    afterTest(() => deck.destroy());
    deck.slide(1);
    await board.updateComplete;
    await click(part(board, 'button start'));
    return [board, deck];
  }

  it('keeps the keys that steer, and leaves the deck the others', async () => {
    const [board, deck] = await onSlide();
    await press('Space', 'ArrowRight', 'ArrowRight', 'ArrowLeft', 'ArrowDown', 'KeyP', 'KeyP');
    expect([board.game.pieces, column(board), deck.getIndices().h]).to.eql([1, 4, 1]);
    await press('KeyP', 'ArrowRight');
    expect(deck.getIndices().h).to.equal(2);
  });

  it('keeps them with keyboard="page" too, but only while its slide is on show', async () => {
    const [board, deck] = await onSlide('keyboard="page"');
    board.blur();
    await press('ArrowRight');
    expect([column(board), deck.getIndices().h]).to.eql([4, 1]);
    deck.next();
    await layOut();
    await press('Enter', 'ArrowLeft');
    expect([column(board), deck.getIndices().h, board.status]).to.eql([4, 1, 'paused']);
  });

  it('pauses when the deck moves on', async () => {
    const [board, deck] = await onSlide();
    await press('PageDown');
    await layOut();
    expect([deck.getIndices().h, board.status]).to.eql([2, 'paused']);
  });

  it('waits with autostart until its slide is on show', async () => {
    const [first, deck] = await onSlide();
    const board = place('<tetris-board autostart></tetris-board>').firstChild;
    first.parentElement.nextElementSibling.append(board);
    await layOut();
    await layOut();
    const { elapsed } = board.game;
    await layOut();
    expect(board.game.elapsed).to.equal(elapsed);
    deck.next();
    await layOut();
    expect([board.status, board.game.elapsed > elapsed]).to.eql(['playing', true]);
  });

  itIf(can.touch)('keeps a drag that would turn the slide', async () => {
    const [board, deck] = await onSlide();
    const finger = await touch(part(board, 'board'));
    for (let i = 0; i < 3; i++) await finger.moveBy(-25, 0);
    await finger.lift();
    expect([column(board) < 3, deck.getIndices().h]).to.eql([true, 1]);
  });
});
