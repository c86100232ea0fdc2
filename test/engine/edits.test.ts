import { expect } from '@open-wc/testing';
import * as fc from 'fast-check';
import { solve } from '../../src/bot/index.js';
import { Game } from '../../src/engine/index.js';
import { allHeard, heard, play, refusal, stackOf, stateOf, still } from './play.js';
import { anyGames, check, ownGames, ownRuleGames, scripts, take } from './random-games.js';

const small = (options) => still({ columns: 6, rows: 10, queue: 'OOOOOO', ...options });
const topOf = (game) => game.piece.cells[0][0];

describe('an edit of the stack', () => {
  it('takes rows, text or masks, and with masks a cell that stays keeps its type', () => {
    const game = small();
    game.edit({ field: 'T.....\nTTS...' });
    expect(stackOf(game)).to.eql(['T.....', 'TTS...']);
    game.edit({ mapMasks: game.mapMasks.with(9, 0b011001) });
    expect(stackOf(game)).to.eql(['T.....', '.TS..X']);
    game.edit({ field: [] });
    expect(stackOf(game)).to.eql([]);
  });

  it('takes what the game gives, at any width, and leaves cells above the board', () => {
    for (const columns of [10, 33, 128]) {
      const field = Array(5).fill('X'.repeat(columns - 1) + '.');
      const game = play(still({ columns, rows: 6, field, queue: 'OI' }), 'left*3 hard-drop');
      const { stack } = game.position;
      game.edit({ field: game.field });
      game.edit({ mapMasks: game.mapMasks });
      expect(game.position.stack).to.eql(stack);
      game.edit({ field: [] });
      expect(game.position.stack.bits.some(Boolean)).to.equal(false);
    }
  });

  it('clears full rows at once, as a plain clear that leaves a combo alone', () => {
    const game = play(small({ field: ['XX..XX', 'X.XXXX', 'XXXX.X'] }), 'hard-drop');
    const [events, { score }] = [allHeard(game), game];
    game.edit({ field: ['XX..XX', 'TTTTTT', 'X.X...', 'SSSZZZ'] });
    expect(events).to.have.length(1);
    expect(events[0][1]).to.deep.include({
      count: 2,
      rows: [7, 9],
      cleared: ['TTTTTT', 'SSSZZZ'],
      combo: 0,
      points: 300,
      score: score + 300,
      lines: 3,
    });
    const clears = heard(game, 'lines-cleared');
    expect(play(game, 'hard-drop').pieces).to.equal(2);
    expect(clears.map(({ combo }) => combo)).to.eql([1]);
  });

  it('lifts a piece that now overlaps, or tops out', () => {
    const tower = (height) => ({ field: Array(height).fill('..X...') });
    const game = play(small({ rules: 'simple' }), 'soft-drop*7');
    game.edit(tower(5));
    expect([topOf(game), game.ghost]).to.eql([3, game.piece.cells]);
    game.edit(tower(10));
    expect(game.result.reason).to.equal('top-out');
    const endless = small({ rules: 'simple', topOut: 'clear' });
    endless.edit(tower(10));
    expect([endless.topOuts, stackOf(endless), topOf(endless)]).to.eql([1, [], 0]);
  });

  it('lets a resting piece fall again', () => {
    const game = small({ gravity: 1000, field: Array(5).fill('..X...') });
    game.advance(400);
    game.edit({ field: [] });
    game.advance(400);
    expect([game.pieces, topOf(game)]).to.eql([0, 8]);
  });

  it('works between classic pieces', () => {
    const game = play(small({ rules: 'classic', gravity: 1 }), 'hard-drop');
    game.edit({ field: ['T.....'], next: 'I' });
    game.advance(game.nextDeadline);
    expect([stackOf(game), game.piece.type]).to.eql([['T.....'], 'I']);
  });

  it('adds a few characters to a save, on the largest board too', () => {
    const game = still({ columns: 128, rows: 128, startGarbage: 100 });
    game.edit({ score: 0 });
    const { length } = game.save();
    game.edit({
      field: game.field.map((row, i) => (i % 50 === 27 ? `T${row.slice(1, 126)}..` : row)),
    });
    expect(game.save().length - length).to.be.within(8, 36);
  });
});

