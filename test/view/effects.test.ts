import { expect } from '@open-wc/testing';
import { playedGame, SLOT, T_SPIN_DOUBLE, WELL } from '../support/positions.js';
import { boxOf, cellSize, cellsOf } from '../core/embedding/measure.js';
import { open, stored, use } from '../modules/settings/panel.js';
import {
  afterTest,
  fakeClock,
  mount,
  part,
  play,
  replace,
  stackOf,
  started,
} from '../support/board.js';
import { can, emulateMedia, itIf, nextRealFrame } from '../support/browser.js';

const INTO_THE_WELL = 'rotate-cw right*4 hard-drop';
const clearing = (...rows) => `gravity="0" queue="IOO" field="${rows.join('/')}"`;
const FULL = 'JJLLSSZZT.';
const SINGLE = clearing('SS........', FULL);
const QUAD = clearing('SS........', FULL, FULL, FULL, FULL);

let clock;
beforeEach(() => (clock = fakeClock()));

/** What moves, apart from the words of a clear. */
const effectsOf = (board) =>
  board.shadowRoot.getAnimations().filter((each) => !(each instanceof CSSAnimation));

function freezeAt(board, time) {
  for (const animation of effectsOf(board)) {
    animation.pause();
    animation.currentTime = time;
  }
}

async function after(attributes, moves = INTO_THE_WELL) {
  const board = await started(attributes);
  await play(board, moves).updateComplete;
  freezeAt(board, 0);
  return board;
}

/** The cells that are seen in these boxes, as rows of text from the highest down. */
function seenIn(board, ...names) {
  const origin = boxOf(part(board, 'piece'));
  const rows = Array.from({ length: board.game.rows }, () => Array(board.game.columns).fill('.'));
  const size = cellSize(board);
  for (const cell of names.flatMap((name) => [
    ...part(board, name).querySelectorAll('[part~=filled]'),
  ])) {
    const { top, left, height } = boxOf(cell);
    const [row, column] = [top - origin.top, left - origin.left].map((px) => Math.round(px / size));
    if (height > size / 2) rows[row][column] = cell.part[2].toUpperCase();
  }
  return rows
    .map((row) => row.join(''))
    .filter((row, i, all) => all.slice(0, i + 1).some((each) => /\w/.test(each)));
}

