import { expect } from '@open-wc/testing';
import { Game } from '../../src/engine/index.js';
import { SRS_TABLE, tableWith } from './kick-tables.js';
import { at, play, refusal, still } from './play.js';
import { bodyOf, edit, seal } from './save-format.js';

const USUAL = 'rules-guideline.columns-10.rows-20.seed-test.startLevel-1.gravity-0.hold-1';
const causeOf = (body) => refusal(() => Game.restore(seal(body, 4))).reason;

describe('a save of version 4', () => {
  it('names the options that are set', () => {
    const game = play(still({ kicks: 'srs-plus', lockDelay: [500, 250] }), 'hard-drop');
    expect(game.save()).to.equal(seal(`${USUAL}.kicks-srs-plus.lockDelay-500_2c_250.0.0.D`, 4));
  });

  it('is for the goal survive and for edits of the piece or the hold, until they are undone', () => {
    expect(still({ goal: 'survive:9' }).save()).to.match(/^tb4/);
    for (const changes of [{ held: null }, { piece: at('T', 0, -2, 0) }]) {
      const game = play(still(), 'left');
      game.edit(changes);
      expect(Game.restore(play(game, 'hard-drop').save()).save()).to.match(/^tb4/);
      game.undo();
      expect(game.save()).to.match(/^tb1/);
    }
  });

  it('keeps the former rules of a classic game', () => {
    const game = Game.restore(seal('classic.10.20.a.0..0.............0.0.', 2));
    game.edit({ held: 'T' });
    expect(bodyOf(game.save())).to.include('.edition-former.');
    expect(play(Game.restore(game.save()), 'soft-drop').score).to.equal(1);
  });

  it('holds the largest kick table', () => {
    let count = 0;
    const kicks = SRS_TABLE.replace(
      /=.*/g,
      () => `=${'(@-8,-8)'.repeat(22)}(${count % 9},${Math.floor(count++ / 12)})(0,0)`,
    );
    const game = still({ kicks });
    expect(Game.restore(game.save()).options).to.eql(game.options);
  });

  it('comes from a newer version if it names an unknown option', () => {
    expect(causeOf(`${USUAL}.wind-3.0.0.`)).to.include('newer version');
  });

  for (const [fault, body] of Object.entries({
    'an option twice': `${USUAL}.spins-all.spins-none.0.0.`,
    'a part without a name': `${USUAL}.all.0.0.`,
    'no options': '0.0.',
    'nothing that needs this version': `${USUAL}.0.0.`,
    'an edit with a piece off the board': `${USUAL}.0.0.${edit(64, 20, 0, 0, 9)}`,
    'an edit that holds no piece': `${USUAL}.0.0.${edit(128, 2)}`,
    'an edit that lacks its value': `${USUAL}.0.0.${edit(128)}`,
    'an edit with an unknown flag': `${USUAL}.0.0.${edit(256)}`,
  })) {
    it(`was altered if it has ${fault}`, () => {
      expect(causeOf(body)).to.include('altered');
    });
  }
});

describe("expect, with rules of one's own", () => {
  for (const [name, value, other] of [
    ['kicks', 'srs-plus', 'none'],
    ['kicks', tableWith(), tableWith({ 'Z.WS': '(0,1)' })],
    ['spins', 'all', 'all-mini'],
    ['dealing', 'bag: IO', 'bag: IOO'],
    ['lockDelay', [500, 400], 400],
    ['lockResets', 0, 1],
    ['entryDelay', 10, 11],
    ['clearDelay', 10, 11],
    ['attack', [1], [2]],
  ]) {
    it(`demands the same ${name}, and the rule set's where it has none`, () => {
      const save = new Game({ [name]: value }).save();
      expect(Game.restore(save, { expect: { [name]: value } }).options).to.have.property(name);
      for (const wanted of [{}, { [name]: other }]) {
        expect(refusal(() => Game.restore(save, { expect: wanted })).message).to.include(
          `its ${name} `,
        );
      }
    });
  }
});
