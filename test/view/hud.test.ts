import { expect } from '@open-wc/testing';
import { fakeClock, mount, part, parts, play, started, textOf } from '../support/board.js';
import { SLOT, T_SPIN_DOUBLE, WELL } from '../support/positions.js';

let clock;
beforeEach(() => (clock = fakeClock()));

/** The types that the `next` or `held` part shows. */
function typesIn(board, name) {
  const cells = [...part(board, name).querySelectorAll('[part~=preview]')];
  const types = cells.map((cell) => [...'ijlostz'].find((type) => cell.part.contains(type)));
  return types
    .filter((_, i) => i % 4 === 0)
    .join('')
    .toUpperCase();
}

async function hudAfter(board, ms) {
  clock.tick(ms);
  await board.updateComplete;
  return textOf(board, 'hud');
}

describe('the HUD', () => {
  it('shows the score, lines, level and time as they change', async () => {
    const board = await started(`${WELL} start-level="4"`);
    expect(textOf(board, 'hud')).to.match(/Score 0 ?Lines 0 ?Level 4 ?Time 0:00/);
    play(board, 'hard-drop');
    expect(await hudAfter(board, 61_999)).to.match(/Score 1,234 ?Lines 2 ?Level 4 ?Time 1:01/);
    expect(await hudAfter(board, 1)).to.include('1:02');
  });

  it('counts down to a time limit', async () => {
    const board = await started('time-limit="120" gravity="0"');
    expect(await hudAfter(board, 999)).to.include('2:00');
    expect(await hudAfter(board, 1)).to.include('1:59');
    expect(await hudAfter(board, 200_000)).to.include('0:00');
  });

  it('shows the coming pieces in order, and the held one', async () => {
    const board = await started('queue="TIJLOSZ"');
    expect([typesIn(board, 'next'), typesIn(board, 'held')]).to.eql(['IJLOS', '']);
    await play(board, 'hold').updateComplete;
    expect([typesIn(board, 'next'), typesIn(board, 'held')]).to.eql(['JLOSZ', 'T']);
    await play(board, 'hard-drop hold').updateComplete;
    expect([typesIn(board, 'next'), typesIn(board, 'held')]).to.eql(['LOSZ', 'J']);
  });

  it('shows as many coming pieces as previews says', async () => {
    const board = await started('rules="simple" queue="TIJLOSZT"');
    expect([parts(board, 'next').length, parts(board, 'held').length]).to.eql([0, 0]);
    for (const previews of [1, 6]) {
      await Object.assign(board, { previews }).updateComplete;
      expect(typesIn(board, 'next')).to.equal('IJLOSZ'.slice(0, previews));
    }
  });

  it('goes, with the coming and held pieces, when hud is off', async () => {
    const board = await started('hud="off" goal="lines:4"');
    for (const name of ['hud', 'next', 'held']) expect(parts(board, name), name).to.have.length(0);
    await Object.assign(board, { hud: true }).updateComplete;
    expect(textOf(board, 'hud')).to.include('Score');
  });

  const goals = {
    'lines:1': 'Clear a line',
    'lines:40': 'Clear 40 lines 0 / 40',
    'score:5000': 'Reach a score of 5,000 0 / 5,000',
    'clear:4': 'Clear 4 lines at once',
    't-spin:2': 'Make a T-spin Double',
    'perfect-clear': 'Clear the whole board',
  };
  for (const [goal, words] of Object.entries(goals)) {
    it(`puts the goal ${goal} into words`, async () => {
      expect(textOf(await mount(`goal="${goal}"`), 'hud')).to.include(words);
    });
  }

  it('shows progress towards a goal, forwards and back', async () => {
    const board = await started(`${WELL} goal="lines:40"`);
    await play(board, 'hard-drop*2').updateComplete;
    expect(textOf(board, 'hud')).to.include('4 / 40');
    board.undo();
    await board.updateComplete;
    expect(textOf(board, 'hud')).to.include('2 / 40');
  });
});

describe('a special clear', () => {
  const QUADS = `queue="II..." field="${'XXX./'.repeat(8)}.XXX"`;
  const clears = [
    ['T-spin Double', `field="${SLOT.join('/')}" queue="T..."`, T_SPIN_DOUBLE],
    ['Quad', QUADS, 'rotate-cw right hard-drop'],
    ['Back-to-back', QUADS, 'rotate-cw right hard-drop rotate-cw right hard-drop'],
    ['Combo 2', WELL, 'hard-drop*3'],
    ['Perfect clear', 'columns="4" queue="I..."', 'hard-drop'],
  ];
  for (const [name, attributes, moves] of clears) {
    it(`is named as it happens: ${name}`, async () => {
      const board = await started(attributes);
      await play(board, moves).updateComplete;
      expect(textOf(board, 'board')).to.include(name);
    });
  }

  it('is not what a plain double is', async () => {
    const board = await started(WELL);
    await play(board, 'hard-drop').updateComplete;
    expect(textOf(board, 'board')).to.equal('');
  });

  for (const [name, call] of Object.entries({
    undo: (board) => board.undo(),
    reset: (board) => board.reset(),
    restore: (board) => board.restore(board.save()),
  })) {
    it(`is not named after ${name}()`, async () => {
      const board = await started(WELL);
      await play(board, 'hard-drop*3').updateComplete;
      call(board);
      await board.updateComplete;
      expect(textOf(board, 'board')).to.equal('');
    });
  }
});

describe('the buttons for the moves', () => {
  const MOVES = ['left', 'right', 'soft-drop', 'hard-drop', 'rotate-cw', 'rotate-ccw'];
  const cases = {
    '': [],
    controls: [...MOVES, 'rotate-180', 'hold'],
    'controls hold="off"': [...MOVES, 'rotate-180'],
    'rules="bitwise"': MOVES,
    'rules="bitwise" controls="off"': [],
    'controls bot': [],
  };
  for (const [attributes, moves] of Object.entries(cases)) {
    it(`number ${moves.length} with ${attributes || 'no attributes'}, beside pause`, async () => {
      const board = await started(attributes);
      const names = parts(board, 'button').map((button) =>
        [...button.part].filter((name) => name !== 'button').join(),
      );
      expect(names).to.have.members([...moves, 'pause']);
    });
  }
});