describe('a clear', () => {
  const STACKS = {
    'at the floor': ['SS........', 'ZZZ.......', FULL, FULL, FULL, FULL],
    'on top of other rows': ['S.........', FULL, 'TTT.OOJJJ.', 'L.LLOOSSS.', 'ZZ.ZZTTTL.'],
    'of rows that lie apart': ['SS........', 'ZZZ.......', FULL, 'TTT.OOJJJ.', FULL, 'L.LLOOSSS.'],
  };
  for (const [name, rows] of Object.entries(STACKS)) {
    it(`${name} starts as the stack looked, and ends as it is, with the tables true all along`, async () => {
      const board = await after(clearing(...rows));
      const truth = board.game.field.filter((row) => /\w/.test(row));
      const locked = rows.map((row, i) => (i < rows.length - 4 ? row : `${row.slice(0, 9)}I`));
      expect(seenIn(board, 'map', 'effects')).to.eql(locked);
      expect(stackOf(board)).to.eql(truth);
      expect(board.shadowRoot.querySelectorAll('table')).to.have.length(2);
      freezeAt(board, 239.9);
      expect(seenIn(board, 'map', 'effects')).to.eql(truth);
    });
  }

  it("goes in the page's own colours", async () => {
    const board = await after(`${SINGLE} style="--tetris-color-t: rgb(1, 2, 3)"`);
    const cell = part(board, 'effects').querySelector('[part~=filled][part~=t]');
    expect(getComputedStyle(cell).backgroundColor).to.equal('rgb(1, 2, 3)');
  });

  it('under the classic rules is wiped from the middle in five steps, before the next piece', async () => {
    const board = await after('rules="classic" queue="IO" field="JJL....SST"', 'hard-drop');
    const seen = new Set();
    for (let time = 0; time < board.game.nextDeadline * 0.69; time += 10) {
      freezeAt(board, time);
      seen.add(seenIn(board, 'effects').join());
    }
    expect([...seen]).to.eql([
      'JJLIIIISST',
      'JJLI..ISST',
      'JJL....SST',
      'JJ......ST',
      'J........T',
      '',
    ]);
  });

  it('of four lines, by a spin or of everything is more than a single', async () => {
    const lengthOf = (board) =>
      Math.max(...effectsOf(board).map(({ effect }) => effect.getTiming().duration));
    const single = await after(SINGLE);
    for (const board of [
      await after(QUAD),
      await after(`gravity="0" queue="TO" field="${SLOT.join('/')}"`, T_SPIN_DOUBLE),
      await after(clearing('JJL....SST'), 'hard-drop'),
    ]) {
      expect(effectsOf(board).length).to.be.above(effectsOf(single).length);
      expect(lengthOf(board)).to.be.within(lengthOf(single) * 2, 1000);
    }
  });

  it('plays in a replay, also as its last move', async () => {
    const save = playedGame(
      { queue: 'IO', field: ['S.........', 'JJL....SST'] },
      'hard-drop',
      500,
    ).save();
    const board = await started(`replay="${save}"`);
    clock.tick(500);
    await board.updateComplete;
    freezeAt(board, 0);
    expect(seenIn(board, 'effects')).to.eql(['JJLIIIISST']);
  });

  it("plays for rows that a script's edit fills", async () => {
    const board = await started('gravity="0"');
    board.edit({ field: ['S.........', 'JJLIIIISST'] });
    await board.updateComplete;
    freezeAt(board, 0);
    expect(seenIn(board, 'map', 'effects')).to.eql(['S.........', 'JJLIIIISST']);
    expect(stackOf(board)).to.eql(['S.........']);
  });

  it('and one that an edit makes in answer to it are both seen, one after the other', async () => {
    const board = await started(clearing('SS........', FULL));
    board.addEventListener('piece-lock', () => board.edit({ field: ['T.........', 'ZZZZZOOOOO'] }));
    await play(board, INTO_THE_WELL).updateComplete;
    const seen = [0, 205, 439].map((time) => (freezeAt(board, time), seenIn(board, 'effects')));
    expect(seen).to.eql([['JJLLSSZZTI'], ['ZZZZZOOOOO'], []]);
  });

  it('on paper only goes and falls', async () => {
    const board = await after(`${QUAD} theme="paper"`);
    const sheets = [...part(board, 'effects').children];
    expect(sheets).not.to.be.empty;
    expect(sheets.filter((sheet) => !sheet.querySelector('[part~=filled]'))).to.eql([]);
    expect(part(board, 'board').parentElement.getAnimations()).to.eql([]);
  });
});

describe('cells that leave the stack without a clear', () => {
  const STACK = 'gravity="0" field="SS......../JJLLSSZZT."';

  it('are seen to go when an edit removes them', async () => {
    const board = await started(STACK);
    board.edit({ field: ['S.........', 'J..LSSZZT.'] });
    await board.updateComplete;
    freezeAt(board, 0);
    expect(seenIn(board, 'effects')).to.eql(['.S........', '.JL.......']);
    freezeAt(board, 199.9);
    expect(seenIn(board, 'effects')).to.eql([]);
  });

  it('are seen to go, with the piece that just locked, when its lock is answered', async () => {
    const board = await started(`${STACK} queue="OO"`);
    board.addEventListener('piece-lock', () => board.edit({ field: [] }));
    await play(board, 'hard-drop').updateComplete;
    freezeAt(board, 0);
    expect(seenIn(board, 'effects')).to.eql(['....OO....', 'SS..OO....', 'JJLLSSZZT.']);
  });

  it('are seen to go when a top-out empties the board', async () => {
    const board = await started('gravity="0" rows="4" top-out="clear" queue="OOOOOO"');
    for (let piece = 0; piece < 5 && !board.game.topOuts; piece++) {
      clock.tick(1000);
      await play(board, 'hard-drop').updateComplete;
    }
    freezeAt(board, 0);
    expect([stackOf(board), seenIn(board, 'effects').at(-1)]).to.eql([[], '....OO....']);
  });

  it('have no effect where an edit only moves them', async () => {
    const board = await started(STACK);
    board.edit({ field: ['SS........', 'JJLLSSZZT.', '.XXXXXXXXX'] });
    await board.updateComplete;
    expect(effectsOf(board)).to.eql([]);
  });
});

