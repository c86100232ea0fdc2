import { expect } from '@open-wc/testing';
import { fakeClock, heard, mount, part, parts, play, started, textOf } from '../support/board.js';
import { click, press } from '../support/browser.js';
import { LAST_PIECE, SLOT, T_SPIN_DOUBLE, WELL } from '../support/positions.js';

let clock;
beforeEach(() => (clock = fakeClock()));

const isShown = (element) => !!element?.checkVisibility({ visibilityProperty: true });
const hasButton = (board, name) => parts(board, `button ${name}`).some(isShown);

async function use(board, button) {
  await click(part(board, `button ${button}`));
  await board.updateComplete;
}

describe('the overlay', () => {
  it('leads a player through start, pause, resume and another game', async () => {
    const board = await mount(LAST_PIECE);
    expect(textOf(board, 'overlay')).to.include('Ready?');
    await use(board, 'start');
    expect([board.status, isShown(part(board, 'overlay'))]).to.eql(['playing', false]);
    await use(board, 'pause');
    expect(textOf(board, 'overlay')).to.include('Paused').and.include('Resume');
    await use(board, 'start');
    await press('Space');
    expect(textOf(board, 'overlay')).to.include('Play again');
    await use(board, 'start');
    expect([board.status, board.score]).to.eql(['playing', 0]);
  });

  const results = [
    ['rows="4" queue="O..."', 'Game over'],
    ['queue="O"', 'Out of pieces'],
    ['time-limit="1"', 'Time is up'],
    ['queue="O" goal="lines:1"', 'Not solved'],
    ['queue="O" goal="lines:1" field="XX..XX"', 'Solved!'],
    ['queue="O" goal="lines:1" field="XX..XX" rows="4"', 'Time 0:02.50'],
  ];
  for (const [attributes, words] of results) {
    it(`gives the result "${words}" and the score`, async () => {
      const board = await started(attributes);
      clock.tick(30_000);
      await board.updateComplete;
      expect(textOf(board, 'overlay')).to.include(words).and.include(`Score ${board.score}`);
    });
  }

  it('shows the best score beside a lower one', async () => {
    const board = play(await started(LAST_PIECE), 'hard-drop');
    board.start();
    await play(board, 'step*8 hard-drop').updateComplete;
    expect(textOf(board, 'overlay')).to.include('Score 20 Best 36');
  });

  it("shows each status's own slot in place of its text, and keeps the button", async () => {
    const slots = ['ready', 'paused', 'over'].map((name) => `<p slot="${name}">${name}</p>`);
    const board = await mount(LAST_PIECE, `${slots.join('')}<p>unslotted</p>`);
    const steps = [
      [() => undefined, ['ready']],
      [() => board.start(), []],
      [() => board.pause(), ['paused']],
      [() => (board.resume(), board.act('hard-drop')), ['over']],
    ];
    for (const [step, shown] of steps) {
      step();
      await board.updateComplete;
      expect([...board.children].filter(isShown).map(({ slot }) => slot)).to.eql(shown);
      expect(hasButton(board, 'start')).to.equal(board.status !== 'playing');
    }
    expect(part(board, 'overlay').innerText).not.to.include('Out of pieces');
  });

  it("leaves a slot's own button to the page", async () => {
    const board = await mount('', '<button slot="ready" value="start">Read the rules</button>');
    await click(board.firstChild);
    expect(board.status).to.equal('ready');
  });

  it('offers a turn-based game, and the way back', async () => {
    const board = await mount('queue="O"');
    await use(board, 'turn-based');
    expect([board.status, board.game.options.gravity]).to.eql(['playing', 0]);
    await play(board, 'hard-drop').updateComplete;
    await use(board, 'turn-based');
    expect([board.status, board.game.options.gravity]).to.eql(['playing', null]);
  });
});

describe('disallow', () => {
  it('takes pause from the button and the keys, but not from the method', async () => {
    const board = await started('disallow="pause"');
    board.focus();
    await press('KeyP', 'Escape');
    expect([board.status, hasButton(board, 'pause')]).to.eql(['playing', false]);
    board.pause();
    await board.updateComplete;
    await press('Enter', 'KeyP');
    expect([board.status, hasButton(board, 'start')]).to.eql(['paused', false]);
    board.resume();
    expect(board.status).to.equal('playing');
  });

  it('takes restart from the buttons and the keys, but not from the method', async () => {
    const board = await mount('queue="O" disallow="restart" practice');
    await use(board, 'start');
    await press('Space', 'Enter', 'KeyR');
    expect(board.status).to.equal('over');
    for (const name of ['start', 'retry', 'turn-based'])
      expect(hasButton(board, name), name).to.equal(false);
    board.start();
    expect(board.status).to.equal('playing');
  });

  it('takes turn-based play, and takes effect at once', async () => {
    const board = await mount();
    expect(hasButton(board, 'turn-based')).to.equal(true);
    await Object.assign(board, { disallow: 'pause, turn-based' }).updateComplete;
    expect(hasButton(board, 'turn-based')).to.equal(false);
  });
});

describe('practice', () => {
  it('is needed for Undo and Retry', async () => {
    const board = play(await started(WELL), 'hard-drop');
    board.focus();
    await press('KeyU', 'KeyR');
    expect([board.lines, hasButton(board, 'undo'), hasButton(board, 'retry')]).to.eql([
      2,
      false,
      false,
    ]);
  });

  it('undoes and retries by button and by key', async () => {
    const board = play(await started(`${WELL} practice`), 'hard-drop*3');
    await use(board, 'undo');
    await press('KeyU');
    expect(board.lines).to.equal(2);
    await use(board, 'retry');
    expect([board.lines, board.status]).to.eql([0, 'playing']);
    await press('Space', 'KeyR');
    expect([board.lines, board.status]).to.eql([0, 'playing']);
  });

  it('makes a puzzle that can be failed, undone and solved', async () => {
    const board = await mount(
      'queue="T" goal="t-spin:2" gravity="0" practice',
      `<pre>${SLOT.join('\n')}</pre>`,
    );
    const results = heard(board, 'game-over');
    expect(textOf(board, 'overlay')).to.include('Make a T-spin Double');
    await use(board, 'start');
    await press('Space');
    expect(textOf(board, 'overlay')).to.include('Not solved');

    await use(board, 'undo');
    await play(board, T_SPIN_DOUBLE).updateComplete;
    expect(textOf(board, 'overlay')).to.include('Solved!').and.not.include('Not solved');
    expect(results.map(({ reason, won, undos }) => [reason, won, undos])).to.eql([
      ['out-of-pieces', false, 0],
      ['goal', true, 1],
    ]);
  });
});