describe('an edit', () => {
  for (const [options, changes] of [
    [{ goal: 'score:50' }, { score: 50 }],
    [{ goal: 'lines:1' }, { field: ['XXXXXX'] }],
    [{ goal: 'perfect-clear' }, { field: ['XXXXXX'] }],
    [{ goal: 'dig', startGarbage: 2 }, { field: ['T.....'] }],
    [{ target: 'XX....' }, { field: ['TT....'] }],
  ]) {
    it(`can meet ${JSON.stringify(options)}`, () => {
      const game = small(options);
      game.edit({ score: 49 });
      expect(game.result).to.equal(null);
      game.edit(changes);
      expect(game.result).to.include({ reason: 'goal', won: true });
    });
  }

  it('sets the total, whatever its own clear earns', () => {
    const game = small();
    game.edit({ field: ['XXXXXX'], score: 7 });
    expect([game.score, game.lines]).to.eql([7, 1]);
  });

  it("sets a speed that outlasts a level, until null gives the game's own back", () => {
    const game = new Game({ columns: 6, linesPerLevel: 1 });
    game.edit({ gravity: 4 });
    game.edit({ field: ['XXXXXX'] });
    expect([game.level, game.nextDeadline]).to.eql([2, 250]);
    game.edit({ gravity: 0 });
    expect(game.nextDeadline).to.equal(Infinity);
    game.edit({ gravity: null });
    expect(game.nextDeadline).to.equal(793);
  });

  it('keeps the part of a row that the piece has fallen', () => {
    const game = new Game();
    game.advance(750);
    game.edit({ gravity: 1 });
    game.edit({ gravity: 10 });
    expect(game.nextDeadline).to.equal(25);
  });

  it('puts types before the coming ones, which all still come, and the solver sees them', () => {
    const game = small({ queue: 'OSZ', goal: 'lines:1', field: ['X....X'] });
    game.edit({ next: 'j, l' });
    play(game, 'left*2 hard-drop').edit({ next: ['I', 'T'] });
    expect([game.piece.type, ...game.next].join('')).to.equal('JITLSZ');
    const puzzle = small({ queue: 'O', goal: 'clear:4', field: Array(4).fill('XXXXX.') });
    expect(solve(puzzle).outcome).to.equal('impossible');
    puzzle.edit({ next: 'I' });
    expect(solve(puzzle).outcome).to.equal('solved');
  });

  it('ends the game once, and is refused from then on', () => {
    for (const won of [true, false]) {
      const game = small();
      const ends = heard(game, 'game-over');
      expect([game.edit({ won, score: 3 }), game.edit({ score: 9 }), game.edit({})]).to.eql([
        true,
        false,
        false,
      ]);
      expect(ends).to.have.length(1);
      expect(Game.restore(game.save()).result)
        .to.eql(ends[0])
        .and.include({ reason: 'script', won, score: 3 });
    }
  });

  for (const [changes, message] of [
    [{ scor: 1 }, 'use only field, mapMasks'],
    [{ field: ['XXX'] }, '3 cells wide'],
    [{ field: Array(11).fill('X.....') }, '11 rows tall'],
    [{ field: [], mapMasks: [] }, 'not both'],
    [{ mapMasks: [64] }, 'too wide'],
    [{ score: -1 }, 'whole number from 0'],
    [{ gravity: 1201 }, 'from 0 to 1200'],
    [{ next: 'TQ' }, 'Bad next "Q"'],
    [{ next: 'T'.repeat(10_001) }, 'at most 10000'],
    [{ won: 'yes' }, 'true or false'],
  ]) {
    it(`makes no change where one is bad: ${message}`, () => {
      const game = small();
      const save = game.save();
      expect(refusal(() => game.edit({ score: 5, next: 'I', ...changes })).message).to.include(
        message,
      );
      expect([game.save(), game.score, game.next[0]]).to.eql([save, 0, 'O']);
    });
  }

  it('is refused by a contest', () => {
    const game = new Game({ seed: 'a' });
    game.edit({ score: 1 });
    expect(refusal(() => Game.restore(game.save(), { expect: {} })).message).to.include(
      'holds an edit',
    );
  });
});

describe('in random games with edits', () => {
  const cell = fc.tuple(fc.nat(9), fc.nat(127), fc.constantFrom('.', '.', 'X', 'T'));
  const change = fc.record(
    {
      cells: fc.array(cell, { maxLength: 8 }),
      fillsRow: fc.nat(3),
      score: fc.nat(800),
      gravity: fc.constantFrom(null, 0, 0.3, 7, 1200, -1),
      next: fc.constantFrom('T', 'TT', 'T', '?'),
      piece: fc.record({
        type: fc.constant('T'),
        rotation: fc.nat(3),
        row: fc.nat(1),
        column: fc.constant(0),
      }),
      held: fc.constantFrom('T', null),
    },
    { requiredKeys: [] },
  );
  const extras = fc.array(fc.tuple(fc.nat(400), fc.oneof(change, change, fc.constant('undo'))), {
    maxLength: 30,
    size: 'max',
  });

  function edit(game, { cells, fillsRow, ...rest }) {
    const rows = game.field
      .reverse()
      .map((row, up) => [...(up === fillsRow ? row.replaceAll('.', 'X') : row)]);
    for (const [up, column, letter] of cells ?? [])
      rows[up % game.rows][column % game.columns] = letter;
    const changes = { ...rest, ...(cells && { field: rows.reverse().map((row) => row.join('')) }) };
    if (rest.gravity !== -1 && rest.next !== '?') return game.edit(changes);
    const before = [stateOf(game), game.save()];
    refusal(() => game.edit(changes));
    expect([stateOf(game), game.save()]).to.eql(before);
    return false;
  }

  it('the restored save always equals the game, and a refused edit changes nothing', () => {
    let edits = 0;
    check(
      100,
      fc.oneof(anyGames, ownGames, ownRuleGames),
      scripts(),
      extras,
      change,
      (options, script, inserts, answer) => {
        const game = new Game(options);
        game.on('piece-lock', () => game.pieces % 3 || edit(game, answer));
        script.forEach((step, index) => {
          take(game, step);
          for (const [, extra] of inserts.filter(([at]) => at % script.length === index)) {
            if (extra === 'undo') game.undo();
            else if (edit(game, extra)) edits++;
            expect(JSON.stringify(stateOf(Game.restore(game.save())))).to.equal(
              JSON.stringify(stateOf(game)),
            );
          }
        });
        const copy = Game.restore(game.save());
        expect([stateOf(copy), copy.save()]).to.eql([stateOf(game.clone()), game.save()]);
      },
    );
    expect(edits).to.be.above(200);
  });
});