describe('effects', () => {
  it('throw the confetti of a win in front of the result, and leave its buttons free', async () => {
    const board = await after(`queue="I..." goal="lines:4" ${QUAD}`);
    const layer = board.shadowRoot.querySelector('.sparks').parentElement;
    const { x, y, width, height } = boxOf(part(board, 'start'));
    const topmost = () => board.shadowRoot.elementFromPoint(x + width / 2, y + height / 2);
    expect(part(board, 'start').contains(topmost())).to.equal(true);
    layer.style.pointerEvents = 'auto';
    expect(layer.contains(topmost())).to.equal(true);
  });

  for (const [name, attributes] of [
    ['hard drops', `queue="${'O'.repeat(14)}"`],
    ['clears', `columns="4" queue="${'I'.repeat(14)}"`],
  ]) {
    it(`flash at most three times in any second of ${name}, at any pace`, async () => {
      for (const gap of [130, 200, 300, 360]) {
        const board = await started(`gravity="0" rows="40" ${attributes}`);
        const flashes = new Map();
        for (let piece = 0; piece < 12; piece++) {
          clock.tick(gap);
          await play(board, 'hard-drop').updateComplete;
          const latest = [...board.shadowRoot.querySelectorAll('.glow')].at(-1);
          if (latest && !flashes.has(latest)) flashes.set(latest, clock.now);
        }
        const times = [...flashes.values()];
        expect(times.length, `${gap} ms`).to.be.above(3);
        expect(times.filter((time, i) => time - times[i - 3] <= 1000)).to.eql([]);
      }
    });
  }

  it('give a hard drop weight, and leave a gentle lock alone', async () => {
    const board = await after('gravity="0" queue="OO"', 'hard-drop');
    const rest = boxOf(part(board, 'board')).top;
    freezeAt(board, 20);
    expect(boxOf(part(board, 'board')).top - rest).to.be.within(2, 4);
    expect(effectsOf(await after('gravity="0" queue="OO"', 'step*19'))).to.eql([]);
  });

  it('never push a board without a frame into the page', async () => {
    const board = await after(`${QUAD} hud="off"`);
    freezeAt(board, 20);
    expect(boxOf(part(board, 'board')).bottom).to.be.at.most(boxOf(board).bottom);
  });

  it('mark a new level and the end', async () => {
    const plain = effectsOf(await after(SINGLE)).length;
    const risen = await after(`${SINGLE} lines-per-level="1"`);
    expect(effectsOf(risen).length).to.be.above(plain);
    expect(part(risen, 'callout').textContent).to.include('Level 2');
    expect(effectsOf(await after('gravity="0" queue="O"', 'step*19'))).not.to.be.empty;
  });

  it('lie under the moving piece, and move only by transform and opacity', async () => {
    const board = await after(QUAD);
    const order = [...part(board, 'board').children].map((child) => child.part[0]);
    expect(order.slice(0, 4)).to.eql(['map', 'effects', 'callout', 'piece']);
    const keys = effectsOf(board).flatMap(({ effect }) =>
      effect.getKeyframes().flatMap(Object.keys),
    );
    const timing = ['offset', 'computedOffset', 'easing', 'composite'];
    expect([...new Set(keys)]).to.have.members([...timing, 'transform', 'opacity']);
  });

  it('leave nothing behind', async () => {
    const board = await after(QUAD);
    const ends = effectsOf(board).map(
      (each) => new Promise((end) => each.addEventListener('finish', end)),
    );
    for (const animation of effectsOf(board)) animation.finish();
    await Promise.all(ends);
    expect([effectsOf(board), part(board, 'effects').childElementCount]).to.eql([[], 0]);
  });

  it("are the visitor's to turn off, in the settings' look", async () => {
    afterTest(() => localStorage.clear());
    await use(await open(await mount('settings="look"')), 'Animated effects');
    expect(stored()).to.eql({ version: 1, effects: false });
    expect(effectsOf(await after(`${QUAD} settings`))).to.eql([]);
    expect(effectsOf(await after(QUAD))).not.to.eql([]);
  });

  it('change no save', async () => {
    const [on, off] = [
      await after(`${QUAD} seed="a"`),
      await after(`${QUAD} seed="a" effects="off"`),
    ];
    expect(effectsOf(off)).to.eql([]);
    expect(on.save()).to.equal(off.save());
  });

  it('are left out on a board of over 2,000 cells', async () => {
    const small = await after('columns="50" rows="40"', 'hard-drop');
    const large = await after('columns="50" rows="41"', 'hard-drop');
    expect(effectsOf(small)).not.to.eql([]);
    expect(effectsOf(large)).to.eql([]);
  });

  it('thin out to three a second at sixty pieces a second, and leave the stack still', async () => {
    const board = await started(`columns="4" gravity="0" queue="${'I'.repeat(130)}"`);
    await play(board, 'hard-drop').updateComplete;
    let shows = 0;
    for (let piece = 0; piece < 120; piece++) {
      const before = part(board, 'effects').lastChild;
      clock.tick(1000 / 60);
      await play(board, 'hard-drop').updateComplete;
      if (part(board, 'effects').lastChild !== before) shows++;
      expect(part(board, 'board').parentElement.getAnimations()).to.eql([]);
    }
    expect(shows).to.be.within(4, 6);
    expect(part(board, 'effects').childElementCount).to.be.at.most(20);
  });

  for (const [name, rewind] of Object.entries({
    undo: (board) => board.undo(),
    reset: (board) => board.reset(),
    restore: (board) => board.restore(board.save()),
  })) {
    it(`stop at ${name}, which has none of its own`, async () => {
      const board = await after(QUAD);
      clock.tick(1000);
      rewind(board);
      await board.updateComplete;
      expect(board.shadowRoot.getAnimations()).to.eql([]);
    });
  }

  it('do not play for a clear that is passed by seeking', async () => {
    const save = playedGame({ queue: 'IO', field: ['JJL....SST'] }, 'hard-drop left', 500).save();
    const board = await mount(`replay="${save}"`);
    Object.assign(part(board, 'seek'), { value: 1000 }).dispatchEvent(new Event('input'));
    await board.updateComplete;
    expect([board.lines, effectsOf(board)]).to.eql([1, []]);
  });

  it('do not gather in a hidden tab', async () => {
    const board = await started(WELL);
    replace(document, 'hidden', { value: true });
    await play(board, 'hard-drop').updateComplete;
    expect([board.lines, effectsOf(board)]).to.eql([2, []]);
  });

  itIf(can.emulateMedia)('do not play under reduced motion', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    expect(effectsOf(await after(QUAD))).to.eql([]);
  });
});

