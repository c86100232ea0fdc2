// Finds a fumen's code in whatever holds it: a link, a file, a forum's markup or a sentence.
import { attempt } from '../values/attempt.js';
import { ConfigError } from '../values/config-error.js';
import { asTyped } from '../values/parsers.js';
import { readFrames, ROWS, type Frame } from './fumen-frames.js';
import { nameCharacter } from './text.js';

type Fail = (cause: string) => never;

const V110_ROWS = 21;

// A code has capitals amid its small letters and digits. In a word, such a capital starts a syllable.
const GAP_BEFORE_WORD = /\s(?=\S)(?!\S*[a-z\d][A-Z](?![a-z]{2}))/;
const MORE_CODE = /^[^A-Za-z\d+/]+[A-Za-z\d+/]*[a-z\d][A-Z](?![a-z]{2})/;

/** The page that a link points at, as in `…#3`, or 1. */
export function linkedPage(text: string): number {
  return Number(/\d@[^#@]*[^#@\s]#(\d+)(?![\w=])/.exec(percentDecode(text))?.[1]) || 1;
}

/** Throws `ConfigError` unless the text holds one whole code. */
export function readCode(text: string): Frame[] {
  const fail: Fail = (cause) => {
    throw new ConfigError('fumen', text, cause);
  };
  const { height, rest } = findCode(text, fail);
  // Editors break a long code with "?", and mail breaks it with line ends.
  const joined = rest.replace(/\s+/g, (gap) => (/[^ ]/.test(gap) ? '\n' : gap)).replaceAll('?', '');
  const end = joined.search(/[^A-Za-z\d+/\s]|$/);
  const data = joined.slice(0, end).trim();

  // The code ends before the first word, unless that is its own short last line.
  const gap = data.search(GAP_BEFORE_WORD);
  for (const length of gap < 0 ? [] : [gap, data.indexOf('\n', gap + 1)]) {
    const code = data.slice(0, length).trim();
    const frames = length > 0 && attempt(() => readData(code, height, fail));
    if (frames) return frames;
  }
  if (MORE_CODE.test(joined.slice(end))) {
    fail(`the code holds a stray character, ${nameCharacter(joined, end)}`);
  }
  return data ? readData(data, height, fail) : fail('the code has no pages');
}

/** The height of the code's version, and the text after its `@`. */
function findCode(text: string, fail: Fail): { height: number; rest: string } {
  // A file of solution-finder's may hold other codes in its comments, which a link's "#" is not.
  const plain = percentDecode(asTyped(text).replace(/^[\uFEFF \t]*#[ \t].*/gm, ''));
  const match = /[vmd](\d{3})@([^&#]*)/i.exec(plain);
  if (!match) {
    fail(
      /\w\.\w+\//.test(plain)
        ? 'the link holds no code; if it is a short link, open it and copy the full address'
        : 'expected a code that starts with v115@, or a link that holds one',
    );
  }
  const [whole, version, rest] = match;
  if (version !== '115' && version !== '110') {
    const age = version < '115' ? 'an older' : 'an unknown';
    fail(`v${version} is ${age} version, and only v115 and v110 can be read`);
  }
  // A link's label may repeat its address.
  if (new Set(whole.match(/\d{3}@[\w+/?]+/g)).size > 1) fail('it holds several codes; give one');
  return { height: version === '115' ? ROWS : V110_ROWS, rest };
}

/** A space in a code was a line end, or a "+" that a link has changed. The way that reads is taken. */
function readData(data: string, height: number, fail: Fail): Frame[] {
  const read = (space: string): Frame[] =>
    readFrames(data.replaceAll('\n', '').replaceAll(' ', space), height, fail);
  const withPlus = data.includes(' ') && attempt(() => read('+'));
  if (!withPlus) return read('');
  if (attempt(() => read(''))) fail('a space in the code could be a "+"; write that, or remove it');
  return withPlus;
}

/** A link inside another link has been percent-encoded more than once. */
function percentDecode(text: string): string {
  return text.replace(/%(?:25)*([\da-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
}
