import { expect } from '@open-wc/testing';
import { ConfigError } from '../../src/values/config-error.js';
import { parseField } from '../../src/notation/index.js';

const GARBAGE = ['XX...XXXXX', 'XXX.XXXXXX'];

describe('parseField', () => {
  const forms = {
    'clean rows': 'XX...XXXXX\nXXX.XXXXXX',
    slashes: 'XX...XXXXX/XXX.XXXXXX',
    'slashes with spaces': ' XX...XXXXX / XXX.XXXXXX ',
    'a slash at the end of each line': 'XX...XXXXX / \nXXX.XXXXXX/',
    'lower case': 'xx...xxxxx\nxxx.xxxxxx',
    'other marks': 'gg___GGG##\n###-##1111',
    bits: '1100011111\n1110111111',
    'CRLF and a byte-order mark': '\uFEFFXX...XXXXX\r\nXXX.XXXXXX\r\n',
    'CR alone': 'XX...XXXXX\rXXX.XXXXXX',
    'blank lines and indentation': '\n \n\tXX...XXXXX  \n\u00A0\u00A0XXX.XXXXXX\t\n\n  ',
    'a Markdown fence': '```text\nXX...XXXXX\nXXX.XXXXXX\n```\n',
    'an indented tilde fence': '  ~~~\n\n  XX...XXXXX\n  XXX.XXXXXX\n\n  ~~~',
    'walls and a floor': '|xx   xxxxx|\n|xxx xxxxxx|\n+----------+',
    'a whole frame': '+----------+\n|XX...XXXXX|\n|XXX\u00A0XXXXXX|\n+----------+',
    'a space between all cells': 'X X . . . X X X X X\nX X X . X X X X X X',
    'full-width characters': 'ＸＸ．．．ＸＸＸＸＸ／ＸＸＸ．ＸＸＸＸＸＸ',
    'three dots that an editor made into one character': 'XX…XXXXX/XXX.XXXXXX',
    'a solution-finder file': '2\nXX___XXXXX\nXXX_XXXXXX\n',
    'a solution-finder file whose count looks like bits': '10\nXX___XXXXX\nXXX_XXXXXX',
    'a comment above': '# my opener\nXX...XXXXX\nXXX.XXXXXX',
    'a solution-finder file with comments':
      '#パフェ (2/3)\n2\nXX___XXXXX  # the slot\n# a floor\nXXX_XXXXXX\n\n# v115@vhAAgH',
    'a comment beside walls': '|x#   ##xxx| # the slot\n|xxx xxxxxx|',
    'curly quotes': '“XX...XXXXX/XXX.XXXXXX”',
  };
  for (const [form, text] of Object.entries(forms)) {
    it(`reads ${form}`, () => expect(parseField(text)).to.eql(GARBAGE));
  }

  const readings = [
    ['keeps the colour of each piece', 'ijlostz', ['IJLOSTZ']],
    ['reads coloured squares as pieces', '🟥🟧🟨🟩🟦🟪🟫⬛', ['ZLOSJTX.']],
    ['reads squares as a chat sends them', '⬛\uFE0F⬛\uFE0F🟪 \r\n⬜⬛🟪', ['..T', 'X.T']],
    ['takes white squares as empty where none is black', '⬜⬜🟪\n⬜🟪🟪', ['..T', '.TT']],
    [
      'takes no row of # for a comment',
      '####\n# # . #\n#TT. / # . T T',
      ['XXXX', 'XX.X', 'XTT.', 'X.TT'],
    ],
    ['takes no # between walls for a comment', '|T # TT|', ['T.X.TT']],
    ['keeps empty rows', '..../.XX./----', ['....', '.XX.', '....']],
    ['takes a space between walls as empty', '|X X X|\n|     |', ['X.X.X', '.....']],
    ['takes a first row of bits as a row', '10\n01', ['X.', '.X']],
    ['gives no rows for no text', '', []],
    ['gives no rows for blank text', ' \r\n\t\n', []],
    ['gives no rows for an empty fence', '```\n```', []],
    ['reads text of the greatest length', 'XX..'.padEnd(100_000), ['XX..']],
  ];
  for (const [behaviour, text, rows] of readings) {
    it(behaviour, () => expect(parseField(text)).to.eql(rows));
  }

  const errors = [
    ['an unknown character', 'XX..\nX?..', 'line 2, column 2: unknown character "?"'],
    ['a fault in indented text', '\r\n```\r\n\t X?..', 'line 3, column 4: unknown'],
    ['a fault after a byte-order mark', '\uFEFFX?..', 'line 1, column 2: unknown'],
    ['a fault after a slash', 'XX.. / XX?.', 'line 1, column 10: unknown'],
    ['a fault between walls', ' |X?..|', 'line 1, column 4: unknown'],
    ['a fault among spaced cells', 'X X ? .', 'line 1, column 5: unknown'],
    ['a fault under a line count', '4\nXX_?', 'line 2, column 4: unknown'],
    ['line numbers', '1 X X . .\n2 X X X .', 'and no line numbers'],
    ['an invisible character', 'XX\u200B..', '(U+200B)'],
    ['an emoji', 'XX🟦.', 'column 3: unknown character "🟦" (U+1F7E6)'],
    ['a fumen', 'v115@bhD8BeD8JeAgH', 'a fumen; put it in the fumen attribute'],
    ['a link to a fumen', 'https://example.com/?v115%40vhAAgH', 'put it in the fumen attribute'],
    ["a wiki's markup", '{{pfstart}}\n{{pfrow|G|G| | }}', '{{pfrow}} markup; write only its cells'],
    ['a letter whose capital is a piece', 'ıııı', 'column 1: unknown character "ı"'],
    ['a slip in a row that starts with #', '#q..\n####', 'or start a comment with "# "'],
    ['spaces for cells after #', '# XX\nXXXX', 'line 1, column 2: a space could be'],
    ['a fault under a comment', '# my opener\nXX?.', 'line 2, column 3: unknown'],
    ['rows on the line of a comment', '# my opener/XX..', 'all of it is a comment'],
    ['a tab between walls', '|X\tX|', 'column 3: unknown character "\\t"'],
    [
      'a short row',
      'XX..\n XX.',
      'line 2, column 2: this row has width 3, but the first has width 4',
    ],
    ['a long row', 'XX../XX...', 'line 1, column 6: this row has width 5'],
    ['a blank line between rows', 'XX..\n\nXX..', 'line 2, column 1: a blank row'],
    ['nothing between slashes', 'XX..//XX..', 'line 1, column 6: a blank row'],
    ['spaces for cells without walls', 'XX  XX', 'line 1, column 3: a space could be'],
    ['spaced cells between walls', '|X . . X|', 'line 1, column 2: spaces between walls could'],
    ['a missing right wall', '|XX..|\n|XX..', 'line 2, column 6: the right wall is missing'],
    ['a floor without corners', '|XX..|\n----', 'line 2, column 1: the left wall is missing'],
    ['walls on later rows only', 'XX..\n|XX..|', 'line 2, column 1: a wall, but'],
    ['walls with nothing between', '||', 'line 1, column 2: no cells'],
    ['rows under the floor', '|XX..|\n+----+\n|XX..|', 'line 2, column 1: a floor between'],
    ['bits that may be a line count', '10\n1110111111', 'line 2, column 1: this row has width 10'],
    ['rows on the line of a fence', '```XX../XXX.```', 'line 1, column 1: unknown character "`"'],
    ['text that is too long', 'X'.repeat(100_001), 'over 100,000 characters'],
    ['null', null, 'expected text'],
    ['an array', ['XX..'], 'expected text'],
  ];
  for (const [fault, text, reason] of errors) {
    it(`refuses ${fault}`, () => {
      expect(() => parseField(text))
        .to.throw(ConfigError, reason)
        .that.includes({ attribute: 'field', value: text });
    });
  }
});
