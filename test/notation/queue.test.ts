import { expect } from '@open-wc/testing';
import { ConfigError, Game } from '../../src/engine/index.js';

describe('a written queue', () => {
  const forms = {
    'commas, spaces and lower case': ' t, i,o ... ',
    'lines and a byte-order mark': '\uFEFFT\r\nI\r\nO\r\n...\r\n',
    'an ellipsis': 'TIO…',
    'a Japanese keyboard': 'Ｔ、Ｉ，Ｏ．．．',
    'lines of bare letters': 'T I\nO...',
    'lines that end in a comma': 'T, I,\nO\n...',
    'lines that start with a comma': 'T, I\n, O...',
    comments: '# first bag\nT, I, O... # and so on',
    'curly quotes': '“TIO...”',
    'quotes under a comment': '# the opener\n"T, I, O..." # and so on',
    "solution-finder's option": '--patterns "T, I, O..."',
    backticks: '`TIO...`',
    'the letters of game.next': ['T', 'I', 'O', '...'],
  };
  for (const [form, queue] of Object.entries(forms)) {
    it(`is read with ${form}`, () => expect(new Game({ queue }).options.queue).to.equal('TIO...'));
  }

  const drawsOf = (queue) => {
    const draws = Array.from({ length: 60 }, (_, seed) => new Game({ queue, seed: `${seed}` }));
    return [...new Set(draws.map(({ options }) => options.queue))].sort();
  };
  const alternatives = [
    ['T, I\nS, Z\nL, O', ['LO', 'SZ', 'TI']],
    ['# two ways\r\nI, [SZ]\r\n\r\nT,\r\nO  # the other\r\n', ['IS', 'IZ', 'TO']],
    ["'T,[JL]; I,O'", ['IO', 'TJ', 'TL']],
    ['"J, [O]p1"', ['JO']],
    ['-p "J, [O]p1"', ['JO']],
    ['"J, [O]p1"\n"T, [I]p1"', ['JO', 'TI']],
    ['T, I\nS, Z\n...', ['SZ...', 'TI...']],
  ];
  for (const [queue, draws] of alternatives) {
    it(`is one of the alternatives of ${JSON.stringify(queue)}, by the seed`, () => {
      expect(drawsOf(queue)).to.eql(draws);
      expect(new Game({ queue, seed: 'a' }).save()).to.equal(new Game({ queue, seed: 'a' }).save());
    });
  }

  const errors = [
    ['alternatives of unequal length', 'T, I, O\nS, Z', 'end each line with a comma'],
    ['single pieces between semicolons', 'T; I; [SZ]', 'alternatives'],
    ['a fault in any alternative', 'T, I\nS, Q', '"Q"'],
    ['a list in JSON, which is no choice of one', '["T", "I"]', 'piece 1 is "["'],
    ['a comment alone', '#TIO', 'a comment'],
    ['a quiz', '#Q=[S](T)IO', 'quiz'],
  ];
  for (const [fault, queue, reason] of errors) {
    it(`is refused for ${fault}`, () => {
      for (const seed of 'abcd')
        expect(() => new Game({ queue, seed })).to.throw(ConfigError, reason);
    });
  }
});
