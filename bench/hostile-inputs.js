// Makes each part of each reader's input huge in turn, and prints how long the reader took.
import { Game } from '../dist/engine/index.js';
import { parseFumen } from '../dist/notation/fumen.js';
import { parseField } from '../dist/notation/index.js';
import { bundle } from './bundle.js';
import { cpuMs } from './figures.js';

const code = await bundle(
  `export { seal } from '../test/engine/save-format.ts';
   export { keyParser } from '../src/input/key-map.ts';`,
  'esm',
);
const { seal, keyParser } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

const option = (name) => (text) => new Game({ [name]: text });
const READERS = {
  save: [Game.restore, 'guideline.10.20.a_41_.1.2.1.lines_3a_9.9.XXXXXXXXX-.I.T..0.0.AB', seal],
  'named save': [Game.restore, 'rules-guideline.hold-1.kicks-none.0.0.AB', (body) => seal(body, 4)],
  field: [parseField, '|XX  TT|\n|X#.._0|'],
  masks: [option('mapMasks'), '[0, 0b100001]'],
  keys: [(text) => keyParser('')(text, 'keys'), 'wasd; left: KeyA, KeyJ'],
  shapes: [option('shapes'), 'I; P: XX/X.'],
  queue: [option('queue'), 'T, [SZ]p2, *!...'],
  kicks: [option('kicks'), '# a\nL.NE = (0,0)(@-1,+2); J.0R=&L.NE'],
  dealing: [option('dealing'), 'bag: I, J'],
  list: [option('gravity'), '1, 2.5'],
  fumen: [parseFumen, 'v115@/?vhAAgH'],
};

const cases = [];
for (const [reader, [read, sound, wrap = String]] of Object.entries(READERS)) {
  const tokens = sound.match(/_\w+?_|[a-z]+|\d+|[^]/gi);
  tokens.forEach((token, index) => {
    for (const length of [1900, 9900, 99_900, 16_000_000]) {
      const text = wrap(tokens.with(index, token.repeat(length / token.length)).join(''));
      let isRead = false;
      const time = cpuMs(() => {
        try {
          isRead = !!read(text);
        } catch (error) {
          if (error.name !== 'ConfigError') throw error;
        }
      });
      cases.push({ name: reader, time, isRead });
    }
  });
}
console.log(JSON.stringify(cases));