describe('the words of a clear', () => {
  const wordsMove = (board) => part(board, 'callout')?.getAnimations().length > 0;
  const frames = async () => {
    for (let i = 0; i < 3; i++) await nextRealFrame();
  };

  for (const [how, hide] of Object.entries({
    hidden: (board) => ((board.hidden = true), () => (board.hidden = false)),
    removed(board) {
      const box = board.parentElement;
      board.remove();
      return () => box.append(board);
    },
  })) {
    for (const hasEnded of [true, false]) {
      it(`do not come again on a board that was ${how} ${hasEnded ? 'after' : 'during'} them`, async () => {
        const board = await after(QUAD);
        expect(wordsMove(board)).to.equal(true);
        if (hasEnded) part(board, 'callout').getAnimations()[0].finish();
        await frames();
        const show = hide(board);
        await frames();
        show();
        await board.updateComplete;
        expect(wordsMove(board)).to.equal(false);
      });
    }
  }

  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;

  for (const more of [
    '',
    'rows="8"',
    'rows="11"',
    'overlay="off"',
    'goal="lines:40"',
    'style="width: 200px"',
  ]) {
    it(`cover no piece, stack or figure ${more}`, async () => {
      const board = await after(`${QUAD} lines-per-level="4" ${more}`);
      const cells = ['map', 'piece'].flatMap((table) => cellsOf(board, table));
      const others = [...cells.filter((cell) => cell.part.contains('filled')), part(board, 'hud')];
      const words = [...part(board, 'callout').children];
      expect(words).to.have.length(2);
      expect(
        others.filter((other) => words.some((word) => overlap(boxOf(word), boxOf(other)))),
      ).to.eql([]);
    });
  }
});

describe(':state(danger)', () => {
  const isShown = (board) =>
    getComputedStyle(part(board, 'board'), '::before').visibility === 'visible';
  const tower = (height) => `gravity="0" queue="IO" field="${'X........./'.repeat(height)}"`;

  it('holds while a running game has a stack in its top fifth, and shows', async () => {
    const board = await mount(tower(17));
    const steps = [() => {}, () => board.start(), () => board.pause()];
    const seen = [];
    for (const step of steps) {
      step();
      await board.updateComplete;
      seen.push([board.matches(':state(danger)'), isShown(board)]);
    }
    expect(seen).to.eql([
      [false, false],
      [true, true],
      [false, false],
    ]);
  });

  it('comes with the lock that reaches it', async () => {
    const board = await started(tower(16));
    expect(board.matches(':state(danger)')).to.equal(false);
    expect(play(board, 'left*3 hard-drop').matches(':state(danger):state(playing)')).to.equal(true);
  });
});
