import { expect } from '@open-wc/testing';
import { at, dropDownWell, heard, play, slide, still, wellFor } from './play.js';

/** Plays clears of these sizes, where 0 is a piece that clears nothing, and returns their events. */
function clears(counts, options = {}) {
  const game = still({
    field: ['X.........', ...wellFor(counts)],
    queue: 'I'.repeat(40),
    ...options,
  });
  const events = heard(game, 'lines-cleared');
  counts.forEach(() => dropDownWell(game));
  return events;
}

const pluck = (events, name) => events.map((event) => event[name]);

/** Plays moves that end in one lock, and returns its spin, lines, score and attack. */
function outcome(options, moves) {
  const game = still(options);
  const [locks, events] = [heard(game, 'piece-lock'), heard(game, 'lines-cleared')];
  play(game, moves);
  return [locks[0].spin, locks[0].count, game.score, events[0]?.attack ?? 0];
}

const SLOT = { field: ['XXXX......', 'XXX...XXXX', 'XXXX.XXXXX'], piece: at('T', 1, 17, 4) };

describe('guideline scores', () => {
  for (const [count, points, attack] of [
    [1, 100, 0],
    [2, 300, 1],
    [3, 500, 2],
    [4, 800, 4],
  ]) {
    it(`give ${points} and send ${attack} for a plain clear of ${count}`, () => {
      const plain = { spin: 'none', combo: 0, backToBack: false, perfectClear: false };
      expect(clears([count])[0]).to.include({ count, points, attack, ...plain });
      expect(clears([count], { startLevel: 7 })[0].points).to.equal(points * 7);
    });
  }

  // prettier-ignore
  const SPINS = [
    ['full', 0, 400, 0, SLOT.piece, 'cw', 'XXXX....../XXX...XXX./XXXX.XXXX.'],
    ['full', 1, 800, 2, SLOT.piece, 'cw', 'XXXX....../XXX...XXX./XXXX.XXXXX'],
    ['full', 2, 1200, 4, SLOT.piece, 'cw', 'XXXX....../XXX...XXXX/XXXX.XXXXX'],
    ['full', 3, 1600, 6, at('T', 0, 15, 1), 'cw', 'XX......../X........./X.XXXXXXXX/X..XXXXXXX/X.XXXXXXXX'],
    ['mini', 0, 100, 0, at('T', 0, 17, 0), 'cw', '.XXXXXXXX.'],
    ['mini', 1, 200, 0, at('T', 0, 17, 0), 'cw', '.XXXXXXXXX'],
    ['mini', 2, 400, 1, at('T', 2, 16, 0), 'ccw', 'XX......../........../X........./X..XXXXXXX/X.XXXXXXXX'],
  ];
  for (const [spin, count, points, attack, piece, turn, stack] of SPINS) {
    it(`give ${points} and send ${attack} for a ${spin} T-spin that clears ${count}`, () => {
      const options = { field: stack.split('/'), piece };
      const moves = `rotate-${turn} hard-drop`;
      expect(outcome(options, moves)).to.deep.equal([spin, count, points, attack]);
      expect(outcome({ ...options, startLevel: 3 }, moves)[2]).to.equal(points * 3);
    });
  }

  // prettier-ignore
  const PERFECT = [
    [100 + 800, 10, at('I', 0, 19, 0), '....XX'],
    [300 + 1200, 11, at('O', 0, 18, 0), '..XXXX/..XXXX'],
    [500 + 1800, 12, at('L', 3, 17, 0), '..XXXX/X.XXXX/X.XXXX'],
    [800 + 2000, 14, at('I', 1, 16, 0), '.XXXXX/.XXXXX/.XXXXX/.XXXXX'],
  ];
  PERFECT.forEach(([points, attack, piece, stack], i) => {
    it(`give ${points} and send ${attack} for a perfect clear of ${i + 1}`, () => {
      const options = { field: stack.split('/'), piece };
      expect(outcome(options, 'hard-drop')).to.deep.equal(['none', i + 1, points, attack]);
    });
  });

  it('add 3200 for a back-to-back perfect clear of four', () => {
    const [first, second] = clears([4, 4], { field: wellFor([4, 4]) });
    expect(first.perfectClear).to.equal(false);
    expect(second).to.include({ perfectClear: true, points: 1200 + 3200 + 50, attack: 15 });
  });

  it('add 1 a row for soft drops and 2 for hard drops, at any level', () => {
    const game = play(still({ queue: 'T...', startLevel: 9 }), 'soft-drop*3');
    expect(game.score).to.equal(3);
    expect(play(game, 'hard-drop').score).to.equal(3 + 15 * 2);
  });

  it('keep drop points out of the points of a clear', () => {
    expect(clears([1])[0]).to.include({ points: 100, score: 100 + 17 * 2 });
  });

  it('take the last value of the table when a written stack clears more than four', () => {
    const options = { field: ['X...', ...Array(6).fill('XXXX')], piece: at('O', 0, 12, 2) };
    expect(outcome(options, 'hard-drop')).to.deep.equal(['none', 6, 800, 4]);
  });
});

