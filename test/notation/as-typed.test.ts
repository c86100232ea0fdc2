import { expect } from '@open-wc/testing';
import { ConfigError, Game } from '../../src/engine/index.js';

const optionsOf = (options) => new Game({ seed: 'a', ...options }).options;

describe('options as people type them', () => {
  const readings = [
    ['timeLimit', '１２０', 120],
    ['timeLimit', '“90”', 90],
    ['timeLimit', '1.500', 1.5],
    ['rules', ' ‘Ｃｌａｓｓｉｃ’ ', 'classic'],
    ['goal', '“ｌｉｎｅｓ：４０”', 'lines:40'],
    ['gravity', '０．５', 0.5],
    ['gravity', '0, 5', [0, 5]],
    ['gravity', '0.5,1', [0.5, 1]],
    ['gravity', '1,2,3,\n4,5,600', [1, 2, 3, 4, 5, 600]],
    ['gravity', '[1, 2]', [1, 2]],
    ['points', '1,5', [1, 5]],
    ['points', '40,100,300,1200', [40, 100, 300, 1200]],
    ['points', '100,300,500,800', [100, 300, 500, 800]],
    ['points', '40,100,\n300,1200', [40, 100, 300, 1200]],
    ['points', '0,100,300', [0, 100, 300]],
    ['points', '40 100 300 1200', [40, 100, 300, 1200]],
    ['points', '４０、１００；３００', [40, 100, 300]],
    ['shapes', 'I\nO\nP: XX/XX/X.\nQ: XX/X.\nT', 'I; O; P: XX/XX/X.; Q: XX/X.; T'],
    ['shapes', 'P:\r\n  XX\r\n  X.\r\n\r\nQ:\r\n  qq\r\nI, O', 'P: XX/X.; Q: XX; I; O'],
    ['shapes', 'A:\nI\nI\nB: X\nT', 'A: X/X; B: X; T'],
    ['shapes', '“Ｐ：ＸＸ；Ｉ”', 'P: XX; I'],
  ];
  for (const [name, typed, value] of readings) {
    it(`reads ${name} ${JSON.stringify(typed)}`, () => {
      expect(optionsOf({ [name]: typed })[name]).to.eql(value);
    });
  }

  const errors = [
    ['points', '40, 100, 300, 1,200', 'comma'],
    ['points', '40,100,300,1,200', 'comma'],
    ['points', '40, 100, 300, 1 200', 'space'],
    ['points', '1,200', 'comma'],
    ['points', '10,000', 'comma'],
    ['points', '40, 100, 300, 1.000', 'whole number'],
    ['gravity', '0,5', 'comma'],
    ['gravity', '0,5; 1,5', 'comma'],
    ['gravity', '1, 1,5, 2', 'comma'],
    ['timeLimit', '1,5', 'comma'],
    ['goal', 'score:10,000', 'comma'],
    ['mapMasks', '0000110011', '0b'],
    ['mapMasks', '1,023', 'starts with 0'],
  ];
  for (const [name, typed, reason] of errors) {
    it(`refuses ${name} ${JSON.stringify(typed)}, and says why`, () => {
      expect(() => optionsOf({ [name]: typed })).to.throw(ConfigError, reason);
    });
  }

  it('leaves a seed as it is, since any change would deal other pieces', () => {
    expect(optionsOf({ seed: '“１”' }).seed).to.equal('“１”');
  });

  it('restores lists that would be ambiguous if they were typed', () => {
    const game = new Game({ gravity: [0, 5], points: [1, 200] });
    expect(Game.restore(game.save()).options).to.eql(game.options);
  });

  it('restores a save that mail has wrapped, or an editor has quoted', () => {
    const game = new Game({ seed: 'with spaces' });
    game.act('hard-drop');
    const save = game.save();
    for (const text of [save.replace(/.{20}/g, '$&\r\n  '), `“${save}”`]) {
      expect(Game.restore(text).save()).to.equal(save);
    }
  });
});
