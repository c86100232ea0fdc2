import { expect } from '@open-wc/testing';
import { fakeClock, microtasks, mount, mountAll, part, place } from '../../support/board.js';
import { started, stackOf } from '../../support/board.js';
import { click, press } from '../../support/browser.js';
import { expectSquareGrid, lookOf, openPage } from './measure.js';

const GAME = 'seed="moving" rows="12" queue="OT..." gravity="1"';

const HOMES = {
  'another parent': () => place(),
  'a shadow root': () => place().attachShadow({ mode: 'closed' }),
  'a modal dialog'() {
    const dialog = place('<dialog></dialog>').firstChild;
    dialog.showModal();
    return dialog;
  },
  'another document': async () => (await openPage()).body,
};

describe('a board that is moved', () => {
  for (const [name, createHome] of Object.entries(HOMES)) {
    it(`into ${name} keeps its game, its look, its clock and its keys`, async () => {
      const home = await createHome();
      const clock = fakeClock();
      const board = await started(GAME);
      board.act('hard-drop');
      await board.updateComplete;
      const [save, look] = [board.save(), lookOf(board)];

      home.append(board);
      await board.updateComplete;
      expect([board.status, board.save()]).to.eql(['playing', save]);
      expect(lookOf(board)).to.eql(look);

      clock.tick(1000);
      expect(board.game.elapsed).to.equal(1000);
      await click(part(board, 'board'));
      await press('Space');
      expect(board.game.pieces).to.equal(2);
    });
  }

  it('to another document and back keeps its look', async () => {
    const page = await openPage();
    const board = await mount(GAME);
    const [home, look] = [board.parentElement, lookOf(board)];
    for (const away of [page.body, document.createElement('template').content]) {
      away.append(board);
      await microtasks();
      home.append(board);
      await board.updateComplete;
      expect(lookOf(board)).to.eql(look);
    }
  });

  it('to another document before it was ever shown is drawn there', async () => {
    const page = await openPage();
    const board = page.body.appendChild(document.createElement('tetris-board'));
    await board.updateComplete;
    expectSquareGrid(board);
  });

  it("to another document hears that document's keys, and no longer these", async () => {
    const page = await openPage();
    const board = await started(`keyboard="page" ${GAME}`);
    page.body.append(board);
    await press('Space');
    expect(board.game.pieces).to.equal(0);
    page.defaultView.focus();
    await press('Space');
    expect(board.game.pieces).to.equal(1);
  });

  it('out of the page pauses, and waits for its player when it is back', async () => {
    const clock = fakeClock();
    const board = await started(GAME);
    board.remove();
    await microtasks();
    clock.tick(60_000);
    place().append(board);
    await board.updateComplete;
    expect([board.status, board.game.elapsed]).to.eql(['paused', 0]);
  });
});

describe('many boards in a page', () => {
  it('each keep their own game and look', async () => {
    fakeClock();
    const tags = Array.from(
      { length: 20 },
      (_, i) => `<tetris-board autostart queue="O..." columns="${4 + i}" rows="6"></tetris-board>`,
    );
    const boards = await mountAll(tags.join(''));
    const [first, ...others] = boards;
    const look = lookOf(others[0]);
    first.act('hard-drop');
    first.pause();
    first.theme = 'dark';
    await first.updateComplete;
    expect(stackOf(first)).to.eql(['.OO.', '.OO.']);
    expect(others.flatMap(stackOf)).to.eql([]);
    expect(others.every(({ status }) => status === 'playing')).to.equal(true);
    expect(lookOf(others[0])).to.eql(look);
  });

  it('may be clones, which share attributes and no game', async () => {
    const board = await started(GAME);
    board.act('hard-drop');
    const clone = place().appendChild(board.cloneNode(true));
    await clone.updateComplete;
    expect([clone.status, clone.game.rows, stackOf(clone)]).to.eql(['ready', 12, []]);
  });
});

describe('properties that were set before the upgrade', () => {
  function notYetUpgraded(attributes, properties) {
    const template = document.createElement('template');
    template.innerHTML = `<tetris-board ${attributes}></tetris-board>`;
    return Object.assign(template.content.firstChild, properties);
  }

  it('count, and stay live afterwards', async () => {
    const early = { columns: 6, rows: 4, mapMasks: [0, 0, 0, 0b110011], messages: { start: 'Go' } };
    const board = place().appendChild(notYetUpgraded('', early));
    await board.updateComplete;
    expect(board.game.mapMasks).to.eql(early.mapMasks);
    expect(part(board, 'button start').innerText.trim()).to.equal('Go');
    board.rows = 8;
    expect(board.game.rows).to.equal(8);
  });

  it('beat the attributes in the markup', async () => {
    const board = place().appendChild(notYetUpgraded('columns="8"', { columns: 6 }));
    expect([board.columns, board.game.columns]).to.eql([6, 6]);
  });

  it('yield to what is set just after it', async () => {
    const board = place().appendChild(notYetUpgraded('', { columns: 6, rows: 6 }));
    board.columns = 7;
    board.setAttribute('rows', '8');
    expect([board.game.columns, board.game.rows]).to.eql([7, 8]);
  });
});