describe('a T-spin', () => {
  it('counts when a step or time locks it', () => {
    expect(outcome(SLOT, 'rotate-cw step')[0]).to.equal('full');
    const game = play(still({ ...SLOT, gravity: 1 }), 'rotate-cw');
    game.advance(500);
    expect(game.score).to.equal(1200);
  });

  it('needs a turn', () => {
    expect(outcome({ ...SLOT, piece: at('T', 2, 18, 3) }, 'hard-drop')[0]).to.equal('none');
  });

  it('survives a refused move', () => {
    const game = play(still(SLOT), 'rotate-cw');
    expect(game.act('left')).to.equal(false);
    expect(play(game, 'hard-drop').score).to.equal(1200);
  });

  it('is cancelled by a shift, even if the piece comes back', () => {
    const options = { field: ['X...', '....', 'X.X.'], piece: at('T', 3, 17, 0) };
    expect(outcome(options, 'rotate-cw hard-drop')[0]).to.equal('mini');
    expect(outcome(options, 'rotate-cw right left hard-drop')[0]).to.equal('none');
  });

  it('is cancelled by a fall', () => {
    const options = {
      field: ['X.X.......', '..........', 'X.........', '..........'],
      piece: at('T', 0, 16, 0),
    };
    expect(outcome(options, 'rotate-cw hard-drop')[0]).to.equal('none');
    expect(outcome(options, 'rotate-cw soft-drop step')[0]).to.equal('none');
  });

  it('goes from mini to full by the fifth offset of a quarter turn', () => {
    const field = ['XX........', 'X.........', 'X.XXXXXXXX', 'X..XXXXXXX', 'X..XXXXXXX'];
    const options = { field, piece: at('T', 0, 15, 1) };
    expect(outcome(options, 'rotate-cw hard-drop')).to.deep.equal(['full', 2, 1200, 4]);
  });

  it('stays mini at the fifth offset of a half turn', () => {
    const options = { field: ['..X.', '..X.', 'X.X.', 'X..X', 'X.X.'], piece: at('T', 1, 17, 1) };
    expect(outcome(options, 'rotate-180 hard-drop')[0]).to.equal('mini');
  });
});

