import { expect } from '@open-wc/testing';
import { fakeClock, mount, part, place, started } from '../support/board.js';
import { click, mouseDown, mouseMove, mouseUp, press } from '../support/browser.js';
import { column, position, positionAfter, STILL } from '../support/steering.js';

const MOVES = 'left right soft-drop rotate-cw rotate-ccw rotate-180 hard-drop hold'.split(' ');
const SHORT = `rows="10" controls ${STILL}`;

describe("the board's buttons", () => {
  let clock;
  beforeEach(() => void (clock = fakeClock()));

  it('make each move once for a click', async () => {
    const board = await started(`controls style="height: 560px" ${STILL}`);
    for (const [index, move] of MOVES.entries()) {
      await click(part(board, `button ${move}`));
      expect(position(board), move).to.eql(await positionAfter(...MOVES.slice(0, index + 1)));
    }
  });

  it('start, pause, resume and restart', async () => {
    const board = await mount('queue="T"');
    for (const [name, status] of [
      ['start', 'playing'],
      ['pause', 'paused'],
      ['start', 'playing'],
    ]) {
      await click(part(board, `button ${name}`));
      expect(board.status).to.equal(status);
    }
    await press('Space');
    await click(part(board, 'button start'));
    expect([board.status, board.game.pieces]).to.eql(['playing', 0]);
  });

  it('hand the keys to the board, so that Space drops and does not click again', async () => {
    const board = await started(SHORT);
    await click(part(board, 'button left'));
    await press('Space');
    expect([board.game.pieces, column(board)]).to.eql([1, 3]);
  });

  it('repeat while held, until the pointer is let go anywhere', async () => {
    const board = await started(`columns="20" ${SHORT}`);
    await mouseDown(part(board, 'button left'));
    clock.tick(200);
    expect(column(board)).to.equal(5);
    await mouseMove({ x: 780, y: 20 });
    await mouseUp();
    clock.tick(500);
    expect(column(board)).to.equal(5);
  });

  it('ignore the middle button', async () => {
    const board = await started(SHORT);
    await click(part(board, 'button left'), 'middle');
    expect(column(board)).to.equal(3);
  });

  it('answer the click that assistive technology sends', async () => {
    const board = await started(SHORT);
    part(board, 'button left').click();
    clock.tick(500);
    expect(column(board)).to.equal(2);
  });

  it('can be reached and worked by keys when the keyboard is off', async () => {
    const board = await started(`keyboard="off" ${SHORT}`);
    board.focus();
    await press('Tab', 'Tab', 'Enter');
    expect(column(board)).to.equal(2);
  });

  it('undo and retry with practice', async () => {
    const board = await started(`practice ${SHORT}`);
    board.act('hard-drop');
    board.act('hard-drop');
    await click(part(board, 'button undo'));
    expect(board.game.pieces).to.equal(1);
    await click(part(board, 'button retry'));
    expect([board.game.pieces, board.status]).to.eql([0, 'playing']);
  });

  it('do not submit a form around the board', async () => {
    const form = place('<form><tetris-board></tetris-board></form>').firstChild;
    let submits = 0;
    form.addEventListener('submit', (event) => (submits++, event.preventDefault()));
    await form.firstChild.updateComplete;
    await click(part(form.firstChild, 'button start'));
    expect([form.firstChild.status, submits]).to.eql(['playing', 0]);
  });

  it("do not take a slotted button of the page's for one of their own", async () => {
    const board = await mount('', '<button slot="ready" value="start">Rules</button>');
    await click(board.firstChild);
    expect(board.status).to.equal('ready');
  });
});

describe("a page's own commandfor button", () => {
  beforeEach(() => void fakeClock());

  async function command(name, target = 'game') {
    const box = place(`<button commandfor="${target}" command="${name}"><b>Go</b></button>`);
    await click(box.firstChild);
    box.remove();
  }

  it('makes each move once', async () => {
    const board = await started(`id="game" ${STILL} style="height: 400px"`);
    const actions = [...MOVES, 'step'];
    for (const action of actions) await command(`--${action}`);
    expect(position(board)).to.eql(await positionAfter(...actions));
  });

  it('starts, pauses, resumes, undoes, retries and resets', async () => {
    const board = await mount('id="game" rows="8"');
    for (const [name, status, pieces] of [
      ['start', 'playing', 0],
      ['hard-drop', 'playing', 1],
      ['pause', 'paused', 1],
      ['resume', 'playing', 1],
      ['undo', 'playing', 0],
      ['hard-drop', 'playing', 1],
      ['retry', 'playing', 0],
      ['reset', 'ready', 0],
    ]) {
      await command(`--${name}`);
      expect([board.status, board.game.pieces], name).to.eql([status, pieces]);
    }
  });

  it('hands the keys to the board', async () => {
    const board = await mount(`id="game" rows="8" ${STILL}`);
    await command('--start');
    await press('ArrowLeft');
    expect(column(board)).to.equal(2);
  });

  it('obeys disallow', async () => {
    const board = await started('id="game" rows="8" disallow="pause restart undo"');
    for (const name of ['--hard-drop', '--pause', '--reset', '--retry', '--undo'])
      await command(name);
    expect([board.status, board.game.pieces]).to.eql(['playing', 1]);
  });

  it('does nothing for an unknown command or another target', async () => {
    const board = await mount('id="game" rows="8"');
    await command('--constructor');
    await command('start');
    await command('--start', 'other');
    expect(board.status).to.equal('ready');
  });
});
