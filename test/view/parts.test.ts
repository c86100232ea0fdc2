import { expect } from '@open-wc/testing';
import { SCENES } from './accessibility/states.js';
import { expectSquareGrid } from '../core/embedding/measure.js';
import { fakeClock, mount, part, parts, place, started } from '../support/board.js';

const MINE = 'rgb(1, 2, 3)';
const STATUSES = ['ready', 'playing', 'paused', 'over'];
const buttons = (names) => names.split(' ').map((name) => `button ${name}`);

const PARTS = {
  ready: ['frame', 'overlay', 'panel', 'help', ...buttons('start turn-based')],
  playing: [
    ...'board map piece cell filled ghost i j l o s t z garbage preview hud figures next held meter controls effects'.split(
      ' ',
    ),
    ...buttons(
      'left right soft-drop hard-drop rotate-cw rotate-ccw rotate-180 hold pause mute undo retry',
    ),
  ],
  'diagram with pages': [
    'board',
    'map',
    'piece',
    'controls',
    ...buttons('previous-page next-page'),
  ],
  replay: ['controls', 'seek', ...buttons('start speed previous-piece next-piece')],
  error: ['error'],
};

/** Takes a board with one piece from each status to the next. */
async function* eachStatus(board) {
  const finish = () => (board.resume(), board.act('hard-drop'));
  for (const step of [
    () => {},
    () => board.start(),
    () => board.pause(),
    finish,
    () => board.reset(),
  ]) {
    step();
    await board.updateComplete;
    yield board.status;
  }
}

describe('parts', () => {
  for (const [scene, names] of Object.entries(PARTS)) {
    it(`can each be styled from outside: ${scene}`, async () => {
      const board = await SCENES[scene]('');
      const style = place('<style></style>').firstChild;
      for (const name of names) {
        style.textContent = `tetris-board::part(${name}) { background: ${MINE} }`;
        const colours = parts(board, name).map(
          (element) => getComputedStyle(element).backgroundColor,
        );
        expect([...new Set(colours)], name).to.eql([MINE]);
      }
    });
  }

  it('keep the grid square under borders and rounded corners', async () => {
    place(`<style>
      tetris-board::part(filled) { border: 3px solid; border-radius: 50% }
      tetris-board::part(ghost) { border: 1px dashed }
    </style>`);
    expectSquareGrid(await SCENES.playing(''));
  });

  it('keep the grid square under a border around the board', async () => {
    place('<style>tetris-board::part(board) { border: 4px solid }</style>');
    expectSquareGrid(await SCENES.playing(''));
  });

  it('can be hidden from outside', async () => {
    place('<style>tetris-board::part(overlay), tetris-board::part(held) { display: none }</style>');
    const board = await mount();
    expect(['overlay', 'held', 'next'].map((name) => part(board, name).checkVisibility())).to.eql([
      false,
      false,
      true,
    ]);
  });

  it('come and go with hud, previews, hold, ghost and controls', async () => {
    for (const [attributes, name] of [
      ['hud="off"', 'hud'],
      ['previews="0"', 'next'],
      ['hold="off"', 'held'],
      ['ghost="off"', 'ghost'],
      ['controls="off"', 'controls'],
    ]) {
      expect(part(await started('rows="6" controls'), name), name).not.to.equal(null);
      expect(part(await started(`${attributes} rows="6" controls`), name), name).to.equal(null);
    }
  });
});

describe('states and slots', () => {
  beforeEach(() => void fakeClock());

  it('match one state for each status, with no attribute added', async () => {
    const board = await mount('queue="T"');
    const seen = [];
    for await (const status of eachStatus(board)) {
      expect(STATUSES.filter((state) => board.matches(`:state(${state})`))).to.eql([status]);
      seen.push(status);
    }
    expect(seen).to.eql([...STATUSES, 'ready']);
    expect(board.getAttributeNames()).to.eql(['queue']);
  });

  it("show only the status's own slot, in place of the text and beside the button", async () => {
    const slots = ['ready', 'paused', 'over'].map((name) => `<p slot="${name}">Mine</p>`);
    const board = await mount('queue="T"', `${slots.join('')}<p>No slot</p>`);
    for await (const status of eachStatus(board)) {
      const shown = [...board.children].filter((child) => child.checkVisibility());
      expect(shown.map(({ slot }) => slot)).to.eql(status === 'playing' ? [] : [status]);
      if (status === 'playing') continue;
      expect(part(board, 'overlay').innerText).not.to.match(/Ready|Paused|Out of pieces/);
      expect(part(board, 'button start').checkVisibility()).to.equal(true);
    }
  });
});