describe('chains of clears', () => {
  it('make a difficult clear after another back-to-back, across pieces that clear nothing', () => {
    const events = clears([4, 0, 4]);
    expect(events[0].backToBack).to.equal(false);
    expect(events[1]).to.include({ backToBack: true, combo: 0, points: 1200, attack: 5 });
  });

  it('end back-to-back at a plain clear', () => {
    expect(pluck(clears([4, 1, 4, 4]), 'backToBack')).to.deep.equal([false, false, false, true]);
  });

  /** Clears four lines under the slot, then turns a T into it. */
  function spinAfterFourLines(slot, below = []) {
    const field = [...slot, ...below, ...wellFor([4])];
    const game = still({ field, piece: at('I', 1, 16, 9), queue: 'TI' });
    const events = heard(game, 'lines-cleared');
    slide(play(game, 'hard-drop rotate-cw'), 'soft-drop');
    play(game, 'rotate-cw hard-drop');
    return [game, events];
  }

  it('count a T-spin that clears lines as difficult', () => {
    const [, events] = spinAfterFourLines(SLOT.field);
    expect(events[1]).to.include({ spin: 'full', backToBack: true, points: 1850, attack: 5 });
  });

  it('count a mini that clears a line as difficult too', () => {
    const game = still({
      field: ['.XXXXXXXXX', ...wellFor([4])],
      piece: at('T', 0, 13, 0),
      queue: 'I',
    });
    const events = heard(game, 'lines-cleared');
    dropDownWell(play(game, 'rotate-cw hard-drop'));
    expect(pluck(events, 'spin')).to.deep.equal(['mini', 'none']);
    expect(events[1].backToBack).to.equal(true);
  });

  it('keep back-to-back across a T-spin that clears nothing, which gets no bonus', () => {
    const slot = ['XXXX......', 'XXX...XXX.', 'XXXX.XXXX.'];
    const [game, events] = spinAfterFourLines(slot, wellFor([4]));
    expect(game.score).to.equal(800 + 13 + 400);
    dropDownWell(game);
    expect(events[1]).to.include({ backToBack: true, combo: 0 });
  });

  it('add 50 for each step of a combo, times the level, until a piece clears nothing', () => {
    const events = clears([1, 1, 1, 0, 1], { startLevel: 2 });
    expect(pluck(events, 'combo')).to.deep.equal([0, 1, 2, 0]);
    expect(pluck(events, 'points')).to.deep.equal([200, 300, 400, 200]);
  });

  it('send more as a combo grows', () => {
    const attacks = pluck(clears(Array(14).fill(1)), 'attack');
    expect(attacks).to.deep.equal([0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
  });
});

describe('the level', () => {
  it('rises every ten lines, after the clear is scored', () => {
    const events = clears([3, 0, 3, 0, 3, 0, 1, 0, 1]);
    expect(pluck(events, 'level')).to.deep.equal([1, 1, 1, 2, 2]);
    expect(pluck(events, 'points')).to.deep.equal([500, 500, 500, 100, 200]);
  });

  it('stays at the start level until the lines pass it', () => {
    const levels = pluck(clears(Array(8).fill(4), { startLevel: 3 }), 'level');
    expect(levels).to.deep.equal([3, 3, 3, 3, 3, 3, 3, 4]);
  });
});

for (const rules of ['simple', 'bitwise']) {
  describe(`${rules} scores`, () => {
    const options = { rules, startLevel: 5, rows: 40 };

    it('give 100, 300, 500 and 800 and nothing else, always at level 1', () => {
      const events = clears([1, 2, 3, 4, 4], { ...options, field: wellFor([1, 2, 3, 4, 4]) });
      expect(pluck(events, 'score')).to.deep.equal([100, 400, 900, 1700, 2500]);
      expect(pluck(events, 'level')).to.deep.equal([1, 1, 1, 1, 1]);
    });

    it('count combos and attack as the guideline does', () => {
      const events = clears([2, 4, 4], options);
      expect(pluck(events, 'combo')).to.deep.equal([0, 1, 2]);
      expect(pluck(events, 'attack')).to.deep.equal([1, 4, 6]);
    });

    it('add nothing for a perfect clear or a soft drop', () => {
      const game = { rules, columns: 4, queue: 'I' };
      expect(outcome(game, 'soft-drop hard-drop')).to.deep.equal(['none', 1, 100, 10]);
    });

    it('know no spins', () => {
      // Each turn leaves the T resting with three of its corners filled.
      const [piece, field] =
        rules === 'simple'
          ? [at('T', 2, 5, 1), ['....', '....', '..X.']]
          : [at('T', 0, 5, 0), ['X...', '....', 'X.X.']];
      const lock = outcome({ rules, rows: 8, field, piece }, 'rotate-cw hard-drop');
      expect(lock).to.deep.equal(['none', 0, 0, 0]);
    });
  });
}
